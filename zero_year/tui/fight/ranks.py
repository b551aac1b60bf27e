"""Where each fighter stands on the stage. A lane is as wide as those in it need."""

import re
from collections.abc import Iterator, Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len

from zero_year.expedition.pictures import FIGURE, PICTURE
from zero_year.tui.fight.field import Field, Figure
from zero_year.tui.render.art import size_of

EMPTY_LANE, ROOMY_SLOT = 2, 11  # columns
NAME_WIDTHS = (16, 12, 9, 7, 5)


class Shape(NamedTuple):
    tiers: int
    body: int  # rows: a whole figure, or one for a letter
    name_rows: int
    name_width: int
    roomy: bool = False  # with gaps, and rows for what each carries and suffers

    @property
    def slot(self) -> int:
        return 1 + self.body + self.name_rows + 3 * self.roomy


class Spot(NamedTuple):
    x: int  # of its middle
    feet: int
    width: int
    name: list[str]


class Ranks(NamedTuple):
    shape: Shape
    spots: dict[int, Spot]
    lanes: list[tuple[int, int]]  # where each begins, and its width
    horizon: int


def name_lines(label: str, shape: Shape) -> list[str]:
    label = "".join(c if cell_len(c) == 1 else "?" for c in label)  # a console cell holds one
    glued = re.sub(r" (?=\d+$)", "\N{NO-BREAK SPACE}", label)  # a foe's number stays by a word
    lines = wrap(glued, shape.name_width, break_long_words=False) or [""]
    if len(lines) <= shape.name_rows and max(map(len, lines)) <= shape.name_width:
        return [line.replace("\N{NO-BREAK SPACE}", " ") for line in lines]
    name, _, number = label.rpartition(" ")
    name, number = (name, number) if number.isdecimal() else (label, "")
    return [f"{name[: shape.name_width - len(number) - 1].rstrip()}…{number}"]


def _shapes(height: int) -> Iterator[Shape]:
    for tiers in (2, 3):
        if (shape := Shape(tiers, FIGURE[1], 1, NAME_WIDTHS[0], roomy=True)).slot * tiers <= height:
            yield shape
    for body in (FIGURE[1], 1):
        for narrowest in (False, True):
            for tiers in range(1, height // (body + 2) + 1):
                name_rows = 2 if tiers * (body + 3) <= height else 1
                for width in NAME_WIDTHS[-1:] if narrowest else NAME_WIDTHS[:-1]:
                    yield Shape(tiers, body, name_rows, width)
    yield Shape(max(1, height // 3), 1, 1, 3)


def _files(figures: Sequence[Figure], shape: Shape) -> Iterator[tuple[int, list[Figure]]]:
    """Those of a lane in columns, the party's on the left, each with its width."""
    for ours in (True, False):
        side = sorted((f for f in figures if f.ours == ours), key=lambda figure: figure.id)
        count = ceil(len(side) / shape.tiers)
        for file in (side[n::count] for n in range(count)):
            bodies = [size_of(f.looks.figure)[0] if shape.body > 1 else 3 for f in file]
            names = [len(line) for f in file for line in name_lines(f.label, shape)]
            yield 1 + max(ROOMY_SLOT if shape.roomy else 4, *bodies, *names), file


def form_ranks(field: Field, width: int, height: int) -> Ranks:
    """The roomiest shape that fits, and one that cuts no name if there is any."""
    lanes = [[f for f in field.figures if f.lane == lane] for lane in range(len(field.lanes))]
    best = None
    for shape in _shapes(height):
        if best and shape.body < best[0].body:
            break
        files = [list(_files(figures, shape)) for figures in lanes]
        needs = [max(EMPTY_LANE, sum(wide for wide, _ in lane)) for lane in files]
        if sum(needs) <= width:
            whole = all("…" not in name_lines(f.label, shape)[0] for f in field.figures)
            best = (shape, files, needs) if whole or not best else best
            if whole:
                break
    shape, files, needs = best or (shape, files, needs)
    needs = _shared_out(needs, width)
    below = max(0, height - shape.tiers * shape.slot - PICTURE[1]) // 3
    horizon = height - below - shape.tiers * shape.slot
    spots, edges, left = {}, [], 0
    for need, lane in zip(needs, files, strict=True):
        edges.append((left, need))
        x = left + (need - sum(wide for wide, _ in lane)) // 2
        for wide, file in lane:
            top = horizon + shape.roomy + (shape.tiers - len(file)) * shape.slot // 2
            for tier, figure in enumerate(file):
                feet = top + tier * shape.slot + shape.body
                spots[figure.id] = Spot(
                    x + (wide + 1) // 2, feet, wide, name_lines(figure.label, shape)
                )
            x += wide
        left += need
    return Ranks(shape, spots, edges, horizon)


def _shared_out(needs: list[int], width: int) -> list[int]:
    """Spare columns go to the narrowest lanes."""
    needs = needs.copy()
    for _ in range(width - sum(needs)):
        needs[needs.index(min(needs))] += 1
    return needs
