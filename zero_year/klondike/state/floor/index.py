"""A cache of a floor plan, as bit sets and lists for what every step asks. It is not saved."""

import re
from functools import cache, cached_property
from typing import NamedTuple

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At, Direction
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.state.components import Beast, FloorPlan, HotMetal, Spot
from zero_year.klondike.state.floor.field_of_view import FieldOfView
from zero_year.klondike.state.floor.flood_fill import FloodFill
from zero_year.klondike.state.floor.terrain import Terrain
from zero_year.klondike.state.floor.tile_sets import Tiles, frame_of

OPAQUE = (Tile.WALL, Tile.DOOR, Tile.SWING_DOOR)
BARRIERS = (Tile.GAP, Tile.LEDGE, Tile.WATER, Tile.GAS, Tile.FIRE)
BARRIER = re.compile(f"([{re.escape(''.join(BARRIERS))}])\\1*")  # a run of one of them


@cache
def _as_binary(tile: Tile) -> bytes:
    return bytes(b"01"[chr(code) == tile] for code in range(256))


class Crossing(NamedTuple):
    """A barrier, as it is met from one of its ends."""

    edge: At
    direction: Direction
    near: Tiles  # the edge
    first: Tiles  # the barrier's first tile
    beyond: Tiles


class SiteIndex:
    def __init__(self, plan: FloorPlan, sight: int) -> None:
        self.plan, self.frame = plan, frame_of(len(plan.rows[0]), len(plan.rows))
        self._backwards = "".join(plan.rows).encode()[::-1]  # a number ends with its first bit
        self.floor, self.exit = self.where(Tile.FLOOR), self.frame.tile(plan.exit)
        self.walls, self.doors = self.where(Tile.WALL), self.where(Tile.DOOR)
        self.gas = self.where(Tile.GAS)
        self.swing_doors = self.where(Tile.SWING_DOOR)
        self.open = self.frame.every & ~(self.walls | self.doors | self.swing_doors)
        self.sight, self._radius = FieldOfView(self.frame.grid(self.open), sight), sight
        self._seen = self._fringe = 0
        self._flood: tuple[tuple[object, ...], FloodFill] | None = None
        # What stands on the tiles. `plan.py` keeps these up to date.
        self.signs: dict[At, Entity] = {}
        self.signed: Tiles = 0
        self.beasts: list[tuple[Entity, Spot, Beast]] = []
        self.metals: list[tuple[At, HotMetal]] = []
        self.finds: list[tuple[Entity, At]] = []

    def where(self, tile: Tile) -> Tiles:
        return int(self._backwards.translate(_as_binary(tile)), 2)

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(self.frame, self.where, self.sight)

    @cached_property
    def crossings(self) -> list[Crossing]:
        found, tile = [], self.frame.tile
        for y, row in enumerate(self.plan.rows):
            for run in BARRIER.finditer(row):
                west, east = (run.start() - 1, y), (run.end(), y)
                eastward = Crossing(west, Direction.E, tile(west), tile(west) << 1, tile(east))
                westward = Crossing(east, Direction.W, tile(east), tile(east) >> 1, tile(west))
                inward = eastward if self.plan.inward > 0 else westward
                found += [inward] if run[1] == Tile.LEDGE else [eastward, westward]
        return sorted(found, key=lambda crossing: crossing.direction)

    def near_hot_metal(self, protection: int) -> Tiles:
        """The tiles on which metal that has been found could give a dose through `protection`."""
        tiles = 0
        for at, metal in self.metals:
            if metal.found and 6 * metal.dice > protection:
                tiles |= self.frame.within(metal.dice, at)
        return tiles

    def look_from(self, at: At) -> None:
        """Add what can be seen from a spot to the plan's seen tiles.

        The field of view is skipped unless seen open ground within range borders on the unknown.
        """
        plan, frame = self.plan, self.frame
        if self._seen != plan.seen:
            self._seen = plan.seen
            self._fringe = frame.beside(plan.seen & self.open) & ~plan.seen
        here = frame.tile(at)
        if self._fringe & frame.within(self._radius, at) or not plan.seen & self.open & here:
            plan.seen |= self.sight[at]

    def flood(self, start: At, floor: Tiles, shunned: Tiles) -> FloodFill:
        """A flood fill from a spot. The last is cached: a walk and the next question share it."""
        asked = start, floor, shunned, self.doors & self.plan.seen
        if self._flood is None or self._flood[0] != asked:
            self._flood = asked, FloodFill(self.frame, *asked, self.plan.inward)
        return self._flood[1]
