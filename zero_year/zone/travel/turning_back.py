"""Breaking off a journey, and turning back from the middle of a sector."""

from collections.abc import Iterator

from zero_year.engine.clock import MINUTE
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.trip_events import TurnedBack
from zero_year.zone.land import pace
from zero_year.zone.state.activities import Gait, Journey, Walk
from zero_year.zone.state.search import Exit, Search
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.forecast import price_of


def end_journey(world: Zone) -> None:
    if journey := world.doing(Journey):
        world.finish(journey)


def retreat_price(world: Zone, walk: Walk) -> Iterator[Fact]:
    search = world.doing(Search)
    seconds = retreat_seconds(world, search.walked + walk.walked) if search else walk.walked
    return price_of(
        world, [(world.here, 0 if search and walk.back == world.trek.sector else seconds)]
    )


def retreat_seconds(world: Zone, searched: int) -> int:
    """A search does not go far in, so the way back from one is at most half a crossing."""
    return min(searched, world.house.travel.cross_minutes * MINUTE // 2)


def turn_back(world: Zone, walk: Walk, *rules: str) -> None:
    """Walk back out of the sector, in the time already walked. What was searched stays so."""
    if search := world.doing(Search):
        world.finish(walk)
        search.walked += walk.walked
        search.exit = Exit.BACK
        return
    if walk.gait is Gait.EXPLORE:
        world.surveys[world.trek.sector].searched = walk.done
    end_journey(world)
    world.finish(walk)
    retreat(world, walk.back, walk.walked, *rules)


def retreat(world: Zone, back: Entity, seconds: int, *rules: str) -> None:
    world.emit(TurnedBack(seconds), *rules)
    walk = Walk(Gait.RETREAT, back, seconds * pace.FULL)
    walk.warned_of_rot = True
    world.begin(walk)
