"""A sector as a place: its ruins, its spots, the party, and the danger on the street."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple
from zlib import crc32

import numpy as np
import tcod.bsp
import tcod.noise
import tcod.random
from tcod.console import Console

from zero_year.expedition.pictures import SPRITE
from zero_year.text.voice import Voice
from zero_year.text.zone import describe
from zero_year.tui.render import palette
from zero_year.tui.render.art import TINTS, size_of, stamp
from zero_year.tui.render.painting import (
    BLACK,
    GOLD,
    GREY,
    PALE,
    RED,
    WHITE,
    Rgb,
    blank,
    light,
    shade,
    texture,
)
from zero_year.zone.schema.enums import Loot
from zero_year.zone.view.values import DrawnSector, Moment, Place, Sign

LOT = SPRITE[1] + 1  # rows: a picture, and the sign under it
ROOMY = 15  # rows, from which a spot has its name over it too
WIDEST_STEP = 6  # columns
BUILT_UP = ("core", "scar")
KEY = (("@", "party"), ("•", "step"), ("★", "needed"), ("✓", "done"))


class Lot(NamedTuple):
    """Where a spot stands."""

    sign: Sign
    left: int
    top: int
    width: int

    @property
    def middle(self) -> int:
        return self.left + self.width // 2

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.left + self.width and self.top <= y < self.top + LOT


class Ground(NamedTuple):
    """All that a sector's backdrop follows from."""

    seed: int
    glyphs: str
    colour: Rgb
    built_up: bool
    wet: float  # the share that is under water
    street: int  # its row


def _street_row(sector: DrawnSector, height: int) -> int:
    return height - 1 - (height > 11) if sector.landmark else height // 2


def _jitter(seed: int, sign: Sign, room: int) -> int:
    return crc32(f"{seed} {sign.number}".encode()) % (room + 1) if room > 0 else 0


def _beside_the_street(sector: DrawnSector, seed: int, width: int, height: int) -> Iterator[Lot]:
    street, half = _street_row(sector, height), ceil(len(sector.signs) / 2)
    roomy = height >= ROOMY
    for above, row in ((True, sector.signs[:half]), (False, sector.signs[half:])):
        for place, sign in enumerate(row):
            wide, room = width // len(row), (street if above else height - street - 1) - LOT - roomy
            off = _jitter(seed, sign, min(room, 3))
            top = street - LOT - off if above else street + 1 + roomy + off
            yield Lot(sign, place * wide, top, wide)


def _round_the_landmark(sector: DrawnSector, width: int, height: int) -> Iterator[Lot]:
    """The ways in are on its left, and the ordinary spots on its right."""
    street, wide = _street_row(sector, height), max(11, (width - 26) // 2)
    heart = [sign for sign in sector.signs if sign.heart]
    ways = [sign for sign in sector.signs if not (sign.loot or sign.heart)]
    yield from (Lot(sign, wide, street - LOT, width - 2 * wide) for sign in heart)
    for left, signs in ((0, ways), (width - wide, [sign for sign in sector.signs if sign.loot])):
        for place, sign in enumerate(signs, 1):
            yield Lot(sign, left, street * place // len(signs) - LOT, wide)


@lru_cache(maxsize=8)
def _backdrop(ground: Ground, width: int, height: int) -> Console:
    """Growth and water from noise, and ruins from a split of the ground. It is cached."""
    console, colour = blank(width, height), ground.colour
    grid = [np.arange(width) * 0.09, np.arange(height) * 0.2]
    field = tcod.noise.Noise(2, seed=ground.seed).sample_ogrid(grid).T.reshape(height, width)
    shore, thicket = np.quantile(field, [ground.wet, 0.72])
    for y in range(height):
        thin, thick = (
            texture(" " * n + ground.glyphs, ground.seed % 97, y, width) for n in (40, 2)
        )
        ripples = texture("~≈   ", 0, y, width)
        for x in range(width):
            if field[y, x] < shore:
                console.print(
                    x, y, ripples[x], shade(TINTS["water"], 0.6), shade(TINTS["water"], 0.2)
                )
            else:
                glyph = thick[x] if field[y, x] > thicket and not ground.built_up else thin[x]
                console.print(x, y, glyph, shade(colour, 0.5), shade(colour, 0.11))
    if ground.built_up:
        _ruins(console, ground)
    paving = texture("═══════ ─", ground.seed % 89, 0, width)
    console.print(0, ground.street, paving, fg=shade(colour, 0.55), bg=shade(colour, 0.24))
    return console


def _ruins(console: Console, ground: Ground) -> None:
    luck = tcod.random.Random(seed=ground.seed)
    for top, high in ((0, ground.street), (ground.street + 1, console.height - ground.street - 1)):
        block = tcod.bsp.BSP(0, top, console.width, max(1, high))
        block.split_recursive(4, 9, 3, 3.5, 1, seed=luck)
        for plot in (node for node in block.pre_order() if not node.children):
            right, bottom = plot.x + plot.width - 2, plot.y + plot.height - 1
            for y in range(plot.y, bottom + 1):
                for x in range(plot.x + 1, right + 1):
                    on_a_wall = x in (plot.x + 1, right) or y in (plot.y, bottom)
                    if on_a_wall and luck.randint(0, 9) > 2:
                        console.print(x, y, "▒", fg=shade(ground.colour, 0.36))


class SectorScene:
    def __init__(self, console: Console, voice: Voice, place: Place, sector: DrawnSector) -> None:
        self._console, self._voice, self._place, self._sector = console, voice, place, sector
        self._seed = crc32(f"{place.at} {place.name.key} {place.name.epithet}".encode()) >> 1
        self._street = _street_row(sector, console.height)
        self.lots = list(
            _round_the_landmark(sector, console.width, console.height)
            if sector.landmark
            else _beside_the_street(sector, self._seed, console.width, console.height)
        )

    def draw(
        self,
        moment: Moment,
        keys: Mapping[int, str],
        chosen: int | None,
        needed: Loot | None,
        *,
        ascii_only: bool,
    ) -> None:
        console, kind = self._console, self._place.kind
        wet = {"river": 0.6, "bridge": 0.5, "bank": 0.35}.get(kind.placement, 0.1 * kind.water)
        glyphs = kind.ascii if ascii_only else kind.glyphs
        ground = Ground(
            self._seed, glyphs, kind.colour, kind.placement in BUILT_UP, wet, self._street
        )
        _backdrop(ground, console.width, console.height).blit(console)
        if picture := self._sector.landmark:
            wide, high = size_of(picture.art)
            bottom = min(self._street - 2, (self._street + high) // 2)
            left = (console.width - wide) // 2
            console.draw_rect(left, bottom + 1 - high, wide, high, ch=ord(" "))
            stamp(console, left, bottom, picture)
        for lot in self.lots:
            self._picture(lot)
        light(console, moment.second, fog=moment.fog)
        for lot in self.lots:
            self._sign(lot, keys.get(lot.sign.number, ""), lot.sign.number == chosen, needed)
        self._party_and_danger()

    def _picture(self, lot: Lot) -> None:
        if picture := lot.sign.picture:
            wide, spent = size_of(picture.art)[0], lot.sign.access in ("done", "gone")
            left = lot.middle - wide // 2
            bg = shade(TINTS["water"], 0.2) if lot.sign.low else None
            self._console.draw_rect(left - 1, lot.top, wide + 2, SPRITE[1], ch=ord(" "), bg=bg)
            stamp(self._console, left, lot.top + SPRITE[1] - 1, picture, glow=0.4 if spent else 1)

    def _sign(self, lot: Lot, key: str, chosen: bool, needed: Loot | None) -> None:
        console, sign = self._console, lot.sign
        is_open, wanted = sign.access == "open", sign.loot in (needed, Loot.GOAL) and sign.loot
        mark = "✓" if sign.access == "done" else "★" if wanted and sign.access != "gone" else ""
        text = f"{mark}{describe.sign(self._voice, sign)}"[: lot.width - 1 - 2 * bool(key)]
        x, y = lot.middle - (len(text) + 2 * bool(key)) // 2, lot.top + LOT - 1
        ink = (
            GREY
            if not is_open
            else GOLD
            if wanted
            else TINTS["violet"]
            if sign.loot is Loot.RELIC
            else PALE
        )
        if key:
            console.print(
                x, y, f"{key} ", BLACK if chosen else GOLD, WHITE if chosen else palette.NIGHT
            )
            x += 2
        console.print(x, y, text, BLACK if chosen else ink, WHITE if chosen else palette.NIGHT)
        if console.height >= ROOMY and sign.picture and not self._sector.landmark:
            name = self._voice.name(sign.name)[: lot.width - 1]
            console.print(lot.middle - len(name) // 2, lot.top - 1, name, GREY, palette.NIGHT)

    def _party_and_danger(self) -> None:
        console, sector, y = self._console, self._sector, self._street
        x = next((lot.middle for lot in self.lots if lot.sign.number == sector.last), 1)
        way = 1 if x <= console.width // 2 else -1
        room = (console.width - x if way > 0 else x) - 5
        if danger := sector.danger:
            stride = max(1, min(WIDEST_STEP, room // max(1, danger.steps)))
            for step in range(1, danger.steps):
                console.print(x + way * step * stride, y, "•", RED)
            figures = danger.glyph * min(4, danger.count or 3)
            at = x + way * max(1, danger.steps * stride)
            console.print(at if way > 0 else at + 1 - len(figures), y, figures, BLACK, RED)
        elif not sector.safe:
            console.print(x + way * room, y, "?", BLACK, GREY)
        console.print(x, y, "@", BLACK, WHITE)
