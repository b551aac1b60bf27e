"""The eight directions on a grid."""

from enum import StrEnum
from functools import lru_cache
from math import atan2, tau

At = tuple[int, int]


class Direction(StrEnum):
    N = "n"
    NE = "ne"
    E = "e"
    SE = "se"
    S = "s"
    SW = "sw"
    W = "w"
    NW = "nw"


STEPS = {
    Direction.N: (0, -1),
    Direction.NE: (1, -1),
    Direction.E: (1, 0),
    Direction.SE: (1, 1),
    Direction.S: (0, 1),
    Direction.SW: (-1, 1),
    Direction.W: (-1, 0),
    Direction.NW: (-1, -1),
}
CLOCKWISE = tuple(Direction)


def steps_between(one: At, other: At) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def heading(start: At, end: At) -> Direction:
    return _heading(end[0] - start[0], start[1] - end[1])


@lru_cache(maxsize=4096)
def _heading(east: int, north: int) -> Direction:
    return CLOCKWISE[round(atan2(east, north) / tau * 8) % 8]
