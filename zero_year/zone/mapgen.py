"""Lays out a ruined city: districts, a river with bridges, scars of the old war, and Rot."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, pairwise

import numpy as np
import tcod.noise
from numpy.typing import NDArray

from zero_year.engine.dice import Dice
from zero_year.zone.components import Sector
from zero_year.zone.schema.content import Content

RULE = "zone.map"
# The layers of noise, and how fine the grain of each is.
ACROSS, DOWN, SCARS, COURSE, BANKS, ROT = range(6)
SCALES = (0.2, 0.2, 0.3, 0.11, 0.25, 0.33)
Grid = NDArray[np.int64]  # indexed [y, x]


def generate_sectors(content: Content, dice: Dice) -> Iterator[Sector]:
    city = _City(content, dice)
    terrain = city.districts()
    city.scar(terrain)
    river = city.dig_river(terrain)
    terrain[city.ark_y, city.ark_x] = city.placed("home")[0]
    known = (city.distance <= city.rules.known_distance) | river
    keys, kinds = list(content.terrains), terrain.ravel().tolist()
    # Each terrain numbers its sectors, from a random start, and their names follow from that.
    counters = [count() for _ in keys]
    numbers = np.fromiter(map(next, map(counters.__getitem__, kinds)), np.int64)
    names = np.array([dice.between(0, 9999, RULE) for _ in keys])[terrain.ravel()] + numbers
    namesakes = numbers // (content.tables.epithets * content.tables.place_nouns)
    x, y, *rest = (
        column.ravel().tolist()
        for column in (city.x, city.y, city.rot(), names, namesakes, city.distance, known)
    )
    return map(Sector, x, y, map(keys.__getitem__, kinds), *rest)


@lru_cache(maxsize=8)
def _coordinates(width: int, height: int) -> tuple[Grid, Grid, NDArray[np.float32]]:
    """Each sector's x and y, and its point in each layer of the noise."""
    y, x = np.indices((height, width))
    layers = [(x * scale + 37.3 * n, y * scale) for n, scale in enumerate(SCALES, 1)]
    return x, y, np.ascontiguousarray(np.stack(layers, axis=1), np.float32)


class _City:
    def __init__(self, content: Content, dice: Dice) -> None:
        self.content, self.dice, self.rules = content, dice, content.house.map
        self.width, self.height = self.rules.width, self.rules.height
        self.x, self.y, points = _coordinates(self.width, self.height)
        self.ark_x, self.ark_y = 1, self.height // 2 + dice.between(-2, 2, RULE)
        self.distance = np.maximum(abs(self.x - self.ark_x), abs(self.y - self.ark_y))
        noise = tcod.noise.Noise(2, seed=dice.between(1, 2**31 - 1, RULE)).sample_mgrid(points)
        # In whole hundredths, so that rounding in C cannot tip a comparison.
        self.noise = np.rint(noise * 100).astype(np.int16)

    def placed(self, placement: str) -> list[int]:
        terrains = self.content.terrains.values()
        return [index for index, terrain in enumerate(terrains) if terrain.placement == placement]

    def districts(self) -> Grid:
        """Each sector joins its nearest district centre. Noise makes the borders wander."""
        x, y = self.x * 100 + self.noise[ACROSS], self.y * 100 + self.noise[DOWN]
        centres = [
            (
                self.dice.between(0, self.width - 1, RULE),
                self.dice.between(0, self.height - 1, RULE),
            )
            for _ in range(self.rules.districts)
        ]
        middle_x, middle_y = self.width * 3 // 5, self.height // 2
        centres.sort(key=lambda at: (at[0] - middle_x) ** 2 + (at[1] - middle_y) ** 2)
        core = self.dice.shuffled(self.placed("core"), RULE)
        outskirts = self.dice.shuffled(self.placed("outskirts"), RULE)
        pools = [core if rank < len(centres) // 2 else outskirts for rank in range(len(centres))]
        kinds = np.array([pool[rank % len(pool)] for rank, pool in enumerate(pools)])
        at = np.array(centres)[:, :, None, None] * 100
        terrain: Grid = kinds[((x - at[:, 0]) ** 2 + (y - at[:, 1]) ** 2).argmin(axis=0)]
        return terrain

    def scar(self, terrain: Grid) -> None:
        ranked = self._highest(self.noise[SCARS], self.distance > 1)
        terrain.flat[ranked[: int(terrain.size * self.rules.scar_share)]] = self.placed("scar")[0]

    def dig_river(self, terrain: Grid) -> NDArray[np.bool_]:
        """It runs north to south with no diagonal gap, so it must be waded or bridged."""
        middle = self.width // 2 + self.dice.between(-2, 0, RULE)
        course = [middle + drift * 3 // 100 for drift in self.noise[COURSE, :, 0].tolist()]
        river, beside = np.zeros(terrain.shape, np.bool_), np.zeros(terrain.shape, np.bool_)
        narrows = []
        for y, (above, x) in enumerate(pairwise([course[0], *course])):
            west, east = (x, above) if x < above else (above, x)
            river[y, west : east + 1] = True
            if west == east:
                narrows.append(y)
        beside[:, 1:] = river[:, :-1]
        beside[:, :-1] |= river[:, 1:]
        terrain[beside & (self.noise[BANKS] > 25)] = self.placed("bank")[0]
        terrain[river] = self.placed("river")[0]
        bridges, bridge = self.rules.bridges, self.placed("bridge")[0]
        cuts = [-(-len(narrows) * n // bridges) for n in range(bridges + 1)]
        for start, end in pairwise(cuts):
            if stretch := narrows[start:end]:
                y = self.dice.pick(stretch[1:] or stretch, RULE)  # never side by side
                terrain[y, course[y]] = bridge
        return river

    def rot(self) -> Grid:
        """Rot gathers in patches with a deadly heart, and keeps away from the Ark."""
        rules, size = self.rules, self.distance.size
        levels = np.ones_like(self.distance)
        ranked = self._highest(self.noise[ROT], self.distance > rules.safe_distance)
        deadly, strong = int(size * rules.rot_3_share), int(size * rules.rot_2_share)
        levels.flat[ranked[::-1][: int(size * rules.rot_0_share)]] = 0
        levels.flat[ranked[: deadly + strong]] = 2
        levels.flat[ranked[:deadly]] = 3
        levels[self.ark_y, self.ark_x] = 0
        return levels

    @staticmethod
    def _highest(layer: NDArray[np.int16], allowed: NDArray[np.bool_]) -> NDArray[np.intp]:
        """Flat indices of the allowed sectors, from the highest noise down."""
        order = (-layer).argsort(axis=None, kind="stable")
        return order[allowed.ravel()[order]]
