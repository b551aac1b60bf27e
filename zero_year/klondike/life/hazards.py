"""One round of a living site's distortions, fire, gas and water, and how they meet.

Nothing here rolls a die or touches anybody. The real round and every forecast run this same code.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import NamedTuple

from zero_year.expedition.compass import At
from zero_year.klondike.life.habits import HABITS, call
from zero_year.klondike.schema.enums import Element, Habit
from zero_year.klondike.schema.places import DistortionKind
from zero_year.klondike.state.components import Life, Restless
from zero_year.klondike.state.floor.plan import site_index
from zero_year.klondike.state.floor.terrain import Terrain
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.world import Klondike

BURNS_FOR = 3  # rounds
WINDED_FOR = 20  # rounds for which a distortion gives off nothing, once its gas has gone up
FUMES_EVERY, CLEARS_EVERY = 6, 2  # rounds, for a metre of gas to come or go


class Round(NamedTuple):
    """What one round has done."""

    struck: list[tuple[Restless, Tiles]]
    flash: Tiles  # the gas that went up
    burnt: Tiles  # what has burnt away


class Hazards:
    __slots__ = ("kinds", "life", "terrain")

    def __init__(self, terrain: Terrain, kinds: Mapping[str, DistortionKind], life: Life) -> None:
        self.terrain, self.kinds, self.life = terrain, kinds, life

    def twin(self, distortions: Iterable[Restless] | None = None) -> "Hazards":
        """A copy to rehearse with, perhaps with only some of the distortions."""
        life = copy(self.life)
        life.distortions = list(map(copy, life.distortions if distortions is None else distortions))
        return Hazards(self.terrain, self.kinds, life)

    @property
    def burning(self) -> Tiles:
        tiles = self.terrain.flames
        for caught in self.life.fire:
            tiles |= caught
        return tiles

    def is_quiet(self, one: Restless) -> bool:
        return self.life.round < one.quiet_until

    def quieten(self, one: Restless, rounds: int) -> None:
        one.quiet_until = one.since = self.life.round + rounds

    def _conducted(self, one: Restless, tiles: Tiles) -> Tiles:
        shocks = self.kinds[one.kind].element is Element.SHOCK
        return self.terrain.charged(tiles) if shocks else tiles

    def range_of(self, one: Restless) -> Tiles:
        kind = self.kinds[one.kind]
        tiles = HABITS[kind.living_habit].range(self.terrain, one, kind, self.life.round)
        return self._conducted(one, tiles)

    def body_of(self, one: Restless) -> Tiles:
        kind = self.kinds[one.kind]
        body = HABITS[kind.living_habit].body
        return 0 if self.is_quiet(one) else body(self.terrain, one, kind, self.life.round)

    def fumes(self, one: Restless) -> Tiles:
        """All that a distortion would fill with gas."""
        kind = self.kinds[one.kind]
        return self.terrain.earshot(one.at, kind.reach) & ~self.terrain.deep if kind.gas else 0

    def doomed(self, spark: Tiles = 0) -> Tiles:
        """All that will burn, from the fire that there is and from a spark."""
        terrain, life = self.terrain, self.life
        catches = terrain.fuel & ~life.ash | life.gas
        return terrain.frame.spread(self.burning | spark, catches)

    def listeners(self, noise: At, metres: int) -> list[Restless]:
        followers = [d for d in self.life.distortions if self.kinds[d.kind].habit is Habit.FOLLOW]
        heard = self.terrain.earshot(noise, metres) if followers else 0
        return [d for d in followers if heard & self.terrain.frame.tile(d.at)]

    def hear(self, noise: At, metres: int) -> None:
        for one in self.listeners(noise, metres):
            if not self.is_quiet(one):
                call(self.terrain, one, self.kinds[one.kind], self.life.round, noise)

    def kindle(self, tiles: Tiles) -> None:
        newest, *older = self.life.fire or (0,)
        self.life.fire = (newest | tiles & ~self.terrain.wet & ~self.burning, *older)

    def douse(self, tiles: Tiles) -> None:
        self.life.fire = tuple(caught & ~tiles for caught in self.life.fire)

    def advance(self) -> Round:
        life, terrain = self.life, self.terrain
        struck, sparks, sources, fumes = [], 0, 0, 0
        for one in life.distortions:
            if life.round >= one.quiet_until:
                kind = self.kinds[one.kind]
                tiles = HABITS[kind.living_habit].act(terrain, one, kind, life.round + 1)
                # Between its beats, a pulse that stands in water does not charge it.
                idle = kind.habit is Habit.PULSE and tiles == terrain.frame.tile(one.at)
                struck.append((one, tiles if idle else self._conducted(one, tiles)))
                if kind.element is Element.FIRE:
                    sparks |= tiles
                if kind.gas:
                    sources, fumes = sources | tiles, fumes | self.fumes(one)
        life.round += 1
        if life.gas or sources:
            self._move_gas(sources, fumes)
        lit = life.fire or terrain.flames or sparks & (terrain.fuel | life.gas)
        return Round(struck, *self._burn(sparks)) if lit else Round(struck, 0, 0)

    def _move_gas(self, sources: Tiles, fumes: Tiles) -> None:
        life, frame = self.life, self.terrain.frame
        if not life.round % FUMES_EVERY:
            life.gas |= sources | frame.beside(life.gas) & fumes
        if life.draught and not life.round % CLEARS_EVERY:
            life.draught = frame.around(life.draught) & life.gas & ~fumes
            life.gas &= ~life.draught

    def _burn(self, sparks: Tiles) -> tuple[Tiles, Tiles]:
        """Spread the fire. Returns the gas that flashes, and the fuel that is gone."""
        life, terrain, burning = self.life, self.terrain, self.burning
        heat = terrain.frame.around(burning) | sparks
        flash = terrain.frame.spread(heat & life.gas, life.gas) if heat & life.gas else 0
        life.gas &= ~flash
        for one in life.distortions if flash else ():
            if self.kinds[one.kind].gas and flash & terrain.frame.tile(one.at):
                self.quieten(one, WINDED_FOR)
        fire = ((heat | flash) & terrain.fuel & ~life.ash & ~burning, *life.fire)
        burnt = sum(fire[BURNS_FOR:]) & terrain.fuel
        life.fire = fire[:BURNS_FOR] if any(fire[:BURNS_FOR]) else ()
        life.ash |= burnt
        return flash, burnt


def hazards_here(world: Klondike) -> Hazards:
    """It holds until a tile changes."""
    life = world.lives[world.march.place]
    return Hazards(site_index(world).terrain, world.content.distortions, life)
