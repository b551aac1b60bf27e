"""The tours with a table's own people and rulings."""

import pytest

from tests.campaigns.users import EXAMPLES
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import make_setup
from zero_year.teaching.course import Course
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for

LONGEST = 300  # four lines at 80 columns


def tour(rulebook, party=None, settings=None):
    own = make_setup(rulebook, "x", None, settings or {}, party=party)
    return Course(f"{rulebook}_tour", lambda name: own if name == rulebook else make_setup(name))


def party_of(rulebook):
    party = read_toml(EXAMPLES / f"{rulebook}-party.toml")
    if rulebook == "zone":
        party["survivors"][0]["mutations"] = ["furnace_gut"]  # one that is an action
    return party


def captions(course, language="en"):
    """Each with the remark on a wrong answer, if there is one."""
    voice, said = voice_for(language), []
    while question := course.question:
        said.append(course.said(voice, course.caption))
        for wrong in sorted(set(question.answers()) - set(course.right_keys))[:1]:
            course.choose(wrong)
            said.append(course.said(voice, course.remark))
        course.choose(course.right_keys[0])
    assert course.passed
    return said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("rulebook", "name"), [("zone", "Ira"), ("klondike", "Old Timur")])
def test_an_ordinary_party_plays_every_act_under_its_own_names(rulebook, name, language):
    course = tour(rulebook, party_of(rulebook))
    assert course.acts == len(course.lesson.table_acts)
    said = captions(course, language)
    assert name in " ".join(said)
    assert max(map(len, said)) <= LONGEST


def test_a_party_with_no_mutant_is_not_shown_mutations():
    party = party_of("zone")
    del party["survivors"][0]
    assert "backlash" not in " ".join(captions(tour("zone", party)))


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_a_party_of_one_has_a_tour(rulebook):
    party = party_of(rulebook)
    del party["survivors" if rulebook == "zone" else "prospectors"][:-1]
    assert len(captions(tour(rulebook, party))) > 10


@pytest.mark.parametrize(
    ("rulebook", "setting", "words"),
    [
        ("zone", {"zone.rot_roll": "one"}, "you roll one die"),
        ("klondike", {"klondike.minus_d6": "subtract"}, "and subtract it"),
    ],
)
def test_a_caption_states_the_tables_ruling(rulebook, setting, words):
    assert words in " ".join(captions(tour(rulebook, None, setting)))
    assert words not in " ".join(captions(tour(rulebook, party_of(rulebook))))
