"""What the manual shows is what the program prints."""

import re
import shlex
import tomllib

import pytest

from tests.campaigns.users import EXAMPLES, warnings_of
from zero_year.campaigns.start import make_setup
from zero_year.desk.encounter import GRADES
from zero_year.pacing.minutes import COARSE, Rates


def page(name):
    return (EXAMPLES.parent / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.S)


@pytest.mark.parametrize("block", blocks("pacing.md", "console"), ids=lambda b: b.split()[2])
def test_a_command_of_the_worked_preparation_prints_what_is_shown(desk, block):
    command, *shown = block.replace("\\\n", "").splitlines()
    printed = iter(desk(*shlex.split(command)[2:]).splitlines())
    assert [line for line in shown if line not in printed] == []


def test_the_trip_that_it_quotes_is_the_example():
    (quoted,) = blocks("pacing.md", "toml")
    assert set(quoted.splitlines()) <= set(page("examples/clinic.toml").splitlines())


def test_its_minutes_are_the_defaults():
    shown = {}
    for keys, values in re.findall(r"^\| (`.*?) \| ([×\d].*?) \|", page("pacing.md"), re.M):
        numbers = map(float, re.findall(r"[\d.]+", values))
        shown |= dict(zip(re.findall(r"\w+", keys), numbers, strict=True))
    assert shown == {key: n for key, n in Rates({}).assumptions().items() if key not in COARSE}


def test_the_words_for_a_fight_mean_what_the_manual_says():
    for word, grade in GRADES.items():
        row = re.search(rf"^\| `{word}` .*", page("lab.md"), re.M)[0]
        assert all(f"{share:.0%}" in row for share in grade if 0 < share < 1)


@pytest.mark.parametrize(("number", "rulebook"), [(0, "zone"), (1, "klondike")])
def test_the_gear_and_foes_that_it_writes_in_place_are_sound(number, rulebook):
    written = tomllib.loads(blocks("files.md", "toml")[number])
    party = tomllib.loads(page(f"examples/{rulebook}-party.toml"))
    party["survivors" if rulebook == "zone" else "prospectors"][1]["gear"] = written["gear"]
    field, place = ("routes", {"dice": 1}) if number else ("sectors", {"terrain": "woods"})
    trip = {field: [place | {"threat": written["threat"]}]}
    assert warnings_of(make_setup(rulebook, party=party, expedition=trip)) == []


def test_its_lesson_can_be_played(desk, file):
    pack = file("pack.toml", blocks("content.md", "toml")[-1])
    assert "lessons.our_push" in desk("check", pack)
    played = desk("learn", "our_push", "--pack", pack, "--plain", lines=b"1\n2\n1\n")
    assert "[6] [1]" in played
    assert "That is the price." in played
