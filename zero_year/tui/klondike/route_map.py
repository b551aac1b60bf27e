"""The map of routes, drawn on a tcod console.

Places stand in ranks, from the camp in the west. A route runs level out of its place, crosses to
its row in the gap between two ranks, and runs level in. So names have room, and nothing tangles.
"""

from collections.abc import Container
from itertools import product
from textwrap import wrap

import numpy as np
from tcod.console import Console

from zero_year.expedition.compass import At
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import MapPlace, MapRoute
from zero_year.text.voice import Voice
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
KEY = (
    *(("★", "goal"), ("▲", "site"), ("● ═", "visited"), ("2d6", "hours")),
    *(("≈", "well"), ("✦", "rumour"), ("#", "closed")),
    *((mark, f"ground-{ground or 'unknown'}") for ground, (mark, _) in GROUNDS.items() if mark),
)
WALKED = {"─": "═", "│": "║"}
LAND, GLOW = (85, 150, 105), (175, 95, 175)
# From the camp to the Heart: forest, then ruins, then bare rock.
SCENERY = ("♠♠♣,      ", "♠,▖▗       ", "▖▗▙,         ", "^^,          ")
# Columns from rank to rank. Under the first, there is room only for the names in question.
PITCH, USUAL_PITCH, WIDEST_PITCH = 13, 16, 20
MARGIN, WIDEST_APART = 4, 6  # columns beside the outer ranks, and rows between two places
TALL = 14  # rows, from which there are four between two places
HORIZON = 12  # columns: how far the land is drawn round a known place


def columns_for_all(view: KlondikeView) -> int:
    """How wide the map must be to name every place that the crew knows."""
    return max(depth for depth, _ in view.ranks().values()) * PITCH + 2 * MARGIN + 1


class RouteMap:
    def __init__(
        self, console: Console, voice: Voice, view: KlondikeView, focus: int | None, *, whole: bool
    ) -> None:
        """It keeps the crew and `focus` in view, or the `whole`, at a smaller scale if it must."""
        self.console, self.voice, self.view = console, voice, view
        self.places, self._ranks = view.places(), view.ranks()
        deepest = max(1, *(depth for depth, _ in self._ranks.values()))
        span = console.width - 2 * MARGIN - 1
        here, level = self._ranks[view.position().place]
        there = self._ranks[focus][0] if focus else here
        pitch = min(WIDEST_PITCH, span // deepest) if span // deepest >= PITCH else USUAL_PITCH
        in_view = deepest if whole else max(2, abs(there - here))
        self._pitch = max(2, min(pitch, span // in_view))
        shown = span // self._pitch
        first = max(0, min(max(min(here - (shown > 1), there), there - shown), deepest - shown))
        left = (console.width - min(shown, deepest) * self._pitch) // 2 - first * self._pitch
        reach = max(3, *(abs(level) for _, level in self._ranks.values()))
        apart = max(2, min(WIDEST_APART, (console.height - 2) // reach))
        top = (console.height - reach * apart - 1) // 2
        if top < 0:
            top = max(2 * top, min(0, console.height // 2 - (level + reach) * apart // 2))
        self.cells = {
            key: (left + depth * self._pitch, top + (level + reach) * apart // 2)
            for key, (depth, level) in self._ranks.items()
        }
        self._taken: set[At] = set()
        self._named: set[At] = set()

    def draw(self, way: Container[int], star: int | None, cursor: int | None) -> None:
        roads, position = self.view.roads(), self.view.position()
        self._land()
        for road in sorted(roads.values(), key=lambda road: (road.id in way, road.walked)):
            self._trail(road, road.id in way)
        for place in self.places.values():
            self._place(place, place.wanted, place.id == cursor)
        first = (cursor, star, position.place)
        for place in sorted(self.places.values(), key=lambda place: place.id not in first):
            matters = place.id in first[:2] or (place.visited and self.console.height >= TALL)
            has_room = self._pitch >= PITCH or (matters and self.console.width > 2 * PITCH)
            if self._is_shown(place.id) and has_room:
                self._name(place, bright=place.id in first)
        # On a small map, dice are written only on the routes that are in question.
        near = [r for r in roads.values() if r.id in way or (cursor or position.place) in r.ends]
        others = [r for r in roads.values() if r not in near and self.console.height >= TALL]
        for road in near + others if self._pitch >= PITCH else ():
            self._dice(road)
        self._scenery()
        at = self.cells[position.place]
        if position.route:
            road = roads[position.route]
            line = [at for at, _ in self._line(road)][
                :: 1 if position.place == road.ends[0] else -1
            ]
            at = line[round(position.share * (len(line) - 1))]
        self._write(*at, "@", BLACK, WHITE)
        self._signposts(star)

    def _is_shown(self, place: int) -> bool:
        return 0 <= self.cells[place][0] < self.console.width

    def _signposts(self, star: int | None) -> None:
        """Arrows at the edges to the camp and the goal, if they are off the map."""
        home = next(place.id for place in self.places.values() if place.home)
        for place, glyph in ((home, "⌂"), (star, "★")):
            if place and not self._is_shown(place):
                x, y = self.cells[place]
                x, text = (0, f"◂{glyph}") if x < 0 else (self.console.width - 2, f"{glyph}►")
                self._write(x, y, text, BLACK, GOLD)

    def _land(self) -> None:
        """Tint the land, which fades into the dark away from the places that the crew knows."""
        console = self.console
        ys, xs = np.mgrid[: console.height, : console.width]
        apart = [np.hypot(xs - x, 2 * (ys - y)) for x, y in self.cells.values()]
        nearness = 1.4 - np.min(apart, axis=0) / HORIZON
        # Few shades, so that a line is painted in few runs.
        self._known = np.ceil(np.clip(nearness, 0, 1) * 2) / 2
        camp = min(x for x, _ in self.cells.values())
        self._depths = np.clip((xs - camp) // (2 * self._pitch), 0, len(SCENERY) - 1)
        east, night = (self._depths / (len(SCENERY) - 1))[..., None], np.array(palette.NIGHT)
        colour = (1 - east) * LAND + east * GLOW - night
        console.bg[:] = night + colour * 0.17 * self._known[..., None]
        console.fg[:] = night + colour * 0.36 * self._known[..., None]
        light(console, self.view.moment().second)

    def _scenery(self) -> None:
        near = [(dx, dy) for dx in range(-2, 3) for dy in (-1, 0, 1)]
        clear = {(x + dx, y + dy) for x, y in self._taken for dx, dy in near}
        camp = min(x for x, _ in self.cells.values())
        for y, x in np.argwhere(self._known > 0).tolist():
            if (x, y) not in clear:
                self.console.ch[y, x] = ord(texture(SCENERY[self._depths[y, x]], x - camp, y, 1))

    def _line(self, road: MapRoute) -> list[tuple[At, str]]:
        (x0, y0), (x1, y1) = (self.cells[end] for end in road.ends)
        if x0 == x1:
            way = 1 if y1 > y0 else -1
            return [((x0, y), "│") for y in range(y0, y1 + way, way)]
        way, rows = (1 if y1 > y0 else -1), max(0, abs(y1 - y0) - 1) or int(y0 != y1)
        across = min(rows, max(1, x1 - x0 - 3))
        start = x0 + (x1 - x0 - across + 1) // 2
        slope = [(start + n * across // rows, y0 + way * (n + 1)) for n in range(rows)]
        return [
            *(((x, y0), "─") for x in range(x0, start)),
            *((at, "╲" if way > 0 else "╱") for at in slope),
            *(((x, y1), "─") for x in range(start + across, x1 + 1)),
        ]

    def _trail(self, road: MapRoute, chosen: bool) -> None:
        colour, glow = GROUNDS[road.ground][1], 0.95 if road.walked else 0.55
        fg, bg = (WHITE, shade(colour, 0.4)) if chosen else (shade(colour, glow), None)
        for at, glyph in self._line(road):
            glyph = "·" if road.closed else WALKED.get(glyph, glyph) if road.walked else glyph
            self._write(*at, glyph, fg, bg)
        if road.closed or road.closing:
            line = self._line(road)
            at, _ = line[min(2, len(line) // 2)]
            self._write(*at, "#", BLACK if road.closed else RED, RED if road.closed else None)

    def _write(self, x: int, y: int, text: str, fg: Rgb, bg: Rgb | None = None) -> None:
        self.console.print(x, y, text, fg=fg, bg=bg)
        self._taken.update((x + n, y) for n in range(len(text)))

    def _dice(self, road: MapRoute) -> None:
        """In a level route, or beside the slope of another, as low as there is room."""
        (mark, colour), line = GROUNDS[road.ground], self._line(road)
        text, slope = f"{road.dice}d6{mark}", [(at, glyph) for at, glyph in line if glyph != "─"]
        (x, y), _ = line[len(line) // 2]
        spots = [
            (x + 1 if (glyph != "╱") == above else x - len(text), y)
            for above in (True, False)
            for (x, y), glyph in sorted(slope, key=lambda one: -one[0][1])
        ]
        free = (
            at for at in spots if not {(at[0] + n, at[1]) for n in range(len(text))} & self._taken
        )
        x, y = next(free, (-1, -1) if slope else (x - 2, y))
        if 0 <= x <= self.console.width - len(text):
            self._write(x, y, text, colour)

    def _place(self, place: MapPlace, starred: bool, pointed: bool) -> None:
        x, y = self.cells[place.id]
        marks = {
            "⌂": place.home,
            "★": starred,
            "✦": place.rumour,
            "▲": place.site and not place.looted,
            "●": place.visited,
        }
        glyph = next((glyph for glyph, holds in marks.items() if holds), "o")
        colour = (
            GOLD if place.home or starred else GROUNDS[place.ground][1] if place.visited else PALE
        )
        token = f"[{glyph}]" if pointed else f" {glyph} " if self._pitch >= PITCH else glyph
        if place.well and len(token) > 1 and not pointed:
            token = f" {glyph}≈"
        self._write(x - len(token) // 2, y, token, BLACK, WHITE if pointed else shade(colour, 0.85))

    def _name(self, place: MapPlace, *, bright: bool) -> None:
        """Always just under its place, so that it is never taken for another's."""
        name, (x, y) = self.voice.title(place.name), self.cells[place.id]
        barred = self._named | (set() if bright else self._taken - {(x, y + 1), (x, y + 2)})
        broken = [wrap(name, len(name) - 1, break_long_words=False)] * (self.console.height >= TALL)
        cut = ([f"{name[:length].rstrip()}…"] for length in range(len(name) - 2, 2, -1))
        for parts, shift in product(([name], *broken, *cut), (0, -1, 1, -2, 2)):
            lines = [
                (
                    max(0, min(x + shift - (len(part) - 1) // 2, self.console.width - len(part))),
                    row,
                    part,
                )
                for row, part in enumerate(parts, y + 1)
            ]
            if not any(
                (left + n, row) in barred for left, row, part in lines for n in range(len(part))
            ):
                for left, row, part in lines:
                    self._write(left, row, part, WHITE if bright else shade(PALE, 0.75))
                    self._named.update((left + n, row) for n in range(-1, len(part) + 1))
                return
