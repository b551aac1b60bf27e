"""Thirst and hunger."""

from tests.klondike.staging import Stage, giant, person, shipped_content
from zero_year.engine.clock import DAY
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.body.fatigue import Fatigued
from zero_year.klondike.schema.effects import Goods
from zero_year.klondike.schema.enums import Cause, Tiring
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


def test_up_to_three_missed_portions_must_be_made_up():
    stage = Stage(giant())
    stage.stock(litre=20)
    stage.sleep(6 * 24)
    find(stage, "tins", 2)
    assert locked(stage)
    find(stage, "tins", 2)
    assert (locked(stage), stage.world.stock["tins"]) == ({}, 1)
