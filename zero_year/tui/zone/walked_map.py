"""The Zone as the party walked it, at whatever scale fits."""

from math import ceil

from tcod.console import Console

from zero_year.tui.render.painting import BLACK, GOLD, WHITE, shade, texture
from zero_year.tui.zone.sector_map import LANDMARK
from zero_year.zone.view.party_view import ZoneView


def draw_walked(console: Console, view: ZoneView, *, ascii_only: bool) -> None:
    """Where several sectors share a cell, the one that mattered most is drawn last."""
    width, height = view.size
    seen = [place for y in range(height) for x in range(width) if (place := view.place(x, y))]
    xs, ys = zip(*(place.at for place in seen), strict=True)
    columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    high = min(2, console.height // rows) or console.height / rows
    wide = min(2 * ceil(high) + 1, console.width // columns) or console.width / columns
    left, top = (console.width - wide * columns) // 2, (console.height - high * rows) // 2
    for place in sorted(seen, key=lambda place: (place.home, place.is_landmark, place.walked)):
        x = int(left + (place.at[0] - min(xs)) * wide)
        y = int(top + (place.at[1] - min(ys)) * high)
        kind, (fg, bg) = place.kind, (0.8, 0.4) if place.walked else (0.4, 0.1)
        for row in range(y, y + ceil(high)):
            glyphs = " " if place.walked else kind.ascii if ascii_only else kind.glyphs
            text = texture(glyphs, x, row, ceil(wide))
            console.print(x, row, text, fg=shade(kind.colour, fg), bg=shade(kind.colour, bg))
        x, y = x + (ceil(wide) - 1) // 2, y + (ceil(high) - 1) // 2
        if place.home:
            console.print(x, y, "⌂", fg=BLACK, bg=GOLD)
        elif place.is_landmark:
            console.print(x, y, "A" if ascii_only else "▲", fg=BLACK, bg=LANDMARK)
        elif place.walked:
            console.print(x, y, "o" if ascii_only else "●" if place.explored else "•", fg=WHITE)
