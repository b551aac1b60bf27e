"""The question, and its options with their odds and prices."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from rich.text import Text
from textual.events import Click, MouseMove

from zero_year.engine.choices import Menu, Option
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.widgets.canvas import Canvas, Line, rule, scroll_marks

WIDEST_LABEL = 34


class Entry(NamedTuple):
    option: Option[Any]
    key: str
    label: str
    facts: str


class Cell(NamedTuple):
    """Where a line of an entry stands."""

    index_: int
    row: int
    x: int
    text: Text


class Prompt(Canvas):
    def __init__(self, appearance: Appearance, on_pick: Callable[[Option[Any]], None]) -> None:
        super().__init__(appearance)
        self.entries: list[Entry] = []
        self.cursor: int | None = 0  # None while the arrows belong to the map
        self.hint = ""
        self.above: list[Text] = []  # the dice tray, or a note
        self._title = ""
        self._on_pick = on_pick
        self._cells: list[Cell] = []
        self._rows = self._top = 0
        self._shown = self.entries  # a click is for the entries that were last painted

    def show(self, title: str, options: Iterable[Option[Any]], *, hotkeys: bool = True) -> None:
        voice, taken = self.appearance.voice, set()
        self._title, self._top, self.entries = title, 0, []
        for option in options:
            key = self.appearance.key_of(option.verb) if hotkeys else ""
            label = voice.option(option) + ("…" if isinstance(option, Menu) else "")
            facts = voice.facts(option.forecast())
            self.entries.append(Entry(option, "" if key in taken else key, label, facts))
            taken.add(key)

    @property
    def current(self) -> Option[Any] | None:
        return (
            self.entries[self.cursor].option if self.cursor is not None and self.entries else None
        )

    def with_key(self, key: str) -> Option[Any] | None:
        return next((entry.option for entry in self.entries if entry.key == key), None)

    def move(self, steps: int) -> None:
        if self.entries:
            at, count = (self.cursor or 0) + steps, len(self.entries)
            self.cursor = at % count if abs(steps) == 1 else max(0, min(at, count - 1))
            self.repaint()

    def lay_out(self, width: int, most: int) -> int:
        """Lay the options out in at most `most` lines, if it can be done. Returns the lines."""
        room = max(1, most - 1 - len(self.above))
        # A price list is easier to read down a column, even one that scrolls.
        prices = sum(bool(entry.facts) for entry in self.entries if not entry.key) > room
        for packed in (False,) if prices else (False, True):
            self._cells = list(self._cells_for(width, packed=packed))
            self._rows = self._cells[-1].row + 1 if self._cells else 0
            if self._rows <= room:
                break
        self.repaint()
        return 1 + len(self.above) + min(self._rows, room)

    def _text(self, entry: Entry, column: int = 0) -> Text:
        text = Text.assemble(" ", (entry.key or " ", palette.KEY), " ", entry.label)
        if entry.facts:
            text.append(" " * max(2, column + 5 - text.cell_len))
            text.append(entry.facts, palette.FACT)
        return text

    def _cells_for(self, width: int, *, packed: bool) -> Iterator[Cell]:
        """Place the options in a list, with odds in a column. `packed` ones share lines."""
        labels = (len(entry.label) for entry in self.entries if entry.facts)
        column, half = min(WIDEST_LABEL, max(labels, default=0)), width // 2
        row, x = -1, width
        for index, entry in enumerate(self.entries):
            text = self._text(entry)
            if entry.facts or (index and self.entries[index - 1].facts):
                x = max(x, half)
            alone = not packed or text.cell_len >= half
            if alone or x + text.cell_len > width:
                row, x = row + 1, 0
            if alone and (aligned := self._text(entry, column)).cell_len <= width:
                text = aligned
            for number, line in enumerate(self.hanging(text, width, 2)):
                row += number > 0
                yield Cell(index, row, x, line)
            x = width if alone else x + text.cell_len + 1

    def paint(self, width: int, height: int) -> Iterable[Line]:
        room, self._shown = max(1, height - 1 - len(self.above)), self.entries
        if chosen := [cell.row for cell in self._cells if cell.index_ == self.cursor]:
            self._top = min(chosen[0], max(self._top, chosen[-1] - room + 1))
        more = scroll_marks(self._top, room, self._rows)
        aside = Text.assemble((more and f"{more} ", palette.KEY), (self.hint, palette.DIM))
        title = Text(self._title, palette.TITLE)
        fits = title.cell_len + aside.cell_len + 7 <= width
        lines = [Text() for _ in range(room)]
        for cell in self._cells:
            if 0 <= cell.row - self._top < room:
                line, text = lines[cell.row - self._top], cell.text
                if cell.index_ == self.cursor:
                    text = Text.assemble(
                        ("▸" if cell.row == chosen[0] else " ", palette.KEY), text[1:]
                    )
                    text.stylize(palette.CHOSEN)
                line.append(" " * (cell.x - line.cell_len))
                line.append(text)
        return [
            rule(width, title, aside if fits else Text(more, palette.KEY)),
            *self.above,
            *lines,
        ]

    def _under(self, x: int, y: int) -> int | None:
        row = y - 1 - len(self.above)
        cells = (cell for cell in reversed(self._cells) if cell.row == row + self._top)
        return next((cell.index_ for cell in cells if cell.x <= x), None) if row >= 0 else None

    def on_mouse_move(self, event: MouseMove) -> None:
        index = self._under(event.x, event.y)
        if index is not None and self.cursor not in (None, index):
            self.cursor = index
            self.repaint()

    def on_click(self, event: Click) -> None:
        fresh = self._shown is self.entries and self.screen.is_active
        if fresh and event.button == 1 and (index := self._under(event.x, event.y)) is not None:
            self._on_pick(self.entries[index].option)

    def on_mouse_scroll_down(self) -> None:
        self.move(2)

    def on_mouse_scroll_up(self) -> None:
        self.move(-2)
