"""How much the party can carry. The load is shared out by itself."""

from collections.abc import Mapping

from zero_year.engine.events import Boon, Setback
from zero_year.engine.stored import stored
from zero_year.zone.schema.enums import BULLETS, STRENGTH, Supply
from zero_year.zone.state.activities import Overloaded
from zero_year.zone.state.gear import can_use
from zero_year.zone.state.world import Zone


@stored("supplies_gained")
class SuppliesGained(Boon):
    supply: Supply
    amount: int


@stored("supplies_lost")
class SuppliesLost(Setback):
    supply: Supply
    amount: int


def supply_slots(world: Zone, stock: Mapping[Supply, int]) -> int:
    rules, bullets = world.house.load, stock[BULLETS]
    rations = sum(stock.values()) - bullets
    return -(-rations // rules.rations_per_slot) - (-bullets // rules.bullets_per_slot)


def load_and_capacity(world: Zone) -> tuple[int, int]:
    """In slots."""
    pack, origins = world.kits[world.party], world.content.origins
    load, capacity, strength = supply_slots(world, world.supplies) + pack.slots, 0, 0
    for who in world.members:
        kit = world.kits[who]
        load += kit.slots
        strength += world.bodies[who].full[STRENGTH]
        capacity += origins[world.survivors[who].origin].traits.carry
        for item, more in kit.bags:
            capacity += more * can_use(world, who, item)
    for item, more in pack.bags:
        capacity += more * any(can_use(world, who, item) for who in world.members)
    return load, capacity + strength * world.house.load.slots_per_strength


def free_slots(world: Zone) -> int:
    load, capacity = load_and_capacity(world)
    return capacity - load


def settle_load(world: Zone) -> None:
    if world.trek.away and free_slots(world) < 0 and not world.doing(Overloaded):
        world.begin(Overloaded())


def room_for(world: Zone, supply: Supply) -> int:
    """The free slots, and what is left of one that is part full."""
    rules, bullets = world.house.load, world.supplies[BULLETS]
    per_slot, packed = rules.bullets_per_slot, bullets
    if supply is not BULLETS:
        per_slot, packed = rules.rations_per_slot, sum(world.supplies.values()) - bullets
    return max(0, free_slots(world) * per_slot + -packed % per_slot)


def can_carry_the_fallen(world: Zone) -> bool:
    if world.broken:
        return 0 < len(world.members) >= 2 * len(world.fallen)
    return bool(world.members)


def change_supply(world: Zone, supply: Supply, amount: int, *rules: str) -> None:
    """Gain supplies, or lose as many of them as there are."""
    amount = max(amount, -world.supplies[supply])
    world.supplies[supply] += amount
    if amount > 0:
        world.emit(SuppliesGained(supply, amount), *rules)
    elif amount < 0:
        world.emit(SuppliesLost(supply, -amount), *rules)
