"""zone.goal, zone.travel, zone.cross, zone.explore and zone.hard_terrain."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR
from zero_year.expedition.compass import Direction
from zero_year.zone.body.trauma import TraumaSuffered
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.survival.finds import ArtifactFound
from zero_year.zone.travel.cross_and_explore import Crossed, Explored
from zero_year.zone.travel.encounter import CreaturesMet
from zero_year.zone.travel.journeys import SectorReached, Withdrew


def test_setting_out_cites_the_goal_rule():
    stage = Stage(at_home=True)
    stage.set_out()
    assert not stage.is_home
    assert "zone.goal" in stage.cited(object)


def test_a_goal_is_reached_by_exploring_its_sector_and_not_by_crossing_it():
    stage = Stage()
    stage.set_goal(stage.sector("e"))
    stage.play("walk/step:e", "cross")
    assert not stage.goal_reached
    stage.play("explore")
    assert stage.goal_reached
    assert "zone.goal" in stage.cited(object)


@pytest.mark.parametrize("direction", Direction)
def test_crossing_a_new_sector_takes_two_hours_in_any_direction(direction):
    stage = Stage()
    there = stage.sector(direction, walked=False, entered=False, explored=False)
    stage.play(f"walk/step:{direction}")
    assert stage.forecast("cross")["takes"]["seconds"] == 2 * HOUR
    stage.play("cross")
    assert (stage.sector(), stage.elapsed) == (there, 2 * HOUR)
    assert stage.cited(SectorReached) == {"zone.travel"}
    assert stage.cited(Crossed) == {"zone.cross", "zone.travel"}


def test_the_party_cannot_step_off_the_map():
    stage = Stage()
    stage.world.move_to(stage.world.grid[0, 0])
    assert stage.offers("walk/") == ["walk/step:e", "walk/step:se", "walk/step:s"]


def test_withdrawing_costs_no_time_and_no_exposure():
    stage = Stage()
    camp = stage.sector()
    stage.sector("e", rot=3)
    stage.play("walk/step:e")
    assert set(stage.answers) == {"cross", "explore", "withdraw"}
    stage.play("withdraw")
    assert (stage.sector(), stage.elapsed, stage.world.trek.exposure) == (camp, 0, 0)
    assert stage.cited(Withdrew) == {"zone.cross"}


def test_only_exploring_finds_things_and_a_sector_yields_them_once():
    stage = Stage()
    stage.sector("e", terrain="vault")
    stage.play("walk/step:e", "cross")
    assert not stage.game.view.items()
    stage.play("explore")
    assert (len(stage.events(ArtifactFound)), stage.last(Explored).seconds) == (1, 4 * HOUR)
    assert stage.cited(Explored) == {"zone.explore"}
    stage.play("walk/step:w", "walk/step:e")
    assert "explore" not in stage.answers


def test_a_search_that_is_broken_off_finds_nothing():
    stage = Stage()
    stage.sector("e", terrain="vault", rot=2)
    stage.play("walk/step:e", "explore", "turn_back")
    assert not stage.game.view.items()


@pytest.mark.parametrize("detour", [[], ["walk/step:w", "walk/step:e"]], ids=["stays", "recrosses"])
def test_a_search_that_is_taken_up_again_keeps_its_scouting_check_and_its_progress(detour):
    stage = Stage(person(scouting=1))
    stage.sector(rot=2, explored=False)
    stage.play("explore", "turn_back")
    stage.sector(rot=0)
    stage.play(*detour, "explore")
    assert (len(stage.events(PoolRolled)), stage.last(Explored).seconds) == (1, 3 * HOUR)


@pytest.mark.parametrize(("gait", "meetings"), [("cross", 0), ("explore", 1)])
def test_a_crossing_meets_fewer_threats_than_a_search(gait, meetings):
    stage = Stage()
    stage.lurk(stage.sector("e"), in_the_way=False)
    stage.play("walk/step:e", gait)
    assert len(stage.events(CreaturesMet)) == meetings


@pytest.mark.parametrize("gait", ["cross", "explore"])
def test_in_hard_terrain_everyone_rolls_endure_and_a_failure_is_one_fatigue(gait):
    stage = Stage(person(), person())
    stage.sector("e", terrain="bog")
    stage.dice.successes(1, stage.people[1])
    stage.play("walk/step:e", gait)
    assert [roll.skill for roll in stage.events(PoolRolled)] == ["endure", "endure"]
    assert list(map(stage.now, stage.people)) == [(4, 3, 4, 4), (4, 4, 4, 4)]
    assert "zone.hard_terrain" in stage.cited(PoolRolled) & stage.cited(TraumaSuffered)


def test_the_way_home_over_known_ground_is_one_command_and_takes_what_was_shown():
    stage = Stage()
    shown = stage.game.view.way_home().seconds
    stage.go_home()
    assert stage.is_home
    assert stage.elapsed == shown == 2 * HOUR
