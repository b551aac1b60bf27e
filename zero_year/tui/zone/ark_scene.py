"""The Ark, drawn on a tcod console: the hull, and a plot for each work that it can build."""

from collections.abc import Sequence
from math import ceil

from tcod.console import Console

from zero_year.tui.appearance import Appearance
from zero_year.tui.render.painting import GOLD, GREY, PALE, light, shade, texture
from zero_year.zone.view.values import Level, Moment

HULL = (
    r"            )  )              ",
    r"        ___||_||______        ",
    r"   ____|_o_o_o_o_o_o_|_____.  ",
    r"   \  o   o   o  [n]  o   /   ",
    r"    \____________________/    ",
)
MUD, PLOT_HEIGHT = (150, 125, 90), 3


def draw_ark(
    console: Console, appearance: Appearance, levels: Sequence[Level], moment: Moment
) -> None:
    named = console.width >= 90 and console.height >= 18
    wide, high = (15, PLOT_HEIGHT + 3) if named else (8, PLOT_HEIGHT)
    columns = max(1, min(6, console.width // wide))
    rows = ceil(len(levels) / columns)
    hull = HULL[len(HULL) - max(0, min(len(HULL), console.height - rows * high)) :]
    gap = 2 if named else 0
    top = max(0, (console.height - len(hull) - gap - rows * high) // 2)
    for y in range(max(0, top + len(hull) - 1), console.height):
        grit = texture(" " * 30 + ".,", 0, y, console.width)
        console.print(0, y, grit, fg=shade(MUD, 0.4), bg=shade(MUD, 0.13))
    for row, text in enumerate(hull):
        console.print((console.width - len(text)) // 2, top + row, text, fg=GOLD)
    left = (console.width - columns * wide) // 2
    for index, level in enumerate(levels):
        x, y = left + index % columns * wide, top + len(hull) + gap + index // columns * high
        art = level.work.art if level.built else ("", f"{level.number}", ". . .")
        for row, text in enumerate(art):
            colour = level.work.colour if level.built else shade(MUD, 0.7)
            console.print(x + (wide - len(text)) // 2, y + row, text, fg=colour)
        if named:
            name = appearance.voice.name(level.opens[0])[: wide - 1]
            console.print(
                x + (wide - len(name)) // 2, y + PLOT_HEIGHT, name, fg=PALE if level.built else GREY
            )
    light(console, moment.second, fog=moment.fog)
