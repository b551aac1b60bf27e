import pytest

from zero_year.engine.dice import Dice
from zero_year.expedition.components import Item
from zero_year.expedition.items import create_item, destroy_item, held_by, move_all, move_item
from zero_year.expedition.world import PartyWorld


@pytest.fixture
def world():
    return PartyWorld(Dice("items"))


def test_an_item_has_one_holder_at_a_time(world):
    giver, taker = world.spawn(), world.spawn()
    item = create_item(world, "knife", giver)
    move_item(world, item, taker)
    assert (held_by(world, giver), held_by(world, taker)) == ([], [item])
    assert world.get(item, Item).holder == taker


def test_moving_everything_keeps_the_order(world):
    giver, taker = world.spawn(), world.spawn()
    items = [create_item(world, kind, giver) for kind in ("a", "b", "c")]
    move_all(world, giver, taker)
    assert (held_by(world, giver), held_by(world, taker)) == ([], items)


def test_a_destroyed_item_is_gone_from_its_holder_and_the_world(world):
    holder = world.spawn()
    item = create_item(world, "knife", holder)
    destroy_item(world, item)
    assert (held_by(world, holder), world.find(item, Item)) == ([], None)
