"""The dice table: build any pool or check, see its odds, and roll it or type in real dice."""

import secrets
from collections.abc import Callable, Iterable
from functools import partial
from itertools import zip_longest

from rich.text import Text
from textual.app import ComposeResult
from textual.events import Click

from zero_year.engine.dice import Dice
from zero_year.engine.events import Record
from zero_year.engine.words import Mistake, named
from zero_year.expedition.compass import Direction
from zero_year.teaching import loose_rolls
from zero_year.teaching.odds import (
    MOST_POOL_DICE,
    MOST_TARGET,
    Odds,
    chart_lines,
    check_odds,
    pool_odds,
    pool_size,
)
from zero_year.teaching.reference import Reference
from zero_year.teaching.why import why
from zero_year.text.voice import signed
from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.rulebook_ui import ui_for
from zero_year.tui.screens.browser import labelled
from zero_year.tui.screens.reader import Reader
from zero_year.tui.screens.text_entry import TextEntryScreen
from zero_year.tui.widgets.canvas import Canvas, Line
from zero_year.zone.checks.pool import PoolPushed, Size, Thrown

FIELDS = {
    "pool": {
        **dict.fromkeys(("attribute", "skill", "gear"), range(MOST_POOL_DICE + 1)),
        "modifier": range(-MOST_POOL_DICE, MOST_POOL_DICE + 1),
    },
    "check": {
        "target": range(MOST_TARGET + 1),
        "modifier": range(-MOST_TARGET, MOST_TARGET + 1),
        "edge": range(-1, 2),
    },
}
SHOWN: dict[str, Callable[[int], str]] = {
    "modifier": signed,
    "edge": {-1: "−d6", 0: "–", 1: "+d6"}.__getitem__,
}
LABEL, COLUMN = 15, 31
LONGEST_FACES = 300  # characters
FEW_DICE = 10  # can be drawn large, and leave room for the chart


class DicePanel(Canvas):
    def __init__(self, table: "DiceTable") -> None:
        super().__init__(table.appearance)
        self.table = table

    def paint(self, width: int, height: int) -> Iterable[Line]:
        table, voice, odds = self.table, self.appearance.voice, self.table.odds()
        lines = [Text(f" {voice.fact(fact)}", palette.STRONG) for fact in odds.facts] + [Text()]
        below = [
            part for line in self._outcome(width - 2) for part in self.hanging(line, width - 3, 2)
        ]
        rows = max(4, height - 4 - len(lines) - len(below))
        chart = chart_lines(voice, odds, min(60, width - COLUMN - 15), rows)
        for field, bar in zip_longest(self._fields(), chart, fillvalue=""):
            lines.append(
                Text.assemble(field, " " * (COLUMN - len(field)), (str(bar), palette.FACT))
            )
        hint = Text(voice.say(f"ui-hint-table-{table.sort}"), palette.DIM)
        title = voice.say("ui-dice-table")
        return self.framed([*lines, Text(), *below], width, height, title, hint)

    def _fields(self) -> Iterable[Text]:
        table, say = self.table, self.appearance.voice.say
        rows = {"sort": say(f"ui-table-{table.sort}")}
        rows |= {field: SHOWN.get(field, str)(table.values[field]) for field in FIELDS[table.sort]}
        for row, (field, shown) in enumerate(rows.items()):
            mark, style = ("▸", palette.CHOSEN) if row == table.row else (" ", palette.TEXT)
            yield Text(f"{mark}{say(f'ui-field-{field}'):<{LABEL}}‹ {shown} ›", style)

    def _outcome(self, width: int) -> Iterable[Text]:
        """The last roll, and under it a note on typing the faces of real dice."""
        table, voice = self.table, self.appearance.voice
        if record := table.last:
            event, ui = record.event, ui_for(loose_rolls.rulebook_of(record))
            meaning = loose_rolls.meaning(voice, record)
            few = isinstance(event, Thrown) and sum(table.pool()) <= FEW_DICE
            if isinstance(event, Thrown):
                key = "ui-table-pushed" if isinstance(event, PoolPushed) else "ui-table-result"
                tone = palette.GOOD if event.successes else palette.BAD
                yield Text(f" {voice.say(key, successes=event.successes)}", tone)
            if few or not isinstance(event, Thrown):
                yield from ui.tray(voice, [event], width, True, 1)
            if not table.is_typing:
                yield from (Text(f" {line}") for line in meaning[few:])
        if table.note:
            yield table.note

    def on_click(self, event: Click) -> None:
        row = event.y - 2 - len(self.table.odds().facts)
        if 0 <= row <= len(FIELDS[self.table.sort]) and event.x < COLUMN:
            self.table.row = row
            self.table.press("left" if event.x < LABEL + 4 else "right")


class DiceTable(TextEntryScreen):
    def __init__(self, appearance: Appearance, reference: Reference) -> None:
        super().__init__(appearance)
        self.sort, self.row = "pool", 1
        self.values = {"attribute": 4, "skill": 2, "gear": 1, "modifier": 0, "target": 8, "edge": 0}
        self.last: Record | None = None
        self.note = Text()  # how to type the faces, or what was wrong with them
        self._reference, self._dice = reference, Dice(secrets.token_hex(8))
        self._panel = DicePanel(self)

    def panels(self) -> ComposeResult:
        yield self._panel

    def _set(self) -> list[int]:
        return [self.values[field] for field in FIELDS[self.sort]]

    def pool(self) -> Size:
        return pool_size(*self._set())

    def odds(self) -> Odds:
        return pool_odds(self.pool()) if self.sort == "pool" else check_odds(*self._set())

    def _roll(self, dice: Dice) -> Record:
        if self.sort == "pool":
            return loose_rolls.roll_pool(self.pool(), dice)
        target, modifier, edge = self._set()
        return loose_rolls.roll_check(target, modifier, edge, dice)

    def _type_in(self, size: Size | None, throw: Callable[[Dice], Record]) -> None:
        """Ask for the faces of real dice: those of a pool of this `size`, or of 2d6."""
        voice, count = self.appearance.voice, sum(size) if size else 2 + abs(self.values["edge"])

        def typed(text: str) -> None:
            try:
                self.last = throw(loose_rolls.TypedDice(loose_rolls.read_faces(text, count)))
            except Mistake as mistake:
                self.note = Text(f" {voice.mistake(mistake)}", palette.ALARM)
            self._panel.repaint()

        if size:
            kinds = size._asdict().items()
            groups = ", ".join(f"{voice.name(named('die', die))} ×{n}" for die, n in kinds if n)
            self.note = Text(f" {voice.say('ui-faces-order', groups=groups)}", palette.FACT)
        self.ask_text(voice.say("ui-type-faces", count=count), "", LONGEST_FACES, typed)

    def stop_typing(self) -> None:
        super().stop_typing()
        self.note = Text()
        self._panel.repaint()

    def press(self, key: str) -> None:
        direction, last, self.note = keys.MOVES.get(key), self.last, Text()
        loose = loose_rolls.rerolled(last) if last else None
        if direction in (Direction.N, Direction.S):
            self.row = (self.row + keys.SCROLL[direction]) % (len(FIELDS[self.sort]) + 1)
        elif direction in (Direction.W, Direction.E):
            self._change(keys.SCROLL[direction])
        elif key in ("enter", "r") and (self.sort != "pool" or any(self.pool())):
            self.last = self._roll(self._dice)
        elif key == "p" and last and loose:
            self.last = loose_rolls.push_pool(last, self._dice)
        elif key == "t" and (self.sort != "pool" or any(self.pool())):
            self.last = None
            self._type_in(self.pool() if self.sort == "pool" else None, self._roll)
        elif key == "o" and last and loose:
            self._type_in(loose, partial(loose_rolls.push_pool, last))
        elif key == "w" and last:
            paragraphs = list(labelled(why(self._reference, loose_rolls.rulebook_of(last), last)))
            title = self.appearance.voice.say("option-why")
            self.app.push_screen(Reader(self.appearance, [(title, lambda _: paragraphs)]))
        elif key in ("escape", "q"):
            self.dismiss()
        self._panel.repaint()

    def _change(self, step: int) -> None:
        self.last = None
        if not self.row:
            self.sort = "check" if self.sort == "pool" else "pool"
            return
        field, allowed = list(FIELDS[self.sort].items())[self.row - 1]
        if self.values[field] + step in allowed:
            self.values[field] += step
