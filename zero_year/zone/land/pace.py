"""How long crossing and exploring take."""

from math import ceil

from zero_year.engine.clock import HOUR, MINUTE
from zero_year.zone.state.activities import Gait
from zero_year.zone.state.components import Sector
from zero_year.zone.state.gear import has_vehicle
from zero_year.zone.state.world import Zone

SEARCH = 4 * HOUR
FULL, SLOW = 2, 1  # the work done in a second


def speedups(world: Zone, sector: Sector, gait: Gait, *, haste: bool = False) -> list[str]:
    """The ids of the rules that apply to a crossing or a search, and each halve its work."""
    rules = ["zone.haste"] if haste else []
    if gait is Gait.CROSS or world.house.revisit == "exploring_too":
        if sector.walked:
            rules.append("zone.revisit")
        if not world.content.terrains[sector.terrain].hard and has_vehicle(world):
            rules.append("zone.vehicle")
    return rules


def work_for(world: Zone, sector: Sector, gait: Gait, *, haste: bool = False) -> int:
    if not sector.distance:
        return 0  # the Ark's gate
    seconds = SEARCH if gait is Gait.EXPLORE else world.house.travel.cross_minutes * MINUTE
    halvings = len(speedups(world, sector, gait, haste=haste))
    return seconds * FULL // (1 << halvings)


def slowdowns(world: Zone, gait: Gait, second: int) -> list[str]:
    """The rules that slow the party at some moment. Together they still halve its pace once."""
    if gait is Gait.CROSS:
        return ["zone.load"] if world.fallen else []
    if gait is Gait.RETREAT:
        return []
    rules = ["zone.night"] if world.is_night(second) else []
    if world.weather.fog:
        rules.append("zone.fog")
    return rules


def pace_at(world: Zone, gait: Gait, second: int) -> int:
    return SLOW if slowdowns(world, gait, second) else FULL


def estimate(world: Zone, gait: Gait, work: int) -> tuple[int, float]:
    """The seconds that some work would take if the weather holds, and its share done by night."""
    second, left, by_night = world.clock.now, work, 0
    while left > 0:
        pace = pace_at(world, gait, second)
        seconds = min(ceil(left / pace), world.until_light_turns(second))
        by_night += min(left, seconds * pace) if world.is_night(second) else 0
        left -= seconds * pace
        second += seconds
    return second - world.clock.now, by_night / work if work else 0
