"""The base of every panel: a widget that paints itself as lines, through the Line API."""

from collections.abc import Iterable, Sequence
from functools import cache

import tcod.console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from zero_year.text.ascii import to_ascii
from zero_year.tui import palette
from zero_year.tui.look import Look

Line = Text | Strip


class Canvas(Widget):
    """Text reaches the screen only as `Text` and `Strip`, so no name can ever act as markup."""

    ALLOW_SELECT = False

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self._painted: tuple[Size, list[Strip]] | None = None

    def paint(self, width: int, height: int) -> Iterable[Line]:
        raise NotImplementedError

    def repaint(self) -> None:
        self._painted = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        width, height = size = self.size
        if self._painted is None or self._painted[0] != size:
            self._painted = size, [self._finish(line, width) for line in self.paint(width, height)]
        lines = self._painted[1]
        return lines[y] if y < len(lines) else Strip.blank(width, self.rich_style)

    def _finish(self, line: Line, width: int) -> Strip:
        base = self.rich_style
        segments = Segment.apply_style(self.strip(line, width), base)
        if self.look.ascii_only:
            segments = (Segment(to_ascii(text), style) for text, style, _ in segments)
        return Strip(segments, width)

    def strip(self, line: Line, width: int) -> Strip:
        """A line of exactly this width."""
        if isinstance(line, Strip):
            return line.adjust_cell_length(width)
        line = line.copy()
        line.truncate(width, overflow="ellipsis", pad=True)
        # A Text's own style is not among the spans that it renders.
        line.stylize_before(line.style)
        return Strip(line.render(self.app.console), width)

    def wrap(self, text: Text, width: int) -> list[Text]:
        return [text] if text.cell_len <= width else list(text.wrap(self.app.console, width))

    def framed(
        self, lines: Sequence[Line], width: int, height: int, title: str, footer: Text | None = None
    ) -> list[Line]:
        side = Strip([Segment("│", palette.FRAME)], 1)
        inner = [*lines[: height - 2], *[Text()] * (height - 2 - len(lines))]
        return [
            rule(width, Text(title, palette.TITLE), ends="╭╮"),
            *(Strip.join([side, self.strip(line, width - 2), side]) for line in inner),
            rule(width, footer or Text(), ends="╰╯"),
        ]


def rule(width: int, label: Text, aside: Text | None = None, ends: str = "──") -> Text:
    """A border line with a label at its start and, if there is room, an aside at its end."""
    label = Text.assemble(" ", label, " ") if label else Text()
    label.truncate(width - 2, overflow="ellipsis")
    fits = aside and label.cell_len + aside.cell_len + 5 <= width
    tail = Text.assemble(" ", aside, " ") if aside and fits else Text()
    fill = "─" * (width - 2 - label.cell_len - tail.cell_len)
    frame = palette.FRAME
    return Text.assemble((ends[0], frame), label, (fill, frame), tail, (ends[1], frame))


def spread(width: int, left: Text, right: Text) -> Text:
    """Two texts at the two ends of a line. The left one gives way."""
    left = left.copy()
    left.truncate(max(0, width - right.cell_len - 1), overflow="ellipsis", pad=True)
    return Text.assemble(left, " ", right)


@cache
def _style(colours: int) -> Style:
    return Style(color=f"#{colours >> 24:06x}", bgcolor=f"#{colours & 0xFFFFFF:06x}")


def console_strips(console: tcod.console.Console) -> list[Strip]:
    """A tcod console as lines, with each run of one colour as one segment."""
    weights = (1 << 16, 1 << 8, 1)
    colours = (console.fg @ weights << 24 | console.bg @ weights).tolist()
    strips = []
    for codes, row in zip(console.ch.tolist(), colours, strict=True):
        text = "".join(map(chr, codes))
        starts = [x for x in range(len(row)) if x == 0 or row[x] != row[x - 1]]
        ends = [*starts[1:], len(row)]
        segments = [Segment(text[a:b], _style(row[a])) for a, b in zip(starts, ends, strict=True)]
        strips.append(Strip(segments, len(row)))
    return strips
