"""Draws the character art that content keeps."""

from functools import cache
from itertools import groupby

from rich.style import Style
from rich.text import Text
from tcod.console import Console

from zero_year.expedition.pictures import Picture, Tint, rows_of
from zero_year.tui.render.painting import Rgb, shade

TINTS: dict[Tint, Rgb] = {
    "bone": (226, 216, 190),
    "ash": (160, 158, 156),
    "steel": (150, 170, 200),
    "earth": (185, 150, 105),
    "rust": (210, 125, 75),
    "blood": (240, 95, 85),
    "ember": (255, 160, 65),
    "gold": (250, 208, 110),
    "rot": (198, 217, 74),
    "moss": (120, 185, 110),
    "water": (95, 160, 230),
    "ice": (170, 230, 240),
    "violet": (205, 155, 240),
}


@cache
def size_of(art: str) -> tuple[int, int]:
    rows = rows_of(art)
    return max(map(len, rows), default=0), len(rows)


def art_lines(picture: Picture, art: str = "") -> list[Text]:
    """A picture as lines of one width. `art` is one of its other forms."""
    art = art or picture.art
    plain, accent = (
        Style(color="#{:02x}{:02x}{:02x}".format(*TINTS[tint]))
        for tint in (picture.tint, picture.accent)
    )
    width, lines = size_of(art)[0], []
    for row in rows_of(art):
        line = Text.assemble((row.ljust(width), plain))
        for x, glyph in enumerate(row):
            if glyph in picture.accented:
                line.stylize(accent, x, x + 1)
        lines.append(line)
    return lines


def centred_art(picture: Picture, width: int, art: str = "") -> list[Text]:
    lines = art_lines(picture, art)
    return [Text(" " * ((width - line.cell_len) // 2)) + line for line in lines]


def stamp(
    console: Console,
    x: int,
    bottom: int,
    picture: Picture,
    art: str = "",
    *,
    glow: float = 1,
    ink: Rgb | None = None,
) -> None:
    """Stand a picture on a console, with its last row at `bottom`.

    It hides what is behind it between the ends of each row, and keeps the background.
    """
    rows = rows_of(art or picture.art)
    plain, accent = (shade(ink or TINTS[tint], glow) for tint in (picture.tint, picture.accent))
    for y, row in enumerate(rows, bottom + 1 - len(rows)):
        left = x + len(row) - len(row.lstrip())
        for accented, run in groupby(row.lstrip(), key=picture.accented.__contains__):
            text = "".join(run)
            console.print(left, y, text, fg=accent if accented else plain)
            left += len(text)
