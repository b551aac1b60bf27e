"""The score, and what became of each person."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.words import Name, named
from zero_year.text.ending import fates, score_line
from zero_year.text.voice import voice_for

ANN, BOB, PLACE = Name(text="Ann"), Name(text="Bob"), Name(text="the ford")


def ended(ending, *entries, mode="single"):
    stage = Stage(person(), person(), shipped=True, mode=mode)
    stage.world.chronicle.clear()
    for survivor in stage.world.survivors.values():
        survivor.role = "scout"
    for topic, details in entries:
        stage.world.remember(topic, **details)
    stage.world.ending = ending
    return stage.game


def came_home(*, achieved):
    return "came-home", {"who": ANN, "achieved": achieved, "seconds": 0}


FOUND = "artifact", {"item": named("item", "tape_player"), "where": PLACE}


@pytest.mark.parametrize(("ending", "score"), [("achieved", 450), ("returned", 300), ("lost", 150)])
def test_the_score_is_the_ending_the_deeds_and_the_survivors_of_a_good_end(ending, score):
    game = ended(ending, came_home(achieved=True), came_home(achieved=False), FOUND, FOUND)
    assert game.score == score
    assert score_line(voice_for("en"), game).startswith(f"Score {score} ")


def test_those_who_stayed_at_home_are_no_part_of_a_single_expedition():
    game = ended("returned")
    game.view._world.members.pop()
    assert len(game.view.reserves()) == 1
    assert (game.score, len(list(fates(voice_for("en"), game)))) == (100, 1)


def test_a_won_campaign_scores_its_days_to_spare():
    game = ended("won", mode="standard")
    assert game.view.outlook().days_left > 0
    assert game.score == 1000 + 2 * 50 + 10 * game.view.outlook().days_left


def test_nothing_counts_from_before_a_crossing():
    assert ended("lost", FOUND, ("crossed", {"who": ANN}), FOUND).score == 25


def test_a_game_in_progress_has_no_score():
    assert Stage().game.score is None


@pytest.mark.parametrize("language", ["en", "ru"])
def test_one_who_was_left_for_dead_is_mourned_unless_they_came_back(language):
    left = [("left-for-dead", {"who": who, "where": PLACE}) for who in (ANN, BOB)]
    game = ended("returned", *left, ("straggled-in", {"who": ANN}))
    first, second, last = fates(voice_for(language), game)
    assert (first.dead, second.dead, last.dead) == (False, False, True)
    assert "Bob" in last.text
