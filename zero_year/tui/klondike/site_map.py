"""A site, drawn on a tcod console: a tile is a metre."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from tcod.console import Console

from zero_year.expedition.compass import At, Direction
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.view.values import Mark, SiteMap
from zero_year.text.klondike.describe import features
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
WOOD, STRAW, STEEL, CYAN = (205, 150, 95), (215, 195, 110), (170, 180, 195), (120, 255, 230)
# The glyph, its colour, and how much of that colour lies behind it.
TILES: dict[str, tuple[str, Rgb, float]] = {
    Tile.EXIT: ("<", GOLD, 0.45),
    Tile.GAP: ("▁", WHITE, -0.06),
    Tile.LEDGE: ("v", WHITE, 0.3),
    Tile.WATER: ("≈", WATER, 0.35),
    Tile.GAS: ('"', GAS, 0.3),
    Tile.FIRE: ("^", EMBER, 0.45),
    Tile.DOOR: ("+", GOLD, 0.25),
    Tile.SWING_DOOR: ("/", WOOD, 0.3),
    Tile.PUDDLE: ("-", WATER, 0.2),
    Tile.LITTER: ("'", STRAW, 0.2),
    Tile.BOARDS: ("=", WOOD, 0.2),
    Tile.CRATES: ("■", WOOD, 0.15),
    Tile.BARS: ("|", STEEL, 0.1),
}
MARKS: dict[str, tuple[str, Rgb, Rgb | None]] = {
    "sign": (":", VIOLET, None),
    "distortion": ("O", BLACK, VIOLET),
    "metal": ("&", GAS, None),
    "chart": ("?", GOLD, None),
    "find": ("$", GOLD, None),
    "artifact": ("*", CYAN, None),
    "junk": ("o", STEEL, None),
    "glint": ("✦", CYAN, None),
    "prize": ("★", BLACK, GOLD),
    "restless": ("§", BLACK, VIOLET),
    "resting": ("°", VIOLET, None),
    "pulse": ("", BLACK, VIOLET),  # the rounds to its beat
    "drift": ("O", BLACK, VIOLET),
    "pull": ("Ø", BLACK, VIOLET),
    "follow": ("Ω", BLACK, VIOLET),
    "grow": ("O", BLACK, VIOLET),
    "fume": ("O", BLACK, GAS),
    "beast": ("", BLACK, RED),
    "sleeper": ("", RED, BLACK),
    "fallen": ("%", BLACK, FRIEND),
    "prospector": ("@", BLACK, WHITE),
}

ARROWS = {Direction.N: "↑", Direction.E: "→", Direction.S: "↓", Direction.W: "←"}
# What lies over the ground of a living site: a glyph for bare floor, and the colours.
ZONES: dict[str, tuple[str, Rgb, Rgb]] = {
    "earshot": ("z", shade(RED, 0.4), shade(RED, 0.16)),
    "reach": (";", shade(VIOLET, 0.7), shade(VIOLET, 0.28)),
    "threatened": ("!", WHITE, shade(RED, 0.75)),
}


def glyph_of(mark: Mark) -> str:
    """A pulse shows its count, and a drifter where it is going."""
    details: dict[str, Any] = mark.doing.details if mark.doing else {}
    if mark.sort == "pulse":
        return str(min(9, details["rounds"]))
    if mark.sort == "drift" and "direction" in details:
        return ARROWS[details["direction"]]
    return mark.glyph or MARKS[mark.sort][0]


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
                once = tile in (Tile.FLOOR, Tile.EXIT, Tile.DOOR, Tile.SWING_DOOR, Tile.BARS)
                text = (glyph.ljust(wide) if once else glyph * wide) * length
                text = text or texture(site.kind.walls, x * wide, y, length * wide)
                console.print(*camera.cell((x, y)), text, fg=fg, bg=bg)
            x += length
    for zone, (glyph, fg, bg) in ZONES.items() if site.visit else ():
        for x, y in getattr(site.visit, zone):
            if site.rows[y][x] == Tile.FLOOR or zone == "threatened":
                console.print(*camera.cell((x, y)), glyph.ljust(wide), fg=fg, bg=bg)
            else:
                console.draw_rect(*camera.cell((x, y)), wide, 1, ch=0, bg=bg)
    for mark in site.marks:
        _, fg, behind = MARKS[mark.sort]
        if mark.sort == "prospector" and site.visit and mark.at in site.visit.threatened:
            behind = RED
        console.print(*camera.cell(mark.at), glyph_of(mark).ljust(wide), fg=fg, bg=behind)
    _point_to_glints(console, camera, site)
    if cursor:
        console.draw_rect(*camera.cell(cursor), camera.wide, 1, ch=0, fg=BLACK, bg=GOLD)
        if site.rows[cursor[1]][cursor[0]] in " .#" and all(
            mark.at != cursor for mark in site.marks
        ):
            console.print(*camera.cell(cursor), "X")


def draw_path(console: Console, camera: SiteCamera, site: SiteMap, path: Sequence[At]) -> None:
    marked = {mark.at for mark in site.marks}
    for x, y in set(path) - marked:
        if site.rows[y][x] in " .":
            console.print(*camera.cell((x, y)), "•", fg=GOLD)
        else:
            console.draw_rect(*camera.cell((x, y)), 1, 1, ch=0, fg=GOLD)


def _point_to_glints(console: Console, camera: SiteCamera, site: SiteMap) -> None:
    """What is off the edge of the window is shown on that edge."""
    exits = [(at, "<", BLACK, GOLD) for at, tile in features(site) if tile is Tile.EXIT]
    glints = (mark for mark in site.marks if mark.sort in ("glint", "prize"))
    for at, glyph, fg, bg in (
        [*((m.at, *MARKS[m.sort]) for m in glints), *exits] if site.visit else ()
    ):
        x, y = camera.cell(at)
        edge = min(max(x, 0), console.width - 1), min(max(y, 0), console.height - 1)
        if edge != (x, y):
            console.print(*edge, glyph, fg=shade(bg or fg, 0.9), bg=BLACK)
