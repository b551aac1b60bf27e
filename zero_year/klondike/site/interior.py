"""A floor plan, sorted for the questions that every step asks. It is derived, and not saved."""

from functools import cache

import tcod.constants
import tcod.map

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At
from zero_year.klondike.components import Beast, FloorPlan, HotMetal, Spot
from zero_year.klondike.site.flood import Flood
from zero_year.klondike.site.tiles import Tiles, frame_of, from_grid
from zero_year.klondike.terms import Tile

OPAQUE = (Tile.WALL, Tile.DOOR)
BARRIERS = (Tile.GAP, Tile.LEDGE, Tile.WATER, Tile.GAS, Tile.FIRE)
SHADOWCAST = tcod.constants.FOV_SYMMETRIC_SHADOWCAST


@cache
def _as_binary(tiles: tuple[Tile, ...]) -> bytes:
    return bytes(b"01"[chr(code) in tiles] for code in range(256))


class Interior:
    def __init__(self, plan: FloorPlan, sight: int) -> None:
        self.plan, self.frame = plan, frame_of(len(plan.rows[0]), len(plan.rows))
        self._backwards = "".join(plan.rows).encode()[::-1]  # a number ends with its first bit
        self.floor, self.exit = self.where(Tile.FLOOR), self.frame.tile(plan.exit)
        self.walls, self.doors = self.where(Tile.WALL), self.where(Tile.DOOR)
        self.gas, self.barriers = self.where(Tile.GAS), self.where(*BARRIERS)
        self._clear = ~self.frame.grid(self.walls | self.doors)
        self._sight = sight
        self._views: dict[At, Tiles] = {}
        self._seen = self._fringe = 0
        self._flood: tuple[tuple[object, ...], Flood] | None = None
        # What stands on the tiles. `plan.py` keeps these up to date.
        self.signs: dict[At, Entity] = {}
        self.signed: Tiles = 0
        self.beasts: list[tuple[Entity, Spot, Beast]] = []
        self.metals: list[tuple[At, HotMetal]] = []
        self.finds: list[tuple[Entity, At]] = []

    def where(self, *tiles: Tile) -> Tiles:
        return int(self._backwards.translate(_as_binary(tiles)), 2)

    def sight_from(self, at: At) -> Tiles:
        if at not in self._views:
            lit = tcod.map.compute_fov(self._clear, at[::-1], self._sight, True, SHADOWCAST)
            self._views[at] = from_grid(lit)
        return self._views[at]

    def look_from(self, at: At) -> None:
        """Nothing new can be seen unless open ground, within sight, borders on the unknown."""
        plan, frame = self.plan, self.frame
        if self._seen != plan.seen:
            self._seen = plan.seen
            self._fringe = frame.around(plan.seen & ~(self.walls | self.doors)) & ~plan.seen
        if self._fringe & frame.within(self._sight, at) or not plan.seen & frame.tile(at):
            plan.seen |= self.sight_from(at)

    def flood(self, start: At, floor: Tiles, shunned: Tiles) -> Flood:
        """The last one is kept, since the end of a walk and the next question ask for the same."""
        asked = start, floor, shunned, self.doors & self.plan.seen
        if self._flood is None or self._flood[0] != asked:
            self._flood = asked, Flood(self.frame, *asked, self.plan.inward)
        return self._flood[1]
