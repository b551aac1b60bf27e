"""Party files: what is read, what is warned of, and what is refused."""

import tomllib
from pathlib import Path

import pytest

from tests.zone.staging import play_out, shipped_game
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.start import check_setup, make_setup
from zero_year.engine.words import Mistake
from zero_year.storage.exports import party_toml
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for

EXAMPLE = Path(__file__).parents[3] / "docs" / "examples" / "zone-party.toml"
ATTRIBUTES = {"strength": 3, "agility": 5, "wits": 4, "empathy": 2}


def with_ira(**fields):
    party = read_toml(EXAMPLE)
    party["survivors"][0] |= fields
    return party


def warnings(party):
    return check_setup(make_setup("zone", party=party))


def written(game, language="en"):
    return tomllib.loads(party_toml(voice_for(language), game, make_setup("zone")))


def assert_names(mistake, field):
    for voice in map(voice_for, LANGUAGES):
        assert f"Ira, {field}:" in voice.mistake(mistake)


def test_the_example_is_read_as_written_and_has_nothing_odd():
    party = read_toml(EXAMPLE)
    back = written(shipped_game("1", party=party))
    assert warnings(party) == []
    assert back["ark_level"] == party["ark_level"]
    party["survivors"][2]["gear"].remove("tool_roll")  # tools go into the shared pack
    assert back["pack"] == ["tool_roll", *party["pack"]]
    for given, kept in zip(party["survivors"], back["survivors"], strict=True):
        given["origin"] = given["origin"].replace("-", "_")
        assert {field: kept[field] for field in given} == given


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("choices", [0, 150])
def test_a_party_that_is_written_and_read_again_is_the_same(language, choices):
    once = written(play_out(shipped_game("1", mode="gentle"), "careful", most=choices), language)
    again = written(shipped_game("2", party=once), language)
    assert again["survivors"] == once["survivors"]
    assert (again["ark_level"], again.get("pack")) == (once["ark_level"], once.get("pack"))


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("attributes", ATTRIBUTES | {"strength": 9}),
        ("skills", {"shoot": 5}),
        ("mutations", ["Third Arm"]),
    ],
)
def test_a_veteran_or_a_stranger_is_warned_of_and_kept(field, value):
    party = with_ira(**{field: value})
    (warning,) = warnings(party)
    assert_names(warning, field)
    kept = written(shipped_game("1", party=party))["survivors"][0][field]
    assert kept == value or kept == value | {"scouting": 0}


@pytest.mark.parametrize(("field", "value"), [("gear", ["lightsabre"]), ("hit_points", 9)])
def test_unknown_gear_and_fields_are_warned_of(field, value):
    (warning,) = warnings(with_ira(**{field: value}))
    assert_names(warning, field)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"attributes": ATTRIBUTES | {"wits": 0}}, "attributes.wits"),
        ({"attributes": {"strength": 3}}, "attributes.agility"),
        ({"attributes": 14}, "attributes"),
        ({"skills": {"shoot": -1}}, "skills.shoot"),
        ({"skills": {"shoot": True}}, "skills.shoot"),
        ({"trauma": {"strength": 4}}, "trauma.strength"),
        ({"rot": 1.5}, "rot"),
        ({"rot": float("nan")}, "rot"),
        ({"mutation_points": 999}, "mutation_points"),
        ({"origin": "elf"}, "origin"),
        ({"origin": "pureblood"}, "mutations"),
        ({"role": ""}, "role"),
        ({"gear": [True]}, "gear"),
    ],
)
def test_an_impossible_value_is_refused_by_survivor_and_field(fields, field):
    with pytest.raises(Mistake) as refusal:
        warnings(with_ira(**fields))
    assert_names(refusal.value, field)


@pytest.mark.parametrize("change", [{"survivors": []}, {"rulebook": "chess"}, {"ark_level": -1}])
def test_a_file_that_is_no_zone_party_is_refused(change):
    with pytest.raises(Mistake):
        warnings(read_toml(EXAMPLE) | change)


def test_a_survivor_may_arrive_broken_and_rest_it_off():
    party = with_ira(trauma={"strength": 3})
    party["survivors"][1:] = []
    game = shipped_game("1", party=party)
    game.choose("rest_up")
    (ira,) = game.view.members()
    assert ira.now == ira.full


def test_a_file_from_notepad_in_russian_is_read(tmp_path):
    text = EXAMPLE.read_text("utf-8").replace("Ira", "Ирина Ёж").replace("trapper", "Псарь")
    path = tmp_path / "отряд.toml"
    path.write_text(text, "utf-8-sig", newline="\r\n")
    ira, lev, _ = written(shipped_game("1", party=read_toml(path)))["survivors"]
    assert (ira["name"], ira["gender"], lev["role"]) == ("Ирина Ёж", "f", "Псарь")


@pytest.mark.parametrize(
    ("data", "topic"), [('name = "Ёж"'.encode("cp1251"), "not-utf8"), (b"name = ", "bad-toml")]
)
def test_a_file_that_is_not_toml_is_refused(tmp_path, data, topic):
    (tmp_path / "party.toml").write_bytes(data)
    with pytest.raises(Mistake, match=topic):
        read_toml(tmp_path / "party.toml")
