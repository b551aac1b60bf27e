"""Items, and whoever or whatever holds them: a person, the party's pack or a place."""

from attrs import Factory, frozen

from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.engine.world import World
from zero_year.expedition.party import Party


@stored("item")
class Item:
    kind: str
    holder: Entity
    broken: bool = False
    wear: int = 0
    uses: int = 0


@stored("inventory")
class Inventory:
    items: list[Entity] = Factory(list)


@frozen
class Thing:
    """An item, a mutation or an injury: its name, what it is, and what it does."""

    name: Name
    about: Name
    facts: tuple[Fact, ...]
    holder: Name | None = None


def held_by(world: World, holder: Entity) -> list[Entity]:
    inventory = world.find(holder, Inventory)
    return inventory.items.copy() if inventory else []


def create_item(world: World, kind: str, holder: Entity) -> Entity:
    item = world.spawn(Item(kind, holder))
    _receive(world, holder, item)
    return item


def move_item(world: World, item: Entity, holder: Entity) -> None:
    state = world.get(item, Item)
    _inventory(world, state.holder).items.remove(item)
    _receive(world, holder, item)
    state.holder = holder


def move_all(world: World, giver: Entity, holder: Entity) -> None:
    for item in held_by(world, giver):
        move_item(world, item, holder)


def destroy_item(world: World, item: Entity) -> None:
    _inventory(world, world.get(item, Item).holder).items.remove(item)
    world.despawn(item)


def _receive(world: World, holder: Entity, item: Entity) -> None:
    _inventory(world, holder).items.append(item)
    party, kind = world.find(holder, Party), world.get(item, Item).kind
    if party and kind not in party.had:
        party.had.append(kind)


def _inventory(world: World, holder: Entity) -> Inventory:
    """For changing it."""
    world.kits.pop(holder, None)
    return world.find(holder, Inventory) or world.add(holder, Inventory())
