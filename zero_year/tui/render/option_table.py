"""Lays options out as a table, in the rows that there is room for."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from zero_year.text.option_rows import COLUMNS, Note, Row
from zero_year.text.spacing import glued
from zero_year.text.tone import Tone
from zero_year.tui.render import palette

INDENT, GAP, BETWEEN = 3, 2, " · "
NARROWEST_NOTES = 24
MOST_DETAIL = 2  # rows


class Cell(NamedTuple):
    """Where a line of an option stands."""

    index_: int
    row: int
    x: int
    text: Text


def note_text(notes: Sequence[Note]) -> Text:
    parts = (part for note in notes for part in (_DOT, (note.text, palette.of_note(note.tone))))
    return Text.assemble(*list(parts)[1:])


_DOT = (BETWEEN, palette.FRAME)


def note_lines(notes: Sequence[Note], width: int) -> list[list[Note]]:
    """Break between notes, and inside one only if it is longer than a line."""
    lines: list[list[Note]] = []
    for note in notes:
        for text in _wrapped(note.text, width):
            part = Note(text, note.tone)
            if lines and _length([*lines[-1], part]) <= width:
                lines[-1].append(part)
            else:
                lines.append([part])
    return lines


def _wrapped(text: str, width: int) -> list[str]:
    if cell_len(text) <= width:
        return [text]
    room = width * len(text) // cell_len(text)  # a typed name may have wide characters
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in wrap(glued(text), room)]


def _length(notes: Sequence[Note]) -> int:
    return cell_len(BETWEEN.join(note.text for note in notes))


class OptionTable:
    """Options with no forecast share rows, in a grid, if a row each is too many.

    If that is not enough, a row keeps its gravest notes, and `hidden` has the rest.
    """

    def __init__(
        self,
        rows: Sequence[Row],
        keys: Sequence[str],
        headings: Mapping[str, str],
        size: tuple[int, int],
        title: int,
    ) -> None:
        self._rows, self._keys, (self._width, room) = rows, keys, size
        self._tabled = [index for index, row in enumerate(rows) if row.cells or row.notes]
        self._measure(headings, title)
        self._lines = {index: self._whole(rows[index]) for index in self._tabled}
        self.hidden: dict[int, list[list[Note]]] = {}  # as lines
        whole = sum(map(len, self._lines.values()))
        listed = whole + len(rows) - len(self._tabled) <= room
        self._grid = 1 if listed else self._columns_for(room - whole)
        self._shorten(room)
        self.detail = max(map(len, self.hidden.values()), default=0)
        self.cells = list(self._placed())
        self.height = self.cells[-1].row + 1 if self.cells else 0

    def _measure(self, headings: Mapping[str, str], title: int) -> None:
        rows = [self._rows[index] for index in self._tabled]
        self._columns = {
            name: max(len(headings[name]), *(cell_len(row.cells.get(name, "")) for row in rows))
            for name in COLUMNS
            if any(name in row.cells for row in rows)
        }
        left = self._width - INDENT - sum(wide + GAP for wide in self._columns.values()) - GAP
        label = max((cell_len(row.label) for row in rows), default=0)
        notes = max((_length(row.notes) for row in rows), default=0)
        widest = max(left - max(notes, 0), min(left - NARROWEST_NOTES, self._width * 9 // 20), 12)
        # The headings share a line with the title, so they start after it if nothing is lost.
        self._label = min(widest, max(label, min(title, left - notes) if self._columns else 0))
        self._notes = max(8, left - self._label)
        x, self.headings = INDENT + self._label, []
        for name, wide in self._columns.items():
            x += GAP + wide
            self.headings.append((x - len(headings[name]), headings[name]))

    def _whole(self, row: Row) -> list[tuple[str, list[Note]]]:
        """For each line of a row, its part of the label and its notes."""
        labels = _wrapped(row.label, self._label)
        notes = note_lines(row.notes, self._notes)
        return [
            (labels[n] if n < len(labels) else "", notes[n] if n < len(notes) else [])
            for n in range(max(len(labels), len(notes)))
        ]

    def _runs(self) -> Iterator[tuple[bool, list[int]]]:
        for tabled, run in groupby(range(len(self._rows)), key=self._lines.__contains__):
            yield tabled, list(run)

    def _grid_rows(self, columns: int) -> int:
        return sum(ceil(len(run) / columns) for tabled, run in self._runs() if not tabled)

    def _grid_widths(self, columns: int) -> list[int]:
        widths = [0] * columns
        for tabled, run in self._runs():
            for place, index in enumerate(() if tabled else run):
                wide = INDENT + cell_len(self._rows[index].label) + 1
                widths[place % columns] = max(widths[place % columns], wide)
        return widths

    def _columns_for(self, room: int) -> int:
        fitting = [n for n in range(2, 7) if sum(self._grid_widths(n)) <= self._width + 1]
        enough = (n for n in fitting if self._grid_rows(n) <= room)
        return next(enough, min(fitting, key=self._grid_rows, default=1))

    def _shorten(self, room: int) -> None:
        """Cut rows to one line until the table fits, the least dangerous first."""
        over = sum(map(len, self._lines.values())) + self._grid_rows(self._grid) - room
        whole, saved, detail = dict(self._lines), 0, 0
        for index in sorted(self._tabled, key=lambda index: (self._rows[index].danger, -index)):
            if over > saved - detail and len(whole[index]) > 1:
                shown, hidden = self._cut(self._rows[index])
                if len(hidden) <= MOST_DETAIL:
                    self._lines[index] = [(self._rows[index].label, shown)]
                    self.hidden[index] = hidden
                    saved, detail = saved + len(whole[index]) - 1, max(detail, len(hidden))
        if saved <= detail:
            self._lines, self.hidden = whole, {}

    def _cut(self, row: Row) -> tuple[list[Note], list[list[Note]]]:
        """The notes that stay on the row's line, and the lines of the rest."""
        kept: list[Note] = []
        for note in sorted(row.notes, key=lambda note: -note.tone):
            if _length([*kept, note]) + 2 <= self._notes:
                kept.append(note)
            elif not kept and note.tone >= Tone.BAD:  # a part of it warns better than a lesser one
                break
        shown = [note for note in row.notes if note in kept]
        hidden = [note for note in row.notes if note not in kept]
        if hidden:
            last = shown.pop() if shown else max(hidden, key=lambda note: note.tone)
            shown.append(Note(f"{last.text[: self._notes - 2]} …", last.tone))
        if cell_len(row.label) > self._label:
            hidden.insert(0, Note(row.label, Tone.PLAIN))
        return shown, note_lines(hidden, self._width - INDENT - 2)

    def _placed(self) -> Iterator[Cell]:
        y, widths = 0, self._grid_widths(self._grid)
        for tabled, run in self._runs():
            for place, index in enumerate(run):
                if tabled:
                    for number in range(len(self._lines[index])):
                        yield Cell(index, y, 0, self._line(index, number))
                        y += 1
                    continue
                text = self._start(self._keys[index], self._rows[index].label)
                yield Cell(index, y, sum(widths[: place % self._grid]), text)
                y += (place + 1) % self._grid == 0 or index == run[-1]

    def _start(self, key: str, label: str) -> Text:
        return Text.assemble(" ", (key or " ", palette.KEY), " ", label)

    def _line(self, index: int, number: int) -> Text:
        label, notes = self._lines[index][number]
        text = self._start("" if number else self._keys[index], label)
        text.truncate(INDENT + self._label, overflow="ellipsis", pad=True)
        cells = {} if number else self._rows[index].cells
        for name, wide in self._columns.items():
            text.append(cells.get(name, "").rjust(wide + GAP), palette.FIGURE)
        if notes:
            text.append(" " * GAP)
            text.append_text(note_text(notes))
        return text
