"""Breaking off a journey, and turning back from the middle of a sector."""

from zero_year.expedition.trip_events import TurnedBack
from zero_year.zone.land import pace
from zero_year.zone.state.activities import EXPLORE, RETREAT, Journey, Leg
from zero_year.zone.state.world import Zone


def end_journey(world: Zone) -> None:
    if journey := world.doing(Journey):
        world.finish(journey)


def turn_back(world: Zone, leg: Leg, *rules: str) -> None:
    """It costs the time already walked. What has been searched stays searched."""
    if leg.gait is EXPLORE:
        world.surveys[world.trek.sector].searched = leg.done
    end_journey(world)
    world.finish(leg)
    world.emit(TurnedBack(leg.walked), *rules)
    retreat = Leg(RETREAT, leg.back, leg.walked * pace.FULL)
    retreat.warned_of_rot = True
    world.begin(retreat)
