"""Whatever is done to a user's file, the result is a game or a message."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from attrs import fields, has

from tests.campaigns.users import EXAMPLES, play_aloud, warnings_of
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import content_of, make_setup
from zero_year.engine.bounds import RULE, Invalid
from zero_year.engine.words import Mistake
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for

ODD = [-1, 0, 1, 2, 8, 10**12, 0.5, True, "", "x", "Я" * 500, "\n", "{ $x }", [], [[]], [1], {}]
FILES = [
    ("zone", "packs", "flood-year"),
    ("klondike", "packs", "flood-year"),
    ("zone", "party", "zone-party"),
    ("klondike", "party", "klondike-party"),
    ("zone", "expedition", "saturday"),
    ("klondike", "expedition", "pump-run"),
]
each_file = pytest.mark.parametrize(("rulebook", "role", "name"), FILES)


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def mutate(data, random):
    everywhere = list(places(data))
    (node, key), (other, other_key) = random.choice(everywhere), random.choice(everywhere)
    how = random.choice(["odd", "odd", "drop", "misplace", "misspell"])
    if how == "drop":
        del node[key]
    elif how == "misspell" and isinstance(node, dict):
        node[key[1:]] = node.pop(key)
    else:
        node[key] = deepcopy(other[other_key] if how == "misplace" else random.choice(ODD))


def outcome(rulebook, role, read):
    """Only reading and checking may refuse. What they let through has to play."""
    try:
        data = read()
        given = ({"file": "pack.toml", "data": data},) if role == "packs" else data
        setup = make_setup(rulebook, "x", **{role: given})
        warnings_of(setup)
    except Mistake as mistake:
        assert all(voice_for(language).mistake(mistake) for language in LANGUAGES)
        return "refused"
    play_aloud(setup, 8)
    return "played"


@each_file
def test_a_mutated_table_is_played_or_refused(rulebook, role, name):
    random, original = Random(name), read_toml(EXAMPLES / f"{name}.toml")

    def mutant():
        data = {rulebook: deepcopy(original[rulebook])} if role == "packs" else deepcopy(original)
        mutate(data, random)
        return data

    outcomes = Counter(outcome(rulebook, role, mutant) for _ in range(25))
    assert outcomes.keys() == {"played", "refused"}


@each_file
def test_mutated_bytes_are_played_or_refused(tmp_path, rulebook, role, name):
    random, original = Random(name), (EXAMPLES / f"{name}.toml").read_bytes()

    def mutant():
        at, junk = random.randrange(len(original)), random.choice([b"", b"\xff", b"\0", b"[", b"9"])
        (tmp_path / "x").write_bytes(original[:at] + junk + original[at + random.randint(0, 9) :])
        return read_toml(tmp_path / "x")

    assert "refused" in {outcome(rulebook, role, mutant) for _ in range(10)}


def bounds(table, path):
    """Every number under a table of the schema, with the ends of its range."""
    for slot in fields(table):
        if has(slot.type):
            yield from bounds(slot.type, f"{path}.{slot.name}")
        elif slot.type in (int, float):
            with pytest.raises(Invalid) as refused:
                slot.metadata[RULE](float("inf"))
            yield f"{path}.{slot.name}", [refused.value.details[end] for end in ("low", "high")]


@pytest.mark.parametrize("rulebook", RULEBOOKS)
@pytest.mark.parametrize("seed", range(4))
def test_house_numbers_at_the_ends_of_their_ranges_can_be_played(rulebook, seed):
    random, house = Random(seed), type(content_of(make_setup(rulebook)).house)
    settings = {
        key: ends[seed] if seed < 2 else random.choice(ends)
        for key, ends in bounds(house, rulebook)
    }
    assert play_aloud(make_setup(rulebook, str(seed), settings=settings), 60)
