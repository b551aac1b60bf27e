"""zone.recovery, and the rest that brings it."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR
from zero_year.zone.body.recovery import Recovered, RecoveryBlocked, recover
from zero_year.zone.body.trauma import BeganDying
from zero_year.zone.schema.enums import Condition
from zero_year.zone.state.activities import Rest


@pytest.fixture
def stage():
    stage = Stage()
    stage.lower(strength=1, agility=1, wits=1, empathy=3)
    return stage


def test_each_four_hours_of_rest_restore_a_point_of_every_attribute(stage):
    stage.play("rest")
    assert (stage.elapsed, stage.now()) == (4 * HOUR, (2, 2, 2, 4))
    stage.play("rest")
    assert stage.now() == (3, 3, 3, 4)
    assert stage.cited(Recovered) == {"zone.recovery"}


def test_less_than_four_hours_restores_nothing(stage):
    stage.wait(4 * HOUR - 1, resting=True)
    assert stage.now() == (1, 1, 1, 3)


def test_hours_that_a_fit_party_rests_count_towards_the_next_recovery():
    stage = Stage()
    stage.wait(11 * HOUR, resting=True)
    stage.lower(strength=1)
    stage.wait(HOUR - 1, resting=True)
    assert stage.now()[0] == 1
    stage.wait(1, resting=True)
    assert stage.now()[0] == 2


def test_time_on_the_move_restores_nothing(stage):
    stage.play("walk/step:e", "explore")
    assert stage.now() == (1, 1, 1, 3)


def test_a_nights_sleep_restores_two_points():
    stage = Stage(hour=21)
    stage.lower(strength=1)
    assert stage.forecast("sleep")["recovers"]["points"] == 2
    stage.play("sleep")
    assert (stage.elapsed, stage.now()[0]) == (8 * HOUR, 3)


@pytest.mark.parametrize(
    ("condition", "after"),
    [
        (Condition.HUNGER, (1, 2, 2, 4)),
        (Condition.THIRST, (1, 1, 1, 3)),
        (Condition.SLEEP, (2, 2, 1, 4)),
        (Condition.COLD, (1, 2, 1, 4)),
    ],
)
def test_each_condition_blocks_its_own_attributes(stage, condition, after):
    stage.conditions().append(condition)
    recover(stage.world, stage.people)
    assert stage.now() == after
    assert "zone.recovery" in stage.cited(RecoveryBlocked)


@pytest.mark.parametrize("strength_left", [1, 0])
def test_a_fight_that_leaves_someone_badly_hurt_wakes_the_camp(strength_left):
    stage = Stage(person(strength=2 + strength_left), person("club"))
    stage.world.begin(Rest(4 * HOUR))
    foe = stage.fight("brute", foe_first=True)
    stage.lower(foe, strength=1)
    stage.dice.fix("zone.prey", 0)
    stage.dice.successes(1, foe)
    stage.dice.successes(1, stage.people[1])
    stage.play(*["end_turn"] * strength_left, f"strike:{foe}")
    assert (stage.topic, stage.now()[0]) == ("halt", strength_left)


@pytest.mark.parametrize("already_broken", [True, False])
def test_a_companion_who_begins_to_die_wakes_the_camp(already_broken):
    stage = Stage(person(), person())
    stage.sector(rot=1)
    stage.world.trek.exposure = 23 * HOUR
    stage.rot().points = 2
    stage.lower(strength=1)
    if already_broken:
        stage.fell(stage.hero)
    stage.dice.set("zone.rot_roll", 1, 1, who=stage.hero)
    stage.play("rest")
    assert stage.times(BeganDying) == [HOUR]
    assert (stage.topic, stage.elapsed) == ("halt", HOUR)
