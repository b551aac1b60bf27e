"""A living site's tiles, sorted into bit sets by the few properties that they have."""

from collections.abc import Callable
from copy import copy
from functools import cache

from zero_year.expedition.compass import At
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.state.floor.field_of_view import FieldOfView
from zero_year.klondike.state.floor.tile_sets import Frame, Tiles


class Terrain:
    """It is a cache, made anew whenever a tile changes."""

    def __init__(self, frame: Frame, where: Callable[[Tile], Tiles], sight: FieldOfView) -> None:
        self.frame = frame
        self.deep, self.gaps, self.ledges = where(Tile.WATER), where(Tile.GAP), where(Tile.LEDGE)
        self.flames, self.boards = where(Tile.FIRE), where(Tile.BOARDS)
        self.crates, self.swing_doors = where(Tile.CRATES), where(Tile.SWING_DOOR)
        puddles, litter = where(Tile.PUDDLE), where(Tile.LITTER)
        self.firm = where(Tile.FLOOR) | where(Tile.EXIT) | puddles | litter | self.swing_doors
        self.wet = self.deep | puddles  # it carries a shock, and does not burn
        self.fuel = litter | self.boards | self.crates
        self.noisy = puddles | litter
        self.cover = self.crates | where(Tile.BARS)
        # Gas and sound go over these, and doors hold both.
        self.airy = frame.every & ~(where(Tile.WALL) | where(Tile.DOOR) | self.swing_doors)
        self.clear = self.airy & ~self.cover  # a distortion can move over it, and a thing land
        airy, wet = self.airy, self.wet
        self.exposed: Callable[[At, int], Tiles] = cache(
            lambda at, metres: sight[at] & frame.within(metres, at) & airy
        )
        self.earshot: Callable[[At, int], Tiles] = cache(
            lambda at, metres: frame.spread(frame.tile(at), airy, metres)
        )
        self.charged: Callable[[Tiles], Tiles] = cache(
            lambda tiles: tiles | frame.spread(tiles & wet, wet)
        )

    def cleared(self, tiles: Tiles) -> "Terrain":
        """A copy to rehearse with, in which a distortion can move over these tiles."""
        other = copy(self)
        other.clear |= tiles
        return other
