"""The sandbox stages whatever it lists."""

import pytest

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import content_of, make_setup
from zero_year.teaching.sandbox import MOST_CREATURES, SORTS, sandbox, subjects
from zero_year.text.voice import voice_for


def listed(setup, wanted):
    known = subjects(setup.rulebook, content_of(setup))
    return [key for key, (sort, _) in known.items() if sort == wanted]


@pytest.mark.parametrize("rulebook", RULEBOOKS)
@pytest.mark.parametrize("sort", SORTS)
def test_every_subject_opens_on_a_question_about_it(rulebook, sort):
    setup = make_setup(rulebook, "sandbox")
    topics = {sandbox(setup, key, 1)[1].question.topic for key in listed(setup, sort)}
    expected = {
        "creature": {"encounter", "turn", "defend", "trigger"},
        "scene": {"scene"},
        "hazard": {"gate", "place"},
    }
    assert topics
    assert topics <= expected[sort]


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_the_largest_pack_of_creatures_can_be_staged(rulebook):
    setup = make_setup(rulebook, "sandbox")
    _, game = sandbox(setup, listed(setup, "creature")[0], MOST_CREATURES)
    assert game.question


def test_the_unread_rot_level_is_among_the_hidden_facts():
    _, game = sandbox(make_setup("zone", "sandbox"), "deadly_rot", 1)
    game.choose("to_goal")
    assert "Rot 3" in voice_for("en").facts(game.secrets)
