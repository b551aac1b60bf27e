"""Outposts: cleared lairs, where the People keep a fire and a cache."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.components import Outpost
from zero_year.zone.state.load import room_for
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.state.world import Zone

RULE = "zone.outposts"


@stored("outpost_made")
class OutpostMade(Boon, Tale):
    sector: Name
    built: bool = False  # and not cleared


@stored("cache_opened")
class CacheOpened(Boon):
    food: int
    water: int


def found_outpost(world: Zone, *, built: bool = False) -> None:
    name = sector_name(world, world.trek.sector)
    world.add(world.trek.sector, Outpost(world.ark.expeditions))
    world.emit(OutpostMade(name, built), RULE)
    world.remember("outpost", where=name)


def open_cache(world: Zone, sector: Entity) -> None:
    """Once a trip, a party that is running low takes a day's rations. The Ark's stores pay."""
    outpost, mouths = world.outposts.get(sector), len(world.members)
    if outpost is None or outpost.emptied_on == world.ark.expeditions:
        return
    taken = {}
    for supply in (Supply.WATER, Supply.FOOD):
        wanted = min(mouths, 2 * mouths - world.supplies[supply])
        taken[supply] = max(0, min(wanted, world.stores[supply], room_for(world, supply)))
        world.stores[supply] -= taken[supply]
        world.supplies[supply] += taken[supply]
    if any(taken.values()):
        outpost.emptied_on = world.ark.expeditions
        world.emit(CacheOpened(taken[Supply.FOOD], taken[Supply.WATER]), RULE)
