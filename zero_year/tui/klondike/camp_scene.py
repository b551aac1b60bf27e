"""The camp, drawn on a tcod console: a row of buildings, with the one in question lit."""

from collections.abc import Mapping

from tcod.console import Console

from zero_year.engine.words import named
from zero_year.expedition.pictures import Building
from zero_year.text.voice import Voice
from zero_year.tui.render.art import size_of, stamp
from zero_year.tui.render.painting import BLACK, GOLD, GREY, MUD, light, muddy

UNDER = 2  # rows of ground, with the names on the first


def lit_by(buildings: Mapping[str, Building], verb: str) -> str:
    return next((key for key, building in buildings.items() if verb in building.verbs), "")


def _forms(buildings: Mapping[str, Building], width: int, height: int) -> list[str]:
    large = [building.picture.large or building.picture.art for building in buildings.values()]
    widths, heights = zip(*map(size_of, large), strict=True)
    fits = sum(widths) <= width and max(heights) + UNDER <= height
    return large if fits else [building.picture.art for building in buildings.values()]


def draw_camp(
    console: Console, voice: Voice, buildings: Mapping[str, Building], lit: str, second: int
) -> None:
    forms = _forms(buildings, console.width, console.height)
    widths, heights = zip(*map(size_of, forms), strict=True)
    gap = max(0, min(4, (console.width - sum(widths)) // len(forms)))
    base = min(console.height - UNDER, (console.height + max(heights)) // 2) - 1
    muddy(console, base + 1, MUD)
    x, names = (console.width - sum(widths) - gap * (len(forms) - 1)) // 2, []
    for (key, building), art, wide in zip(buildings.items(), forms, widths, strict=True):
        stamp(console, x, base, building.picture, art, glow=0.8 if lit and key != lit else 1)
        name = voice.title(named("building", key))[: wide + gap - 1]
        names.append((x + (wide - len(name)) // 2, name, key == lit))
        x += wide + gap
    light(console, second)
    console.print(0, base + 1, " " * console.width)
    for x, name, is_lit in names:
        console.print(x, base + 1, name, fg=BLACK if is_lit else GREY, bg=GOLD if is_lit else None)
