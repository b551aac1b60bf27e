"""What a way over the routes would cost: its hours, its dose, and what lies along it."""

from collections.abc import Iterator

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.klondike.body.fatigue import SOUND_SLEEP, work_left
from zero_year.klondike.body.radiation import (
    GRAVE,
    GROUND_TIMES,
    could_be_grave,
    ground_counts,
    likely_dose,
)
from zero_year.klondike.land.routes import (
    days_for,
    dose_along,
    likely_hours,
    places_along,
    seconds_for,
)
from zero_year.klondike.schema.enums import Cause, Ground
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.emissions import burst_within, coming, until_emission
from zero_year.klondike.story.forecast import Spent, sickness, toll_of
from zero_year.klondike.story.rumours import rumour_of
from zero_year.klondike.survival.wells import has_well


def way_forecast(world: Klondike, way: list[Entity]) -> Iterator[Fact]:
    hours, routes = likely_hours(world, way), [world.routes[entity] for entity in way]
    first, days = routes[0], days_for(world, hours)
    if len(way) > 1:
        yield Fact("routes", count=len(way))
        yield Fact("about-hours", hours=round(hours), days=days)
        grounds = [route.ground for route in routes if route.read]
        worst = max(grounds, key=GROUND_TIMES.__getitem__)
        if world.in_campaign and len(grounds) == len(way):
            yield Fact("way-dose", ground=worst, dose=round(dose_along(world, way)))
        else:
            yield Fact("worst-ground", ground=worst, all=len(grounds) == len(way))
    else:
        if first.hours:
            yield Fact("takes", seconds=first.hours * HOUR)
        else:
            yield Fact("route-dice", dice=first.dice, hours=round(hours))
        if first.read:
            dose = round(likely_dose(world, first.ground, hours))
            yield Fact("ground", ground=first.ground, dose=dose)
        if days:
            yield Fact("past-twelve")
    if world.in_campaign and (dose := night_dose(world, way[0])):
        yield Fact("night-out", dose=dose)
    if risks_a_grave_dose(world, way[0]):
        yield Fact("grave-dose", dose=GRAVE)
    yield from sickness(
        world, first.ground if first.read else Ground.CLEAN, likely_hours(world, way[:1])
    )
    places = places_along(world, world.march.place, way)
    watered = any(has_well(world, place) for place in places[:-1])
    how = Spent.TREKKING if days else Spent.WORKING
    if caught_out := worst_burst(world, way[0]):
        wait, times = until_emission(world) or 0, world.house.trips.emission_times
        likely = wait <= seconds_for(world, likely_hours(world, way[:1]))
        yield Fact("caught-out", seconds=wait, times=times, likely=likely)
    for fact in toll_of(world, seconds_for(world, hours), how, on_a_route=True):
        if fact.topic == "emission" and caught_out:
            continue
        if not (watered and (fact.topic == "eats" or Cause.THIRST in fact.details.values())):
            yield fact
    if world.in_campaign:
        yield from _along(world, way, places)


def _along(world: Klondike, way: list[Entity], places: list[Entity]) -> Iterator[Fact]:
    """What the crew knows to lie on a way, and what the next emission will do to it."""
    if (emission := coming(world)) and set(emission.closes) & set(way):
        left = emission.due - world.clock.now
        if left < seconds_for(world, 2 * likely_hours(world, way)) + DAY:  # there, and back
            yield Fact("closes", seconds=left)
    yield from filter(None, (rumour_of(world, place) for place in dict.fromkeys(places)))
    told = [place for route, place in zip(way, places, strict=True) if world.routes[route].read]
    sites = sum(bool(world.places[place].site) and place not in world.plans for place in told)
    wells = sum(has_well(world, place) for place in told)
    if sites or wells:
        yield Fact("along", sites=sites, wells=wells)


def night_dose(world: Klondike, entity: Entity) -> int:
    """The dose of a night on a route that is likely to outlast the day's walking."""
    route, left = world.routes[entity], work_left(world)
    if (
        not left
        or likely_hours(world, [entity]) * HOUR <= left
        or not ground_counts(world, moving=False)
    ):
        return 0
    night = max(SOUND_SLEEP, world.clock.until_hour(world.house.camp.start_hour) - left)
    return round(likely_dose(world, route.ground, night / HOUR)) if route.read else 0


def risks_a_grave_dose(world: Klondike, entity: Entity) -> bool:
    route = world.routes[entity]
    ground, burst = route.ground if route.read else Ground.CLEAN, worst_burst(world, entity)
    return could_be_grave(world, ground, route.hours or 6 * route.dice, burst)


def worst_burst(world: Klondike, entity: Entity) -> int:
    """The worst of an emission, if a bad roll would leave the party on this route when it comes."""
    route = world.routes[entity]
    return burst_within(world, seconds_for(world, route.hours or 6 * route.dice))
