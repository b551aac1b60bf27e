"""The Heart: no survey, no set pieces, and one great distortion that beats in the middle of it.

Four bridges cross its moat. The Lodestar is heavy, and it rings, so the bridge that is best on the
way in is not the best on the way out.
"""

from collections.abc import Callable

from zero_year.engine.dice import Dice
from zero_year.expedition.compass import At
from zero_year.klondike.building.sketch import RULE, Sketch, Wish, area
from zero_year.klondike.schema.enums import Habit, Tile
from zero_year.klondike.schema.set_pieces import BEAST, FIND, JUNK, PRIZE, SIGN

CENTRE = 24, 14
HALL, MOAT, GALLERY = 7, 10, 13  # how far out each ring reaches
# Their shadows are the only shelter from the beat.
PILLARS = ((2, 0), (-2, 0), (0, 2), (0, -2), (4, 4), (-4, 4), (4, -4), (-4, -4))

Bridge = Callable[[Sketch, list[At]], None]  # it is given its tiles, from the outside in


def _rotten(sketch: Sketch, tiles: list[At]) -> None:
    for at in tiles:
        sketch[at] = Tile.BOARDS


def _drained(sketch: Sketch, tiles: list[At]) -> None:
    """Only the heavy get past what stands in the moat beside it."""
    (x, y), (next_x, next_y) = tiles[1], tiles[2]
    sketch.wishes[x + next_y - y, y + next_x - x] = Wish(Habit.PULL)


def _strewn(sketch: Sketch, tiles: list[At]) -> None:
    for at in tiles:
        sketch[at] = Tile.LITTER
    sketch.marks[tiles[1]] = BEAST


def _signed(sketch: Sketch, tiles: list[At]) -> None:
    dx, dy = tiles[1][0] - tiles[0][0], tiles[1][1] - tiles[0][1]
    for x, y in tiles:
        for side in (-1, 0, 1):
            at = x + side * dy, y + side * dx
            sketch[at], sketch.marks[at] = Tile.FLOOR, SIGN


def heart(dice: Dice) -> Sketch:
    x, y = CENTRE
    sketch = Sketch(dice, x + GALLERY + 2, 2 * y + 1)
    sketch.surveyed = False
    sketch.fill(1, y - 1, x - GALLERY, y + 1)
    for at in area(x - GALLERY, y - GALLERY, x + GALLERY, y + GALLERY):
        across, down = abs(at[0] - x), abs(at[1] - y)
        ring = max(across, down, (across + down) * 2 // 3)  # an octagon
        if ring <= GALLERY:
            sketch[at] = Tile.GAP if HALL < ring <= MOAT else Tile.FLOOR
    for dx, dy in PILLARS:
        sketch[x + dx, y + dy] = Tile.WALL
    bridges: list[Bridge] = dice.shuffled([_rotten, _drained, _strewn, _signed], RULE)
    for (dx, dy), bridge in zip(((-1, 0), (1, 0), (0, -1), (0, 1)), bridges, strict=True):
        tiles = [(x + dx * ring, y + dy * ring) for ring in range(MOAT, HALL, -1)]
        for at in tiles:
            sketch[at] = Tile.FLOOR
        bridge(sketch, tiles)
    sketch.wishes[CENTRE] = Wish(Habit.PULSE, heart=True)
    sketch.marks[x + sketch.roll(0, 1) * 2 - 1, y + sketch.roll(0, 1) * 2 - 1] = PRIZE
    for dx, dy in dice.shuffled([(-1, -1), (-1, 1), (1, -1), (1, 1)], RULE)[:2]:
        sketch.wishes[x + 9 * dx, y + 9 * dy] = Wish(Habit.FOLLOW)
    sketch.marks[x - GALLERY - 2, y + 1] = JUNK
    sketch.scatter(FIND, 2, x - GALLERY, y - GALLERY, x + GALLERY, y - MOAT)
    return sketch
