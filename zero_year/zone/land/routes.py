"""Finds the way across the map, using only what the party knows of it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from zero_year.engine.clock import MINUTE
from zero_year.engine.entities import Entity
from zero_year.expedition.paths import Paths, blank_paths
from zero_year.zone.body import rot
from zero_year.zone.land.pace import FULL, estimate, work_for
from zero_year.zone.state.activities import Gait, Threshold, Walk
from zero_year.zone.state.components import Sector
from zero_year.zone.state.sectors import distance
from zero_year.zone.state.world import Zone

# Costs are in tenths of a known sector's crossing. The last four are detours worth making.
KNOWN, NEW, HARD, THREAT, SICKENING, DEADLY = 10, 24, 12, 30, 50, 5000


class Route(NamedTuple):
    path: list[Entity]  # without the sector where the party stands
    seconds: int
    unwalked: int


@lru_cache(maxsize=8)
def _unknown(sectors: int) -> memoryview:
    return np.full(sectors, NEW, np.int16).data


class RouteFinder:
    """Routes from one sector to any other, as things stand."""

    def __init__(self, world: Zone, start: Entity | None = None) -> None:
        self._world = world
        self._start = world.sectors[start or world.trek.sector]

    def _paths(self) -> Paths:
        world = self._world
        paths, first, sectors = blank_paths(*world.size), world.grid[0, 0], world.sectors
        costs = paths.row_by_row
        costs[:] = _unknown(len(sectors))
        for entity, sector in world.hard_ground:
            if sector.seen:
                costs[entity - first] = NEW + HARD
        for entity in world.seen_from:
            costs[entity - first] = self._cost(entity, sectors[entity])
        return paths

    def _cost(self, entity: Entity, sector: Sector) -> int:
        world = self._world
        cost = KNOWN if sector.walked else NEW
        if world.content.terrains[sector.terrain].hard:
            cost += HARD
        if entity in world.threats and (threat := world.threats[entity]).seen and threat.in_the_way:
            cost += THREAT
        if sector.rot_read and sector.rot >= rot.DEADLY:
            return DEADLY
        if sector.sickening or (sector.rot_read and sector.rot >= rot.FAST):
            # Unwalked, it is where the party turned back.
            cost += SICKENING if sector.walked or sector.rot_read else SICKENING * 4
        return cost

    def path_to(self, target: Entity) -> list[Entity]:
        start, end, grid = self._start, self._world.sectors[target], self._world.grid
        if distance(start, end) == 1:
            return [target]
        return [grid[at] for at in self._paths().between((start.x, start.y), (end.x, end.y))]

    def to(self, target: Entity) -> Route:
        world, path = self._world, self.path_to(target)
        sectors = [world.sectors[entity] for entity in path]
        new = world.house.travel.cross_minutes * MINUTE * FULL  # unseen ground may be anything
        work = sum(
            work_for(world, sector, Gait.CROSS) if sector.seen else new for sector in sectors
        )
        unwalked = sum(not sector.walked for sector in sectors)
        return Route(path, estimate(world, Gait.CROSS, work)[0], unwalked)


def way_home(world: Zone) -> Route:
    """The route to the Ark. Midway through a sector, it begins with turning back."""
    walk = world.doing(Walk)
    edge = walk or world.doing(Threshold)
    route = RouteFinder(world, edge.back if edge else None).to(world.home)
    if walk is None:
        return route
    back = (walk.work - walk.done) // FULL if walk.gait is Gait.RETREAT else walk.walked
    return route._replace(seconds=route.seconds + back)
