"""Shortest ways over a grid: the Zone's sectors, or the tiles of a site."""

from functools import lru_cache
from threading import get_ident

import numpy as np
import tcod.path
from numpy.typing import NDArray

from zero_year.expedition.compass import At

Grid = NDArray[np.bool_]  # indexed [y, x]
# A diagonal takes no longer. The slight extra, exact in binary, keeps equal ways from zigzagging.
DIAGONAL = 1 + 1 / 64


class Paths:
    """Ways over tiles that cost so much to enter: 0 is impassable, and any other is at least 2.

    tcod's A* guesses by the straight line, so at a cost of 1 it would guess too high. Its newer
    `Pathfinder` takes ten times as long on grids this small, and `dijkstra2d` leaks 4 KB a call.
    """

    def __init__(self, cost: NDArray[np.int16]) -> None:
        self.cost = cost  # it may be changed in place
        self.row_by_row = cost.reshape(-1).data  # the same costs, quicker to set one at a time
        self._finder = tcod.path.AStar(cost.T, DIAGONAL)

    def between(self, start: At, end: At) -> list[At]:
        """The steps after `start`. There are none if there is no way."""
        return self._finder.get_path(*start, *end)


def blank_paths(width: int, height: int) -> Paths:
    """A cached `Paths` of this size. Its costs are left from its last use, so set them all."""
    return _blank(width, height, get_ident())


@lru_cache(maxsize=256)
def _blank(width: int, height: int, _thread: int) -> Paths:
    return Paths(np.empty((height, width), np.int16))
