"""zone.hunger, zone.thirst, zone.sleep, zone.rot_ration and zone.wild_water."""

import pytest
from pytest import approx

from tests.zone.staging import Stage, person
from zero_year.engine.clock import DAY, HOUR
from zero_year.zone.body.recovery import ConditionBegan, ConditionEnded
from zero_year.zone.body.rot import RotGained, RotProtectionRolled
from zero_year.zone.body.trauma import TraumaSuffered
from zero_year.zone.schema.enums import Condition
from zero_year.zone.state.load import SuppliesGained
from zero_year.zone.survival.meals import RanShort, RationsUsed, TaintedTaken


def before_supper(*sheets, **supplies):
    stage = Stage(*sheets, hour=19, meals=True)
    stage.stock(**supplies)
    return stage


def spend_a_day(stage, sleep):
    stage.wait(sleep, resting=True)
    stage.wait(DAY - sleep)


def test_everyone_eats_and_drinks_one_ration_a_day_unasked():
    stage = before_supper(person(), person(), food=7, water=6)
    stage.wait(HOUR)
    spend_a_day(stage, sleep=4 * HOUR)
    assert (stage.world.supplies["food"], stage.world.supplies["water"]) == (3, 2)
    assert not stage.events(ConditionBegan)
    assert stage.cited(RationsUsed) == {"zone.hunger", "zone.thirst"}


@pytest.mark.parametrize(
    ("have", "condition", "after"),
    [("water", "hunger", (2, 4, 4, 4)), ("food", "thirst", (2, 2, 4, 4))],
)
def test_a_day_without_gives_the_condition_and_each_further_day_harms(have, condition, after):
    stage = before_supper(**{have: 9})
    stage.wait(HOUR)
    assert (stage.conditions(), stage.now()) == ([condition], (4, 4, 4, 4))
    for _ in range(2):
        spend_a_day(stage, sleep=4 * HOUR)
    assert stage.now() == after
    assert f"zone.{condition}" in stage.cited(ConditionBegan) & stage.cited(TraumaSuffered)


def test_only_those_for_whom_there_is_no_ration_go_without():
    stage = before_supper(person(), person(), person(), food=2, water=3)
    stage.wait(HOUR)
    assert sorted(map(stage.conditions, stage.people)) == [[], [], ["hunger"]]


def test_a_clean_ration_ends_the_condition():
    stage = before_supper(food=1)
    stage.wait(HOUR)
    stage.stock(water=2)
    stage.refresh()
    assert (stage.conditions(), stage.world.supplies["water"]) == ([], 1)
    assert stage.cited(ConditionEnded) == {"zone.thirst"}


@pytest.mark.parametrize(("sleep", "begins"), [(4 * HOUR - 1, DAY), (4 * HOUR, DAY + 4 * HOUR)])
def test_lack_of_sleep_comes_a_day_after_the_last_four_hours_of_it(sleep, begins):
    stage = before_supper(food=9, water=9)
    stage.wait(sleep, resting=True)
    stage.wait(DAY + HOUR)
    assert (stage.conditions(), stage.times(ConditionBegan)) == (["sleep"], [begins])


def test_four_hours_end_a_lack_of_sleep_and_restore_wits_whatever_the_hour():
    stage = Stage(hour=17, meals=True)
    stage.stock(food=9, water=9)
    stage.wait(DAY)
    stage.lower(wits=2)
    stage.wait(4 * HOUR, resting=True)  # through supper
    assert (stage.times(ConditionEnded), stage.now()) == ([DAY + 4 * HOUR], (4, 4, 3, 4))


def test_thirst_counts_from_the_last_drink():
    stage = before_supper(food=9, water=1)
    stage.conditions().append(Condition.THIRST)
    stage.refresh()  # he drinks at 19:00
    stage.wait(2 * HOUR, resting=True)
    assert (stage.conditions(), stage.last(RanShort).supply) == ([], "water")
    stage.wait(DAY, resting=True)
    assert (stage.conditions(), stage.times(ConditionBegan)) == (["thirst"], [DAY])


def test_a_meal_that_is_due_as_the_day_runs_out_comes_first():
    stage = before_supper(food=3, water=3)
    stage.wait(HOUR + 2 * DAY, resting=True)
    assert (stage.events(ConditionBegan), stage.world.supplies["water"]) == ([], 0)


def test_each_further_sleepless_day_is_one_confusion_until_the_party_sleeps():
    stage = before_supper(food=9, water=9)
    stage.wait(HOUR + 3 * DAY)
    assert stage.now() == (4, 4, 2, 4)
    assert "zone.sleep" in stage.cited(ConditionBegan) & stage.cited(TraumaSuffered)
    stage.play("rest")
    assert stage.conditions() == []


def test_clean_rations_go_first():
    stage = before_supper(food=1, water=1, tainted_food=1, tainted_water=1)
    stage.wait(HOUR)
    assert stage.topic != "tainted"
    assert (stage.world.supplies["tainted_food"], stage.world.supplies["tainted_water"]) == (1, 1)


def test_each_tainted_ration_is_asked_about_and_gives_a_point_that_no_cloak_stops():
    stage = before_supper(person("cape"), tainted_food=2, tainted_water=2)
    stage.dice.set("zone.rot_protection", 6)
    stage.wait(HOUR)
    stage.play("take_tainted")
    assert stage.forecast("take_tainted")["rot-damage"]["chance"] == approx(11 / 36)
    stage.play("take_tainted")
    assert (stage.rot().points, stage.conditions()) == (2, [])
    assert (stage.world.supplies["tainted_food"], stage.world.supplies["tainted_water"]) == (1, 1)
    assert not stage.events(RotProtectionRolled)
    assert "zone.rot_ration" in stage.cited(RotGained)


def test_a_tainted_ration_may_be_refused_and_taken_later():
    stage = before_supper(water=1, tainted_food=1)
    stage.wait(HOUR)
    stage.play("go_without")
    assert (stage.rot().points, stage.conditions()) == (0, ["hunger"])
    stage.play("take_tainted:food")
    assert (stage.rot().points, stage.conditions()) == (1, [])


def test_wild_water_quenches_thirst_and_carries_rot():
    stage = before_supper(food=1)
    stage.sector(terrain="pond")
    stage.wait(HOUR)
    stage.play("take_tainted")
    assert (stage.rot().points, stage.conditions()) == (1, [])
    assert stage.cited(TaintedTaken) == {"zone.rot_ration", "zone.wild_water"}


def test_the_party_can_fill_up_only_where_there_is_water_and_it_is_tainted():
    stage = Stage()
    assert "fill_up" not in stage.answers
    stage.sector("e", terrain="pond")
    stage.play("walk/step:e", "cross", "fill_up")
    assert stage.world.supplies["water"] == 0 < stage.world.supplies["tainted_water"]
    assert stage.cited(SuppliesGained) == {"zone.wild_water"}
