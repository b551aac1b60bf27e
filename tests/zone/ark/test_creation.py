"""Making a party."""

from random import Random

import pytest

from tests.players import random_key
from tests.zone.staging import shipped_content, shipped_game
from zero_year.campaigns.start import check_setup, make_setup
from zero_year.engine.words import Mistake
from zero_year.zone.schema.enums import COMMON_SKILLS


def creating(seed="1"):
    return shipped_game(seed, {"zone.roster.party": "4"}, create=True)


def play(game, *keys):
    for key in keys:
        game.choose(key)
    return game


def first(game):
    return game.view.party_file()["survivors"][0]


def test_one_key_a_survivor_makes_a_party_of_different_roles():
    game = play(creating(), *["keep"] * 4)
    assert game.question.topic == "home"
    assert len({member.role for member in game.view.members()}) == 4


def test_a_party_may_be_short_but_not_empty():
    game = creating()
    assert "party_complete" not in game.question.answers()
    play(game, "keep", "party_complete")
    assert (game.question.topic, len(game.view.members())) == ("home", 1)


@pytest.mark.parametrize("menu", ["attributes", "skills"])
def test_a_survivor_with_points_unspent_cannot_be_kept(menu):
    game = creating()
    dial = next(key for key in game.question.answers() if key.startswith(menu))
    assert "keep" not in play(game, dial).question.answers()
    assert "keep" in play(game, dial).question.answers()


@pytest.mark.parametrize("seed", "123")
def test_whatever_is_kept_is_within_the_budget(seed):
    game, random = creating(seed), Random(seed)
    for _ in range(2000):
        key = random_key(game.question, random, eagerness=0)
        if key != "party_complete":
            game.choose(key)
        if game.question.topic == "home":
            break
    party = game.view.party_file()
    for number, survivor in enumerate(party["survivors"]):
        survivor["name"] = f"x{number}"
        assert sum(survivor["attributes"].values()) == 14
        assert sum(survivor["skills"].values()) == 10
    assert len(party["survivors"]) == 4
    assert check_setup(make_setup("zone", party=party)) == []


def test_origin_role_and_mutation_are_the_players_to_pick():
    role, mutation = list(shipped_content().roles)[-1], list(shipped_content().mutations)[-1]
    game = play(creating(), "origins/pick:mutant", "origins/pick:pureblood")
    assert not [key for key in game.question.answers() if key.startswith("first_mutation")]
    play(game, "origins/pick:mutant", f"roles/pick:{role}", f"first_mutation/pick:{mutation}")
    survivor = first(play(game, "keep"))
    assert (survivor["role"], survivor["mutations"]) == (role, [mutation])
    assert survivor["skills"][shipped_content().roles[role].skill] > 0


def typed(game, text):
    return next(each for each in game.question.options if each.verb == "rename").key_with(text)


@pytest.mark.parametrize("name", ["Ёж", "a/b=c:d", "100%25", "[bold]", "{ $x }"])
def test_a_typed_name_is_kept_as_typed(name):
    game = creating()
    kept = first(play(game, typed(game, name), "gender", "keep"))["name"]
    assert (kept.text, kept.gender) == (name, "f")


@pytest.mark.parametrize("name", ["   ", "x" * 41, "two\nlines", "\x1b[31m"])
def test_a_name_that_is_not_a_short_line_is_refused(name):
    game = creating()
    with pytest.raises(Mistake):
        game.choose(typed(game, name))


def test_a_change_of_role_keeps_the_sheet():
    game = creating("1")

    def sheet():
        made = game.view.sheet(game.view.draft())
        levels = {skill: level for skill, (level, _) in made.skills.items()}
        common = {skill: levels.pop(skill) for skill in COMMON_SKILLS}
        return sorted(made.member.full.values()), common, [*levels.values()]

    before = sheet()
    for role in ("bruiser", "gearhead", "scout"):
        game.choose(f"roles/pick:{role}")
        assert sheet() == before


def test_a_party_with_no_scout_is_warned():
    game = creating("1")
    game.choose("roles/pick:bruiser")
    game.choose("keep")
    assert "no-scout" in game.question.find("party_complete").facts
    game.choose("roles/pick:scout")
    game.choose("keep")
    assert "no-scout" not in game.question.find("party_complete").facts
