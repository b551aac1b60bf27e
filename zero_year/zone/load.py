"""How much the party can carry. The load is shared out by itself."""

from collections.abc import Mapping

from zero_year.engine.events import Boon, Setback
from zero_year.engine.stored import stored
from zero_year.zone.gear import can_use
from zero_year.zone.kit import kit_of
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
    slots, each, origins = 0, world.house.load.slots_per_strength, world.content.origins
    bodies, survivors = world.bodies, world.survivors
    for who in world.members:
        slots += each * bodies[who].full[Attribute.STRENGTH]
        slots += origins[survivors[who].origin].traits.carry
        for item, _, traits in kit_of(world, who).bearing:
            if traits.carry and can_use(world, who, item):
                slots += traits.carry
    for item, _, traits in kit_of(world, world.party).bearing:
        if traits.carry and any(can_use(world, who, item) for who in world.members):
            slots += traits.carry
    return slots


def supply_slots(world: Zone, stock: Mapping[Supply, int]) -> int:
    rules, bullets = world.house.load, stock[Supply.BULLETS]
    rations = sum(stock.values()) - bullets
    return -(-rations // rules.rations_per_slot) - (-bullets // rules.bullets_per_slot)


def load(world: Zone) -> int:
    items = sum([kit_of(world, holder).slots for holder in (world.party, *world.members)])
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
