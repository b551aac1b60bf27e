"""Breaking off a journey, and turning back from the middle of a sector."""

from collections.abc import Iterator

from zero_year.engine.words import Fact
from zero_year.expedition.trip_events import TurnedBack
from zero_year.zone.land import pace
from zero_year.zone.state.activities import Gait, Journey, Walk
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.forecast import price_of


def end_journey(world: Zone) -> None:
    if journey := world.doing(Journey):
        world.finish(journey)


def retreat_price(world: Zone, walk: Walk) -> Iterator[Fact]:
    return price_of(world, [(world.here, walk.walked)])


def turn_back(world: Zone, walk: Walk, *rules: str) -> None:
    """Walk back out of the sector, in the time already walked. What was searched stays so."""
    if walk.gait is Gait.EXPLORE:
        world.surveys[world.trek.sector].searched = walk.done
    end_journey(world)
    world.finish(walk)
    world.emit(TurnedBack(walk.walked), *rules)
    retreat = Walk(Gait.RETREAT, walk.back, walk.walked * pace.FULL)
    retreat.warned_of_rot = True
    world.begin(retreat)
