"""The map of sectors, drawn on a tcod console and lit by the hour."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tcod.console import Console

from zero_year.expedition.compass import At
from zero_year.tui.render import palette
from zero_year.tui.render.painting import (
    BLACK,
    GOLD,
    RED,
    WHITE,
    Rgb,
    light,
    origin,
    shade,
    texture,
)
from zero_year.zone.schema.enums import Loot
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.values import Place

LANDMARK = (205, 155, 240)
HUNTER = (190, 40, 40)
LOOT = dict.fromkeys(Loot, (216, 212, 200)) | {
    Loot.WATER: (95, 160, 230),
    Loot.FOOD: (210, 170, 90),
    Loot.MEDICINE: (240, 140, 140),
    Loot.RELIC: LANDMARK,
}
ROT_COLOURS = ((140, 225, 140), (205, 205, 190), (235, 235, 70), RED)

# Each mark, its ASCII form, and the id of its meaning.
KEY = (
    ("★", "*", "goal"),
    ("▲", "A", "landmark"),
    ("●", "L", "lead"),
    ("⌂", "H", "outpost"),
    ("×", "X", "hunter"),
    ("!", "!", "threat"),
    ("0-3", "0-3", "rot"),
    ("?", "?", "rot-felt"),
    ("+ ✓", "+ x", "walked"),
    ("$", "$", "things"),
)


class Camera(NamedTuple):
    """Where the map's corner lies on the console, and how many cells a sector takes."""

    left: int
    top: int
    wide: int
    high: int

    @classmethod
    def on(cls, focus: At, size: At, width: int, height: int) -> "Camera":
        high = 3 if height >= size[1] * 3 else 2 if height >= 22 else 1
        wide = max(4, min(width // size[0], 1 + high * 2))

        return cls(
            origin(focus[0], wide, size[0], width),
            origin(focus[1], high, size[1], height),
            wide,
            high,
        )

    def corner(self, at: At) -> At:
        return self.left + at[0] * self.wide, self.top + at[1] * self.high

    def sector_at(self, x: int, y: int) -> At:
        return (x - self.left) // self.wide, (y - self.top) // self.high


def draw_map(
    console: Console,
    camera: Camera,
    view: ZoneView,
    path: Iterable[At],
    stars: Iterable[At],
    cursor: At | None,
    *,
    ascii_only: bool,
) -> None:
    (first_x, first_y) = camera.sector_at(0, 0)
    (last_x, last_y) = camera.sector_at(console.width - 1, console.height - 1)
    places = []
    for y in range(max(0, first_y), min(view.size[1], last_y + 1)):
        for x in range(max(0, first_x), min(view.size[0], last_x + 1)):
            if place := view.place(x, y):
                places.append(place)
                _ground(console, camera, place, ascii_only)
            else:
                left, top = camera.corner((x, y))
                console.print(left + camera.wide // 2, top + camera.high // 2, "·")
    light(console, view.moment().second, fog=view.moment().fog)
    for place in places:
        _marks(console, camera, place, ascii_only)
    for at in path:
        _token(console, camera, at, "o" if ascii_only else "•", WHITE)
    for place in places:
        if place.landmark:
            _token(console, camera, place.at, "A" if ascii_only else "▲", BLACK, LANDMARK)
        elif place.lead:
            _token(
                console, camera, place.at, "L" if ascii_only else "●", BLACK, LOOT[place.lead[0]]
            )
        elif place.outpost:
            _token(console, camera, place.at, "H" if ascii_only else "⌂", BLACK, ROT_COLOURS[0])
        if place.home:
            left, top = camera.corner(place.at)
            console.draw_rect(left, top, camera.wide, camera.high, ch=ord(" "), bg=GOLD)
            _token(console, camera, place.at, "[H]" if ascii_only else "[⌂]", BLACK, GOLD)
    for hunter in view.hunters():
        _token(console, camera, hunter.at, "X" if ascii_only else "×", WHITE, HUNTER)
    for at in stars:
        _goal(console, camera, at)
    _token(console, camera, view.position, "@", BLACK, WHITE)
    if cursor:
        left, top = camera.corner(cursor)
        for row in range(camera.high):
            console.print(left, top + row, "[", fg=BLACK, bg=GOLD)
            console.print(left + camera.wide - 1, top + row, "]", fg=BLACK, bg=GOLD)


def _ground(console: Console, camera: Camera, place: Place, ascii_only: bool) -> None:
    left, top = camera.corner(place.at)
    glyphs = place.kind.ascii if ascii_only else place.kind.glyphs
    text, fg, bg = _patch(place.at, camera[2:], glyphs, place.kind.colour, place.walked)
    console.print(left, top, text, fg=fg, bg=bg)


@lru_cache(maxsize=1024)
def _patch(at: At, size: At, glyphs: str, colour: Rgb, walked: bool) -> tuple[str, Rgb, Rgb]:
    (x, y), (wide, high) = at, size
    fg, bg = (0.95, 0.3) if walked else (0.62, 0.15)
    bg += 0.03 * ((x + y) % 2)  # a faint chequer, for counting sectors
    rows = (texture(glyphs, x * wide, y * high + row, wide) for row in range(high))
    return "\n".join(rows), shade(colour, fg), shade(colour, bg)


def _marks(console: Console, camera: Camera, place: Place, ascii_only: bool) -> None:
    if place.home:
        return
    left, top = camera.corner(place.at)
    right, bottom = left + camera.wide - 1, top + camera.high - 1
    if place.rot is not None:
        console.print(left, top, str(place.rot), fg=ROT_COLOURS[place.rot], bg=palette.NIGHT)
    elif place.sickening:
        console.print(left, top, "?", fg=BLACK, bg=ROT_COLOURS[2])
    if place.threat:
        console.print(right, bottom, "!", fg=BLACK, bg=RED)
    elif place.has_items:
        console.print(right, bottom, "$", fg=GOLD, bg=palette.NIGHT)
    elif place.walked:
        mark = ("x" if ascii_only else "✓") if place.explored else "+"
        console.print(right, bottom, mark, fg=ROT_COLOURS[1])


def _token(
    console: Console, camera: Camera, at: At, text: str, fg: Rgb, bg: Rgb | None = None
) -> None:
    left, top = camera.corner(at)
    console.print(
        left + (camera.wide - len(text)) // 2, top + (camera.high - 1) // 2, text, fg=fg, bg=bg
    )


def _goal(console: Console, camera: Camera, at: At) -> None:
    """Draw the goal's star or, if it is off the screen, an arrow at the nearest edge."""
    left, top = camera.corner(at)
    x, y = left + (camera.wide - 1) // 2, top + (camera.high - 1) // 2
    near_x, near_y = max(0, min(console.width - 1, x)), max(0, min(console.height - 1, y))
    if x != near_x:
        arrow = "→" if x > near_x else "←"
    else:
        arrow = "★" if y == near_y else "↓" if y > near_y else "↑"
    console.print(near_x, near_y, arrow, fg=BLACK, bg=GOLD)
