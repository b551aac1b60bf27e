"""Lays out a ruined city: districts, a river with bridges, scars of the old war, and Rot."""

from collections.abc import Iterator

import numpy as np
import tcod.noise
from numpy.typing import NDArray

from zero_year.engine.dice import Dice
from zero_year.zone.components import Sector
from zero_year.zone.schema.content import Content

RULE = "zone.map"
Grid = NDArray[np.int64]  # indexed [y, x]


def generate_sectors(content: Content, dice: Dice) -> Iterator[Sector]:
    city = _City(content, dice)
    terrain = city.districts()
    city.scar(terrain)
    river = city.dig_river(terrain)
    terrain[city.ark_y, city.ark_x] = city.placed("home")[0]
    known = (city.distance <= city.rules.known_distance) | river
    keys = list(content.terrains)
    names = [dice.between(0, 9999, RULE) for _ in keys]
    counts, distinct = [0] * len(keys), content.tables.epithets * content.tables.place_nouns
    columns = (city.x, city.y, terrain, city.rot(), city.distance, known)
    for x, y, index, rot, distance, seen in zip(
        *(c.ravel().tolist() for c in columns), strict=True
    ):
        name, namesakes = names[index] + counts[index], counts[index] // distinct
        counts[index] += 1
        yield Sector(x, y, keys[index], rot, name, namesakes, distance, seen)


class _City:
    def __init__(self, content: Content, dice: Dice) -> None:
        self.content, self.dice, self.rules = content, dice, content.house.map
        self.width, self.height = self.rules.width, self.rules.height
        self.y, self.x = np.indices((self.height, self.width))
        self.ark_x, self.ark_y = 1, self.height // 2 + dice.between(-2, 2, RULE)
        self.distance = np.maximum(abs(self.x - self.ark_x), abs(self.y - self.ark_y))
        self._noise = tcod.noise.Noise(2, seed=dice.between(1, 2**31 - 1, RULE))
        self._layers = 0

    def placed(self, placement: str) -> list[int]:
        terrains = self.content.terrains.values()
        return [index for index, terrain in enumerate(terrains) if terrain.placement == placement]

    def noise(self, scale: float) -> Grid:
        """A fresh layer, in whole hundredths, so that rounding in C cannot tip a comparison."""
        self._layers += 1
        points = [
            np.arange(self.width) * scale + 37.3 * self._layers,
            np.arange(self.height) * scale,
        ]
        layer: Grid = np.rint(self._noise.sample_ogrid(points).T * 100).astype(np.int64)
        return layer

    def districts(self) -> Grid:
        """Each sector joins its nearest district centre. Noise makes the borders wander."""
        x, y = self.x * 100 + self.noise(0.2), self.y * 100 + self.noise(0.2)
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
        ranked = self._highest(self.noise(0.3), self.distance > 1)
        terrain.flat[ranked[: int(terrain.size * self.rules.scar_share)]] = self.placed("scar")[0]

    def dig_river(self, terrain: Grid) -> NDArray[np.bool_]:
        """It runs north to south with no diagonal gap, so it must be waded or bridged."""
        middle = self.width // 2 + self.dice.between(-2, 0, RULE)
        course = (middle + self.noise(0.11)[:, 0] * 3 // 100).tolist()
        river = np.zeros(terrain.shape, dtype=np.bool_)
        for y, x in enumerate(course):
            west, east = sorted((x, course[max(0, y - 1)]))
            river[y, west : east + 1] = True
        beside = np.roll(river, 1, axis=1) | np.roll(river, -1, axis=1)
        terrain[beside & (self.noise(0.25) > 25)] = self.placed("bank")[0]
        terrain[river] = self.placed("river")[0]
        narrows = [y for y in range(self.height) if river[y].sum() == 1]
        for stretch in np.array_split(np.array(narrows, dtype=np.int64), self.rules.bridges):
            if len(stretch):
                y = self.dice.pick(
                    stretch[1:].tolist() or stretch.tolist(), RULE
                )  # never side by side
                terrain[y, course[y]] = self.placed("bridge")[0]
        return river

    def rot(self) -> Grid:
        """Rot gathers in patches with a deadly heart, and keeps away from the Ark."""
        rules, size = self.rules, self.distance.size
        levels = np.ones_like(self.distance)
        ranked = self._highest(self.noise(0.33), self.distance > rules.safe_distance)
        deadly, strong = int(size * rules.rot_3_share), int(size * rules.rot_2_share)
        levels.flat[ranked[::-1][: int(size * rules.rot_0_share)]] = 0
        levels.flat[ranked[: deadly + strong]] = 2
        levels.flat[ranked[:deadly]] = 3
        levels[self.ark_y, self.ark_x] = 0
        return levels

    @staticmethod
    def _highest(layer: Grid, allowed: NDArray[np.bool_]) -> NDArray[np.intp]:
        """Flat indices of the allowed sectors, from the highest noise down."""
        order = np.argsort(-layer, axis=None, kind="stable")
        return order[allowed.ravel()[order]]
