"""Going from sector to sector: a step, a journey, and the choice at a new sector's edge."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.zone import goals, legs, scouting, threats
from zero_year.zone.activities import Gait, Homecoming, Journey, Threshold
from zero_year.zone.load import can_carry_the_fallen
from zero_year.zone.meals import meals_within
from zero_year.zone.routes import Route, RouteFinder
from zero_year.zone.sectors import bearing, distance, look_around, neighbours, sector_name
from zero_year.zone.terms import Stunt
from zero_year.zone.world import Zone


@stored("sector_reached")
class SectorReached(Event):
    sector: Name
    terrain: Name


@stored("withdrew")
class Withdrew(Event):
    sector: Name


def enter(world: Zone, entity: Entity) -> Action[None]:
    back, world.trek.sector = world.trek.sector, entity
    look_around(world)
    if entity == world.home:
        return
    if world.here.walked:
        yield from legs.cross(world, back)
        return
    world.begin(Threshold(back))
    terrain = named("terrain", world.here.terrain)
    world.emit(SectorReached(sector_name(world, entity), terrain), "zone.travel")
    if not world.here.entered:
        world.here.entered = True
        threats.settle_sector(world)
        yield from scouting.scout(world)


def at_threshold(world: Zone, threshold: Threshold) -> Action[None]:
    entity = world.trek.sector
    survey = world.surveys[entity]

    def go(gait: Gait) -> Action[None]:
        world.finish(threshold)
        if gait is Gait.EXPLORE:
            legs.end_journey(world)
        yield from (legs.cross if gait is Gait.CROSS else legs.explore)(world, threshold.back)

    def withdraw() -> None:
        world.finish(threshold)
        legs.end_journey(world)
        world.trek.sector = threshold.back
        world.emit(Withdrew(sector_name(world, entity)), "zone.cross")

    def going(gait: Gait) -> Iterator[Fact]:
        yield from legs.forecast(world, entity, gait)
        if gait is Gait.EXPLORE and survey.spare:
            yield Fact("stunts-to-spend", spare=survey.spare)

    options: list[Option[Deed]] = []
    if can_carry_the_fallen(world):
        gaits = (
            [Gait.EXPLORE, Gait.CROSS] if goals.wants_search(world) else [Gait.CROSS, Gait.EXPLORE]
        )
        options += [Option(g.value, partial(go, g), forecast=partial(going, g)) for g in gaits]
    if Stunt.READ_ROT in scouting.stunts_on_offer(world, survey):
        read = partial(scouting.buy_stunt, world, survey, Stunt.READ_ROT)
        options.append(Option("read_rot", read, forecast=lambda: [Fact("costs-stunt")]))
    options.append(Option("withdraw", withdraw, forecast=lambda: [Fact("no-time")]))
    yield from decide("threshold", options, sector=sector_name(world, entity))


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
        yield from legs.forecast(world, entity, Gait.CROSS)


def route_forecast(world: Zone, route: Route) -> Iterator[Fact]:
    yield Fact("takes", seconds=route.seconds)
    if meals := meals_within(world, route.seconds):
        yield Fact("meals", rations=meals * len(world.members))
    if world.is_night() or route.seconds > world.until_light_turns():
        yield Fact("by-night")
    if route.unwalked:
        yield Fact("new-sectors", count=route.unwalked)


def journey_option(world: Zone, verb: str, target: Entity, *ids: int) -> Option[Deed]:
    """The route is found only when it is looked at or taken."""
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


def travel_on(world: Zone, journey: Journey) -> Action[None]:
    if journey.path and can_carry_the_fallen(world):
        yield from enter(world, journey.path.pop(0))
        return
    world.finish(journey)
    if journey.homeward and world.trek.sector == world.home:
        world.begin(Homecoming())
