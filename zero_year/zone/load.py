"""How much the party can carry. The load is shared out by itself."""

from collections.abc import Mapping

from zero_year.engine.events import Boon, Setback
from zero_year.engine.stored import stored
from zero_year.expedition.items import held_by
from zero_year.zone.components import Body, Survivor
from zero_year.zone.gear import can_use, carried, kind_of, slot_of
from zero_year.zone.terms import Attribute, Supply
from zero_year.zone.world import Zone


@stored("supplies_gained")
class SuppliesGained(Boon):
    supply: Supply
    amount: int


@stored("supplies_lost")
class SuppliesLost(Setback):
    supply: Supply
    amount: int


def capacity(world: Zone) -> int:
    slots = 0
    for who in world.members:
        strength = world.get(who, Body).full[Attribute.STRENGTH]
        origin = world.content.origins[world.get(who, Survivor).origin]
        slots += world.house.load.slots_per_strength * strength + origin.traits.carry
        worn = (item for item in held_by(world, who) if can_use(world, who, item))
        slots += sum(kind_of(world, item).traits.carry for item in worn)
    for item in held_by(world, world.party):
        kind = kind_of(world, item)
        shared = kind.traits.carry and slot_of(kind) is None
        if shared and any(can_use(world, who, item) for who in world.members):
            slots += kind.traits.carry
    return slots


def supply_slots(world: Zone, stock: Mapping[Supply, int]) -> int:
    rules, bullets = world.house.load, stock[Supply.BULLETS]
    rations = sum(stock.values()) - bullets
    return -(-rations // rules.rations_per_slot) - (-bullets // rules.bullets_per_slot)


def load(world: Zone) -> int:
    items = sum(kind_of(world, item).slots for item in carried(world))
    return items + supply_slots(world, world.supplies)


def free_slots(world: Zone) -> int:
    return capacity(world) - load(world)


def room_for_rations(world: Zone) -> int:
    per_slot = world.house.load.rations_per_slot
    rations = sum(world.supplies.values()) - world.supplies[Supply.BULLETS]
    return max(0, free_slots(world) * per_slot + -rations % per_slot)


def can_carry_the_fallen(world: Zone) -> bool:
    standing = len(world.standing)
    return standing > 0 and len(world.members) - standing <= standing


def change_supply(world: Zone, supply: Supply, amount: int, *rules: str) -> None:
    """Gain supplies, or lose as many of them as there are."""
    amount = max(amount, -world.supplies[supply])
    world.supplies[supply] += amount
    if amount > 0:
        world.emit(SuppliesGained(supply, amount), *rules)
    elif amount < 0:
        world.emit(SuppliesLost(supply, -amount), *rules)
