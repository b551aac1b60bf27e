"""Finds the way through a site, using only what has been seen of it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from math import ceil
from typing import NamedTuple

import numpy as np

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.compass import STEPS, At, Direction, heading
from zero_year.expedition.components import Item
from zero_year.expedition.paths import Paths
from zero_year.klondike import odds
from zero_year.klondike.components import Chart, HotMetal, Sign
from zero_year.klondike.hazards import gas_dice
from zero_year.klondike.radiation import protection
from zero_year.klondike.site.dangers import is_open
from zero_year.klondike.site.plan import (
    ahead,
    is_seen,
    metal_dice,
    plan_here,
    seen,
    spot_of,
    spots_in,
    stretch,
    things,
    tile_at,
    where,
)
from zero_year.klondike.terms import Tile
from zero_year.klondike.world import Klondike

HOT_DETOUR = 12  # steps that are worth taking to stay out of one round beside hot metal


class Way(NamedTuple):
    """A danger that leads on, and the spot from which to meet it."""

    edge: At
    direction: Direction


class Lookout:
    """Everywhere that a prospector can walk to without meeting a known danger."""

    def __init__(self, world: Klondike, who: Entity) -> None:
        self._world, self._who, self.at = world, who, spot_of(world, who)
        self._plan = plan = plan_here(world)
        self._seen = seen(plan)
        safe = [Tile.FLOOR, Tile.EXIT] + [Tile.GAS] * (not gas_dice(world, who))
        cost = (where(plan, *safe) & self._seen).astype(np.int32)
        for _, (x, y), metal in things(world, HotMetal):
            if metal.found and 6 * metal.dice > protection(world, who):
                reach = metal.dice
                cost[max(0, y - reach) : y + reach + 1, max(0, x - reach) : x + reach + 1] *= (
                    HOT_DETOUR
                )
        self._signs = {
            spot: sign.revealed for _, spot, sign in things(world, Sign) if is_seen(plan, spot)
        }
        for spot in self._signs:
            cost[spot[::-1]] = 0
        self.paths = Paths(cost, self.at)
        doors = spots_in(where(plan, Tile.DOOR) & self._seen)
        while opened := [door for door in doors if not cost[door[::-1]] and self._unbars(door)]:
            for door in opened:
                cost[door[::-1]] = 1
            self.paths = Paths(cost, self.at)

    def _unbars(self, door: At) -> bool:
        """Whether its inner side is the nearer, so that no path would go through it inward."""
        (x, y), inward = door, self._plan.inward
        return self.paths.length((x + inward, y)) < self.paths.length((x - inward, y))

    def dose_along(self, path: Iterable[At]) -> float:
        """What the hot metal that has been found is likely to add."""
        world, shield = self._world, protection(self._world, self._who)
        rounds = (metal_dice(world, at, found_only=True) for at in path)
        return sum(odds.mean(odds.totals(dice), -shield) for dice in rounds if dice > 0)

    def forecast(self, to: At, then: Callable[[], Iterable[Fact]] = tuple) -> Iterator[Fact]:
        """The price of walking to a spot, after that of what is to be done there."""
        yield from then()
        if dose := self.dose_along(self.paths.to(to)):
            yield Fact("dose-on-way", dose=ceil(dose))

    def nearest(self, spots: Iterable[At]) -> At | None:
        return min(filter(self.paths.reaches, spots), key=self.paths.length, default=None)

    def frontier(self) -> At | None:
        """The nearest spot that has unseen ground beside it."""
        across = ~self._seen
        across[:, 1:] |= ~self._seen[:, :-1]
        across[:, :-1] |= ~self._seen[:, 1:]
        beside = across.copy()
        beside[1:] |= across[:-1]
        beside[:-1] |= across[1:]
        return self.paths.nearest_in(beside)

    def finds(self) -> list[tuple[Entity, At]]:
        lying = chain(things(self._world, Item), things(self._world, Chart))
        return [(entity, spot) for entity, spot, _ in lying if is_seen(self._plan, spot)]

    def beside(self, at: At) -> At | None:
        return self.nearest([at, *self._around(at)])

    def _around(self, at: At) -> list[At]:
        near = [(at[0] + dx, at[1] + dy) for dx, dy in STEPS.values()]
        return [spot for spot in near if tile_at(self._plan, spot) is not Tile.WALL]

    @cached_property
    def ways(self) -> list[Way]:
        """One for each barrier, and the most promising of the faint signs and the distortions."""
        plan, ways = self._plan, []
        barriers = where(plan, Tile.GAP, Tile.LEDGE, Tile.WATER, Tile.GAS, Tile.FIRE) & self._seen
        for x, y in spots_in(barriers & ~self.paths.reached):
            for direction, edge in ((Direction.E, (x - 1, y)), (Direction.W, (x + 1, y))):
                if tile_at(plan, edge) is Tile.WALL or not self.paths.reaches(edge):
                    continue
                crossing = tile_at(plan, edge) is not tile_at(plan, (x, y)) and is_open(
                    plan, edge, direction
                )
                beyond = ahead(edge, direction, stretch(plan, edge, direction) + 1)
                if crossing and not self.paths.reaches(beyond):
                    ways.append(Way(edge, direction))
        for revealed in (False, True):
            ways += self._through_signs(revealed=revealed)
        return sorted(ways, key=lambda way: self.paths.length(way.edge))

    def _through_signs(self, *, revealed: bool) -> list[Way]:
        wanted = {spot for _, spot in self.finds()}
        candidates = []
        for spot, known in self._signs.items():
            if known != revealed or tile_at(self._plan, spot) is Tile.WALL:
                continue
            around = self._around(spot)
            beyond = [at for at in around if not self.paths.reaches(at) and not self._signs.get(at)]
            if beyond and (edge := self.nearest(around)):
                promise = (wanted.isdisjoint(beyond), all(at in self._signs for at in beyond))
                way = Way(edge, heading(edge, spot))
                candidates.append((promise, self.paths.length(edge), way))
        return [min(candidates)[2]] if candidates else []
