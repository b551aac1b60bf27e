"""Finds the way across the map, using only what the party knows of it."""

from typing import NamedTuple

import numpy as np

from zero_year.engine.clock import MINUTE
from zero_year.engine.entities import Entity
from zero_year.expedition.paths import Paths
from zero_year.zone import rot
from zero_year.zone.activities import Gait, Leg, Threshold
from zero_year.zone.components import Sector
from zero_year.zone.pace import FULL, estimate, work_for
from zero_year.zone.world import Zone

# Costs are in tenths of a known sector's crossing. The last four are detours worth making.
KNOWN, NEW, HARD, THREAT, SICKENING, DEADLY = 10, 24, 12, 30, 50, 5000


class Route(NamedTuple):
    path: list[Entity]  # without the sector where the party stands
    seconds: int
    unwalked: int


class RouteFinder:
    """Routes from one sector to any other, as things stand."""

    def __init__(self, world: Zone, start: Entity | None = None) -> None:
        self._world = world
        sectors = world.sectors.items()
        costs = [self._cost(entity, sector) if sector.seen else NEW for entity, sector in sectors]
        cost = np.array(costs, dtype=np.int32).reshape(world.size[::-1])
        origin = world.sectors[start or world.trek.sector]
        self._paths = Paths(cost, (origin.x, origin.y))

    def _cost(self, entity: Entity, sector: Sector) -> int:
        cost = KNOWN if sector.walked else NEW
        if self._world.content.terrains[sector.terrain].hard:
            cost += HARD
        if not sector.entered:
            return cost
        if (threat := self._world.threats.get(entity)) and threat.seen and threat.in_the_way:
            cost += THREAT
        if sector.rot_read and sector.rot >= rot.DEADLY:
            return DEADLY
        if sector.sickening or (sector.rot_read and sector.rot >= rot.FAST):
            # Unwalked, it is where the party turned back.
            cost += SICKENING if sector.walked or sector.rot_read else SICKENING * 4
        return cost

    def to(self, target: Entity) -> Route:
        world = self._world
        end = world.sectors[target]
        path = [world.grid[at] for at in self._paths.to((end.x, end.y))]
        sectors = [world.sectors[entity] for entity in path]
        new = world.house.travel.cross_minutes * MINUTE * FULL  # unseen ground may be anything
        work = sum(
            work_for(world, sector, Gait.CROSS) if sector.seen else new for sector in sectors
        )
        unwalked = sum(not sector.walked for sector in sectors)
        return Route(path, estimate(world, Gait.CROSS, work)[0], unwalked)


def way_home(world: Zone) -> Route:
    """Midway through a sector, the way home begins with turning back."""
    leg = world.doing(Leg)
    edge = leg or world.doing(Threshold)
    route = RouteFinder(world, edge.back if edge else None).to(world.home)
    if leg is None:
        return route
    back = (leg.work - leg.done) // FULL if leg.gait is Gait.RETREAT else leg.walked
    return route._replace(seconds=route.seconds + back)
