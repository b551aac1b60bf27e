"""Finds the way across the map, using only what the party knows of it."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from zero_year.engine.clock import MINUTE
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.paths import Paths, blank_paths
from zero_year.zone.body import rot
from zero_year.zone.checks import perks
from zero_year.zone.land.pace import FULL, estimate, pace_at, work_for
from zero_year.zone.state.activities import Gait, Threshold, Walk
from zero_year.zone.state.components import Sector, Threat
from zero_year.zone.state.search import Search
from zero_year.zone.state.sectors import distance
from zero_year.zone.state.world import Zone

# Costs are in tenths of a known sector's crossing. The last four are detours worth making.
KNOWN, NEW, HARD, THREAT, SICKENING, LAST_RESORT = 10, 24, 12, 30, 50, 5000
SHUNNED = 60  # new ground, on the known way


class Route(NamedTuple):
    path: list[Entity]  # without the sector where the party stands
    seconds: int


@lru_cache(maxsize=8)
def _unknown(sectors: int, cost: int) -> memoryview:
    return np.full(sectors, cost, np.int16).data


class RouteFinder:
    """Routes from one sector to any other, as things stand."""

    def __init__(
        self, world: Zone, start: Entity | None = None, *, wary: bool = True, homely: bool = False
    ) -> None:
        """One that is not `wary` takes the quickest way, whatever lies on it.

        A `homely` one goes far round to keep to ground that the party has walked.
        """
        self._world, self._wary, self._new = world, wary, SHUNNED if homely else NEW
        self._hard = 0 if perks.SURE_FOOTED(world, False) else HARD
        self._start = world.sectors[start or world.trek.sector]

    def _paths(self) -> Paths:
        world = self._world
        paths, first, sectors = blank_paths(*world.size), world.grid[0, 0], world.sectors
        costs = paths.row_by_row
        costs[:] = _unknown(len(sectors), self._new)
        for entity, sector in world.hard_ground:
            if sector.seen and self._wary:
                costs[entity - first] = self._new + self._hard
        for entity in world.seen_from:
            costs[entity - first] = self._cost(entity, sectors[entity])
        for hunter in world.hunters.values() if self._wary else ():
            costs[hunter.sector - first] += THREAT
        return paths

    def _cost(self, entity: Entity, sector: Sector) -> int:
        world = self._world
        cost = KNOWN if sector.walked else self._new
        if not self._wary:
            return cost
        if world.content.terrains[sector.terrain].hard:
            cost += self._hard
        if entity in world.threats and threat_in_the_way(world, entity):
            cost += THREAT
        if (level := rot.known_level(sector)) >= rot.DEADLY:
            return LAST_RESORT
        if level >= rot.FAST:
            # Unwalked, it is where the party turned back.
            cost += SICKENING if sector.walked or sector.rot_read else SICKENING * 4
        return cost

    def path_to(self, target: Entity) -> list[Entity]:
        start, end, grid = self._start, self._world.sectors[target], self._world.grid
        if distance(start, end) == 1:
            return [target]
        return [grid[at] for at in self._paths().between((start.x, start.y), (end.x, end.y))]

    def to(self, target: Entity) -> Route:
        path = self.path_to(target)
        return Route(path, sum(crossing_times(self._world, path)))


def threat_in_the_way(world: Zone, entity: Entity) -> Threat | None:
    """What the party knows that a crossing will meet."""
    threat = world.threats.get(entity)
    return threat if threat and threat.seen and threat.in_the_way else None


def crossing_times(world: Zone, path: list[Entity]) -> list[int]:
    pace = pace_at(world, Gait.CROSS, world.clock.now)  # no hour or weather changes it
    new = world.house.travel.cross_minutes * MINUTE * FULL  # unseen ground may be anything
    sectors = [world.sectors[entity] for entity in path]
    return [ceil((work_for(world, s, Gait.CROSS) if s.seen else new) / pace) for s in sectors]


def stays_along(world: Zone, path: list[Entity]) -> list[tuple[Sector, int]]:
    sectors = [world.sectors[entity] for entity in path]
    return [*zip(sectors, crossing_times(world, path), strict=True)]


def new_ground(world: Zone, path: list[Entity]) -> Iterator[Fact]:
    if unwalked := sum(not world.sectors[entity].walked for entity in path):
        yield Fact("new-sectors", count=unwalked)


def detour(world: Zone, route: Route) -> Iterator[Fact]:
    """What a route goes round, if there is a quicker one."""
    quick = RouteFinder(world, wary=False).to(route.path[-1])
    if quick.seconds >= route.seconds:
        return
    avoided = {entity: world.sectors[entity] for entity in quick.path if entity not in route.path}
    hard = {entity for entity, sector in world.hard_ground if sector.seen}
    reasons = {
        "rot": any(rot.known_level(sector) >= rot.FAST for sector in avoided.values()),
        "threat": any(threat_in_the_way(world, entity) for entity in avoided),
        "hunter": any(hunter.sector in avoided for hunter in world.hunters.values()),
        "hard": not hard.isdisjoint(avoided),
    }
    if reason := next((key for key, holds in reasons.items() if holds), ""):
        yield Fact("detour", reason=reason, seconds=route.seconds - quick.seconds)


def withdrawal(world: Zone, back: Entity) -> int:
    """The seconds that it takes. In a campaign it would otherwise pay to scout every neighbour."""
    is_free = back == world.trek.sector or not world.in_campaign
    return 0 if is_free else world.house.search.withdraw_minutes * MINUTE


def way_home(world: Zone) -> Route:
    """The route to the Ark. In the middle of a sector it is the quicker of going on and back."""
    walk = world.doing(Walk)
    edge = walk or world.doing(Threshold) or world.doing(Search)
    if edge is None:
        return RouteFinder(world).to(world.home)
    back = RouteFinder(world, edge.back).to(world.home)
    if walk is None:
        ahead, behind = crossing_times(world, [world.trek.sector])[0], withdrawal(world, edge.back)
    else:
        ahead, behind = estimate(world, walk.gait, walk.work - walk.done)[0], walk.walked
        if walk.gait is Gait.RETREAT:
            return Route(back.path, ahead + back.seconds)
    on = RouteFinder(world).to(world.home)
    ways = Route(back.path, behind + back.seconds), Route(on.path, ahead + on.seconds)
    return min(ways, key=lambda way: way.seconds)
