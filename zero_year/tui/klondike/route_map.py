"""The map of routes, drawn on a tcod console."""

from collections.abc import Container
from itertools import pairwise

import tcod
from tcod.console import Console

from zero_year.expedition.compass import At
from zero_year.klondike.sights import Landing, Road
from zero_year.klondike.terms import Ground
from zero_year.klondike.view import KlondikeView
from zero_year.tui.look import Look
from zero_year.tui.painting import BLACK, GOLD, PALE, RED, WHITE, Rgb, light, shade

# A route's ground shows in the mark after its dice, as well as in its colour.
GROUNDS: dict[Ground | None, tuple[str, Rgb]] = {
    Ground.CLEAN: ("", (140, 205, 150)),
    Ground.RESIDUAL: ("'", (210, 210, 150)),
    Ground.CONTAMINATED: ("!", (240, 175, 70)),
    Ground.HOT: ("×", RED),
    None: ("?", (150, 153, 165)),
}
LAND, GLOW = (85, 120, 100), (150, 95, 150)


class RouteMap:
    def __init__(self, console: Console, look: Look, view: KlondikeView) -> None:
        self.console, self.look, self.view = console, look, view
        self.places, self.named = view.places(), console.width >= 90 and console.height >= 18
        margin = 7 if self.named else 1
        self.cells = {
            key: (
                margin + place.at[0] * (console.width - 2 * margin - 1) // 100,
                min(console.height - 1, place.at[1] * console.height // 100),
            )
            for key, place in self.places.items()
        }

    def draw(self, way: Container[int], star: int | None, cursor: int | None) -> None:
        console, view = self.console, self.view
        for x in range(console.width):
            share = x / console.width
            red, green, blue = (int(a + (b - a) * share) for a, b in zip(LAND, GLOW, strict=True))
            console.bg[:, x] = shade((red, green, blue), 0.16)
        light(console, view.moment().second)
        roads, position = view.roads(), view.position()
        for road in sorted(roads.values(), key=lambda road: road.id in way):
            self._road(road, road.id in way)
        for place in self.places.values():
            self._place(place, place.id == star, place.id == cursor)
        at = self.cells[position.place]
        if position.route:
            line = self._line(roads[position.route], position.place)
            at = line[round(position.share * (len(line) - 1))]
        console.print(*at, "@", fg=BLACK, bg=WHITE)

    def _line(self, road: Road, start: int) -> list[At]:
        one, other = (self.cells[end] for end in road.ends)
        line = [(x, y) for x, y in tcod.los.bresenham(one, other).tolist()]
        return line if start == road.ends[0] else line[::-1]

    def _road(self, road: Road, chosen: bool) -> None:
        (mark, colour), line = GROUNDS[road.ground], self._line(road, road.ends[0])
        fg, bg = (
            (colour, shade(WHITE, 0.25))
            if chosen
            else (shade(colour, 0.75 if road.walked else 0.5), None)
        )
        for (x, y), (next_x, next_y) in pairwise(line):
            stroke = (
                "─"
                if next_y == y
                else "│"
                if next_x == x
                else "╲"
                if (next_y > y) == (next_x > x)
                else "╱"
            )
            self.console.print(x, y, stroke, fg=fg, bg=bg)
        x, y = line[len(line) // 2]
        self.console.print(x, y, f"{road.dice}{'d' * self.named}{mark}", fg=colour, bg=bg)

    def _place(self, place: Landing, starred: bool, pointed: bool) -> None:
        x, y = self.cells[place.id]
        glyph = (
            "⌂"
            if place.home
            else "★"
            if starred
            else "▲"
            if place.site and not place.looted
            else "●"
            if place.visited
            else "o"
        )
        colour = (
            GOLD if place.home or starred else GROUNDS[place.ground][1] if place.visited else PALE
        )
        token = f"[{glyph}]" if pointed else f" {glyph} " if self.named else glyph
        self.console.print(
            x - len(token) // 2, y, token, fg=BLACK, bg=WHITE if pointed else shade(colour, 0.85)
        )
        if self.named:
            name = self.look.voice.title(place.name)[:14]
            self.console.print(max(0, x - len(name) // 2), y + 1, name, fg=PALE)
