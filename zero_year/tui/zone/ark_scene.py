"""The Ark, drawn on a tcod console: the hull, and below it the works that it has built."""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap

from tcod.console import Console

from zero_year.engine.words import Name
from zero_year.expedition.pictures import Poster
from zero_year.text.voice import Voice
from zero_year.tui.render.art import size_of, stamp
from zero_year.tui.render.painting import GREY, MUD, PALE, light, muddy, shade
from zero_year.zone.view.values import Level, Moment

PLOT, NAMED_PLOT = (8, 3), (12, 6)  # columns and rows


def draw_ark(
    console: Console,
    voice: Voice,
    hull: Poster,
    levels: Sequence[Level],
    graves: Sequence[Name],
    moment: Moment,
) -> None:
    """A large screen names every plot. A small one has the latest works, and the next plot."""
    named = console.height >= size_of(hull.art)[1] + 2 * NAMED_PLOT[1]
    wide, high = NAMED_PLOT if named else PLOT
    columns = max(1, console.width // wide)
    rows = min(ceil(len(levels) / columns), max(1, (console.height - size_of(hull.art)[1]) // high))
    upto = max(rows * columns, sum(level.built for level in levels) + 1)
    levels = levels[:upto][-rows * columns :]
    columns = max(1, ceil(len(levels) / max(1, rows)))
    large = size_of(hull.large)
    fits = hull.large and large[0] <= console.width and large[1] + rows * high <= console.height
    art = hull.large if fits else hull.art
    spare = console.height - size_of(art)[1] - rows * high
    keel = size_of(art)[1] - 1 + min(spare, spare // 2)
    muddy(console, keel, MUD)
    stamp(console, (console.width - size_of(art)[0]) // 2, keel, hull, art)
    left, top = (console.width - columns * wide) // 2, keel + 1 + (spare > 1)
    for index, level in enumerate(levels):
        x, y = left + index % columns * wide, top + index // columns * high
        plot = level.work.art if level.built else ("", f"{level.number}", ". . .")
        colour = level.work.colour if level.built else shade(MUD, 0.7)
        lines = [(text, colour) for text in plot]
        if named:
            name = wrap(
                " / ".join(map(voice.name, level.works)), wide - 1, max_lines=3, placeholder="…"
            )
            lines += [(text, PALE if level.built else GREY) for text in name]
        console.draw_rect(x, y, wide, high, ch=ord(" "))
        for row, (text, fg) in enumerate(lines):
            console.print(x + (wide - len(text)) // 2, y + row, text, fg=fg)
    _draw_graves(console, voice, graves, keel, (console.width - size_of(art)[0]) // 2)
    light(console, moment.second, fog=moment.fog)


def _draw_graves(
    console: Console, voice: Voice, graves: Sequence[Name], keel: int, room: int
) -> None:
    """They stand on the bank, on either side of the hull, and are named where there is room."""
    for number, name in enumerate(graves):
        row, east = divmod(number, 2)
        text = f"† {voice.name(name)}"
        text = text if len(text) < room else "†"
        x = console.width - 1 - len(text) if east else 1
        console.print(x, keel - row, text, fg=PALE)
