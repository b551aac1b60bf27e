"""A fight in lanes, drawn on a tcod console.

Each fighter has a row, in the order of initiative, and stands in one of four lanes. The lanes are
labelled with their range from whoever is acting.
"""

from typing import NamedTuple

from rich.cells import cell_len
from tcod.console import Console

from zero_year.engine.words import named
from zero_year.text.voice import Voice
from zero_year.tui.render.painting import (
    BLACK,
    FRIEND,
    GOLD,
    GREY,
    PALE,
    RED,
    WHITE,
    Rgb,
    light,
    shade,
    texture,
)

MARGIN = 4  # for the initiative


class Figure(NamedTuple):
    id: int
    name: str
    glyph: str
    ours: bool
    lane: int
    initiative: int
    fallen: bool
    health: str
    notes: list[str]
    kit: list[str]  # shown where there is room
    covered: bool = False


class Field(NamedTuple):
    figures: list[Figure]
    acting: int | None
    glyphs: str  # of the skyline
    colour: Rgb
    lane_notes: list[list[str]]  # for each lane, the fullest wording first


class FightScene:
    def __init__(self, console: Console, voice: Voice, field: Field) -> None:
        self.console, self.voice, self.field = console, voice, field
        self.lane_width = (console.width - MARGIN) // len(field.lane_notes)
        room = console.height - 2
        # Short of room, fallen foes go first, and then those who act last.
        crowded = len(field.figures) > room
        self.figures = [f for f in field.figures if f.ours or not (f.fallen and crowded)]
        self.pitch = max(1, min(3, room // max(1, len(self.figures))))
        self.skyline = min(5, max(0, room - self.pitch * len(self.figures)))

    def draw(self, second: int, target: int | None, *, fog: bool = False) -> None:
        self._ground()
        light(self.console, second, fog=fog)
        self._labels()
        room = self.console.height - 2 - self.skyline
        acting = next((i for i, f in enumerate(self.figures) if f.id == self.field.acting), 0)
        shown = self.figures[max(0, acting + 1 - room) :][:room]
        top = self.skyline + 1 + (room - self.pitch * len(shown) + self.pitch // 2) // 2
        for row, figure in enumerate(shown):
            self._figure(figure, top + row * self.pitch, figure.id == target)

    def _left(self, lane: int) -> int:
        return MARGIN + lane * self.lane_width

    def _ground(self) -> None:
        console, field = self.console, self.field
        for y in range(self.skyline):
            depth = (y + 1) / self.skyline
            far = texture(field.glyphs + " " * int((1 - depth) * 12), 0, y, console.width)
            console.print(0, y, far, fg=shade(field.colour, 0.25 + 0.3 * depth))
        for lane in range(len(field.lane_notes)):
            bg = shade(field.colour, 0.1 + 0.07 * (lane % 2))
            for y in range(self.skyline, console.height):
                grit = texture(" " * 22 + ".,", self._left(lane), y, self.lane_width)
                console.print(self._left(lane), y, grit, fg=shade(field.colour, 0.35), bg=bg)

    def _centred(self, lane: int, y: int, text: str, fg: Rgb) -> None:
        self.console.print(self._left(lane) + (self.lane_width - len(text)) // 2, y, text, fg=fg)

    def _labels(self) -> None:
        field = self.field
        origin = next((f.lane for f in field.figures if f.id == field.acting), 0)
        for lane, wordings in enumerate(field.lane_notes):
            gap = abs(lane - origin)
            self._centred(
                lane, self.skyline, self.voice.name(named("range", str(gap))), GREY if gap else GOLD
            )
            note = next((text for text in wordings if len(text) <= self.lane_width), "")
            self._centred(lane, self.console.height - 1, note, PALE)

    def _figure(self, figure: Figure, y: int, targeted: bool) -> None:
        console, acting, notes = self.console, figure.id == self.field.acting, figure.notes
        colour = GREY if figure.fallen else FRIEND if figure.ours else RED
        console.print(
            0, y, f"{'▸' if acting else ' '}{figure.initiative:>2}", fg=GOLD if acting else GREY
        )
        x = self._left(figure.lane) + self.lane_width // 2
        glyph = "%" if figure.fallen else figure.glyph
        console.print(
            x - 1, y, f" {glyph} ", fg=BLACK, bg=GOLD if targeted else WHITE if acting else colour
        )
        if figure.covered:
            console.print(x + (1 if figure.ours else -1), y, "█", fg=self.field.colour)
        if self.pitch > 1:
            self._beside(x, y + 1, "", ", ".join(notes + figure.kit), GREY)
            notes = []
        self._beside(
            x, y, figure.name, " ".join(["", figure.health, *notes]), GOLD if targeted else colour
        )

    def _beside(self, x: int, y: int, name: str, rest: str, fg: Rgb) -> None:
        """Write on whichever side of a token has more room. The name gives way first."""
        on_right = x < (self.console.width + MARGIN) // 2
        room = self.console.width - x - 3 if on_right else x - 2 - MARGIN
        keep = max(6, room - len(rest))
        if len(name) > keep:
            name = f"{name[: keep - 3]}…{name[-2:]}"  # the end has a foe's number
        # A console has one cell for each character.
        text = "".join(c if cell_len(c) == 1 else "?" for c in name + rest)[:room]
        self.console.print(x + 3 if on_right else x - 2 - len(text), y, text, fg=fg)
