"""Items, and whoever or whatever holds them: a person, the party's pack or a place."""

from zero_year.engine.entities import Entity
from zero_year.expedition.components import Inventory, Item, Party
from zero_year.expedition.world import PartyWorld


def held_by(world: PartyWorld, holder: Entity) -> list[Entity]:
    inventory = world.inventories.get(holder)
    return inventory.items.copy() if inventory else []


def carried(world: PartyWorld) -> list[Entity]:
    """Everything in the shared pack, and on the members."""
    items, inventories = [], world.inventories
    for holder in (world.party, *world.members):
        if holder in inventories:
            items += inventories[holder].items
    return items


def create_item(world: PartyWorld, kind: str, holder: Entity) -> Entity:
    item = world.spawn(Item(kind, holder))
    _receive(world, holder, item)
    return item


def move_item(world: PartyWorld, item: Entity, holder: Entity) -> None:
    state = world.items[item]
    _inventory(world, state.holder).items.remove(item)
    _receive(world, holder, item)
    state.holder = holder


def move_all(world: PartyWorld, giver: Entity, holder: Entity) -> None:
    for item in held_by(world, giver):
        move_item(world, item, holder)


def destroy_item(world: PartyWorld, item: Entity) -> None:
    _inventory(world, world.items[item].holder).items.remove(item)
    world.despawn(item)


def _receive(world: PartyWorld, holder: Entity, item: Entity) -> None:
    _inventory(world, holder).items.append(item)
    if holder == world.party:
        had, kind = world.get(holder, Party).had, world.items[item].kind
        if kind not in had:
            had.append(kind)


def _inventory(world: PartyWorld, holder: Entity) -> Inventory:
    """A holder's inventory, about to be changed. It drops the holder's cached kit."""
    world.kits.pop(holder, None)
    return world.inventories.get(holder) or world.add(holder, Inventory())
