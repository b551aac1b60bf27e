"""Draws a fight on a tcod console: the ground, the figures, and where the blows fall."""

from textwrap import wrap

from tcod.console import Console

from zero_year.engine.words import named
from zero_year.text.voice import Voice, signed
from zero_year.tui.fight.field import Field, Figure, mirrored
from zero_year.tui.fight.ranks import Spot, form_ranks
from zero_year.tui.fight.replay import FRAMES, Replay
from zero_year.tui.render.art import size_of, stamp
from zero_year.tui.render.painting import (
    BLACK,
    FRIEND,
    GOLD,
    GREY,
    RED,
    WHITE,
    Rgb,
    light,
    shade,
    texture,
)

WHOLE, HURT = (143, 209, 138), (240, 160, 96)


def health(figure: Figure, room: int) -> str:
    if figure.full <= min(6, room):
        return "■" * figure.left + "□" * (figure.full - figure.left)
    both = f"■{figure.left}/{figure.full}"
    return both if len(both) <= room else f"■{figure.left}"


class Stage:
    def __init__(self, console: Console, voice: Voice, field: Field, replay: Replay) -> None:
        self.console, self.voice, self.field, self.replay = console, voice, field, replay
        self.ranks = form_ranks(field, console.width, console.height - field.ranged)

    def draw(self, second: int, target: int | None, *, fog: bool = False) -> None:
        self._ground()
        light(self.console, second, fog=fog)
        if self.field.ranged:
            self._ranges()
        for figure in self.field.figures:
            self._body(figure)
            self._caption(figure, figure.id == target)
        self._shot()
        for figure in self.field.figures:
            self._mark(figure)

    def _ground(self) -> None:
        console, field, horizon = self.console, self.field, self.ranks.horizon
        for lane, (left, wide) in enumerate(self.ranks.lanes):
            bg = shade(field.colour, 0.1 + 0.06 * (lane % 2))
            for y in range(horizon, console.height):
                grit = texture(" " * 5 * len(field.glyphs) + field.glyphs, left, y, wide)
                console.print(left, y, grit, fg=shade(field.colour, 0.5), bg=bg)
        if field.backdrop and horizon > 1:
            wide = size_of(field.backdrop.art)[0] + 1
            for number, x in enumerate(range(0, console.width, wide)):
                art = mirrored(field.backdrop.art) if number % 2 else ""
                stamp(console, x, horizon - 1, field.backdrop, art, glow=0.5)
        for spot in self.ranks.spots.values():  # grit would read as part of a figure
            shape = self.ranks.shape
            left, top = spot.x - spot.width // 2, spot.feet - shape.body
            console.draw_rect(left, top, spot.width, shape.slot, ch=ord(" "))

    def _ranges(self) -> None:
        """Under each lane, its range from whoever is acting, and what lies in it."""
        field = self.field
        origin = next((f.lane for f in field.figures if f.id == field.acting), 0)
        y = self.console.height - 1
        self.console.print(0, y, " " * self.console.width)
        for lane, (left, wide) in enumerate(self.ranks.lanes):
            gap = abs(lane - origin)
            name = self.voice.name(named("range", str(gap)))
            wordings = [*(f"{name} {rest}".strip() for rest in field.lanes[lane]), name]
            # Something to use matters more than the range.
            wordings[1:1] = (rest for rest in field.lanes[lane] if rest.startswith("◆"))
            text = next((text for text in (*wordings, *field.lanes[lane]) if len(text) < wide), "")
            self.console.print(left, y, "╎" if lane else "", fg=GREY)
            self._centred(left + (wide + 1) // 2, y, text, GREY if gap else GOLD)

    def _centred(self, x: int, y: int, text: str, fg: Rgb, bg: Rgb | None = None) -> None:
        x = max(0, min(x - len(text) // 2, self.console.width - len(text)))
        self.console.print(x, y, text, fg=fg, bg=bg)

    def _facing(self, figure: Figure) -> int:
        """Toward the nearest foe who is up: 1 is to the right."""
        spots, x = self.ranks.spots, self.ranks.spots[figure.id].x
        foes = (f for f in self.field.figures if f.ours != figure.ours and not f.fallen)
        way = min((spots[foe.id].x - x for foe in foes), key=abs, default=figure.ours)
        return 1 if way > 0 else -1

    def _is_down(self, figure: Figure) -> bool:
        return figure.fallen and not self.replay.has_yet_to_fall(figure.name)

    def _body(self, figure: Figure) -> None:
        spot, facing, down = (
            self.ranks.spots[figure.id],
            self._facing(figure),
            self._is_down(figure),
        )
        x, ink = spot.x, GREY if down else FRIEND if figure.ours else None
        if motion := self.replay.under_way():
            blow, frame = motion
            if blow.who == figure.name:
                x += facing * (1, 2, 1)[frame]
            elif blow.target == figure.name and frame == FRAMES - 1:
                x, ink = x - facing, WHITE if blow.harm else ink
        if self.ranks.shape.body == 1:
            self._centred(x, spot.feet, f" {'%' if down else figure.glyph} ", BLACK, ink or RED)
            return
        art = figure.looks.fallen if down or figure.prone else figure.looks.figure
        art = mirrored(art) if facing > 0 else art
        left = x - size_of(art)[0] // 2
        stamp(self.console, left, spot.feet, figure.looks, art, ink=ink)
        if figure.covered and not down:
            self.console.print(left, spot.feet, "▄█▄█▄█▄"[: size_of(art)[0]], fg=self.field.colour)
        if figure.stunned and not down:
            self.console.print(left - 1, spot.feet - 2, "*", fg=GOLD)

    def _caption(self, figure: Figure, targeted: bool) -> None:
        spot, down = self.ranks.spots[figure.id], self._is_down(figure)
        if not down:
            share = figure.left / max(1, figure.full)
            colour = WHOLE if share == 1 else HURT if share > 0.35 else RED
            top = spot.feet - self.ranks.shape.body
            self._centred(spot.x, top, bar := health(figure, spot.width - 1), colour)
            if figure.menacing:
                self.console.print(spot.x - len(bar) // 2 - 1, top, "!", BLACK, RED)
        acting = figure.id == self.field.acting and not self.replay.moving
        fg, bg = GREY if down else FRIEND if figure.ours else RED, None
        if acting or targeted:
            fg, bg = BLACK, WHITE if acting else GOLD
        for row, line in enumerate(spot.name, spot.feet + 1):
            self._centred(spot.x, row, line, fg, bg)
        if self.ranks.shape.roomy and not down:
            asides = [(text, GREY) for text in figure.kit[:1]]
            for note in figure.notes[:1]:  # a foe's plan matters more than what it carries
                lines = [note] if figure.ours else wrap(note, spot.width - 1)
                asides = [
                    *asides,
                    *((text, HURT) for text in (lines[0], " ".join(lines[1:])) if text),
                ]
            for row, (text, ink) in enumerate(asides[-2:], spot.feet + 2):
                cut = text if len(text) < spot.width else f"{text[: spot.width - 2]}…"
                self._centred(spot.x, row, cut, ink)
        if acting:
            self.console.print(spot.x - len(spot.name[0]) // 2 - 1, spot.feet + 1, "▸", fg=GOLD)

    def _spot_of(self, name: object) -> Spot | None:
        found = (figure for figure in self.field.figures if figure.name == name)
        return next((self.ranks.spots[figure.id] for figure in found), None)

    def _shot(self) -> None:
        """A streak on its way from the attacker to the target."""
        if (motion := self.replay.under_way()) and motion[1] < FRAMES - 1:
            start, end = self._spot_of(motion[0].who), self._spot_of(motion[0].target)
            if start and end:
                share = (motion[1] + 1) / FRAMES
                x = round(start.x + (end.x - start.x) * share)
                y = round(start.feet + (end.feet - start.feet) * share) - self.ranks.shape.body // 2
                self._centred(x, y, "─►" if end.x > start.x else "◂─", GOLD)

    def _mark(self, figure: Figure) -> None:
        blows = [blow for blow in self.replay.landed(figure.name) if not blow.fells]
        if not blows:
            return
        spot, harm = self.ranks.spots[figure.id], sum(blow.harm for blow in blows)
        x, y = spot.x, spot.feet - self.ranks.shape.body + 1
        if harm:
            text, ink, paper = signed(-harm), BLACK, RED if figure.ours else GOLD
        else:
            text = self.voice.say("ui-miss") if all(blow.missed for blow in blows) else "−0"
            ink, paper = WHITE, shade(GREY, 0.6)
        if self.ranks.shape.roomy and not self._is_down(figure):
            y -= 2  # over its health
        elif not self._is_down(figure):  # just behind the head
            x += len(text) // 2 + (-len(text) if self._facing(figure) > 0 else 1)
        self._centred(x, y, text, ink, paper)
