"""Walking a route, hour by hour."""

from functools import partial

from zero_year.engine.choices import ByRoutes, Deed, Option
from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Detail, Name
from zero_year.expedition.adventure import staging_of
from zero_year.expedition.scenes import open_scene
from zero_year.expedition.trip_events import TurnedBack
from zero_year.klondike.body.fatigue import work_left
from zero_year.klondike.body.radiation import (
    GROUND_TIMES,
    drug_options,
    with_warning,
)
from zero_year.klondike.body.time import pass_time
from zero_year.klondike.checks.check import keep, roll
from zero_year.klondike.land.guide import guide_check
from zero_year.klondike.land.routes import (
    look_around,
    other_end,
)
from zero_year.klondike.land.threats import come_upon, meet_the_staged, meeting_chance
from zero_year.klondike.state.activities import Itinerary, Returning, Trip, Walk
from zero_year.klondike.state.components import Planned
from zero_year.klondike.state.load import can_move
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import on_arrival, open_contracts
from zero_year.klondike.story.emissions import has_lodestar
from zero_year.klondike.story.rival import race
from zero_year.klondike.story.rumours import rumours
from zero_year.klondike.story.scenes import chance_upon
from zero_year.klondike.story.staged import arrive_as_staged, is_a_fork, leave_the_camp, planned_for
from zero_year.klondike.survival.wells import fill, has_well
from zero_year.klondike.travel.forecast import (
    night_dose,
    risks_a_grave_dose,
    way_forecast,
    worst_burst,
)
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


def way_option(
    world: Klondike, verb: str, way: list[Entity], end: Entity, *ids: int | str, **details: Detail
) -> Option[Deed]:
    option: Option[Deed] = ByRoutes(
        verb,
        partial(_begin, world, way),
        *ids,
        forecast=partial(way_forecast, world, way),
        place=world.place_name(end),
        **details,
    ).by(way)
    return with_warning(option, grave=risks_a_grave_dose(world, way[0]))


def _begin(world: Klondike, way: list[Entity]) -> None:
    world.march.forcing |= not work_left(world)
    leave_the_camp(world)
    world.begin(Itinerary(way[1:], all(world.routes[route].read for route in way)))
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
        # In a campaign the way was priced whole, so only a night or a drug is left to decide.
        priced = ahead.walked or GROUND_TIMES[ahead.ground] <= 1
        if world.in_campaign and GROUND_TIMES[ahead.ground] > 1:
            could_shield = next(drug_options(world), None) is not None
            priced = itinerary.priced and not could_shield and not night_dose(world, routes[0])
        threatened = worst_burst(world, routes[0])
        if priced and not (ahead.closed or threatened or risks_a_grave_dose(world, routes[0])):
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
    elif walk.hours_met and (planned := _still_planned(world, walk)):
        _as_planned(world, walk, planned)
    elif walk.done < walk.seconds:
        most = min(HOUR - walk.done % HOUR, walk.seconds - walk.done, work_left(world))
        walk.done += pass_time(world, most, working=True)
    else:
        _arrive(world, walk)


def _an_hour_on(world: Klondike, walk: Walk) -> None:
    rules, dice = world.house.routes, world.dice
    if world.has(walk.route, Planned):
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


def _still_planned(world: Klondike, walk: Walk) -> Planned | None:
    planned, route = world.find(walk.route, Planned), world.routes[walk.route]
    is_ahead = not route.walked and not walk.retreat
    return (
        planned
        if planned and is_ahead and (planned.trap or planned.creature or planned.scene)
        else None
    )


def _as_planned(world: Klondike, walk: Walk, planned: Planned) -> None:
    """One thing at a time, so that foes who are not beaten keep the crew from the scene."""
    alike = planned_for(world, world.routes[walk.route].ends[1])
    if trap := planned.trap:
        for one in alike:
            one.trap = ""
        meet_trap(world, trap)
    elif planned.creature:
        meet_the_staged(world, planned)
    else:
        open_scene(world, planned.scene)
        for one in alike:
            one.scene = ""


def _arrive(world: Klondike, walk: Walk) -> None:
    world.finish(walk)
    route, place, trip = world.routes[walk.route], world.places[walk.to], world.doing(Trip)
    if not walk.retreat:
        route.hours, route.walked = None, True
    is_new = place.site and not place.visited
    is_due = walk.to in rumours(world) or any(c.place == walk.to for c in open_contracts(world))
    staged = staging_of(world, walk.to).camp or (not place.visited and is_a_fork(world, walk.to))
    if walk.halted or is_new or is_due or staged:
        end_itinerary(world)
    world.march.place = walk.to
    look_around(world)
    world.emit(Arrived(world.place_name(), walk.seconds), "klondike.routes")
    if trip and not walk.retreat:
        trip.routes += 1
    arrive_as_staged(world)
    on_arrival(world)
    if walk.to == world.home:
        end_itinerary(world)
        world.begin(Returning())
        return
    if has_well(world, walk.to):
        fill(world)
    if has_lodestar(world) or race(world):
        chance_upon(world, world.house.trips.road_scene, "rival" if race(world) else "lodestar")


def turn_back(world: Klondike, walk: Walk) -> None:
    end_itinerary(world)
    world.finish(walk)
    world.emit(TurnedBack(walk.done), "klondike.route_time")
    world.begin(Walk(walk.route, world.march.place, walk.done, retreat=True))
