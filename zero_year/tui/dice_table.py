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
from zero_year.engine.words import Mistake
from zero_year.expedition.compass import Direction
from zero_year.teaching.odds import (
    Odds,
    TypedDice,
    chart_lines,
    check_odds,
    pool_odds,
    pool_size,
    push_pool,
    read_faces,
    roll_check,
    roll_pool,
)
from zero_year.teaching.reference import Reference
from zero_year.teaching.why import why
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import signed
from zero_year.tui import keys, palette
from zero_year.tui.base import GameScreen
from zero_year.tui.browser import labelled
from zero_year.tui.canvas import Canvas, Line
from zero_year.tui.editor import Editor
from zero_year.tui.look import Look
from zero_year.tui.reader import Reader
from zero_year.zone.checks import PoolPushed, Thrown
from zero_year.zone.pool import Size

FIELDS = {
    "pool": {
        "attribute": range(31),
        "skill": range(31),
        "gear": range(31),
        "modifier": range(-30, 31),
    },
    "check": {"target": range(31), "modifier": range(-30, 31), "edge": range(-1, 2)},
}
COLUMN = 28


class Felt(Canvas):
    def __init__(self, table: "DiceTable") -> None:
        super().__init__(table.look)
        self.table = table

    def paint(self, width: int, height: int) -> Iterable[Line]:
        table, voice = self.table, self.look.voice
        rows = [(voice.say("ui-field-sort"), voice.say(f"ui-table-{table.sort}"))]
        for field in FIELDS[table.sort]:
            value = table.values[field]
            shown = (
                ("−d6", "–", "+d6")[value + 1]
                if field == "edge"
                else signed(value)
                if field == "modifier"
                else str(value)
            )
            rows.append((voice.say(f"ui-field-{field}"), shown))
        left = [
            Text(
                f"{'▸' if row == table.row else ' '}{name:<14}‹ {shown} ›",
                palette.CHOSEN if row == table.row else "",
            )
            for row, (name, shown) in enumerate(rows)
        ]
        chart = list(chart_lines(voice, table.odds(), min(60, width - COLUMN - 17)))
        facts, bars = (
            chart[: len(table.odds().facts)],
            chart[len(table.odds().facts) :][: height - 12],
        )
        lines = [Text(f" {fact}", palette.STRONG) for fact in facts]
        for field_line, bar in zip_longest(left, bars):
            start = field_line or Text()
            lines.append(
                Text.assemble(start, " " * (COLUMN - start.cell_len), (bar or "", palette.FACT))
            )
        below = [table.editor.line()] if table.editor else table.below
        lines += [
            Text(),
            *(
                Text.assemble(" ", part)
                for line in below
                for part in self.hanging(line, width - 4, 2)
            ),
        ]
        return self.framed(
            lines,
            width,
            height,
            voice.say("ui-dice-table"),
            Text(voice.say(f"ui-hint-table-{table.sort}"), palette.DIM),
        )

    def on_click(self, event: Click) -> None:
        row = event.y - 1 - len(self.table.odds().facts)
        if 0 <= row <= len(FIELDS[self.table.sort]) and event.x < COLUMN:
            self.table.row = row
            self.table.press("left" if event.x < 18 else "right")


class DiceTable(GameScreen):
    def __init__(self, look: Look, reference: Reference) -> None:
        super().__init__(look)
        self.sort, self.row = "pool", 1
        self.values = {"attribute": 4, "skill": 2, "gear": 1, "modifier": 0, "target": 8, "edge": 0}
        self.below: list[Text] = []
        self._reference, self._dice = reference, Dice(secrets.token_hex(8))
        self._last: Record | None = None
        self._felt = Felt(self)

    def panels(self) -> ComposeResult:
        yield self._felt

    def _pool(self) -> Size:
        return pool_size(*(self.values[field] for field in FIELDS["pool"]))

    def odds(self) -> Odds:
        values = self.values
        return (
            pool_odds(self._pool())
            if self.sort == "pool"
            else check_odds(values["target"], values["modifier"], values["edge"])
        )

    @property
    def _pushable(self) -> Thrown | None:
        event = self._last.event if self._last else None
        fresh = (
            isinstance(event, Thrown) and not isinstance(event, PoolPushed) and event.dice.can_push
        )
        return event if fresh and isinstance(event, Thrown) else None

    def _roll(self, dice: Dice) -> Record:
        values = self.values
        return (
            roll_pool(self._pool(), dice)
            if self.sort == "pool"
            else roll_check(values["target"], values["modifier"], values["edge"], dice)
        )

    def _show(self, record: Record | None) -> None:
        narrator = narrator_for("zone" if self.sort == "pool" else "klondike")
        lines = list(narrator.explain(self.look.voice, record.event)) if record else []
        self._last, self.below = record, [Text(line) for line in lines[-3:]]

    def _type_in(self, count: int, throw: Callable[[Dice], Record]) -> None:
        def typed(text: str) -> None:
            try:
                self._show(throw(TypedDice(read_faces(text, count))))
            except Mistake as mistake:
                self.below = [Text(self.look.voice.mistake(mistake), palette.ALARM)]
            self._felt.repaint()

        self.edit(
            Editor(self.look.voice.say(f"ui-type-faces-{self.sort}", count=count), "", 300, typed)
        )

    def show_editor(self) -> None:
        self._felt.repaint()

    def press(self, key: str) -> None:
        direction, fields, first = keys.MOVES.get(key), list(FIELDS[self.sort]), self._pushable
        if direction in (Direction.N, Direction.S):
            self.row = (self.row + keys.SCROLL[direction]) % (len(fields) + 1)
        elif direction in (Direction.W, Direction.E):
            self._change(fields, keys.SCROLL[direction])
        elif key in ("enter", "r"):
            self._show(self._roll(self._dice))
        elif key == "p" and first:
            self._show(push_pool(first, self._dice))
        elif key == "t":
            self._type_in(
                sum(self._pool()) if self.sort == "pool" else 2 + abs(self.values["edge"]),
                self._roll,
            )
        elif key == "o" and first:
            self._type_in(sum(first.dice.loose), partial(push_pool, first))
        elif key == "w" and self._last:
            paragraphs = list(
                labelled(
                    why(self._reference, "zone" if self.sort == "pool" else "klondike", self._last)
                )
            )
            self.app.push_screen(
                Reader(self.look, [(self.look.voice.say("option-why"), lambda _: paragraphs)])
            )
        elif key in ("escape", "q"):
            self.dismiss()
        self._felt.repaint()

    def _change(self, fields: list[str], step: int) -> None:
        if not self.row:
            self.sort = "check" if self.sort == "pool" else "pool"
        elif (value := self.values[fields[self.row - 1]] + step) in FIELDS[self.sort][
            fields[self.row - 1]
        ]:
            self.values[fields[self.row - 1]] = value
        self._show(None)
