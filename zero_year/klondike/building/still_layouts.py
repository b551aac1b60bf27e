"""The open ground in one part of a still site. Each layout returns its floor, indexed [y, x]."""

from collections.abc import Callable
from itertools import islice

import numpy as np
import tcod

from zero_year.engine.dice import Dice
from zero_year.expedition.paths import Grid

RULE = "klondike.site"


def _rooms(dice: Dice, width: int, height: int) -> Grid:
    floor = np.ones((height, width), dtype=bool)
    tree = tcod.bsp.BSP(0, 0, width + 1, height + 1)
    seed = tcod.random.Random(seed=dice.between(1, 2**31 - 1, RULE))
    tree.split_recursive(3, 4, 4, 1.5, 1.5, seed)
    doors = []
    for node in tree.pre_order():
        if not node.children:
            floor[node.y + node.height - 1 : node.y + node.height, node.x : node.x + node.width] = (
                False
            )
            floor[node.y : node.y + node.height, node.x + node.width - 1 : node.x + node.width] = (
                False
            )
            doors += [(node.y + node.height - 1, node.x + 1), (node.y + 1, node.x + node.width - 1)]
    for y, x in doors:
        floor[y : y + 1, x : x + 1] = True
    return floor


def _caves(dice: Dice, width: int, height: int) -> Grid:
    noise = tcod.noise.Noise(2, seed=dice.between(1, 2**31 - 1, RULE))
    layer = noise.sample_ogrid([np.arange(width) * 0.28 + 0.4, np.arange(height) * 0.28 + 0.4]).T
    floor: Grid = np.rint(layer * 100) > -12  # in hundredths, so that rounding in C cannot tip it
    return floor


def _hall(dice: Dice, width: int, height: int) -> Grid:
    floor = np.ones((height, width), dtype=bool)
    floor[dice.between(1, 2, RULE) :: 3, 2:-1:4] = False
    return floor


def _yard(dice: Dice, width: int, height: int) -> Grid:
    floor = np.ones((height, width), dtype=bool)
    floor.flat[list(islice(dice.dealt(range(floor.size), RULE), round(floor.size * 0.13)))] = False
    return floor


def _tunnels(dice: Dice, width: int, height: int) -> Grid:
    floor = np.zeros((height, width), dtype=bool)
    floor[:, 1::3] = floor[1::4, :] = True
    for _ in range(3):
        x, y = dice.between(0, width - 3, RULE), dice.between(0, height - 3, RULE)
        floor[y : y + 3, x : x + 3] = True
    return floor


def _stacks(dice: Dice, width: int, height: int) -> Grid:
    floor = np.ones((height, width), dtype=bool)
    for y in range(1, height - 1, 3):
        x = dice.between(0, width - 4, RULE)
        floor[y, x : x + dice.between(3, 6, RULE)] = False
    return floor


LAYOUTS: dict[str, Callable[[Dice, int, int], Grid]] = {
    "rooms": _rooms,
    "caves": _caves,
    "hall": _hall,
    "yard": _yard,
    "tunnels": _tunnels,
    "stacks": _stacks,
}
