"""The other ways to a far place. One is offered only where it really differs from the usual."""

from collections.abc import Iterator

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.klondike.land.routes import (
    days_for,
    find_way,
    likely_hours,
    places_along,
    quickest,
    seconds_for,
)
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.emissions import coming
from zero_year.klondike.story.rumours import rumours
from zero_year.klondike.survival.needs import a_day, have
from zero_year.klondike.survival.wells import has_well
from zero_year.klondike.travel.journeys import way_option

QUICKER_BY, LONGEST_DETOUR = 2, 14  # hours


def usual_way(world: Klondike, end: Entity) -> list[Entity] | None:
    """The coolest way, unless a route of it will have closed before the party gets there."""
    here, emission = world.march.place, coming(world)
    way = find_way(world, here, end)
    if not way or not emission:
        return way
    befores = (way[:number] for number, route in enumerate(way) if route in emission.closes)
    left = emission.due - world.clock.now
    if any(seconds_for(world, likely_hours(world, before)) > left for before in befores):
        return find_way(world, here, end, without=emission.closes) or way
    return way


def other_ways(world: Klondike, usual: list[Entity], end: Entity) -> Iterator[Option[Deed]]:
    """The quick one, one past a rumour and, if water will run short, one past a well."""
    here, hours, offered = world.march.place, likely_hours(world, usual), [usual]
    quick = find_way(world, here, end, cost_of=quickest)
    if quick and likely_hours(world, quick) <= hours - QUICKER_BY:
        offered.append(quick)
        yield way_option(
            world, "other_way", quick, end, "quick", end, how="quick", home=end == world.home
        )
    passed = places_along(world, here, usual)
    dry = have(world, "water") < a_day(world, "water") * (
        days_for(world, hours) + (end != world.home)
    )
    wells = (
        [e for e, place in world.places.items() if place.known and has_well(world, e)]
        if dry
        else []
    )
    for how, places in (("rumour", list(rumours(world))), ("well", wells)):
        if how == "well" and set(places) & set(passed):
            continue
        ways = (_by_way_of(world, place, end) for place in places if place not in (here, *passed))
        way = min(filter(None, ways), key=lambda way: likely_hours(world, way), default=None)
        if way and way not in offered and likely_hours(world, way) <= hours + LONGEST_DETOUR:
            offered.append(way)
            yield way_option(
                world, "other_way", way, end, how, end, how=how, home=end == world.home
            )


def _by_way_of(world: Klondike, place: Entity, end: Entity) -> list[Entity] | None:
    there, onward = find_way(world, world.march.place, place), find_way(world, place, end)
    if not there or onward is None:
        return None
    way = there + onward
    # Arriving at the end, or in camp, would finish the journey before the detour was made.
    return (
        None if {end, world.home} & set(places_along(world, world.march.place, way)[:-1]) else way
    )
