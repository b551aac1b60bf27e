"""The kit that the Ark packs for a party."""

from itertools import product

from tests.zone.staging import Stage, person
from zero_year.zone.ark.outfit import pack_kit
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.load import free_slots, room_for


def packed(*, water_days, food_days, stores, strength=4):
    days = {"zone.ark.kit_water_days": str(water_days), "zone.ark.kit_food_days": str(food_days)}
    stage = Stage(*[person(strength=strength)] * 3, at_home=True, settings=days)
    stage.world.stores.update(zip((Supply.WATER, Supply.FOOD, Supply.BULLETS), stores, strict=True))
    pack_kit(stage.world)
    return stage.world


def kit(world):
    return tuple(world.supplies[supply] for supply in (Supply.WATER, Supply.FOOD, Supply.BULLETS))


def test_a_kit_has_the_days_asked_for_each_mouth_and_comes_out_of_the_stores():
    world = packed(water_days=3, food_days=2, stores=(50, 50, 50))
    assert kit(world) == (9, 6, 10)
    assert [world.stores[supply] for supply in (Supply.WATER, Supply.FOOD, Supply.BULLETS)] == [
        41,
        44,
        40,
    ]


def test_a_kit_takes_no_more_than_the_stores_have():
    assert kit(packed(water_days=3, food_days=3, stores=(4, 0, 2))) == (4, 0, 2)


def test_a_full_pack_has_a_days_water_and_a_days_food_by_turns():
    for days, stores in product([(30, 30), (30, 2), (1, 30)], [(99, 99, 99), (5, 99, 0)]):
        world = packed(water_days=days[0], food_days=days[1], stores=stores, strength=2)
        water, food, _ = kit(world)
        room, wanted = water + food + room_for(world, Supply.WATER), [0, 0]
        for day, which in product(range(30), (0, 1)):
            if day < days[which]:
                wanted[which] += min(3, room - sum(wanted), stores[which] - wanted[which])
        assert [water, food] == wanted
        assert free_slots(world) >= 0
    assert room_for(packed(water_days=30, food_days=30, stores=(99, 99, 99)), Supply.WATER) == 0
