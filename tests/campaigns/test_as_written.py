"""Files that are read as their writer meant them, or else get a word about it."""

import pytest

import zero_year
from tests.klondike.staging import person
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.start import check_setup, make_setup, new_game

ANN = {
    "name": "Ann",
    "origin": "half_blood",
    "role": "bruiser",
    "attributes": {"strength": 5, "agility": 3, "wits": 3, "empathy": 3},
}
VERA = person() | {"name": "Vera", "background": "rigger"}


def test_the_first_item_for_a_slot_is_worn_in_both_games():
    gear = ["kerb_maul", "knife", "door_plate", "padded_coat"]
    written = new_game(
        make_setup("zone", party={"survivors": [ANN | {"gear": gear}]})
    ).view.party_file()
    assert (written["survivors"][0]["gear"], written["pack"]) == (gear[::2], gear[1::2])
    gear = ["flak_vest", "sealed_suit"]
    setup = make_setup("klondike", party={"prospectors": [VERA | {"gear": gear}]})
    written = new_game(setup).view.party_file()
    assert (written["prospectors"][0]["gear"], written["pack"]) == (gear[:1], gear[1:])


def test_toml_1_1_loads_and_a_mistake_shows_its_line(tmp_path):
    path = tmp_path / "party.toml"
    path.write_text("a = { b = 1,\n c = 2, }")
    assert read_toml(path) == {"a": {"b": 1, "c": 2}}
    path.write_text("a = 1\r\nname = Ann\r\n")
    for language in ("en", "ru"):
        with pytest.raises(zero_year.Refused, match=r" 2, .*: name = Ann$"):
            zero_year.start("zone", party=path, language=language)


@pytest.mark.parametrize(
    ("rulebook", "files", "warning"),
    [
        ("zone", {"party": {"survivors": [ANN, ANN]}}, "namesake"),
        ("klondike", {"party": {"prospectors": [VERA, VERA]}}, "namesake"),
        ("zone", {"expedition": {"sectors": [{"terrain": "fields", "count": 2}]}}, "no-threat"),
        ("klondike", {"expedition": {"routes": [{"dice": 1, "count": 2}]}}, "no-threat"),
    ],
)
def test_what_would_pass_in_silence_gets_a_warning(rulebook, files, warning):
    assert [one.topic for one in check_setup(make_setup(rulebook, **files))] == [f"form-{warning}"]


@pytest.mark.parametrize(
    ("rulebook", "trip", "heap"),
    [
        (
            "zone",
            {"sectors": [{"terrain": "fields"}], "supplies": {"food": 1000}},
            "dump_heap:food",
        ),
        (
            "klondike",
            {"routes": [{"dice": 1}], "supplies": {"litre": 1000}},
            "pack/dump_heap:litre",
        ),
    ],
)
def test_a_thousand_supplies_are_left_behind_in_one_go(rulebook, trip, heap):
    game = new_game(make_setup(rulebook, "1", expedition=trip))
    assert "to_goal" not in game.question.answers()
    game.choose(heap)
    assert "to_goal" in game.question.answers()
