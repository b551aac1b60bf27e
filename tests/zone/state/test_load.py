"""zone.load."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR
from zero_year.zone.body.trauma import suffer
from zero_year.zone.schema.enums import Attribute, Cause
from zero_year.zone.survival.pack import ItemLeft
from zero_year.zone.travel.cross_and_explore import Slowed


def test_each_survivor_carries_twice_their_maximum_strength():
    stage = Stage(person(strength=5), person(strength=2))
    stage.lower(strength=1)
    assert stage.game.view.pack().capacity == 14


@pytest.mark.parametrize(
    ("supplies", "slots"),
    [
        ({}, 0),
        ({"food": 4}, 1),
        ({"water": 5}, 2),
        ({"food": 1, "water": 1, "tainted_food": 1, "tainted_water": 1}, 1),
        ({"bullets": 20}, 1),
        ({"bullets": 21}, 2),
        ({"food": 1, "bullets": 1}, 2),
    ],
)
def test_four_rations_or_twenty_bullets_fill_a_slot(supplies, slots):
    stage = Stage()
    stage.stock(**supplies)
    assert stage.game.view.pack().load == slots


def test_an_item_fills_one_slot_and_a_heavy_one_two():
    assert Stage(person("club", "lever", "anvil")).game.view.pack().load == 4


def test_a_full_party_must_leave_something_behind_to_take_loot():
    stage = Stage(person("anvil", "anvil", strength=2))
    stage.sector("e", terrain="vault")
    stage.dice.fix("zone.explore", 0)
    stage.play("walk/step:e", "explore")
    assert all(key.startswith("leave:") for key in stage.answers)
    anvil = stage.item("anvil")
    stage.play(f"leave:{anvil}")
    assert f"lying_here/take:{anvil}" in stage.answers
    assert stage.cited(ItemLeft) == {"zone.load"}
    stage.play(f"lying_here/take:{anvil}")
    assert (stage.topic, stage.world.items[anvil].holder) == ("overloaded", stage.world.party)


def test_a_party_that_is_all_down_sheds_a_dead_mans_load_only_when_somebody_wakes():
    stage = Stage(person("anvil", strength=2), person("anvil", "anvil", "lever", strength=2))
    sleeper, doomed = stage.people
    stage.dice.set("zone.broken.waking", 3, who=sleeper)
    stage.dice.set("zone.broken.waking", 6, who=doomed)
    stage.dice.set("zone.broken.dying", 1)
    stage.fell(sleeper)
    suffer(stage.world, doomed, Attribute.STRENGTH, 3, Cause.ROT)
    assert (stage.topic, stage.world.members) == ("overloaded", [sleeper])
    assert (stage.world.standing, stage.elapsed) == ([sleeper], 3 * HOUR)


def test_wild_water_is_taken_only_while_there_is_room():
    stage = Stage(person("anvil", "anvil", strength=2))
    stage.sector(terrain="pond")
    assert "fill_up" not in stage.answers


def test_a_fallen_survivor_doubles_crossing_time():
    stage = Stage(person(), person())
    stage.dice.set("zone.broken.waking", 6)
    stage.fell(stage.hero)
    stage.play("walk/step:e", "cross")
    assert (stage.elapsed, stage.cited(Slowed)) == (4 * HOUR, {"zone.load"})


def test_the_pace_picks_up_when_the_fallen_wake():
    stage = Stage(person(), person())
    stage.dice.set("zone.broken.waking", 2)
    stage.fell(stage.hero)
    stage.play("walk/step:e", "cross")
    assert stage.elapsed == 3 * HOUR


@pytest.mark.parametrize(("size", "can_move"), [(4, True), (3, False)])
def test_each_fallen_survivor_needs_a_carrier(size, can_move):
    stage = Stage(*[person()] * size)
    for who in stage.people[:2]:
        stage.fell(who)
    assert bool(stage.offers("walk/")) == can_move


def test_a_burden_leaves_a_weak_party_no_room_but_never_less():
    stage = Stage(person(strength=1), settings={"zone.rules": "campaign"})
    stage.world.saga.twists.append("burdened")
    assert stage.game.view.pack().capacity == 0
