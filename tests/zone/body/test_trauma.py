"""zone.trauma and zone.broken: being broken, waking, injuries and death."""

import pytest

from tests.zone.staging import Stage, person, shipped_content
from zero_year.engine.clock import DAY, HOUR, MINUTE
from zero_year.zone.body.trauma import (
    BeganDying,
    Broke,
    Died,
    GotUp,
    Injured,
    TraumaSuffered,
    suffer,
)
from zero_year.zone.schema.enums import Attribute, Cause, Condition
from zero_year.zone.state.components import Dying, Survivor


@pytest.fixture
def stage():
    return Stage(person(), person())


@pytest.mark.parametrize("attribute", Attribute)
def test_any_attribute_at_zero_breaks_a_survivor(stage, attribute):
    suffer(stage.world, stage.hero, attribute, 3, Cause.HAZARD)
    assert (stage.body().now[attribute], sum(stage.now()), stage.world.fallen) == (1, 13, [])
    suffer(stage.world, stage.hero, attribute, 5, Cause.HAZARD)
    assert (stage.body().now[attribute], stage.world.fallen) == (0, [stage.hero])
    assert "zone.trauma" in stage.cited(TraumaSuffered)
    assert stage.cited(Broke) == {"zone.broken"}


def test_emptying_a_second_attribute_is_the_same_break(stage):
    stage.fell(stage.hero, "agility")
    stage.fell(stage.hero, "wits")
    assert len(stage.events(Broke)) == 1


@pytest.mark.parametrize("hours", [1, 6])
def test_unaided_one_point_returns_after_d6_hours(stage, hours):
    stage.dice.set("zone.broken.waking", hours)
    stage.fell(stage.hero)
    stage.wait(8 * HOUR)
    assert (stage.times(GotUp), stage.now()) == ([hours * HOUR], (4, 1, 4, 4))
    assert stage.cited(GotUp) == {"zone.broken"}


@pytest.mark.parametrize(
    ("condition", "attribute", "wakes"),
    [
        (Condition.HUNGER, "strength", False),
        (Condition.HUNGER, "agility", True),
        (Condition.THIRST, "empathy", False),
        (Condition.SLEEP, "wits", False),
        (Condition.COLD, "wits", False),
        (Condition.COLD, "empathy", True),
    ],
)
def test_a_condition_that_blocks_the_attribute_blocks_waking(stage, condition, attribute, wakes):
    stage.conditions().append(condition)
    stage.fell(stage.hero, attribute)
    stage.wait(7 * HOUR)
    assert (stage.hero in stage.world.standing) == wakes


def test_an_overdue_survivor_wakes_once_the_condition_ends(stage):
    stage.conditions().append(Condition.HUNGER)
    stage.fell(stage.hero, "strength")
    stage.wait(7 * HOUR)
    stage.stock(food=1)
    stage.refresh()
    assert stage.now() == (1, 4, 4, 4)


@pytest.mark.parametrize("cause", Cause)
@pytest.mark.parametrize("attribute", ["strength", "wits"])
def test_only_strength_taken_to_zero_by_an_attack_rolls_an_injury(stage, attribute, cause):
    stage.fell(stage.hero, attribute, cause)
    assert bool(stage.events(Injured)) == ((attribute, cause) == ("strength", Cause.ATTACK))
    assert not stage.events(BeganDying)


def test_a_lethal_injury_kills_unless_tended_in_time(stage):
    stage.dice.set("zone.broken.injury", 1, 1)
    stage.dice.set("zone.broken.dying", 4)
    stage.fell(stage.hero, "strength", Cause.ATTACK)
    stage.wait(HOUR)
    assert stage.times(Died) == [40 * MINUTE]
    assert stage.hero not in stage.world.members
    assert stage.cited(Injured) == stage.cited(Died) == {"zone.broken"}


def test_an_injury_heals_after_its_days(stage):
    stage.fell(stage.hero, "strength", Cause.ATTACK)
    injuries = stage.world.get(stage.hero, Survivor).injuries
    stage.wait(2 * DAY - 1)
    assert injuries == ["sprain"]
    stage.wait(1)
    assert injuries == []


def test_the_injury_table_has_one_result_for_each_roll_and_some_are_lethal():
    injuries = shipped_content().injuries.values()
    assert sorted(roll for injury in injuries for roll in injury.rolls) == list(range(2, 13))
    assert {injury.lethal_minutes > 0 for injury in injuries} == {True, False}


@pytest.mark.parametrize("cause", [Cause.ROT, Cause.HUNGER, Cause.THIRST, Cause.COLD])
def test_rot_or_a_condition_at_strength_zero_kills_in_d6_hours_awake_or_not(stage, cause):
    stage.dice.set("zone.broken.waking", 1)
    stage.dice.set("zone.broken.dying", 5)
    stage.fell(stage.hero, "strength", cause)
    suffer(stage.world, stage.hero, Attribute.STRENGTH, 1, cause)
    stage.wait(6 * HOUR)
    assert (stage.times(GotUp), stage.times(Died)) == ([HOUR], [5 * HOUR])
    assert stage.last(Died).cause is cause


@pytest.mark.parametrize(("cause", "dying"), [(Cause.ROT, True), (Cause.PUSH, False)])
def test_damage_beyond_the_strength_left_kills_only_if_it_is_wasting(stage, cause, dying):
    suffer(stage.world, stage.hero, Attribute.STRENGTH, 5, cause)
    assert stage.world.has(stage.hero, Dying) == dying


@pytest.mark.parametrize("rolls", [(2, 6), (6, 2)])
def test_of_two_deadlines_the_sooner_holds(stage, rolls):
    for hours in rolls:
        stage.dice.set("zone.broken.dying", hours)
        suffer(stage.world, stage.hero, Attribute.STRENGTH, 5, Cause.ROT)
    stage.wait(7 * HOUR)
    assert stage.times(Died) == [2 * HOUR]
