"""A site, drawn on a tcod console: a tile is a metre."""

from typing import NamedTuple

from tcod.console import Console

from zero_year.expedition.compass import At
from zero_year.klondike.sights import SiteMap
from zero_year.klondike.terms import Tile
from zero_year.tui.painting import (
    BLACK,
    FRIEND,
    GOLD,
    RED,
    WHITE,
    Rgb,
    origin,
    shade,
    texture,
)

WATER, GAS, EMBER, VIOLET = (80, 150, 230), (190, 210, 70), (255, 140, 50), (215, 150, 255)
# The glyph, its colour, and how much of that colour lies behind it.
TILES: dict[str, tuple[str, Rgb, float]] = {
    Tile.EXIT: ("<", GOLD, 0.45),
    Tile.GAP: ("▁", WHITE, -0.06),
    Tile.LEDGE: ("v", WHITE, 0.3),
    Tile.WATER: ("≈", WATER, 0.35),
    Tile.GAS: ('"', GAS, 0.3),
    Tile.FIRE: ("^", EMBER, 0.45),
    Tile.DOOR: ("+", GOLD, 0.25),
}
MARKS: dict[str, tuple[str, Rgb, Rgb | None]] = {
    "sign": (":", VIOLET, None),
    "distortion": ("O", BLACK, VIOLET),
    "metal": ("&", GAS, None),
    "chart": ("?", GOLD, None),
    "find": ("$", GOLD, None),
    "artifact": ("*", (120, 255, 230), None),
    "beast": ("", BLACK, RED),
    "fallen": ("%", BLACK, FRIEND),
    "prospector": ("@", BLACK, WHITE),
}


class SiteCamera(NamedTuple):
    left: int
    top: int
    wide: int  # cells to a tile

    @classmethod
    def on(cls, site: SiteMap, focus: At, columns: int, rows: int) -> "SiteCamera":
        width, height = len(site.rows[0]), len(site.rows)
        wide = 2 if columns >= 2 * width else 1
        rim = height > rows  # the outer wall is the first thing to give way
        return cls(
            origin(focus[0], wide, width, columns),
            origin(focus[1] - rim, 1, height - 2 * rim, rows) - rim,
            wide,
        )

    def cell(self, at: At) -> At:
        return self.left + at[0] * self.wide, self.top + at[1]

    def tile(self, x: int, y: int) -> At:
        return (x - self.left) // self.wide, y - self.top


def draw_site(
    console: Console, camera: SiteCamera, site: SiteMap, cursor: At | None, *, ascii_only: bool
) -> None:
    colour, lit, floor = site.look.colour, site.lit.tolist(), "." if ascii_only else "·"
    for y, row in enumerate(site.rows):
        for x, tile in enumerate(row):
            if tile == " ":
                continue
            glow = 1 if lit[y][x] else 0.75
            if tile == Tile.WALL:
                text, fg, behind = (
                    texture(site.look.walls, x * camera.wide, y, camera.wide),
                    shade(colour, 0.85),
                    0.4,
                )
            elif tile == Tile.FLOOR:
                hot = (x, y) in site.hot
                text, fg, behind = (
                    ("," if hot else floor).ljust(camera.wide),
                    shade(GAS if hot else colour, 0.7),
                    0.3 if hot else 0.2,
                )
            else:
                glyph, fg, behind = TILES[tile]
                text = glyph.ljust(camera.wide, " " if tile in (Tile.EXIT, Tile.DOOR) else glyph)
            console.print(
                *camera.cell((x, y)), text, fg=shade(fg, glow), bg=shade(fg, behind * glow)
            )
    for mark in site.marks:
        glyph, fg, bg = MARKS[mark.sort]
        console.print(*camera.cell(mark.at), (mark.glyph or glyph).ljust(camera.wide), fg=fg, bg=bg)
    if cursor:
        console.draw_rect(*camera.cell(cursor), camera.wide, 1, ch=0, fg=BLACK, bg=GOLD)
        if site.rows[cursor[1]][cursor[0]] in " .#" and all(
            mark.at != cursor for mark in site.marks
        ):
            console.print(*camera.cell(cursor), "X")
