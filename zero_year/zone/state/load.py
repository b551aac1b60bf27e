"""How much the party can carry. The load is shared out by itself."""

from collections.abc import Mapping
from math import ceil

from zero_year.engine.events import Boon, Setback
from zero_year.engine.stored import stored
from zero_year.zone.schema.enums import Attribute, Loot, Supply
from zero_year.zone.state.activities import Overloaded
from zero_year.zone.state.gear import own_bonuses, shared_bonuses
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
    rules, bullets = world.house.load, stock[Supply.BULLETS]
    rations = sum(stock.values()) - bullets
    return ceil(rations / rules.rations_per_slot) + ceil(bullets / rules.bullets_per_slot)


def load_and_capacity(world: Zone) -> tuple[int, int]:
    """What the party carries and what it could, in slots. A bag in the pack counts once."""
    load = supply_slots(world, world.supplies) + world.kits[world.party].slots
    strength, bonuses = 0, shared_bonuses(world, world.members)
    for who in world.members:
        load += world.kits[who].slots
        strength += world.bodies[who].full[Attribute.STRENGTH]
        bonuses += own_bonuses(world, who)
    bags = sum([each.carry for _, each in bonuses])
    return load, max(0, strength * world.house.load.slots_per_strength + bags)


def free_slots(world: Zone) -> int:
    load, capacity = load_and_capacity(world)
    return capacity - load


def settle_load(world: Zone) -> None:
    on_foot = world.trek.away and not world.saga.gate  # after that, the wagons carry it
    if on_foot and free_slots(world) < 0 and not world.doing(Overloaded):
        world.begin(Overloaded())


def room_for(world: Zone, supply: Supply) -> int:
    """How much more of a supply fits, in the free slots and in one that is part full."""
    rules, bullets = world.house.load, world.supplies[Supply.BULLETS]
    per_slot, packed = rules.bullets_per_slot, bullets
    if supply is not Supply.BULLETS:
        per_slot, packed = rules.rations_per_slot, sum(world.supplies.values()) - bullets
    return max(0, free_slots(world) * per_slot + -packed % per_slot)


def can_carry_the_fallen(world: Zone) -> bool:
    """Whether the party can move. Each of the fallen needs a carrier."""
    return bool(world.members) and 2 * len(world.fallen) <= len(world.members)


def note_found(world: Zone, what: Supply | Loot, amount: int) -> None:
    """Count a find toward the Ark's need. A supply and a kind of loot of one name are the same."""
    need = world.ark.need
    if need and world.trek.away and world.content.needs[need.kind].loot.value == what.value:
        need.found += amount


def change_supply(world: Zone, supply: Supply, amount: int, *rules: str) -> None:
    """Gain supplies, or lose as many of them as there are."""
    amount = max(amount, -world.supplies[supply])
    world.supplies[supply] += amount
    if amount > 0:
        note_found(world, supply, amount)
        world.emit(SuppliesGained(supply, amount), *rules)
    elif amount < 0:
        world.emit(SuppliesLost(supply, -amount), *rules)
