"""Shortest ways over a grid: the Zone's sectors, or the tiles of a site."""

from functools import lru_cache
from threading import get_ident

import numpy as np
import tcod.path
from numpy.typing import NDArray

from zero_year.expedition.compass import At

Grid = NDArray[np.bool_]  # indexed [y, x]
UNREACHED = 2**31 - 1


@lru_cache(maxsize=32)
def _finder(shape: tuple[int, ...], _thread: int) -> tuple[NDArray[np.int32], tcod.path.Pathfinder]:
    """Making one costs as much as a search. `dijkstra2d` needs none, but leaks 4 KB a call."""
    cost = np.ones(shape, np.int32)
    # A diagonal takes no longer. The slight extra only keeps equal ways from zigzagging.
    return cost, tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=100, diagonal=101))


class Paths:
    """The shortest ways from one spot, over tiles that cost so much to enter. 0 is impassable."""

    def __init__(self, cost: NDArray[np.int32], start: At) -> None:
        tiles, finder = _finder(cost.shape, get_ident())
        tiles[:] = cost
        finder.clear()
        finder.add_root(start[::-1])
        finder.resolve()
        self.distance: NDArray[np.int32] = finder.distance.copy()

    @property
    def reached(self) -> Grid:
        return self.distance < UNREACHED

    def reaches(self, at: At) -> bool:
        return self.distance.item(at[1], at[0]) < UNREACHED

    def length(self, at: At) -> int:
        return self.distance.item(at[1], at[0])

    def nearest_in(self, wanted: Grid) -> At | None:
        lengths = np.where(wanted, self.distance, UNREACHED)
        y, x = divmod(int(lengths.argmin()), lengths.shape[1])
        return (x, y) if lengths[y, x] < UNREACHED else None

    def to(self, at: At) -> list[At]:
        steps = tcod.path.hillclimb2d(self.distance, at[::-1], True, True).tolist()
        return [(x, y) for y, x in reversed(steps[:-1])]
