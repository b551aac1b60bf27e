"""Thirst and hunger."""

import pytest

from tests.klondike.staging import Stage, giant, person, shipped_content
from zero_year.engine.clock import DAY, HOUR
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.body.fatigue import Fatigued
from zero_year.klondike.camp.home import set_out
from zero_year.klondike.schema.effects import Goods
from zero_year.klondike.schema.enums import Cause, Tiring
from zero_year.klondike.state.activities import Vigil
from zero_year.klondike.story.effects import apply_all
from zero_year.klondike.survival.needs import SuppliesUsed


def find(stage, supply, amount):
    apply_all(stage.world, [Goods(supply, amount)], stage.hero)


def locked(stage):
    return stage.game.view.members()[0].locked


def test_each_needs_two_litres_and_a_portion_a_day():
    stage = Stage(person(), person())
    stage.stock(litre=5, tins=2, grain=1)
    stage.sleep(24)
    assert stage.world.stock == {"litre": 1, "tins": 1, "grain": 0}
    assert stage.cited(SuppliesUsed) == {"klondike.thirst", "klondike.hunger"}


def test_a_portion_weighs_from_200_g_to_1_kg():
    foods = [supply for supply in shipped_content().supplies.values() if supply.use == "food"]
    assert len({food.grams for food in foods}) > 1
    assert all(200 <= food.grams <= 1000 for food in foods)


def test_thirst_tires_at_24_hours_and_deals_a_locked_d6_from_48():
    stage = Stage(giant())
    stage.stock(tins=9, litre=1)
    stage.sleep(72)
    assert (stage.times(Fatigued), stage.times(DamageTaken)) == ([DAY], [2 * DAY, 3 * DAY])
    assert (locked(stage), stage.now()[2]) == ({Cause.THIRST: 6}, 18)
    assert "klondike.thirst" in stage.cited(Fatigued) & stage.cited(DamageTaken)
    find(stage, "litre", 1)
    assert (locked(stage), stage.prospector().fatigue) == ({}, [Tiring.THIRST])
    stage.sleep(8)
    assert stage.prospector().fatigue == []


def test_hunger_tires_at_72_hours_and_deals_a_locked_point_from_96():
    stage = Stage(giant())
    stage.stock(litre=20)
    stage.sleep(5 * 24 + 8)
    assert (stage.times(Fatigued), stage.times(DamageTaken)) == ([3 * DAY], [4 * DAY, 5 * DAY])
    assert (locked(stage), stage.prospector().fatigue) == ({Cause.HUNGER: 2}, [Tiring.HUNGER])
    assert "klondike.hunger" in stage.cited(Fatigued) & stage.cited(DamageTaken)


def test_one_portion_each_ends_hunger_and_then_up_to_three_are_made_up():
    stage = Stage(giant(), giant())
    stage.stock(litre=40)
    stage.sleep(6 * 24)
    find(stage, "tins", 2)
    assert [stage.vitals(who).locked for who in stage.people] == [{}, {}]
    find(stage, "tins", 5)
    assert stage.world.stock["tins"] == 1


def test_eating_every_second_day_does_no_harm():
    stage = Stage(giant())
    stage.stock(litre=40)
    for _ in range(6):
        stage.sleep(48)
        find(stage, "tins", 1)
    assert stage.events(DamageTaken) + stage.events(Fatigued) == []


def setting_out_at(hour, **stock):
    stage = Stage(giant(), at_home=True)
    stage.world.clock.now = stage._began = hour * HOUR
    stage.stock(**stock)
    set_out(stage.world)
    return stage


@pytest.mark.parametrize("hour", [6, 7, 23])
def test_thirst_counts_from_setting_out_at_any_hour(hour):
    stage = setting_out_at(hour, tins=9)
    stage.sleep(50)
    assert (stage.times(Fatigued), stage.times(DamageTaken)) == ([DAY], [2 * DAY])


def test_a_day_awake_tires_whatever_the_hour_of_setting_out():
    stage = setting_out_at(11, tins=9, litre=9)
    stage.world.begin(Vigil(30 * HOUR))
    stage.refresh()
    assert (stage.times(Fatigued), stage.prospector().fatigue) == ([DAY], [Tiring.SLEEP])
