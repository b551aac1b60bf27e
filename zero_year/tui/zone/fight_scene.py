"""A fight, drawn on a tcod console.

Each fighter has a row, in the order of initiative, and stands in one of four lanes. The lanes are
labelled with their range from whoever is acting.
"""

from rich.cells import cell_len
from tcod.console import Console

from zero_year.engine.words import named
from zero_year.text.zone import describe
from zero_year.tui.look import Look
from zero_year.tui.painting import (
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
from zero_year.zone.sights import Battle, Combatant, Moment
from zero_year.zone.terms import Attribute

MARGIN = 4  # for the initiative


class FightScene:
    def __init__(self, console: Console, look: Look, battle: Battle) -> None:
        self.console, self.look, self.battle = console, look, battle
        self.lane_width = (console.width - MARGIN) // len(battle.cover)
        room = console.height - 2
        # Short of room, fallen foes go first, and then those who act last.
        crowded = len(battle.fighters) > room
        self.fighters = [f for f in battle.fighters if f.ours or not (f.broken and crowded)]
        self.pitch = max(1, min(3, room // len(self.fighters)))
        self.skyline = min(5, max(0, room - self.pitch * len(self.fighters)))

    def draw(self, moment: Moment, target: int | None) -> None:
        self._ground()
        light(self.console, moment.second, fog=moment.fog)
        self._labels()
        room = self.console.height - 2 - self.skyline
        acting = next((i for i, f in enumerate(self.fighters) if f.id == self.battle.acting), 0)
        shown = self.fighters[max(0, acting + 1 - room) :][:room]
        top = self.skyline + 1 + (room - self.pitch * len(shown) + self.pitch // 2) // 2
        for row, fighter in enumerate(shown):
            self._fighter(fighter, top + row * self.pitch, fighter.id == target)

    def _left(self, lane: int) -> int:
        return MARGIN + lane * self.lane_width

    def _ground(self) -> None:
        console, ground = self.console, self.battle.ground
        glyphs = ground.ascii if self.look.ascii_only else ground.glyphs
        for y in range(self.skyline):
            depth = (y + 1) / self.skyline
            far = texture(glyphs + " " * int((1 - depth) * 12), 0, y, console.width)
            console.print(0, y, far, fg=shade(ground.colour, 0.25 + 0.3 * depth))
        for lane in range(len(self.battle.cover)):
            bg = shade(ground.colour, 0.1 + 0.07 * (lane % 2))
            for y in range(self.skyline, console.height):
                grit = texture(" " * 22 + ".,", self._left(lane), y, self.lane_width)
                console.print(self._left(lane), y, grit, fg=shade(ground.colour, 0.35), bg=bg)

    def _centred(self, lane: int, y: int, text: str, fg: Rgb) -> None:
        self.console.print(self._left(lane) + (self.lane_width - len(text)) // 2, y, text, fg=fg)

    def _labels(self) -> None:
        voice, battle, bottom = self.look.voice, self.battle, self.console.height - 1
        origin = next((f.lane for f in battle.fighters if f.id == battle.acting), 0)
        for lane, rating in enumerate(battle.cover):
            gap = abs(lane - origin)
            self._centred(
                lane, self.skyline, voice.name(named("range", str(gap))), GREY if gap else GOLD
            )
            notes = [voice.say("ui-cover", rating=rating)] if rating else []
            if lying := [name for name, where in battle.lying if where == lane]:
                roomy = not rating or self.lane_width > 24
                notes.append(f"/ {voice.name(lying[0])}"[: self.lane_width] if roomy else "/")
            self._centred(lane, bottom, " ".join(notes), PALE)

    def _fighter(self, fighter: Combatant, y: int, targeted: bool) -> None:
        console, voice = self.console, self.look.voice
        acting = fighter.id == self.battle.acting
        colour = GREY if fighter.broken else FRIEND if fighter.ours else RED
        console.print(
            0, y, f"{'▸' if acting else ' '}{fighter.initiative:>2}", fg=GOLD if acting else GREY
        )
        x = self._left(fighter.lane) + self.lane_width // 2
        glyph = "%" if fighter.broken else fighter.glyph
        front = 1 if fighter.ours else -1
        console.print(
            x - 1, y, f" {glyph} ", fg=BLACK, bg=GOLD if targeted else WHITE if acting else colour
        )
        if fighter.covered:
            console.print(x + front, y, "█", fg=shade(self.battle.ground.colour, 1))
        left, full = fighter.now[Attribute.STRENGTH], fighter.full[Attribute.STRENGTH]
        health = "■" * left + "□" * (full - left) if full <= 6 else f"■{left}/{full}"
        notes = describe.stance(voice, fighter)
        if not fighter.ours and not fighter.broken:
            notes += [
                f"{voice.say(f'initial-{key}')}{value}"
                for key, value in fighter.now.items()
                if key is not Attribute.STRENGTH and value < fighter.full[key]
            ]
        if self.pitch > 1:
            kit: list[str] = [voice.name(fighter.weapon)] if fighter.weapon else []
            kit += [voice.say("fact-trait-armor", amount=fighter.armor)] if fighter.armor else []
            self._beside(x, y + 1, "", ", ".join(notes + kit), GREY)
            notes = []
        name = voice.title(fighter.name)
        self._beside(x, y, name, " ".join(["", health, *notes]), GOLD if targeted else colour)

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
