"""Lays out a ruined city: districts, a river with bridges, scars of the old war, and Rot."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil

import numpy as np
import tcod.noise
from numpy.typing import NDArray

from zero_year.engine.dice import Dice
from zero_year.zone.schema.content import Content
from zero_year.zone.state.components import Sector

RULE = "zone.map"
BORDERS, SCARS, COURSE, BANKS, ROT = 0.2, 0.3, 0.11, 0.3, 0.33  # the grain of each one's noise
FIELD = 128  # sectors across
Numbers = NDArray[np.int64]  # one for each sector, row by row


def generate_sectors(content: Content, dice: Dice) -> Iterator[Sector]:
    city = _City(content, dice)
    terrain, blank = city.districts(), city.blank
    city.scar(terrain)
    known = blank.known.copy()
    for index in city.dig_river(terrain):
        known[index] = True
    terrain[blank.ark] = city.placed["home"][0]
    # Each terrain numbers its sectors, from a random start, and their names follow from that.
    order, names = terrain.argsort(kind="stable"), np.empty_like(terrain)
    names[order] = blank.indices
    firsts = terrain[order].searchsorted(np.arange(len(content.terrains)))
    period = content.tables.epithets * content.tables.place_nouns
    namesakes = (names - firsts[terrain]) // period
    names = (names + dice.between(0, 9999, RULE)) % period + namesakes * period
    kinds = map(list(content.terrains).__getitem__, terrain.tolist())
    columns = city.rot().tolist(), names.tolist(), blank.distance, known
    return map(Sector, blank.x, blank.y, kinds, *columns)


class _BlankMap:
    """All that follows from a map's size and from where the Ark stands. It is cached."""

    def __init__(self, content: Content, ark_y: int) -> None:
        rules = content.house.map
        self.indices, self.ark = np.arange(rules.width * rules.height), ark_y * rules.width + 1
        y, x = np.divmod(self.indices, rules.width)
        distance = np.maximum(abs(x - 1), abs(y - ark_y))
        self.x, self.y, self.distance = x.tolist(), y.tolist(), distance.tolist()
        self.points = np.stack([x * 100.0, y * 100.0, np.ones_like(x)], axis=1)
        self.known = (distance <= rules.known_distance).tolist()
        self.scarrable = np.flatnonzero(distance > 1)
        self.unsafe = np.flatnonzero(distance > rules.safe_distance)


_blank_map = lru_cache(maxsize=64)(_BlankMap)


@cache
def _field(grain: float) -> NDArray[np.int16]:
    """A large cached field of noise, in whole hundredths so that rounding in C cannot tip it."""
    line = np.arange(FIELD) * grain
    noise = tcod.noise.Noise(2, seed=round(grain * 100)).sample_ogrid([line, line])
    return np.rint(noise * 100).astype(np.int16)


@lru_cache(maxsize=64)
def _placements(content: Content) -> dict[str, list[int]]:
    placed: dict[str, list[int]] = {}
    for index, terrain in enumerate(content.terrains.values()):
        placed.setdefault(terrain.placement, []).append(index)
    return placed


class _City:
    def __init__(self, content: Content, dice: Dice) -> None:
        self.dice, self.rules, self.placed = dice, content.house.map, _placements(content)
        self.width, self.height = self.rules.width, self.rules.height
        self.size = self.width * self.height
        self.blank = _blank_map(content, self.height // 2 + dice.between(-2, 2, RULE))

    def noise(self, grain: float) -> NDArray[np.int16]:
        """Noise for each sector: a random window on the cached field of this grain."""
        rows, columns = FIELD - self.height, FIELD - self.width
        y, x = divmod(self.dice.pick(range(rows * columns), RULE), columns)
        return _field(grain)[y : y + self.height, x : x + self.width].ravel()

    def districts(self) -> Numbers:
        """Each sector joins its nearest district centre. Noise makes the borders wander."""
        middle_x, middle_y, centres = self.width * 3 // 5, self.height // 2, []
        for _ in range(self.rules.districts):
            y, x = divmod(self.dice.pick(range(self.size), RULE), self.width)
            centres.append(((x - middle_x) ** 2 + (y - middle_y) ** 2, x * 100, y * 100))
        centres.sort()
        core = self.dice.shuffled(self.placed["core"], RULE)
        outskirts = self.dice.shuffled(self.placed["outskirts"], RULE)
        pools = [core] * (len(centres) // 2) + [outskirts] * ceil(len(centres) / 2)
        kinds = np.array([pool[rank % len(pool)] for rank, pool in enumerate(pools)])
        # The squared distance to a centre, less the part that is the same for all of them.
        # These are whole numbers, so floats add them exactly.
        weights = np.array([(-2 * x, -2 * y, x * x + y * y) for _, x, y in centres], np.float64)
        points = self.blank.points.copy()
        points[:, 0] += self.noise(BORDERS)
        points[:, 1] += self.noise(BORDERS)
        terrain: Numbers = kinds[points.dot(weights.T).argmin(axis=1)]
        return terrain

    def scar(self, terrain: Numbers) -> None:
        ranked = _highest(self.noise(SCARS), self.blank.scarrable)
        terrain[ranked[: int(self.size * self.rules.scar_share)]] = self.placed["scar"][0]

    def dig_river(self, terrain: Numbers) -> list[int]:
        """Lay the river, its banks and its bridges. Returns the river's sectors.

        It runs north to south with no diagonal gap, so it must be waded or bridged.
        """
        middle = self.width // 2 + self.dice.between(-2, 0, RULE)
        course = [middle + drift * 3 // 100 for drift in self.noise(COURSE)[:: self.width].tolist()]
        river: list[int] = []
        shores: list[int] = []
        narrows = []
        for y, (above, x) in enumerate(pairwise([course[0], *course])):
            row = y * self.width
            west, east = (row + x, row + above) if x < above else (row + above, row + x)
            river += range(west, east + 1)
            shores += west - 1, east + 1
            if west == east:
                narrows.append(west)
        banks = np.array(shores)
        terrain[banks[self.noise(BANKS)[banks] > 25]] = self.placed["bank"][0]
        terrain[river] = self.placed["river"][0]
        bridges = self.rules.bridges
        cuts = [ceil(len(narrows) * n / bridges) for n in range(bridges + 1)]
        for start, end in pairwise(cuts):
            if stretch := narrows[start:end]:  # its first is left out, so none are side by side
                terrain[self.dice.pick(stretch[1:] or stretch, RULE)] = self.placed["bridge"][0]
        return river

    def rot(self) -> Numbers:
        """Each sector's Rot level. It gathers in patches with a deadly heart, far from the Ark."""
        rules, size = self.rules, self.size
        levels, ranked = np.ones(size, np.int64), _highest(self.noise(ROT), self.blank.unsafe)
        deadly, strong = int(size * rules.rot_3_share), int(size * rules.rot_2_share)
        levels[ranked[::-1][: int(size * rules.rot_0_share)]] = 0
        levels[ranked[: deadly + strong]] = 2
        levels[ranked[:deadly]] = 3
        levels[self.blank.ark] = 0
        return levels


def _highest(layer: NDArray[np.int16], allowed: NDArray[np.intp]) -> NDArray[np.intp]:
    """The allowed sectors, from the highest noise down."""
    return allowed[layer[allowed].argsort(kind="stable")[::-1]]
