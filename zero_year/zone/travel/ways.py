"""The other ways to where the party is bound: the quick, the known, and those past a lead."""

from typing import NamedTuple

from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.zone.land.leads import detour_to
from zero_year.zone.land.routes import Route, RouteFinder, crossing_times
from zero_year.zone.schema.enums import Loot
from zero_year.zone.state.sectors import distance
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals, needs

MOST_WAYS = 2  # beside the usual one
FEWER_NEW = 2  # sectors of new ground, which make the known way worth its time


class Way(NamedTuple):
    verb: str
    route: Route
    lead: Entity | None = None
    longer: int = 0  # seconds more than the usual way


def bound_for(world: Zone) -> Entity:
    return goals.destination(world) or world.home


def ways_past_leads(world: Zone) -> list[Way]:
    """What the Ark needs comes first, and then the shortest."""
    target, here, wanted = bound_for(world), world.here, needs.needed(world)
    near = [
        entity
        for entity in world.leads
        if not world.sectors[entity].walked
        and detour_to(world, entity, target) <= world.house.leads.detour
        and 0 < distance(here, world.sectors[entity]) < distance(here, world.sectors[target])
    ]
    if not near:
        return []
    finder, ways = RouteFinder(world), []
    usual = finder.to(target).seconds
    for lead in near:
        path = finder.path_to(lead) + RouteFinder(world, lead).path_to(target)
        route = Route(path, sum(crossing_times(world, path)))
        stale_at = world.leads[lead].stale_at
        if stale_at is None or world.clock.now + finder.to(lead).seconds < stale_at:
            ways.append(Way("by_lead", route, lead, max(0, route.seconds - usual)))
    pressing = wanted if needs.still_needed(world) else None
    ways.sort(key=lambda way: (world.leads[way.lead or 0].loot is not pressing, way.longer))
    unlike: dict[tuple[Loot, bool], Way] = {}  # of two that promise the same, the shorter is enough
    for way in ways:
        unlike.setdefault((world.leads[way.lead or 0].loot, way.lead in world.threats), way)
    return list(unlike.values())[:MOST_WAYS]


def other_ways(world: Zone) -> list[Way]:
    """The quick way or the known one, where it really differs from the usual."""
    target = bound_for(world)
    if target == world.trek.sector:
        return []
    usual = RouteFinder(world).to(target)
    quick = RouteFinder(world, wary=False).to(target)
    if quick.seconds + HOUR <= usual.seconds:
        return [Way("quick_way", quick)]
    known = RouteFinder(world, homely=True).to(target)
    if _new(world, known) + FEWER_NEW <= _new(world, usual):
        return [Way("known_way", known)]
    return []


def _new(world: Zone, route: Route) -> int:
    return sum(not world.sectors[entity].walked for entity in route.path)


def ways(world: Zone) -> list[Way]:
    if not world.in_campaign:
        return []
    others = other_ways(world)
    return others + ways_past_leads(world)[: MOST_WAYS - len(others)]
