"""Packing supplies from the Ark's stores."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil

from zero_year.engine.choices import Deed, Option
from zero_year.engine.clock import HOUR, MINUTE
from zero_year.engine.words import Fact
from zero_year.zone.checks import perks
from zero_year.zone.land.pace import SEARCH
from zero_year.zone.land.routes import RouteFinder
from zero_year.zone.land.scouting import scout_warning
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.load import free_slots, room_for
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals, needs

RATIONS = (Supply.WATER, Supply.FOOD)
BULLETS_AT_A_TIME = 5
WAKING_DAY = 16 * HOUR


def transfer(world: Zone, supply: Supply, amount: int) -> None:
    """Move supplies from the stores into the pack, or back if the amount is negative."""
    world.stores[supply] -= amount
    world.supplies[supply] += amount


def unpack(world: Zone) -> None:
    for supply, amount in world.supplies.items():
        if amount:
            transfer(world, supply, -amount)


def days_needed(world: Zone) -> int:
    """The days to pack for: out, a search, back at twice the pace, and some to spare."""
    goal, crossing = goals.current(world), world.house.travel.cross_minutes * MINUTE
    if goal is None:
        return 2
    route = RouteFinder(world).to(goal.sector)
    seconds = (
        route.seconds + len(route.path) * crossing // 2 + SEARCH + len(goal.more) * 2 * crossing
    )
    return ceil(seconds / WAKING_DAY) + world.house.ark.kit_spare_days


def _days_packed(world: Zone, supply: Supply) -> int:
    """In a campaign the Ark spares only a share of them, and the party must find the rest."""
    rules = world.house.ark
    fixed = rules.kit_water_days if supply is Supply.WATER else rules.kit_food_days
    if fixed >= 0:
        return fixed
    if not world.in_campaign:
        return days_needed(world)
    trip = days_needed(world) - rules.kit_spare_days
    return (
        ceil(trip * perks.RATION_SHARE(world, world.house.search.ration_share))
        + rules.kit_spare_days
    )


def _rations_for(world: Zone, supply: Supply) -> int:
    return len(world.members) * _days_packed(world, supply) + world.ark.bought.get(supply, 0)


def pack_kit(world: Zone) -> None:
    """Pack supplies for the goal: bullets, then water and food by turns while there is room."""
    unpack(world)
    world.ark.packed = False
    rules, slots, stores, mouths = (
        world.house.ark,
        world.house.load,
        world.stores,
        len(world.members),
    )
    free = max(0, free_slots(world))
    bullets = min(rules.kit_bullets, free * slots.bullets_per_slot, stores[Supply.BULLETS])
    transfer(world, Supply.BULLETS, bullets)
    room = (free - ceil(bullets / slots.bullets_per_slot)) * slots.rations_per_slot
    water, food = (min(_rations_for(world, s), stores[s]) for s in RATIONS)
    if water + food > room:
        days, rest = divmod(room, 2 * mouths)
        water = min(water, max(days * mouths + min(rest, mouths), room - food))
        food = room - water
    transfer(world, Supply.WATER, water)
    transfer(world, Supply.FOOD, food)


def _fitting(world: Zone, supply: Supply, wanted: int) -> int:
    """As much of what is wanted as the stores have, and the pack has room for."""
    if world.in_campaign and supply in RATIONS:
        wanted = max(0, min(wanted, _rations_for(world, supply) - world.supplies[supply]))
    return min(wanted, room_for(world, supply), world.stores[supply])


def pack_bought(world: Zone, supply: Supply, amount: int) -> None:
    """What the party has paid for is its own, on top of what the Ark can spare."""
    world.ark.bought[supply] = world.ark.bought.get(supply, 0) + amount
    transfer(world, supply, _fitting(world, supply, amount))


def kit_forecast(world: Zone) -> Iterator[Fact]:
    yield from scout_warning(world, world.members)
    yield Fact("trip-days", days=days_needed(world) - world.house.ark.kit_spare_days)
    for supply in RATIONS:
        yield Fact("days-of", supply=supply, days=world.supplies[supply] // len(world.members))
    yield Fact("free-slots", slots=free_slots(world))
    yield from needs.describe_need(world)


def supply_options(world: Zone) -> list[Option[Deed]]:
    def adjust(supply: Supply, amount: int) -> None:
        world.ark.packed = True
        transfer(world, supply, amount)

    def option(verb: str, supply: Supply, amount: int) -> Option[Deed]:
        stock = Fact("in-stores", packed=world.supplies[supply], stored=world.stores[supply])
        deed = partial(adjust, supply, amount)
        return Option(verb, deed, supply, forecast=[stock], supply=supply, amount=abs(amount))

    options = []
    for supply in (*RATIONS, Supply.BULLETS, Supply.TAINTED_WATER, Supply.TAINTED_FOOD):
        step = BULLETS_AT_A_TIME if supply is Supply.BULLETS else len(world.members)
        if more := _fitting(world, supply, step):
            options.append(option("pack_more", supply, more))
        if less := min(step, world.supplies[supply]):
            options.append(option("pack_less", supply, -less))
    if world.ark.packed:
        options.append(Option("pack_kit", partial(pack_kit, world)))
    return options
