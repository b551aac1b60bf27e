"""Bit sets of tiles: an integer with a bit for each, so a whole set moves in a few shifts."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import ceil
from typing import TypeAlias

import numpy as np

from zero_year.expedition.compass import At
from zero_year.expedition.paths import Grid

Tiles: TypeAlias = int  # the tile at (x, y) is bit number `y * width + x`


def from_grid(grid: Grid) -> Tiles:
    return int.from_bytes(np.packbits(grid, None, "little").tobytes(), "little")


def spots_of(grid: Grid) -> list[At]:
    rows, columns = grid.nonzero()
    return list(zip(columns.tolist(), rows.tolist(), strict=True))


class Frame:
    """The rectangle that a set of tiles lies in."""

    __slots__ = ("_but_east", "_but_west", "every", "height", "inner", "tile", "width", "within")

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.every = width, height, (1 << width * height) - 1
        west = sum(1 << y * width for y in range(height))
        self._but_west, self._but_east = self.every ^ west, self.every ^ west << width - 1
        rim = (1 << width) - 1
        self.inner = self._but_west & self._but_east & ~(rim | rim << width * (height - 1))
        self.tile, self.within = cache(self._tile), cache(self._within)

    def _tile(self, at: At) -> Tiles:
        return 1 << at[1] * self.width + at[0]

    def beside(self, tiles: Tiles) -> Tiles:
        """Every tile that has one of these for a neighbour."""
        sides = (tiles & self._but_east) << 1 | (tiles & self._but_west) >> 1
        row = tiles | sides
        return (sides | row << self.width | row >> self.width) & self.every

    def around(self, tiles: Tiles) -> Tiles:
        return tiles | self.beside(tiles)

    def spread(self, tiles: Tiles, over: Tiles, steps: int = 10**4) -> Tiles:
        """These tiles, and those of `over` that are at most so many steps from them across it."""
        for _ in range(steps):
            if not (more := self.beside(tiles) & over & ~tiles):
                break
            tiles |= more
        return tiles

    def of(self, spots: Iterable[At]) -> Tiles:
        return sum(map(self.tile, set(spots)))

    def _within(self, steps: int, at: At) -> Tiles:
        tiles = self.tile(at)
        for _ in range(steps):
            tiles = self.around(tiles)
        return tiles

    def first(self, tiles: Tiles) -> At:
        number = (tiles & -tiles).bit_length() - 1
        return number % self.width, number // self.width

    def spots(self, tiles: Tiles) -> Iterator[At]:
        """The tiles of a bit set as coordinates, row by row."""
        while tiles:
            yield self.first(tiles)
            tiles &= tiles - 1

    def grid(self, tiles: Tiles) -> Grid:
        size = self.width * self.height
        packed = np.frombuffer(tiles.to_bytes(ceil(size / 8), "little"), np.uint8)
        flat = np.unpackbits(packed, count=size, bitorder="little")
        return flat.view(np.bool_).reshape(self.height, self.width)


frame_of = lru_cache(maxsize=32)(Frame)
