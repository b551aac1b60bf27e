"""Going from sector to sector: a step, a journey, and the choice at a new sector's edge."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.option_table import OptionTable
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.zone.body import rot
from zero_year.zone.land import leads, pace, scouting, threats
from zero_year.zone.land.routes import (
    Route,
    RouteFinder,
    detour,
    new_ground,
    stays_along,
    threat_in_the_way,
    withdrawal,
)
from zero_year.zone.schema.enums import Stunt
from zero_year.zone.state.activities import Gait, Homecoming, Journey, Threshold, Walk
from zero_year.zone.state.load import can_carry_the_fallen
from zero_year.zone.state.sectors import bearing, distance, look_around, neighbours, sector_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.survival.forecast import price_of
from zero_year.zone.travel.cross_and_explore import cross, explore, walk_forecast
from zero_year.zone.travel.spot_search import can_search, draw_sector, is_tempting
from zero_year.zone.travel.staged import leave_the_camp
from zero_year.zone.travel.turning_back import end_journey
from zero_year.zone.travel.ways import Way, bound_for


@stored("sector_reached")
class SectorReached(Event):
    sector: Name
    terrain: Name


@stored("withdrew")
class Withdrew(Event):
    sector: Name


def enter(world: Zone, entity: Entity) -> Action[Any] | None:
    back = world.trek.sector
    leave_the_camp(world)
    world.move_to(entity)
    look_around(world)
    if entity == world.home:
        return None
    if world.here.walked:
        return cross(world, back)
    world.begin(Threshold(back))
    terrain = named("terrain", world.here.terrain)
    world.emit(SectorReached(sector_name(world, entity), terrain), "zone.travel")
    first_time, world.here.entered = not world.here.entered, True
    if first_time:
        threats.settle_sector(world)
    draw_sector(world)
    return scouting.scout(world) if first_time else None


def look_over(world: Zone) -> Action[None]:
    """Scout a sector that the party stands in, and see its spots before going among them."""
    world.begin(Threshold(world.trek.sector))
    draw_sector(world)
    if world.trek.sector not in world.surveys:
        yield from scouting.scout(world)


def _nothing_to_stop_for(world: Zone) -> bool:
    """Whether the party is bound for home, and its scout sees no threat and no prize."""
    journey, survey = world.doing(Journey), world.surveys[world.trek.sector]
    if not (world.in_campaign and journey and journey.homeward and survey.success):
        return False
    return not (threat_in_the_way(world, world.trek.sector) or is_tempting(world))


def at_threshold(world: Zone, threshold: Threshold) -> Action[None]:
    name = sector_name(world, world.trek.sector)
    if not can_carry_the_fallen(world):
        return decide("threshold", AT_THE_EDGE.listed(world, threshold), sector=name)
    if _nothing_to_stop_for(world):
        scouting.read_rot_to_cross(world)
        if rot.known_level(world.here) < rot.FAST:
            world.finish(threshold)
            return cross(world, threshold.back)
    return AT_THE_EDGE.decide("threshold", world, threshold, sector=name)


def _going_in(world: Zone, threshold: Threshold, gait: Gait) -> Option[Deed]:
    def go() -> Action[None]:
        if gait is Gait.EXPLORE:  # while the sector is still in view
            yield from scouting.spend_on_search(world, world.surveys[world.trek.sector])
            end_journey(world)
        world.finish(threshold)
        yield from (cross if gait is Gait.CROSS else explore)(world, threshold.back)

    def forecast() -> Iterator[Fact]:
        yield from walk_forecast(world, world.trek.sector, gait)
        if gait is Gait.EXPLORE and (spare := world.surveys[world.trek.sector].spare):
            yield Fact("stunts-to-spend", spare=spare)

    return Option(str(gait), go, forecast=forecast)


def _crossing(world: Zone, threshold: Threshold) -> Iterator[Option[Deed]]:
    if can_carry_the_fallen(world) and threshold.back != world.trek.sector:
        yield _going_in(world, threshold, Gait.CROSS)


def _searching(world: Zone, threshold: Threshold, *, sought: bool) -> Iterator[Option[Deed]]:
    if goals.wants_search(world) == sought and can_carry_the_fallen(world) and can_search(world):
        yield _going_in(world, threshold, Gait.EXPLORE)


def _reading(world: Zone, _: Threshold) -> Iterator[Option[Deed]]:
    survey = world.surveys[world.trek.sector]
    if scouting.can_read_rot(world, survey):
        read = partial(scouting.buy_stunt, world, survey, Stunt.READ_ROT)
        yield Option("read_rot", read, forecast=[Fact("costs-stunt")])


def _withdrawing(world: Zone, threshold: Threshold) -> Iterator[Option[Deed]]:
    def withdraw() -> None:
        world.finish(threshold)
        end_journey(world)
        world.emit(Withdrew(sector_name(world, world.trek.sector)), "zone.cross")
        world.surveys[world.trek.sector].scout = None
        world.move_to(threshold.back)
        if seconds:
            world.begin(Walk(Gait.RETREAT, threshold.back, seconds * pace.FULL))

    seconds = withdrawal(world, threshold.back)
    price = partial(price_of, world, [(world.sectors[threshold.back], seconds)])
    yield Option("withdraw", withdraw, forecast=price if seconds else [Fact("no-time")])


def _pushing(world: Zone, _: Threshold) -> Iterator[Option[Deed]]:
    return scouting.push_options(world, world.surveys[world.trek.sector])


AT_THE_EDGE = OptionTable(
    ("explore", partial(_searching, sought=True)),
    ("cross", _crossing),
    ("explore", partial(_searching, sought=False)),
    ("read_rot", _reading),
    ("push_scouting", _pushing),
    ("withdraw", _withdrawing),
)


def step_options(world: Zone) -> list[Option[Deed]]:
    return [
        Option(
            "step",
            partial(enter, world, entity),
            direction,
            forecast=partial(_step_forecast, world, entity),
            direction=direction,
            sector=sector_name(world, entity),
        )
        for direction, entity in neighbours(world)
    ]


def _step_forecast(world: Zone, entity: Entity) -> Iterator[Fact]:
    sector = world.sectors[entity]
    yield Fact("terrain", terrain=named("terrain", sector.terrain))
    if not sector.walked:
        yield Fact("new-ground")
    elif entity != world.home:
        yield from walk_forecast(world, entity, Gait.CROSS)


def route_forecast(world: Zone, route: Route, *, usual: bool = True) -> Iterator[Fact]:
    yield from price_of(world, stays_along(world, route.path))
    for entity in route.path:
        if threat := threat_in_the_way(world, entity):
            yield from threats.will_meet(world, entity, threat)
    if route.path and usual:
        yield from detour(world, route)
    if not world.outposts.keys().isdisjoint(route.path):
        yield Fact("by-outpost")
    if world.is_night() or route.seconds > world.until_light_turns():
        yield Fact("by-night")
    yield from new_ground(world, route.path)


def journey_option(world: Zone, verb: str, target: Entity, *ids: int) -> Option[Deed]:
    """The option to travel to a sector. Its route is lazy: found when shown or taken."""
    sector = world.sectors[target]
    return Option(
        verb,
        lambda: world.begin(Journey(RouteFinder(world).path_to(target), verb == "go_home")),
        *ids,
        forecast=lambda: route_forecast(world, RouteFinder(world).to(target)),
        sector=sector_name(world, target),
        direction=bearing(world.here, sector),
        distance=distance(world.here, sector),
    )


def way_option(world: Zone, way: Way) -> Option[Deed]:
    def forecast() -> Iterator[Fact]:
        if way.lead:
            yield from leads.describe_lead(world, way.lead)
        yield from route_forecast(world, way.route, usual=False)

    homeward = bound_for(world) == world.home
    go = partial(world.begin, Journey(way.route.path.copy(), homeward))
    if way.lead is None:
        return Option(way.verb, go, forecast=forecast, homeward=homeward)
    there, lead = world.sectors[way.lead], named("lead", world.leads[way.lead].kind)
    return Option(
        way.verb,
        go,
        there.x,
        there.y,
        forecast=forecast,
        lead=lead,
        sector=sector_name(world, way.lead),
    )


def journey_options(world: Zone, *, walked: bool) -> Iterator[Option[Deed]]:
    """Journeys to the sectors on the party's map, nearest first."""
    here = world.here
    places = [
        (distance(here, sector), entity, sector)
        for entity, sector in world.sectors.items()
        if sector.seen and sector.walked == walked and sector is not here
    ]
    for _, entity, sector in sorted(places):
        yield journey_option(world, "to", entity, sector.x, sector.y)


def travel_on(world: Zone, journey: Journey) -> Action[None] | None:
    if journey.path and can_carry_the_fallen(world):
        return enter(world, journey.path.pop(0))
    world.finish(journey)
    if journey.homeward and world.trek.sector == world.home:
        world.begin(Homecoming())
    return None
