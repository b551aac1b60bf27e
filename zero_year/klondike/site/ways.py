"""Finds the way through a site, using only what has been seen of it."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil
from typing import NamedTuple

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.compass import At, Direction, heading
from zero_year.klondike import odds
from zero_year.klondike.hazards import gas_dice
from zero_year.klondike.radiation import protection
from zero_year.klondike.site.dangers import is_open
from zero_year.klondike.site.plan import ahead, interior, metal_dice, stretch, tile_at
from zero_year.klondike.site.tiles import Tiles
from zero_year.klondike.world import Klondike


class Way(NamedTuple):
    """A danger that leads on, and the spot from which to meet it."""

    edge: At
    direction: Direction


class Lookout:
    """Everywhere that a prospector can walk to without meeting a known danger."""

    def __init__(self, world: Klondike, who: Entity) -> None:
        self._world, self._who, self.at = world, who, world.spots[who].at
        self._site = site = interior(world)
        frame, seen, safe, self._hot = site.frame, site.plan.seen, site.floor | site.exit, 0
        if site.gas and not gas_dice(world, who):
            safe |= site.gas
        for at, metal in site.metals:
            if metal.found and 6 * metal.dice > protection(world, who):
                self._hot |= frame.within(metal.dice, at)
        safe &= seen & ~site.signed
        self.paths = site.flood(self.at, safe, self._hot & safe)

    def dose_along(self, path: Iterable[At]) -> float:
        """What the hot metal that has been found is likely to add."""
        world, tile, dose = self._world, self._site.frame.tile, 0.0
        for at in path if self._hot else ():
            if self._hot & tile(at):
                dice = metal_dice(world, at, found_only=True)
                dose += odds.mean_of(dice, plus=-protection(world, self._who))
        return dose

    def dose_to(self, at: At) -> float:
        return self.dose_along(self.paths.to(at)) if self._hot else 0

    def forecast(self, to: At, then: Callable[[], Iterable[Fact]] = tuple) -> Iterator[Fact]:
        """The price of walking to a spot, after that of what is to be done there."""
        yield from then()
        if dose := self.dose_to(to):
            yield Fact("dose-on-way", dose=ceil(dose))

    def frontier(self) -> At | None:
        """The nearest spot that has unseen ground beside it."""
        site = self._site
        return self.paths.nearest(site.frame.around(site.frame.every ^ site.plan.seen))

    def finds(self) -> list[tuple[Entity, At]]:
        seen, tile = self._site.plan.seen, self._site.frame.tile
        return [find for find in self._site.finds if seen & tile(find[1])]

    def spots(self) -> Iterator[At]:
        return self._site.frame.spots(self.paths.reached)

    def beside(self, at: At, *, or_on: bool) -> At | None:
        frame = self._site.frame
        return self.paths.nearest(frame.within(1, at) ^ (0 if or_on else frame.tile(at)))

    def ways(self) -> list[Way]:
        """One for each barrier, and the most promising of the faint signs and the distortions."""
        site, reached, ways = self._site, self.paths.reached, []
        plan, barriers = site.plan, site.barriers & site.plan.seen & ~reached
        for direction, edges in ((Direction.E, barriers >> 1), (Direction.W, barriers << 1)):
            for edge in site.frame.spots(edges & reached):
                changes = tile_at(plan, edge) is not tile_at(plan, ahead(edge, direction))
                if changes and is_open(plan, edge, direction):
                    beyond = ahead(edge, direction, stretch(plan, edge, direction) + 1)
                    if not reached & site.frame.tile(beyond):
                        ways.append(Way(edge, direction))
        if signs := site.signed & plan.seen & ~site.walls & site.frame.around(reached):
            revealed = 0
            for at, sign in site.signs.items():
                if self._world.signs[sign].revealed:
                    revealed |= site.frame.tile(at) & plan.seen
            for some in filter(None, (signs & ~revealed, signs & revealed)):
                ways += self._through_signs(some, reached, revealed)
        return sorted(ways, key=lambda way: self.paths.length(way.edge))

    def _through_signs(self, signs: Tiles, reached: Tiles, revealed: Tiles) -> list[Way]:
        site, frame, candidates = self._site, self._site.frame, []
        wanted = sum({frame.tile(at) for _, at in self.finds()})
        unknown = ~(site.walls | reached | revealed)
        blind = ~(site.signed & site.plan.seen)
        for spot in frame.spots(signs):
            around = frame.within(1, spot) ^ frame.tile(spot)
            if beyond := around & unknown:
                promise = (not beyond & wanted, not beyond & blind)
                candidates.append((promise, spot, around))
        if not candidates:
            return []
        best = min(candidates)[0]
        edges = [
            (self.paths.nearest(near), spot) for rank, spot, near in candidates if rank == best
        ]
        _, edge, spot = min((self.paths.length(edge), edge, spot) for edge, spot in edges if edge)
        return [Way(edge, heading(edge, spot))]
