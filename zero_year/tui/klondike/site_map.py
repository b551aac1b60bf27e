"""A site, drawn on a tcod console: a tile is a metre."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from tcod.console import Console

from zero_year.expedition.compass import At
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.view.values import SiteMap
from zero_year.tui.render.painting import (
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
        # The outer wall is the first thing to give way, unless it is what is looked at.
        rim = 1 if height > rows and 0 < focus[1] < height - 1 else 0
        return cls(
            origin(focus[0], wide, width, columns),
            origin(focus[1] - rim, 1, height - 2 * rim, rows) - rim,
            wide,
        )

    def cell(self, at: At) -> At:
        return self.left + at[0] * self.wide, self.top + at[1]

    def tile(self, x: int, y: int) -> At:
        return (x - self.left) // self.wide, y - self.top


@cache
def _ground(tile: str, colour: Rgb, *, lit: bool, hot: bool) -> tuple[str, Rgb, Rgb]:
    """A tile's glyph and colours. A wall's glyphs are the site's own."""
    if tile == Tile.WALL:
        glyph, fg, behind = "", shade(colour, 0.85), 0.4
    elif tile == Tile.FLOOR:
        glyph, fg, behind = (",", shade(GAS, 0.7), 0.3) if hot else ("·", shade(colour, 0.7), 0.2)
    else:
        glyph, fg, behind = TILES[tile]
    glow = 1 if lit else 0.75
    return glyph, shade(fg, glow), shade(fg, behind * glow)


def draw_site(
    console: Console, camera: SiteCamera, site: SiteMap, cursor: At | None, *, ascii_only: bool
) -> None:
    wide, sight = camera.wide, site.lit.tolist()
    for y, row in enumerate(site.rows):
        x, heat = 0, [(x, y) in site.hot for x in range(len(row))]
        for (tile, lit, hot), run in groupby(zip(row, sight[y], heat, strict=True)):
            length = len(list(run))
            if tile != " ":
                glyph, fg, bg = _ground(tile, site.kind.colour, lit=lit, hot=hot)
                glyph = "." if ascii_only and glyph == "·" else glyph
                once = tile in (Tile.FLOOR, Tile.EXIT, Tile.DOOR)
                text = (glyph.ljust(wide) if once else glyph * wide) * length
                text = text or texture(site.kind.walls, x * wide, y, length * wide)
                console.print(*camera.cell((x, y)), text, fg=fg, bg=bg)
            x += length
    for mark in site.marks:
        glyph, fg, behind = MARKS[mark.sort]
        console.print(*camera.cell(mark.at), (mark.glyph or glyph).ljust(wide), fg=fg, bg=behind)
    if cursor:
        console.draw_rect(*camera.cell(cursor), camera.wide, 1, ch=0, fg=BLACK, bg=GOLD)
        if site.rows[cursor[1]][cursor[0]] in " .#" and all(
            mark.at != cursor for mark in site.marks
        ):
            console.print(*camera.cell(cursor), "X")
