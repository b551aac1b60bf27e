"""Walking a route, hour by hour."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.scenes import open_scene
from zero_year.expedition.trip_events import TurnedBack
from zero_year.klondike.body.fatigue import work_left
from zero_year.klondike.body.radiation import (
    GRAVE,
    GROUND_TIMES,
    could_be_grave,
    likely_dose,
    with_warning,
)
from zero_year.klondike.body.time import pass_time
from zero_year.klondike.checks.check import keep, roll
from zero_year.klondike.land.guide import guide_check
from zero_year.klondike.land.routes import (
    days_for,
    likely_hours,
    look_around,
    other_end,
    seconds_for,
)
from zero_year.klondike.land.threats import come_upon, meeting_chance
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.state.activities import Itinerary, Returning, Trip, Walk
from zero_year.klondike.state.components import Planned
from zero_year.klondike.state.load import can_move
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import on_arrival
from zero_year.klondike.story.forecast import Spent, sickness, toll_of
from zero_year.klondike.story.scenes import chance_upon
from zero_year.klondike.travel.traps import meet_trap


@stored("route_rolled")
class RouteRolled(Event):
    to: Name
    dice: tuple[int, ...]
    kept: tuple[int, ...]
    hours: int


@stored("arrived")
class Arrived(Event):
    place: Name
    seconds: int


def way_forecast(world: Klondike, way: list[Entity]) -> Iterator[Fact]:
    hours, routes = likely_hours(world, way), [world.routes[entity] for entity in way]
    first, days = routes[0], days_for(world, hours)
    if len(way) > 1:
        yield Fact("routes", count=len(way))
        yield Fact("about-hours", hours=round(hours), days=days)
        grounds = [route.ground for route in routes if route.read]
        worst = max(grounds, key=GROUND_TIMES.__getitem__)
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
    if _is_grave(world, way[0]):
        yield Fact("grave-dose", dose=GRAVE)
    yield from sickness(
        world, first.ground if first.read else Ground.CLEAN, likely_hours(world, way[:1])
    )
    yield from toll_of(world, seconds_for(world, hours), Spent.TREKKING if days else Spent.WORKING)


def _is_grave(world: Klondike, entity: Entity) -> bool:
    route = world.routes[entity]
    return route.read and could_be_grave(world, route.ground, route.hours or 6 * route.dice)


def way_option(
    world: Klondike, verb: str, way: list[Entity], end: Entity, *ids: int
) -> Option[Deed]:
    option: Option[Deed] = Option(
        verb,
        partial(_begin, world, way),
        *ids,
        forecast=partial(way_forecast, world, way),
        place=world.place_name(end),
    )
    return with_warning(option, grave=_is_grave(world, way[0]))


def _begin(world: Klondike, way: list[Entity]) -> None:
    world.march.forcing |= not work_left(world)
    world.begin(Itinerary(way[1:]))
    set_off(world, way[0])


def set_off(world: Klondike, entity: Entity) -> None:
    route, to = world.routes[entity], other_end(world, entity, world.march.place)
    if route.hours is None:
        guided = roll(world, guide_check(world), "klondike.guide")
        extra = 1 if guided else 0  # the Guide rolls one more die, and drops the highest
        dice = world.dice.roll(route.dice + extra, "klondike.route_time")
        kept = keep(dice, highest=extra)
        route.hours = sum(kept)
        rules = ["klondike.route_time", "klondike.routes"]
        if guided:
            rules.append("klondike.guide")
        world.emit(RouteRolled(world.place_name(to), dice, kept, route.hours), *rules)
    world.begin(Walk(entity, to, route.hours * HOUR))


def follow(world: Klondike, itinerary: Itinerary) -> None:
    """Set off on the itinerary's next route, unless there is something here to decide."""
    place, routes = world.march.place, itinerary.routes
    if routes and place in world.routes[routes[0]].ends and can_move(world) and work_left(world):
        ahead = world.routes[routes[0]]
        if (ahead.walked or GROUND_TIMES[ahead.ground] <= 1) and not _is_grave(world, routes[0]):
            set_off(world, routes.pop(0))
            return
    world.finish(itinerary)


def end_itinerary(world: Klondike) -> None:
    if itinerary := world.doing(Itinerary):
        world.finish(itinerary)


def walk_on(world: Klondike, walk: Walk) -> None:
    if walk.hours_met < walk.done // HOUR:
        walk.hours_met += 1
        _an_hour_on(world, walk)
    elif walk.done < walk.seconds:
        most = min(HOUR - walk.done % HOUR, walk.seconds - walk.done, work_left(world))
        walk.done += pass_time(world, most, working=True)
    else:
        _arrive(world, walk)


def _an_hour_on(world: Klondike, walk: Walk) -> None:
    rules, dice, route = world.house.routes, world.dice, world.routes[walk.route]
    if planned := world.find(walk.route, Planned):
        if walk.hours_met == 1 and not route.walked:
            _as_planned(world, planned)
        return
    if dice.chance(rules.trap, "klondike.traps.hour"):
        meet_trap(world)
    elif dice.chance(
        meeting_chance(world, rules.meeting + rules.meeting_a_depth * world.here.depth),
        "klondike.threat",
    ):
        come_upon(world)
    else:
        chance_upon(world, rules.scene, "route")


def _as_planned(world: Klondike, planned: Planned) -> None:
    if planned.scene:
        open_scene(world, planned.scene)
    if planned.creature:
        come_upon(world, planned.creature, planned.count)
    if planned.trap:
        meet_trap(world, planned.trap)


def _arrive(world: Klondike, walk: Walk) -> None:
    world.finish(walk)
    route, place, trip = world.routes[walk.route], world.places[walk.to], world.doing(Trip)
    if not walk.retreat:
        route.hours, route.walked = None, True
    if walk.halted or (place.site and not place.visited):
        end_itinerary(world)
    world.march.place = walk.to
    look_around(world)
    world.emit(Arrived(world.place_name(), walk.seconds), "klondike.routes")
    if trip and not walk.retreat:
        trip.routes += 1
    on_arrival(world)
    if walk.to == world.home:
        end_itinerary(world)
        world.begin(Returning())


def turn_back(world: Klondike, walk: Walk) -> None:
    end_itinerary(world)
    world.finish(walk)
    world.emit(TurnedBack(walk.done), "klondike.route_time")
    world.begin(Walk(walk.route, world.march.place, walk.done, retreat=True))
