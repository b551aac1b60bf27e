"""What a finished search turns up. A sector yields its finds once."""

from functools import lru_cache

from zero_year.engine.choices import Action
from zero_year.engine.dice import Lots
from zero_year.engine.events import Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.items import create_item
from zero_year.expedition.trip_events import ItemFound
from zero_year.zone.checks import check
from zero_year.zone.gear import is_artifact, is_known, item_name, share_out
from zero_year.zone.load import change_supply
from zero_year.zone.pool import best_pool
from zero_year.zone.schema.content import Content
from zero_year.zone.sectors import sector_name
from zero_year.zone.terms import BULLETS, FOOD, WATER, Skill, Stunt, Supply
from zero_year.zone.world import Zone

RULE = "zone.explore"
FORAGE = {Stunt.FOOD: FOOD, Stunt.WATER: WATER, Stunt.BULLETS: BULLETS}


@stored("artifact_found")
class ArtifactFound(Boon):
    item: Name
    known: bool
    broken: bool


@stored("scrap_found")
class ScrapFound(Boon):
    scrap: tuple[Name, ...]


@stored("foraged")
class Foraged(Boon):
    supply: Supply
    amount: int


@stored("food_sorted")
class FoodSorted(Boon):
    amount: int


@stored("cache_found")
class CacheFound(Event):
    pass


@stored("cache_held")
class CacheHeld(Event):
    pass


@stored("nothing_found")
class NothingFound(Event):
    pass


def draw_kind(world: Zone, *tables: str) -> str | None:
    """A kind that somebody already has is drawn again, once."""
    lots = _findable(world.content, tables, world.here.distance)
    if not lots.things:
        return None
    kind = world.dice.draw(lots, RULE)
    for item in world.items.values():
        if item.kind == kind:
            return world.dice.draw(lots, RULE)
    return kind


@lru_cache(maxsize=256)
def _findable(content: Content, tables: tuple[str, ...], distance: int) -> Lots[str]:
    kinds = (entry for table in tables for entry in getattr(content, table).items())
    return Lots(
        {key: kind.found for key, kind in kinds if kind.found and kind.from_distance <= distance}
    )


def find_item(world: Zone, kind: str | None) -> None:
    if kind is None:
        return
    item = create_item(world, kind, world.party)
    broken = world.dice.chance(world.content.items[kind].found_broken, RULE)
    world.items[item].broken = broken
    if is_artifact(world, item):
        found = ArtifactFound(item_name(world, item), is_known(world, kind), broken)
        world.emit(found, RULE, "zone.artifact")
        world.remember("artifact", item=found.item, where=sector_name(world, world.trek.sector))
    else:
        world.emit(ItemFound(item_name(world, item), broken), RULE)
    share_out(world, item)


def find_artifact(world: Zone) -> None:
    find_item(world, draw_kind(world, "artifacts"))


def find_gear(world: Zone) -> None:
    find_item(world, draw_kind(world, "weapons", "armor", "tools"))


def find_scrap(world: Zone, amount: int) -> None:
    names: tuple[Name, ...] = ()
    for _ in range(amount):
        if kind := draw_kind(world, "scrap"):
            names += (item_name(world, create_item(world, kind, world.party)),)
    if names:
        world.emit(ScrapFound(names), "zone.scrap")


def artifact_chance(world: Zone) -> float:
    by_distance = world.house.finds.artifact_per_sector * world.here.distance
    return min(1, world.terrain.artifact + by_distance)


def gather(world: Zone, stunts: list[Stunt]) -> Action[None]:
    rules, dice, last_heard = world.house.finds, world.dice, world.log[-1]
    for stunt in stunts:
        if stunt in FORAGE:
            yield from _forage(world, FORAGE[stunt])
    if trapper := best_pool(world, Skill.TRAPPING):
        caught = yield from check(world, trapper, RULE, extras=True)
        change_supply(world, FOOD, caught * rules.rations_per_success, RULE)
    find_scrap(world, dice.between(0, world.terrain.scrap, RULE))
    if dice.chance(rules.gear, RULE):
        find_gear(world)
    if dice.chance(artifact_chance(world), RULE):
        find_artifact(world)
    if dice.chance(rules.cache, RULE):
        yield from _force_cache(world)
    if world.log[-1] is last_heard:
        world.emit(NothingFound(), RULE)


def _forage(world: Zone, supply: Supply) -> Action[None]:
    amount = world.dice.d6("zone.forage")
    if supply is FOOD and world.dice.chance(world.house.finds.tainted_food, "zone.forage"):
        supply = Supply.TAINTED_FOOD
    world.supplies[supply] += amount
    world.emit(Foraged(supply, amount), "zone.forage")
    if supply is Supply.TAINTED_FOOD and (pool := best_pool(world, Skill.ZONE_LORE)):
        each = world.house.finds.rations_per_success
        successes = yield from check(world, pool, "zone.forage", extras=amount > each)
        if clean := min(amount, successes * each):
            world.supplies[Supply.TAINTED_FOOD] -= clean
            world.supplies[FOOD] += clean
            world.emit(FoodSorted(clean), "zone.forage")


def _force_cache(world: Zone) -> Action[None]:
    if pool := best_pool(world, Skill.FORCE):
        world.emit(CacheFound(), RULE)
        if not (yield from check(world, pool)):
            world.emit(CacheHeld())
            return
        supply = world.dice.pick(list(FORAGE.values()), RULE)
        change_supply(world, supply, world.dice.d6("zone.explore.cache"), RULE)
        find_gear(world)
