"""Colours, texture and light for whatever is drawn on a tcod console."""

from functools import cache, lru_cache
from zlib import crc32

import numpy as np
from rich.segment import Segment
from rich.style import Style
from tcod.console import Console
from textual.strip import Strip

from zero_year.engine.clock import HOUR
from zero_year.tui.render import palette

Rgb = tuple[int, int, int]

WHITE, BLACK, GOLD, RED = (255, 255, 255), (20, 18, 12), (250, 208, 110), (255, 105, 90)
FRIEND, GREY, PALE, UNSEEN = (130, 200, 255), (140, 138, 134), (216, 212, 200), (44, 46, 56)
MUD = (150, 125, 90)
# The colour of daylight at some hours. Between them it is blended.
HOURS = (0, 4, 5.5, 8, 17, 20, 21.5, 24)
LIGHT = np.array(
    [(0.55, 0.62, 0.9)] * 2
    + [(1, 0.8, 0.75), (1, 1, 1), (1, 1, 0.95), (1.1, 0.8, 0.6)]
    + [(0.55, 0.62, 0.9)] * 2
)


def shade(colour: Rgb, share: float) -> Rgb:
    red, green, blue = (
        int(d + (c - d) * share) for c, d in zip(colour, palette.NIGHT, strict=True)
    )
    return red, green, blue


@lru_cache(maxsize=1024)
def texture(glyphs: str, x: int, y: int, length: int) -> str:
    """A row of glyphs that looks random, but is the same every time for the same spot."""
    return "".join(glyphs[_noise(x + i, y) % len(glyphs)] for i in range(length))


@cache
def _noise(x: int, y: int) -> int:
    return crc32(f"{x * x + 7 * y} {y * y + x}".encode()) >> 7


def muddy(console: Console, top: int, colour: Rgb) -> None:
    """Bare ground, from this row down."""
    for y in range(max(0, top), console.height):
        grit = texture(" " * 30 + ".,", 0, y, console.width)
        console.print(0, y, grit, fg=shade(colour, 0.4), bg=shade(colour, 0.13))


def light(console: Console, second: int, *, fog: bool = False) -> None:
    tint = [np.interp(second / HOUR, HOURS, channel) for channel in LIGHT.T]
    for layer in (console.fg, console.bg):
        lit = (layer - np.array(palette.NIGHT)) * tint
        if fog:
            lit = lit * 0.55 + lit.mean(axis=2, keepdims=True) * 0.45
        layer[:] = np.clip(lit + palette.NIGHT, 0, 255)


def origin(centre: int, cell: int, count: int, room: int) -> int:
    """Where a row of cells begins: centred if it fits, and otherwise scrolled to `centre`."""
    if count * cell <= room:
        return (room - count * cell) // 2
    return max(room - count * cell, min(0, (room // cell // 2 - centre) * cell))


def blank(width: int, height: int) -> Console:
    console = Console(width, height)
    console.clear(fg=UNSEEN, bg=palette.NIGHT)
    return console


@cache
def _style(colours: int) -> Style:
    return Style(color=f"#{colours >> 24:06x}", bgcolor=f"#{colours & 0xFFFFFF:06x}")


def console_strips(console: Console) -> list[Strip]:
    """A tcod console as lines, with each run of one colour as one segment."""
    weights = np.array([1 << 16, 1 << 8, 1], np.int64)  # two colours take 48 bits
    colours = (console.fg @ weights << 24 | console.bg @ weights).tolist()
    strips = []
    for codes, row in zip(console.ch.tolist(), colours, strict=True):
        text = "".join(map(chr, codes))
        starts = [x for x in range(len(row)) if x == 0 or row[x] != row[x - 1]]
        ends = [*starts[1:], len(row)]
        segments = [Segment(text[a:b], _style(row[a])) for a, b in zip(starts, ends, strict=True)]
        strips.append(Strip(segments, len(row)))
    return strips
