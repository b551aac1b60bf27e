"""A living site while it is being drawn: characters on a grid, in the legend of set pieces."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from zero_year.engine.dice import Dice
from zero_year.expedition.compass import At, Direction
from zero_year.expedition.paths import blank_paths
from zero_year.klondike.schema.enums import Element, Habit, Tile
from zero_year.klondike.schema.set_pieces import HEIGHT, MOUTH, WIDTH

RULE = "klondike.site"


class Plot(NamedTuple):
    """Room for a set piece. Its mouth is in the middle of its west or east wall."""

    left: int
    top: int
    faces_west: bool

    @property
    def doorstep(self) -> At:
        return self.left + (-1 if self.faces_west else WIDTH), self.top + MOUTH[1]

    def holds(self, at: At) -> bool:
        return 0 <= at[0] - self.left < WIDTH and 0 <= at[1] - self.top < HEIGHT


class Wish(NamedTuple):
    """A distortion that a generator asks for: a kind, or any that has a habit."""

    kind: str | Habit
    element: Element | None = None
    heading: Direction | None = None  # of a drifter; by default, wherever it has most room
    heart: bool = False  # it asks for the kind that is drawn nowhere else


class Sketch:
    def __init__(self, dice: Dice, width: int, height: int) -> None:
        self.dice, self.width, self.height = dice, width, height
        self.rows = [[Tile.WALL.value] * width for _ in range(height)]
        self.marks: dict[At, str] = {}  # things, by their characters in the legend
        self.wishes: dict[At, Wish] = {}
        self.plots: list[Plot] = []  # the first is the farthest, and is always used
        self.exit: At = (0, height // 2)
        self.surveyed = True  # its walls are known before they are seen

    def __getitem__(self, at: At) -> str:
        return self.rows[at[1]][at[0]]

    def __setitem__(self, at: At, tile: Tile | str) -> None:
        self.rows[at[1]][at[0]] = str(tile)

    def roll(self, low: int, high: int) -> int:
        return self.dice.between(low, high, RULE)

    def chance(self, probability: float) -> bool:
        return self.dice.chance(probability, RULE)

    def fill(self, left: int, top: int, right: int, bottom: int, tile: Tile = Tile.FLOOR) -> None:
        """A rectangle, with both of its corners."""
        for row in self.rows[top : bottom + 1]:
            row[left : right + 1] = [tile.value] * (right - left + 1)

    def is_bare(self, at: At) -> bool:
        """Plain floor, with nothing on it and no set piece over it."""
        taken = at in self.marks or at in self.wishes
        return self[at] == Tile.FLOOR and not taken and not any(p.holds(at) for p in self.plots)

    def spots(self, left: int, top: int, right: int, bottom: int) -> Iterator[At]:
        """Bare spots in a rectangle, at random, clear of the way in and of every doorstep."""
        kept = [self.exit, *(plot.doorstep for plot in self.plots)]
        for _ in range(60):
            x, y = self.roll(left, right), self.roll(top, bottom)
            if self.is_bare((x, y)) and all(max(abs(x - a), abs(y - b)) > 2 for a, b in kept):
                yield x, y

    def scatter(self, mark: str, count: int, *box: int) -> None:
        for _, at in zip(range(count), self.spots(*box or self.inside), strict=False):
            self.marks[at] = mark

    def patch(self, at: At, size: int, tile: Tile) -> None:
        """A ragged patch of puddles or litter, grown out from a spot."""
        edge = [at]
        for _ in range(3 * size):
            x, y = self.dice.pick(edge, RULE)
            x, y = x + self.roll(-2, 2), y + self.roll(-1, 1)
            if 0 < x < self.width - 1 and 0 < y < self.height - 1 and self.is_bare((x, y)):
                edge.append((x, y))
        for spot in edge:
            if self.is_bare(spot):
                self[spot] = tile

    @property
    def inside(self) -> tuple[int, int, int, int]:
        return 1, 1, self.width - 2, self.height - 2

    def join(self, ends: Iterable[At]) -> None:
        """Dig from the way in to each of these, through as little wall as can be."""
        paths = blank_paths(self.width, self.height)
        chars = np.array(self.rows)
        paths.cost[:] = np.where(np.isin(chars, ["#", "|", "v", "+"]), 200, 2)
        paths.cost[[0, -1]] = paths.cost[:, [0, -1]] = 0
        for plot in self.plots:
            paths.cost[plot.top : plot.top + HEIGHT, plot.left : plot.left + WIDTH] = 0
        for end in ends:
            for x, y in paths.between(self.exit, end):
                if paths.cost[y, x] > 2:
                    self[x, y], paths.cost[y, x] = Tile.FLOOR, 2


def area(left: int, top: int, right: int, bottom: int) -> Iterator[At]:
    return ((x, y) for y, x in product(range(top, bottom + 1), range(left, right + 1)))
