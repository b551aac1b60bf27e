"""The question, and its options with their odds and prices."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from rich.text import Text

from zero_year.engine.choices import Option
from zero_year.text.narrator import Narrator
from zero_year.text.option_rows import COLUMNS, Row, rows_of
from zero_year.tui.option_keys import FEW, keys_for
from zero_year.tui.render import palette
from zero_year.tui.render.option_table import INDENT, OptionTable, note_text
from zero_year.tui.widgets.canvas import SMALLEST, Canvas, scroll_marks


class Entry(NamedTuple):
    option: Option[Any]
    key: str
    row: Row


class Prompt:
    def __init__(
        self, canvas: Canvas, narrator: Narrator[Any], on_point: Callable[[], None]
    ) -> None:
        self.appearance, self._canvas = canvas.appearance, canvas
        self.size = (SMALLEST[0], 1)
        self.entries: list[Entry] = []
        self.cursor: int | None = 0  # None while the arrows belong to the map
        self.hint = ""
        self.above: list[Text] = []  # the dice that the question is about, or a note
        self._narrator, self._on_point = narrator, on_point
        self._title = ""
        self._tables: dict[tuple[int, int], OptionTable] = {}
        self._table: OptionTable | None = None
        self._top = 0
        self._shown = self.entries

    def show(
        self,
        title: str,
        options: Sequence[Option[Any]],
        *,
        own_keys: bool = True,
        reserved: Collection[str] = (),
        again: bool = False,
        grouped: bool = False,
    ) -> None:
        """If it is the same list `again`, its options keep their keys.

        `grouped` brings the options that have a forecast together, so that they make one table.
        """
        before = {entry.option.key: entry.key for entry in self.entries} if again else {}
        keys = keys_for(self.appearance, options, own=own_keys, reserved=reserved, before=before)
        rows = rows_of(self.appearance.voice, self._narrator, options)
        self.entries = list(map(Entry, options, keys, rows))
        if grouped and len(rows) > FEW:
            first = bool(rows[0].facts)
            self.entries.sort(key=lambda entry: bool(entry.row.facts) != first)
        self._title, self._tables = title, {}
        self._top = self._top if again else 0

    def hide_keys(self) -> None:
        """For a list that is only watched."""
        self.entries = [entry._replace(key="") for entry in self.entries]

    @property
    def entry(self) -> Entry | None:
        return self.entries[self.cursor] if self.cursor is not None and self.entries else None

    @property
    def current(self) -> Option[Any] | None:
        return self.entry.option if self.entry else None

    def index_of(self, option_key: str) -> int | None:
        keys = [entry.option.key for entry in self.entries]
        return keys.index(option_key) if option_key in keys else None

    def with_key(self, key: str) -> Option[Any] | None:
        return next((entry.option for entry in self.entries if entry.key == key), None)

    def move(self, steps: int) -> None:
        if self.entries:
            at, count = (self.cursor or 0) + steps, len(self.entries)
            self.point(at % count if abs(steps) == 1 else max(0, min(at, count - 1)))

    def point(self, index: int) -> None:
        self.cursor = index
        self._canvas.repaint()
        self._on_point()

    def _table_for(self, width: int, room: int) -> OptionTable:
        if (width, room) not in self._tables:
            say = self.appearance.voice.say
            self._tables[width, room] = OptionTable(
                [entry.row for entry in self.entries],
                [entry.key for entry in self.entries],
                {name: say(f"ui-column-{name}") for name in COLUMNS},
                (width - (width > SMALLEST[0]), room),  # the log may stand just beside it
                len(self._title),
            )
        return self._tables[width, room]

    def _detail(self, table: OptionTable) -> int:
        """The rows for the rest of the highlighted option's notes."""
        return 0 if self.cursor is None else table.detail

    def lines_within(self, width: int, most: int) -> int:
        """The lines that it takes when it tries to keep to `most`. With more, it must scroll."""
        table = self._table_for(width, max(1, most - 1 - len(self.above)))
        return 1 + len(self.above) + table.height + self._detail(table)

    def lay_out(self, width: int, most: int) -> int:
        """Lay the options out in at most `most` lines. Returns the lines."""
        self._table = self._table_for(width, max(1, most - 1 - len(self.above)))
        self._canvas.repaint()
        self.size = width, min(self.lines_within(width, most), max(most, len(self.above) + 2))
        return self.size[1]

    def paint(self) -> list[Text]:
        (width, height), table, self._shown = self.size, self._table, self.entries
        if table is None:
            return []
        room = max(1, height - 1 - len(self.above) - self._detail(table))
        self._top = min(self._top, max(0, table.height - room))
        if chosen := [cell.row for cell in table.cells if cell.index_ == self.cursor]:
            self._top = min(chosen[0], max(self._top, chosen[-1] - room + 1))
            cut = next(cell.index_ for cell in table.cells if cell.row == self._top)
            rows = [cell.row for cell in table.cells if cell.index_ == cut]
            if rows[0] < self._top:  # notes without their action would read as the title's
                self._top = rows[-1] + 1
        lines = [Text() for _ in range(min(room, table.height))]
        for cell in table.cells:
            if 0 <= cell.row - self._top < room:
                line, text = lines[cell.row - self._top], cell.text
                line.append(" " * (cell.x - line.cell_len))
                start = len(line)
                line.append_text(text)
                if cell.index_ == self.cursor:
                    mark = "▸" if cell.row == chosen[0] else " "
                    line.plain = f"{line.plain[:start]}{mark}{line.plain[start + 1 :]}"
                    line.stylize(palette.KEY, start, start + 1)
                    line.stylize(palette.CHOSEN, start)
        hidden = table.hidden.get(-1 if self.cursor is None else self.cursor, [])
        detail = [
            Text.assemble((" " * INDENT + ("  " if n else "… "), palette.DIM), note_text(notes))
            for n, notes in enumerate(hidden)
        ]
        heading = self._heading(width, table, scroll_marks(self._top, room, table.height))
        return [heading, *self.above, *lines, *detail]

    def _heading(self, width: int, table: OptionTable, more: str) -> Text:
        """The title, then the names of the columns and the hint, where there is room for them."""
        line = Text.assemble(("─ ", palette.FRAME), (self._title, palette.TITLE), " ")
        line.truncate(width - 5, overflow="ellipsis")
        parts = [(x, name, palette.DIM) for x, name in table.headings]
        hint = f"{more} {self.hint}".strip()
        after = max([line.cell_len, *(x + len(name) + 1 for x, name, _ in parts)])
        if hint := hint if after + len(hint) + 3 <= width else more:
            parts.append((width - len(hint) - 2, hint, palette.DIM))
        for x, text, style in parts:
            if (gap := x - line.cell_len) >= 0:
                line.append("─" * (gap - 1) + " " * min(gap, 1), palette.FRAME)
                line.append(f"{text} ", style)
        line.append("─" * (width - line.cell_len), palette.FRAME)
        return line

    def index_at(self, x: int, y: int) -> int | None:
        """Of the entry at a cell. A click is only for entries that have been painted."""
        (width, height), row, table = self.size, y - 1 - len(self.above), self._table
        if table is None or self._shown is not self.entries or x >= width:
            return None
        if not 0 <= row < height - 1 - len(self.above) - self._detail(table):
            return None
        cells = (cell for cell in reversed(table.cells) if cell.row == row + self._top)
        return next((cell.index_ for cell in cells if cell.x <= x), None)
