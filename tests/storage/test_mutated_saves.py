"""Whatever a save holds, the result is a game or a clear message."""

import json
import os
from random import Random

import pytest

from tests.storage.situations import after_dice, both_campaigns, on_the_map, save_at, save_text
from zero_year.storage.saves import LARGEST_SAVE_MB
from zero_year.zone.rulebook import ZONE

EXAMPLES = int(os.environ.get("ZERO_YEAR_MUTATIONS", "12"))
ODD = [
    None,
    True,
    -1,
    0,
    7,
    10**9,
    -(10**30),
    0.5,
    float("nan"),
    "",
    "[b]{",
    "\ud800",
    [],
    {},
    [[]],
]
LINES = "?\nw\n" + "1\n" * 6


def mutate(data, random):
    """Change, double or remove one value. The world gets most, because it is most of a save."""
    holder = data["world"] if random.random() < 0.7 else data
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.9):
            break
        holder = holder[key]
    if (luck := random.random()) < 0.2:
        del holder[key]
    elif luck < 0.3 and isinstance(holder, list):
        holder.append(holder[key])
    else:
        holder[key] = random.choice(ODD)


@both_campaigns
@pytest.mark.parametrize("sealed", [True, False], ids=["damaged", "edited"])
def test_a_mutated_save_gives_a_game_or_a_clear_message(plain, tmp_path, rulebook, sealed):
    path, outcomes = tmp_path / "mutant.json", set()
    for number in range(EXAMPLES):
        random = Random(number)
        data = json.loads(save_text(rulebook, random.choice([on_the_map, after_dice])))
        if not sealed:
            del data["seal"]
        mutate(data, random)
        path.write_text(json.dumps(data))
        output, message = plain("resume", lines=LINES)
        outcomes.add(bool(message))
        assert message or "The game is saved" in output, number
        assert "Traceback" not in message, number
        # A value that was edited by hand can be of the right kind and still trip a rule later.
        assert not (sealed and "unexpected" in message), number
    assert True in outcomes
    assert sealed or False in outcomes


@both_campaigns
def test_a_save_with_any_byte_changed_gives_a_game_or_is_named(plain, tmp_path, rulebook):
    path, random = save_at(tmp_path, rulebook, on_the_map), Random(0)
    whole = path.read_bytes()
    for _ in range(EXAMPLES):
        at = random.randrange(len(whole))
        path.write_bytes(
            whole[:at] + bytes([whole[at] ^ 1 << random.randrange(8)]) + whole[at + 1 :]
        )
        output, message = plain("resume", lines=LINES)
        assert "is damaged" in message or "The game is saved" in output, at


def test_a_save_whose_rules_would_run_for_ever_is_refused(plain, tmp_path, monkeypatch):
    save_at(tmp_path, "zone", on_the_map)
    monkeypatch.setattr("zero_year.engine.clock.Clock.pop_due", lambda _: "again")
    monkeypatch.setitem(ZONE.systems, str, lambda *_: None)
    assert "is damaged" in plain("resume")[1]


@pytest.mark.parametrize("opening", ["[", '{"format":1,"world":'])
def test_a_deeply_nested_save_is_refused(plain, tmp_path, opening):
    (tmp_path / "deep.json").write_text(opening * 100_000)
    assert "deep.json is damaged" in plain("resume")[1]


def test_an_oversized_save_is_refused_unread(plain, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(LARGEST_SAVE_MB * 2**20 + 1)
    assert f"larger than a save can be ({LARGEST_SAVE_MB} MB)" in plain("resume")[1]
