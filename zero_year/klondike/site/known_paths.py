"""Finds the way through a still site, using only what has been seen of it."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil
from typing import NamedTuple

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.compass import At, Direction, heading
from zero_year.klondike.body.radiation import protection
from zero_year.klondike.checks import odds
from zero_year.klondike.hazards.gas import gas_dice
from zero_year.klondike.state.floor.flood_fill import DETOUR
from zero_year.klondike.state.floor.plan import metal_dice, site_index
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.world import Klondike


class Way(NamedTuple):
    """A danger that leads on, and the spot from which to meet it."""

    edge: At
    direction: Direction


class KnownPaths:
    """Everywhere that a prospector can walk to without meeting a known danger."""

    def __init__(self, world: Klondike, who: Entity) -> None:
        self._world, self._who, self.at = world, who, world.spots[who].at
        self._site = site = site_index(world)
        seen, safe = site.plan.seen, site.floor | site.exit
        if site.gas and not gas_dice(world, who):
            safe |= site.gas
        self._hot = site.near_hot_metal(protection(world, who)) if site.metals else 0
        safe &= seen & ~site.signed
        self.paths = site.flood(self.at, safe, self._hot & safe)

    def dose_along(self, path: Iterable[At]) -> float:
        """The likely dose on a path, from the hot metal that has been found."""
        world, tile, dose = self._world, self._site.frame.tile, 0.0
        if self._hot:
            for at in path:
                if self._hot & tile(at):
                    dice = metal_dice(world, at, found_only=True)
                    dose += odds.mean_of(dice, plus=-protection(world, self._who))
        return dose

    def dose_to(self, at: At) -> float:
        near_metal = self._hot and self.paths.length(at) >= DETOUR
        return self.dose_along(self.paths.to(at)) if near_metal else 0

    def forecast(self, to: At, then: Callable[[], Iterable[Fact]] = tuple) -> Iterator[Fact]:
        """The facts of what is to be done at a spot, and then the dose on the way there."""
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
        return self.paths.nearest((frame.around if or_on else frame.beside)(frame.tile(at)))

    def ways(self) -> list[Way]:
        """The dangers that lead on: each barrier, and the likeliest sign and distortion."""
        site, plan, reached = self._site, self._site.plan, self.paths.reached
        ways = [
            Way(edge, direction)
            for edge, direction, near, first, beyond in site.crossings
            if near & reached and first & plan.seen and not (first | beyond) & reached
        ]
        if signs := site.signed & plan.seen & ~site.walls & site.frame.beside(reached):
            revealed = 0
            for at, sign in site.signs.items():
                if self._world.signs[sign].revealed:
                    revealed |= site.frame.tile(at) & plan.seen
            for some in filter(None, (signs & ~revealed, signs & revealed)):
                ways += self._through_signs(some, reached, revealed)
        return sorted(ways, key=lambda way: self.paths.length(way.edge))

    def _through_signs(self, signs: Tiles, reached: Tiles, revealed: Tiles) -> list[Way]:
        site, frame = self._site, self._site.frame
        unknown = frame.every & ~(site.walls | reached | revealed)
        finds = sum({frame.tile(at) for _, at in site.finds}) & site.plan.seen & unknown
        unsigned = unknown & ~(site.signed & site.plan.seen)
        # The most promising lead to a find, or at least to something other than more signs.
        signs &= frame.beside(unknown)
        for promise in (finds, unsigned):
            signs = signs & frame.beside(promise) or signs
        edge = self.paths.nearest(frame.beside(signs))
        if edge is None:
            return []
        return [Way(edge, heading(edge, frame.first(signs & frame.beside(frame.tile(edge)))))]
