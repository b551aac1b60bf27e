"""The map of routes, drawn on a tcod console."""

from collections.abc import Container, Iterator
from itertools import pairwise
from textwrap import wrap

import numpy as np
import tcod
from tcod.console import Console

from zero_year.expedition.compass import At
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import MapPlace, MapRoute
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.render.painting import BLACK, GOLD, PALE, RED, WHITE, Rgb, light, shade, texture

# A route's ground shows in the mark after its dice, as well as in its colour.
GROUNDS: dict[Ground | None, tuple[str, Rgb]] = {
    Ground.CLEAN: ("", (140, 205, 150)),
    Ground.RESIDUAL: ("'", (210, 210, 150)),
    Ground.CONTAMINATED: ("!", (240, 175, 70)),
    Ground.HOT: ("×", RED),
    None: ("?", (150, 153, 165)),
}
LAND, GLOW = (85, 150, 105), (175, 95, 175)
# From the camp to the Heart: forest, then ruins, then bare rock.
SCENERY = ("♠♠♣,      ", "♠,▖▗       ", "▖▗▙,         ", "^^,          ")
CORNERS = {(1, 1): "╭", (-1, 1): "╮", (1, -1): "╰", (-1, -1): "╯"}
NAMED_FROM = 60  # columns: on a narrower map, only the places in question have names
HORIZON = 0.15  # of the map's width: how far the land is drawn round a known place


def _squared(line: list[At]) -> list[At]:
    """The same line with a corner in each diagonal step, so it draws as one unbroken stroke."""
    return [*dict.fromkeys(at for (x, y), to in pairwise(line) for at in ((x, y), (to[0], y), to))]


def _stroke(before: At, at: At, after: At) -> str:
    across, down = (before[n] + after[n] - 2 * at[n] for n in (0, 1))
    return CORNERS.get((across, down), "─" if before[1] == after[1] else "│")


class RouteMap:
    def __init__(self, console: Console, appearance: Appearance, view: KlondikeView) -> None:
        self.console, self.appearance, self.view = console, appearance, view
        self.places, self.roomy = view.places(), console.width >= 90 and console.height >= 18
        margin = 5 if self.roomy else 1
        self.cells = {
            key: (
                margin + place.at[0] * (console.width - 2 * margin - 1) // 100,
                min(console.height - 1, place.at[1] * console.height // 100),
            )
            for key, place in self.places.items()
        }
        self._written: set[At] = set()  # what a name must not cover
        self._trails: set[At] = set()  # and what it would rather not

    def draw(self, way: Container[int], star: int | None, cursor: int | None) -> None:
        view = self.view
        roads, position = view.roads(), view.position()
        self._land()
        for road in sorted(roads.values(), key=lambda road: road.id in way):
            self._trail(road, road.id in way)
        for place in self.places.values():
            self._place(place, place.id == star, place.id == cursor)
        for road in roads.values():
            self._dice(road)
        first = (cursor, star, position.place)
        for place in sorted(self.places.values(), key=lambda place: place.id not in first):
            if place.id in first or self.console.width >= NAMED_FROM:
                self._name(place, bright=place.id in first)
        if self.roomy:
            self._scenery()
        at = self.cells[position.place]
        if position.route:
            line = self._line(roads[position.route], position.place)
            at = line[round(position.share * (len(line) - 1))]
        self.console.print(*at, "@", fg=BLACK, bg=WHITE)

    def _land(self) -> None:
        """Tint the land, which fades into the dark away from the places that the crew knows."""
        console = self.console
        ys, xs = np.mgrid[: console.height, : console.width]
        apart = [np.hypot(xs - x, 2 * (ys - y)) for x, y in self.cells.values()]
        nearness = 1.4 - np.min(apart, axis=0) / (HORIZON * console.width)
        # Few shades, so that a line is painted in few runs.
        self._known = np.ceil(np.clip(nearness, 0, 1) * 2) / 2
        east, night = (xs * 8 // console.width / 7)[..., None], np.array(palette.NIGHT)
        colour = (1 - east) * LAND + east * GLOW - night
        console.bg[:] = night + colour * 0.17 * self._known[..., None]
        console.fg[:] = night + colour * 0.36 * self._known[..., None]
        light(console, self.view.moment().second)

    def _scenery(self) -> None:
        console, drawn = self.console, self._written | self._trails
        clear = {(x + dx, y) for x, y in drawn for dx in range(-2, 3)}
        for y, x in np.argwhere(self._known == 1).tolist():
            if (x, y) not in clear:
                console.ch[y, x] = ord(texture(SCENERY[x * len(SCENERY) // console.width], x, y, 1))

    def _line(self, road: MapRoute, start: int) -> list[At]:
        one, other = (self.cells[end] for end in road.ends)
        line = [(x, y) for x, y in tcod.los.bresenham(one, other).tolist()]
        return line if start == road.ends[0] else line[::-1]

    def _trail(self, road: MapRoute, chosen: bool) -> None:
        colour, glow = GROUNDS[road.ground][1], 0.9 if road.walked else 0.6
        fg, bg = (WHITE, shade(colour, 0.4)) if chosen else (shade(colour, glow), None)
        line = _squared(self._line(road, road.ends[0]))
        for before, at, after in zip(line, line[1:], line[2:], strict=False):
            self.console.print(*at, _stroke(before, at, after), fg=fg, bg=bg)
            self._trails.add(at)

    def _span(self, x: int, y: int, text: str) -> set[At]:
        return {(x + n, y) for n in range(len(text))}

    def _write(self, x: int, y: int, text: str, fg: Rgb, bg: Rgb | None = None) -> None:
        self.console.print(x, y, text, fg=fg, bg=bg)
        self._written |= self._span(x, y, text)

    def _dice(self, road: MapRoute) -> None:
        """Write a route's dice, as near to its middle as there is room."""
        (mark, colour), line = GROUNDS[road.ground], self._line(road, road.ends[0])
        text = f"{road.dice}d6{mark}" if self.roomy else f"{road.dice}{mark}"
        order = sorted(range(len(line)), key=lambda n: abs(n - len(line) // 2))
        spots = [(line[n][0] - (len(text) - 1) // 2, line[n][1]) for n in order]
        free = (at for at in spots if not self._span(*at, text) & self._written)
        self._write(*next(free, spots[0]), text, colour)

    def _place(self, place: MapPlace, starred: bool, pointed: bool) -> None:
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
        token = f"[{glyph}]" if pointed else f" {glyph} " if self.roomy else glyph
        self._write(x - len(token) // 2, y, token, BLACK, WHITE if pointed else shade(colour, 0.85))

    def _name(self, place: MapPlace, *, bright: bool) -> None:
        """Write a place's name where it hides least. On a small map, it must hide nothing."""
        costs = [
            (len(cells & self._trails), lines)
            for lines in self._berths(place)
            if (cells := {at for x, y, text in lines for at in self._span(x, y, text)})
            and not {(x + dx, y) for x, y in cells for dx in (-1, 0, 1)} & self._written
            and all(0 <= y < self.console.height for _, y in cells)
        ]
        hidden, lines = min(costs, key=lambda cost: cost[0], default=(0, []))
        if self.roomy or not hidden:
            for line in lines:
                self._write(*line, WHITE if bright else shade(PALE, 0.75))

    def _berths(self, place: MapPlace) -> Iterator[list[tuple[int, int, str]]]:
        """The spots for a name, the best first: under its place or over it, whole or broken."""
        name, (x, y) = self.appearance.voice.title(place.name), self.cells[place.id]
        for parts in ([name], wrap(name, len(name) * 2 // 3 + 1, break_long_words=False)):
            for shift in (1, 0, 2):
                for top in (y + 1, y - len(parts)):
                    yield [
                        (self._inside(x - (len(part) - 1) * shift // 2, part), top + n, part)
                        for n, part in enumerate(parts)
                    ]

    def _inside(self, x: int, text: str) -> int:
        return max(0, min(x, self.console.width - len(text)))
