"""What the symbols on a site's map stand for: beside the map if there is room, or under it."""

from collections.abc import Iterable
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from tcod.console import Console

from zero_year.engine.words import named
from zero_year.expedition.compass import steps_between
from zero_year.klondike.view.values import SiteMap
from zero_year.text.klondike.describe import features
from zero_year.text.voice import Voice
from zero_year.tui.klondike.site_map import MARKS, TILES, ZONES, glyph_of
from zero_year.tui.render.painting import PALE, Rgb, shade

LEGEND_WIDTH = 21


class Symbol(NamedTuple):
    glyph: str
    meaning: str
    fg: Rgb
    bg: Rgb | None


def symbols(voice: Voice, site: SiteMap) -> list[Symbol]:
    """A symbol for each sort of thing that has been seen in a site, the nearest first."""
    found = []
    for mark in site.marks:
        _, fg, bg = MARKS[mark.sort]
        meaning = voice.name(named("legend", "glint") if mark.sort == "glint" else mark.name)
        doing = f": {voice.fact(mark.doing)}" if mark.doing else ""
        if mark.sort != "prospector":
            found.append((mark.at, Symbol(glyph_of(mark), meaning + doing, fg, bg)))
    for zone, (glyph, fg, bg) in ZONES.items() if site.visit else ():
        if tiles := getattr(site.visit, zone):
            nearest = min(sorted(tiles), key=partial(steps_between, site.at))
            found.append((nearest, Symbol(glyph, voice.say(f"legend-{zone}"), fg, bg)))
    for at, tile in features(site):
        glyph, fg, behind = TILES[tile]
        meaning = voice.name(named("legend", tile.name.lower()))
        found.append((at, Symbol(glyph, meaning, fg, shade(fg, behind))))
    found.sort(key=lambda one: steps_between(site.at, one[0]))
    return list(dict.fromkeys(symbol for _, symbol in found))


def draw_legend(console: Console, listed: Iterable[Symbol]) -> None:
    x, y = console.width - LEGEND_WIDTH + 1, 0
    for symbol in listed:
        lines = wrap(symbol.meaning, LEGEND_WIDTH - 3)
        if y + len(lines) > console.height:
            return
        console.print(x, y, symbol.glyph, fg=symbol.fg, bg=symbol.bg)
        console.print(x + 2, y, "\n".join(lines), fg=shade(PALE, 0.8))
        y += len(lines)
