"""Party files: what is read, what is warned of, and what is refused."""

import tomllib
from pathlib import Path

import pytest

from tests.klondike.staging import play_out, shipped_game
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.start import check_setup, make_setup
from zero_year.engine.words import Mistake
from zero_year.storage.exports import party_toml
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for

EXAMPLE = Path(__file__).parents[3] / "docs" / "examples" / "klondike-party.toml"
STATS = read_toml(EXAMPLE)["prospectors"][0]["stats"]


def with_vera(**fields):
    party = read_toml(EXAMPLE)
    party["prospectors"][0] |= fields
    return party


def warnings(party):
    return check_setup(make_setup("klondike", party=party))


def written(game, language="en"):
    return tomllib.loads(party_toml(voice_for(language), game, make_setup("klondike")))


def assert_names(mistake, field):
    for voice in map(voice_for, LANGUAGES):
        assert f"Vera, {field}:" in voice.mistake(mistake)


def test_the_example_is_read_as_written_and_has_nothing_odd():
    party = read_toml(EXAMPLE)
    back = written(shipped_game("1", party=party))
    assert warnings(party) == []
    assert (back["money"], back["pack"]) == (party["money"], party["pack"])
    for given, kept in zip(party["prospectors"], back["prospectors"], strict=True):
        assert {field: kept[field] for field in given} == given
        assert kept["skills"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_crew_that_is_written_and_read_again_is_the_same(language):
    once = written(play_out(shipped_game("1", mode="gentle"), most=12), language)
    assert written(shipped_game("2", party=once), language) == once


@pytest.mark.parametrize(
    ("field", "value"),
    [("stats", STATS | {"strength": 13}), ("gear", ["lightsabre"]), ("hit_points", 9)],
)
def test_what_is_odd_is_warned_of(field, value):
    (warning,) = warnings(with_vera(**{field: value}))
    assert_names(warning, field)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"stats": STATS | {"intellect": 0}}, "stats.intellect"),
        ({"stats": {"strength": 3}}, "stats.dexterity"),
        ({"skills": {"guns": -1}}, "skills.guns"),
        ({"damage": {"strength": 7}}, "damage.strength"),
        ({"damage": {"strength": 6, "dexterity": 9, "endurance": 8}}, "damage"),
        ({"dose": 1.5}, "dose"),
        ({"background": ""}, "background"),
    ],
)
def test_an_impossible_value_is_refused_by_prospector_and_field(fields, field):
    with pytest.raises(Mistake) as refusal:
        warnings(with_vera(**fields))
    assert_names(refusal.value, field)


def test_a_zone_party_is_refused():
    with pytest.raises(Mistake):
        warnings(read_toml(EXAMPLE.with_name("zone-party.toml")))


def test_a_prospector_may_arrive_unconscious_and_rest_it_off():
    party = with_vera(damage={"strength": 6, "endurance": 8})
    party["prospectors"][1:] = []
    game = shipped_game("1", party=party)
    assert game.view.members()[0].unconscious
    game.choose("rest_day")
    assert not game.view.members()[0].unconscious
