"""zone.scouting, zone.rot_reading, zone.haste and zone.forage."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.fight.opening import FightBegan
from zero_year.zone.land.scouting import NoScout, RotRead, StuntBought, ThreatSpotted
from zero_year.zone.survival.forage import Foraged
from zero_year.zone.travel.cross_and_explore import Explored
from zero_year.zone.travel.encounter import CreaturesMet


def scouted(successes):
    stage = Stage(person(agility=6, scouting=1))
    stage.dice.successes(successes)
    return stage


def level_on_map(stage):
    return stage.game.view.place(*stage.game.view.position).rot


def test_only_the_best_scout_rolls_agility_and_scouting_on_entering_a_new_sector():
    stage = Stage(person(scouting=1), person(agility=5, scouting=2), person(agility=9))
    stage.play("walk/step:e")
    (roll,) = stage.events(PoolRolled)
    assert (roll.skill, len(roll.dice.attribute), len(roll.dice.skill)) == ("scouting", 5, 2)
    assert "zone.scouting" in stage.cited(PoolRolled)


@pytest.mark.parametrize("away", [["withdraw"], ["cross", "walk/step:w"]])
def test_a_sector_once_entered_is_not_scouted_on_entering_again(away):
    stage = scouted(0)
    stage.play("walk/step:e", *away, "walk/step:e")
    assert len(stage.events(PoolRolled)) == 1


@pytest.mark.parametrize(("keys", "rolls"), [(["explore"], 1), (["cross", "explore"], 2)])
def test_exploring_rolls_again_only_in_a_sector_that_was_crossed(keys, rolls):
    stage = scouted(0)
    stage.play("walk/step:e", *keys)
    assert len(stage.events(PoolRolled)) == rolls


def test_a_success_shows_the_threat_first():
    stage = scouted(1)
    stage.lurk(stage.sector("e"))
    stage.play("walk/step:e")
    assert stage.cited(ThreatSpotted) == {"zone.scouting"}
    stage.play("cross", "fight")
    assert stage.last(FightBegan).surprise == "none"


def test_a_failure_gives_the_threat_surprise():
    stage = scouted(0)
    stage.lurk(stage.sector("e"))
    stage.play("walk/step:e", "cross")
    assert not stage.events(ThreatSpotted)
    assert stage.last(FightBegan).surprise == "foes"


def test_with_no_scout_able_to_roll_it_counts_as_a_failure():
    stage = Stage(person(scouting=3), person())
    stage.fell(stage.hero)
    stage.lurk(stage.sector("e"))
    stage.dice.fix("zone.threat", 0)
    stage.play("walk/step:e", "cross")
    assert stage.cited(NoScout) == {"zone.scouting"}
    assert stage.last(CreaturesMet).surprised


@pytest.mark.parametrize("level", range(4))
def test_an_extra_success_reads_the_rot_level_before_any_exposure(level):
    stage = scouted(2)
    stage.sector("e", rot=level)
    stage.play("walk/step:e")
    assert level_on_map(stage) is None
    stage.play("read_rot")
    assert (level_on_map(stage), stage.world.trek.exposure) == (level, 0)
    assert "withdraw" in stage.answers
    assert stage.cited(RotRead) == {"zone.rot_reading", "zone.extra_successes"}


def test_a_single_success_buys_nothing_and_feeling_rot_does_not_read_it():
    stage = scouted(1)
    stage.sector("e", rot=2)
    stage.play("walk/step:e")
    assert "read_rot" not in stage.answers
    stage.play("explore", "go_on")
    assert (level_on_map(stage), stage.events(StuntBought)) == (None, [])


def test_reading_the_level_uses_up_the_success():
    stage = scouted(2)
    stage.play("walk/step:e", "read_rot", "explore")
    assert (stage.elapsed, stage.events(StuntBought)) == (4 * HOUR, [])


def test_haste_halves_the_time_to_explore():
    stage = scouted(2)
    stage.play("walk/step:e", "explore", "stunt:haste")
    assert stage.elapsed == 2 * HOUR
    assert "zone.haste" in stage.cited(StuntBought) & stage.cited(Explored)


def test_each_stunt_is_bought_once_a_check():
    stage = scouted(3)
    stage.play("walk/step:e", "explore", "stunt:haste")
    assert stage.topic == "scouting_stunt"
    assert "stunt:haste" not in stage.answers


@pytest.mark.parametrize("supply", ["food", "water", "bullets"])
def test_a_forage_stunt_finds_d6(supply):
    stage = scouted(2)
    stage.dice.set("zone.forage", 5)
    stage.dice.fix("zone.forage", 0.999)
    stage.play("walk/step:e", "explore", f"stunt:{supply}")
    assert stage.world.supplies[supply] == sum(stage.world.supplies.values()) == 5
    assert stage.cited(Foraged) == {"zone.forage"}


@pytest.mark.parametrize(("stunt", "found"), [("food", "tainted_food"), ("water", "water")])
def test_foraged_food_may_be_tainted_but_foraged_water_is_clean(stunt, found):
    stage = scouted(2)
    stage.dice.fix("zone.forage", 0)
    stage.play("walk/step:e", "explore", f"stunt:{stunt}")
    assert stage.world.supplies[found] == sum(stage.world.supplies.values()) == 3


def test_a_crossing_is_neither_hastened_nor_foraged():
    stage = scouted(6)
    stage.play("walk/step:e", "cross")
    assert (stage.elapsed, sum(stage.world.supplies.values())) == (2 * HOUR, 0)
