"""A list of choices under the title picture."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from rich.text import Text
from textual.events import Click, MouseMove

from zero_year.engine.words import folded
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.render.title import title_lines
from zero_year.tui.widgets.canvas import Canvas, Line

COLUMN = 72


class Choice(NamedTuple):
    label: str
    run: Callable[[], object]
    note: str = ""


def by_alphabet(choices: Iterable[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: folded(choice.label))


class MenuPanel(Canvas):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance)
        self.choices: list[Choice] = []
        self.cursor = 0
        self.problem = ""
        self._rows: dict[int, int] = {}  # of the choices that were last painted
        self._shown = self.choices

    def paint(self, width: int, height: int) -> Iterable[Line]:
        note = self.problem or self.choices[self.cursor].note
        notes = self.wrap(Text(note), max(1, min(width, COLUMN)))
        more = max(0, min(len(notes) - 2, height // 3))  # a long problem takes the list's room
        picture = min(height * 11 // 24, max(6, height - len(self.choices) - 6))
        lines: list[Line] = [*title_lines(self.appearance, width, picture)]
        tagline = Text(self.appearance.voice.say("ui-tagline"), palette.DIM)
        lines += [Text(" " * ((width - tagline.cell_len) // 2)) + tagline, Text()]
        room = height - len(lines) - 3 - more
        first = max(0, min(self.cursor - room // 2, len(self.choices) - room))
        indent = " " * max(2, (width - max(len(choice.label) for choice in self.choices)) // 2 - 2)
        self._rows, self._shown = {}, self.choices
        for index, choice in islice(enumerate(self.choices), first, first + room):
            self._rows[len(lines)] = index
            chosen = index == self.cursor
            label = Text(
                f"{'▸' if chosen else ' '} {choice.label} ",
                palette.KEY + palette.CHOSEN if chosen else "",
            )
            lines.append(Text.assemble(indent, label))
        lines.append(Text(f"{indent}  ▼" if first + room < len(self.choices) else "", palette.KEY))
        for line in notes:
            margin = " " * ((width - line.cell_len) // 2)
            lines.append(Text(margin + line.plain, palette.ALARM if self.problem else palette.FACT))
        return lines

    def move(self, steps: int) -> None:
        at, count = self.cursor + steps, len(self.choices)
        self.cursor = at % count if abs(steps) == 1 else max(0, min(at, count - 1))
        self.problem = ""
        self.repaint()

    def on_mouse_move(self, event: MouseMove) -> None:
        whole = self._shown is self.choices and len(self._rows) == len(self.choices)
        if (
            whole
            and not self.appearance.by_taps
            and self._rows.get(event.y, self.cursor) != self.cursor
        ):
            self.move(self._rows[event.y] - self.cursor)

    def on_click(self, event: Click) -> None:
        if (
            self._shown is not self.choices
            or not self.screen.is_active
            or event.y not in self._rows
        ):
            return
        if self.appearance.by_taps and self._rows[event.y] != self.cursor:
            self.move(self._rows[event.y] - self.cursor)
        else:
            self.cursor = self._rows[event.y]
            self.choices[self.cursor].run()

    def on_mouse_scroll_down(self) -> None:
        self.move(2)

    def on_mouse_scroll_up(self) -> None:
        self.move(-2)
