"""Landmarks, the trail of clues, and the gate at its end."""

import pytest

from tests.zone.staging import Stage
from zero_year.campaigns.start import make_setup, new_world
from zero_year.zone.state.components import Landmark, Sector
from zero_year.zone.story.effects import RespiteWon
from zero_year.zone.story.landmarks import ClueFound, LandmarkDone, LandmarkShut


@pytest.mark.parametrize("length", [1, 5, 8])
def test_the_trail_runs_east_to_the_last_landmark(length):
    world = new_world(make_setup("zone", "1", settings={"zone.campaign.trail_length": str(length)}))
    landmarks = [world.get(entity, Landmark) for entity in world.ark.trail]
    eastings = [world.get(entity, Sector).x for entity in world.ark.trail]
    assert eastings == sorted(eastings)
    assert eastings[-1] == world.house.map.width - 1
    assert [site.hidden for site in landmarks] == [False] + [True] * (length - 1)
    lasts = [world.content.landmarks[site.landmark].last for site in landmarks]
    assert lasts == [False] * (length - 1) + [True]


def on_the_trail():
    stage = Stage()
    stage.lay_trail(mill=stage.sector("e"), barrier=stage.sector("n"))
    return stage


def test_a_landmark_gives_its_reward_and_the_next_clue_after_its_last_step():
    stage = on_the_trail()
    stage.set_goal(stage.sector("e"), "signs")
    stage.play("walk/step:e", "explore", "approach:knock")
    assert not stage.events(LandmarkDone)
    assert stage.forecast("delve")["step"] == {"step": 2, "steps": 2}
    stage.play("delve", "approach:kick")  # it fails, and a step fails forward
    assert stage.item("winch")
    assert stage.last(ClueFound).landmark.key == "landmark-barrier"
    assert "delve" not in stage.answers
    stage.go_home()
    assert stage.last(RespiteWon).days == 2


def test_a_landmark_is_just_a_ruin_until_a_clue_names_it():
    stage = on_the_trail()
    stage.world.ark.level = 9
    stage.play("walk/step:n", "explore")
    assert stage.topic == "sector"
    assert "delve" not in stage.answers
    stage.play("walk/step:se", "explore", "approach:knock", "delve", "approach:knock")
    stage.play("follow_trail", "delve", "approach:knock")
    assert stage.game.ending == "won"


def test_the_gate_stays_shut_until_the_ark_reaches_its_level():
    stage = Stage()
    stage.lay_trail(barrier=stage.sector("e"))
    stage.world.ark.level = 8
    stage.play("walk/step:e", "explore")
    assert stage.last(LandmarkShut).level == 9
    assert "delve" not in stage.answers
    stage.go_home()
    assert not stage.offers("goal:signs")
    stage.world.ark.level = 9
    stage.refresh()
    (goal,) = stage.offers("goal:signs")
    assert "wins" in stage.forecast(goal)
    stage.play(goal, "set_out", "to_goal", "delve", "approach:knock")
    assert stage.game.ending == "won"
