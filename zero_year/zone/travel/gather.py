"""What the search of a plain sector turns up, and what any search forages."""

from zero_year.engine.choices import Action
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.zone import abilities
from zero_year.zone.checks.pool import best_pool
from zero_year.zone.checks.skill_check import brings, check
from zero_year.zone.land.layout import artifact_chance
from zero_year.zone.schema.enums import Extra, Skill, Stunt
from zero_year.zone.state.load import change_supply
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.finds import (
    RULE,
    find_artifact,
    find_gear,
    find_scrap,
)
from zero_year.zone.survival.forage import FORAGE, forage

HAUL = 2  # more of what a locked store holds, for each extra success


@stored("cache_found")
class CacheFound(Event):
    pass


@stored("cache_held")
class CacheHeld(Event):
    pass


@stored("nothing_found")
class NothingFound(Event):
    pass


def live_off_the_land(world: Zone, stunts: list[Stunt]) -> Action[None]:
    for stunt in stunts:
        if stunt in FORAGE:
            yield from forage(world, FORAGE[stunt])
    yield from abilities.after_a_search(world)


def gather(world: Zone, stunts: list[Stunt]) -> Action[None]:
    """The finds of a plain sector, which is one spot that takes the whole search."""
    rules, dice, last_heard = world.house.finds, world.dice, world.log[-1]
    yield from live_off_the_land(world, stunts)
    find_scrap(world, dice.between(0, world.terrain.scrap, RULE))
    if dice.chance(rules.gear, RULE):
        find_gear(world)
    if dice.chance(artifact_chance(world), RULE):
        find_artifact(world)
    if dice.chance(rules.cache, RULE):
        yield from _force_cache(world)
    if world.log[-1] is last_heard:
        world.emit(NothingFound(), RULE)


def _force_cache(world: Zone) -> Action[None]:
    if pool := best_pool(world, Skill.FORCE):
        world.emit(CacheFound(), RULE)
        if not (
            successes := (
                yield from check(world, pool, extra=Extra.HAUL, failure=brings("nothing"))
            )
        ):
            world.emit(CacheHeld())
            return
        supply = world.dice.pick(list(FORAGE.values()), RULE)
        amount = world.dice.d6("zone.explore.cache") + HAUL * (successes - 1)
        change_supply(world, supply, amount, RULE)
        find_gear(world)
