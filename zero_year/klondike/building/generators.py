"""One generator for each `layout` of a living site. Each has a question of its own.

A generator draws the open ground with the way in on the west, and leaves plots for set pieces.
Whatever stands in the way has a dry way round it, or one that a few bolts will find.
"""

from collections.abc import Callable
from itertools import islice, pairwise

from zero_year.engine.dice import Dice
from zero_year.expedition.compass import At, Direction
from zero_year.klondike.building.sketch import RULE, Plot, Sketch, Wish, area
from zero_year.klondike.schema.enums import Element, Habit, Tile
from zero_year.klondike.schema.set_pieces import BEAST, JUNK, SIGN

PROWLER = "C"  # a creature that is awake


def _either_end(sketch: Sketch, margin: int) -> list[int]:
    """A row near the top and one near the bottom, in a random order."""
    return sketch.dice.shuffled([margin, sketch.height - 1 - margin], RULE)


def flooded_shaft(dice: Dice) -> Sketch:
    """Two channels cross it from end to end. Swim, when the water is not live, or walk round?"""
    sketch = Sketch(dice, 53, 21)
    near, far = _either_end(sketch, 1)
    first, second = sketch.roll(4, 5), sketch.roll(6, 7)
    sketch.fill(13, 1, 39, 19)
    sketch.fill(1, 9, 12, 11)
    for left, wide, dry in ((16, first, near), (37 - second, second, far)):
        sketch.fill(left, 1, left + wide - 1, 19, Tile.WATER)
        sketch.fill(left, dry, left + wide - 1, dry, Tile.PUDDLE if dry == near else Tile.FLOOR)
        # A wall screens the catwalk, so that the way round is all the way round.
        screen = dry + (1 if dry == 1 else -1)
        sketch.fill(left, screen, left + wide - 1, screen, Tile.BARS)
    live = (16 + first // 2, 10) if sketch.chance(0.5) else (37 - second // 2 - 1, 10)
    sketch.wishes[live] = Wish(Habit.PULSE, Element.SHOCK)
    middle = 17 + first, 35 - second
    for y in range(3, 18, 4):
        sketch[sketch.roll(middle[0] + 1, middle[1] - 1), y] = Tile.WALL
    sketch.plots = [Plot(40, top, True) for top in dice.shuffled((0, 7, 14), RULE)]
    sketch.plots += [Plot(0, 0, False), Plot(0, 14, False)]
    for at in islice(sketch.spots(middle[0] + 1, 4, middle[1] - 1, 16), 1):
        sketch.wishes[at] = Wish(Habit.DRIFT, heading=Direction.N)
    sketch.scatter(BEAST, 1, middle[0], 3, middle[1], 17)
    return sketch


def field_of_signs(dice: Dice) -> Sketch:
    """Belts of faint signs cross open ground. Spend bolts on a way through, or brave the gap?"""
    sketch = Sketch(dice, 55, 19)
    sketch.fill(*sketch.inside)
    columns = ((42, True), (21, sketch.chance(0.5)), (0, False))
    for left, faces_west in columns:
        tops = dice.shuffled((0, 12), RULE)
        sketch.plots += [Plot(left, top, faces_west) for top in tops[: 1 if left == 21 else 2]]
    for left, gap in zip((16, 37), _either_end(sketch, 2), strict=True):
        for y in range(1, 18):
            shift = sketch.roll(0, 1) if abs(y - gap) > 2 else 0
            for x in range(left, left + 2 + shift) if abs(y - gap) > 1 else ():
                sketch.marks[x, y] = SIGN
        if left == 16:
            sketch.marks[left + 1, gap] = BEAST
            sketch.patch((left, gap), 5, Tile.LITTER)
        else:
            sketch.wishes[left, gap] = Wish(Habit.DRIFT, heading=Direction.E)
    for at in islice(sketch.spots(3, 2, 51, 16), 3):
        sketch.patch(at, 9, Tile.LITTER)
    for at in islice(sketch.spots(*sketch.inside), 22):
        if not any(abs(at[0] - belt) < 4 for belt in (17, 38)):
            sketch[at] = Tile.WALL
    sketch.scatter(PROWLER, 1, 21, 7, 34, 11)
    return sketch


def terraces(dice: Dice) -> Sketch:
    """Three floors, one above another. Down is a drop, and up is a long ramp. How deep to go?"""
    sketch = Sketch(dice, 55, 21)
    sketch.fill(*sketch.inside)
    sketch.plots = [Plot(42, top, True) for top in dice.shuffled((0, 7, 14), RULE)[:2]]
    ends = _either_end(sketch, 1)
    sketch.plots += [
        Plot(20, 14 if ends[1] == 1 else 0, True),
        Plot(0, 0, False),
        Plot(0, 14, False),
    ]
    for x, head in zip((15, 36), ends, strict=True):
        # The ramp runs along the foot of the cliff, from its head to the other end.
        foot = sketch.height - 1 - head
        sketch.fill(x, 1, x, 19, Tile.WALL)
        sketch.fill(x + 2, 1, x + 2, 19, Tile.WALL)
        sketch[x, head] = sketch[x + 2, foot] = Tile.FLOOR
        edge = sketch.roll(8, 10)
        sketch.fill(x, edge, x, edge + 2, Tile.LEDGE)
        sketch.fill(x + 2, edge, x + 2, edge + 2, Tile.FLOOR)
    for at in islice(sketch.spots(22, 8, 33, 12), 1):
        sketch.wishes[at] = Wish(Habit.PULL if sketch.chance(0.5) else Habit.GROW)
    for at in islice(sketch.spots(2, 7, 53, 13), 9):
        if not any(-2 < at[0] - cliff < 5 for cliff in (15, 36)):
            sketch[at] = Tile.WALL
    sketch.scatter(JUNK, 1, 19, 7, 34, 13)
    sketch.scatter(PROWLER if sketch.chance(0.5) else BEAST, 1, 39, 3, 52, 17)
    return sketch


def _tree(dice: Dice, cells: set[At], start: At) -> list[tuple[At, At]]:
    """The joins of a winding maze over a grid of cells."""
    joins, trail, left = [], [start], cells - {start}
    while trail:
        x, y = trail[-1]
        if onward := [at for at in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if at in left]:
            trail.append(dice.pick(onward, RULE))
            left.remove(trail[-1])
            joins.append(((x, y), trail[-1]))
        else:
            trail.pop()
    return joins


def sealed_rooms(dice: Dice) -> Sketch:
    """Doors hold gas in the rooms that would be the short way. Is it worth a breath or a filter?"""
    sketch = Sketch(dice, 53, 19)
    sketch.fill(1, 8, 12, 10)
    sketch[12, 8] = sketch[12, 10] = Tile.WALL
    sketch[12, 9] = Tile.SWING_DOOR
    sketch.plots = [Plot(40, top, True) for top in dice.shuffled((0, 6, 12), RULE)]
    sketch.plots += [Plot(0, 0, False), Plot(0, 12, False)]
    cells = set(area(0, 0, 3, 2))
    gassed = [(1, 1), (2, sketch.roll(0, 1) * 2)] if sketch.chance(0.5) else [(1, 1), (2, 1)]

    def box(cell: At) -> tuple[int, int, int, int]:
        return 13 + 7 * cell[0], 1 + 6 * cell[1], 18 + 7 * cell[0], 5 + 6 * cell[1]

    def door(one: At, other: At, tile: Tile) -> None:
        (left, top, right, bottom), across = box(min(one, other)), one[1] == other[1]
        at = (
            (right + 1, sketch.roll(top, bottom))
            if across
            else (sketch.roll(left, right), bottom + 1)
        )
        sketch[at] = tile

    for cell in sorted(cells):
        sketch.fill(*box(cell), Tile.GAS if cell in gassed else Tile.FLOOR)
    for one, other in _tree(dice, cells - set(gassed), (0, 1)):
        door(one, other, Tile.SWING_DOOR if sketch.chance(0.3) else Tile.FLOOR)
    for x, y in gassed:
        for other in ((x - 1, y), (x + 1, y)):
            if other not in gassed or other > (x, y):
                door((x, y), other, Tile.SWING_DOOR)
    sketch.fill(40, 1, 40, 17, Tile.WALL)
    rooms = dice.shuffled(sorted(cell for cell in cells - set(gassed) if 0 < cell[0] < 3), RULE)
    left, top, _, _ = box(rooms[0])
    sketch.wishes[left + 2, top + 2] = Wish(Habit.PULSE if sketch.chance(0.5) else Habit.FOLLOW)
    sketch.scatter(BEAST, 1, *box(rooms[1]))
    sketch.patch((box(rooms[2])[0] + 2, box(rooms[2])[1] + 2), 6, Tile.LITTER)
    return sketch


def casting_hall(dice: Dice) -> Sketch:
    """Three lanes run between the casting pits, each with its own trouble. Which, and when?"""
    sketch = Sketch(dice, 55, 21)
    sketch.fill(1, 9, 12, 11)
    sketch.fill(13, 3, 41, 17)
    sketch.plots = [Plot(42, top, True) for top in dice.shuffled((0, 7, 14), RULE)]
    sketch.plots += [Plot(0, 0, False), Plot(0, 14, False)]
    for top in (6, 12):
        sketch.fill(16, top, 38, top + 2, Tile.GAP)
        bridge = sketch.roll(24, 30)
        sketch.fill(bridge, top, bridge, top + 2, Tile.BOARDS)
    beating, oily, shutting = dice.shuffled((4, 10, 16), RULE)
    for x in (20, 34):
        sketch.wishes[x + sketch.roll(-1, 1), beating] = Wish(Habit.PULSE, Element.FIRE)
    sketch.fill(21, oily - 1, 33, oily + 1, Tile.LITTER)
    sketch.marks[sketch.roll(25, 29), oily] = BEAST
    # It leaves room to pass for a while, so this lane is a way in and no way out.
    sketch.wishes[sketch.roll(21, 24), shutting + dice.pick((-1, 1), RULE)] = Wish(Habit.GROW)
    sketch[sketch.roll(32, 36), shutting] = sketch[18, oily - 1] = Tile.CRATES
    return sketch


def maze_of_wrecks(dice: Dice) -> Sketch:
    """A maze, with crates that could be smashed and things that listen. Quick, or quiet?"""
    sketch = Sketch(dice, 54, 22)
    tops = dice.shuffled((0, 15), RULE)
    sketch.plots = [Plot(41, tops[0], True), Plot(41, tops[1], True), Plot(0, tops[1], False)]
    sketch.plots += [Plot(20, tops[0], sketch.chance(0.5)), Plot(0, tops[0], False)]

    def box(cell: At) -> tuple[int, int, int, int]:
        return 1 + 4 * cell[0], 1 + 3 * cell[1], 3 + 4 * cell[0], 2 + 3 * cell[1]

    def is_free(cell: At) -> bool:
        return not any(plot.holds(at) for plot in sketch.plots for at in area(*box(cell)))

    def wall(one: At, other: At) -> tuple[int, int, int, int]:
        left, top, right, bottom = box(min(one, other))
        if one[1] == other[1]:
            return right + 1, top, right + 1, bottom
        return left, bottom + 1, right, bottom + 1

    cells = set(filter(is_free, area(0, 0, 12, 6)))
    joins = _tree(dice, cells, (0, 3))
    for x, y in sorted(cells):
        sketch.fill(*box((x, y)))
        for other in ((x + 1, y), (x, y + 1)):
            if other in cells and sketch.chance(0.3):
                sketch.fill(*wall((x, y), other), Tile.CRATES if sketch.chance(0.7) else Tile.FLOOR)
    for one, other in joins:
        sketch.fill(*wall(one, other))
    sketch.exit = 0, 10
    for left, right in pairwise((12, 26, 40)):
        for at in islice(sketch.spots(left, 7, right, 14), 1):
            sketch.patch(at, 4, Tile.LITTER)
    for at in islice(sketch.spots(28, 7, 40, 14), 1):
        sketch.wishes[at] = Wish(Habit.FOLLOW)
    sketch.scatter(BEAST, 2, 12, 1, 40, 20)
    return sketch


GENERATORS: dict[str, Callable[[Dice], Sketch]] = {
    "tunnels": flooded_shaft,
    "yard": field_of_signs,
    "caves": terraces,
    "rooms": sealed_rooms,
    "hall": casting_hall,
    "stacks": maze_of_wrecks,
}
