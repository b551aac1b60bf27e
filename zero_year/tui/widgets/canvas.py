"""The base of every panel: a widget that paints itself as lines, through the Line API."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, repeat, zip_longest

from rich.console import Console
from rich.segment import Segment
from rich.style import Style, StyleType
from rich.text import Span, Text
from textual.color import BLACK
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from zero_year.text.ascii import to_ascii
from zero_year.text.spacing import glued
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.render.themes import themed

Line = Text | Strip
SMALLEST = (80, 24)
GLUE = "\ue000"  # Rich would wrap at a no-break space, so a private character stands in for it


@lru_cache(maxsize=512)  # most lines are the same from one key to the next
def _rendered(
    console: Console, plain: str, style: StyleType, spans: tuple[Span, ...], width: int
) -> Strip:
    line = Text(plain, spans=list(spans))
    line.truncate(width, overflow="ellipsis", pad=True)
    line.stylize_before(style)  # a Text's own style is not among the spans that it renders
    return Strip(line.render(console), width)


@lru_cache(maxsize=512)
def _finish(
    line: tuple[Segment, ...],
    width: int,
    base: Style,
    theme: str,
    ascii_only: bool,
    few_colours: LineFilter | None,
) -> Strip:
    segments = themed(theme, list(Segment.apply_style(line, base)))
    if ascii_only:
        segments = [Segment(to_ascii(text), style) for text, style, _ in segments]
    return Strip(few_colours.apply(segments, BLACK) if few_colours else segments, width)


class Canvas(Widget):
    """Text reaches the screen only as `Text` and `Strip`, so no name can ever act as markup."""

    ALLOW_SELECT = False

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self._painted: tuple[Size, list[Strip]] | None = None

    def paint(self, width: int, height: int) -> Iterable[Line]:
        raise NotImplementedError

    def has_room(self) -> bool:
        """In too small a window only the notice is seen, so no panel has to cope with one."""
        return self.app.size.width >= SMALLEST[0] and self.app.size.height >= SMALLEST[1]

    def repaint(self) -> None:
        self._painted = None
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Hand out the cached lines. A panel has no CSS border, so that pass is skipped."""
        if self._painted is None or self._painted[0] != self.size:
            self._painted = self.size, list(self._finished(*self.size))
        rows = self._painted[1][crop.y : crop.bottom]
        return rows if crop.width == self.size.width else [r.crop(crop.x, crop.right) for r in rows]

    def _finished(self, width: int, height: int) -> Iterator[Strip]:
        base, looks = self.rich_style, self.appearance
        lines = self.paint(width, height) if self.has_room() else ()
        reduce = self.app.few_colours  # type: ignore[attr-defined]
        for line in islice(chain(lines, repeat(Text())), height):
            segments = tuple(self.strip(line, width))
            yield _finish(segments, width, base, looks.preferences.theme, looks.ascii_only, reduce)

    def strip(self, line: Line, width: int) -> Strip:
        """A line of exactly this width."""
        if isinstance(line, Strip):
            return line.adjust_cell_length(width)
        return _rendered(self.app.console, line.plain, line.style, tuple(line.spans), width)

    def wrap(self, text: Text, width: int) -> list[Text]:
        if text.cell_len <= width:
            return [text]
        text = text.copy()
        text.plain = glued(text.plain, GLUE)
        lines = list(text.wrap(self.app.console, width))
        for line in lines:
            line.plain = line.plain.replace(GLUE, " ")
        return lines

    def padded(self, texts: Iterable[Text], width: int) -> list[Text]:
        """Wrapped, with a column free on each side."""
        return [Text(" ") + line for text in texts for line in self.wrap(text, width - 2)]

    def hanging(self, text: Text, width: int, hang: int = 0) -> list[Text]:
        """Wrap text, with the later lines indented as the first is, and by `hang` more."""
        first, *rest = self.wrap(text, width)
        if not rest:
            return [first]
        indent = min(width // 2, len(text.plain) - len(text.plain.lstrip()) + hang)
        tail = text[len(first) :]
        more = self.wrap(tail[len(tail) - len(tail.plain.lstrip()) :], width - indent)
        return [first, *(Text.assemble(" " * indent, line) for line in more)]

    def beside(self, *blocks: tuple[Sequence[Line], int]) -> list[Line]:
        """Blocks of lines side by side, each with its width."""
        rows = zip_longest(*(lines for lines, _ in blocks), fillvalue=Text())
        widths = [width for _, width in blocks]
        return [Strip.join(map(self.strip, row, widths)) for row in rows]

    def framed(
        self, lines: Sequence[Line], width: int, height: int, title: str, footer: Text | None = None
    ) -> list[Line]:
        side = Strip([Segment("│", palette.FRAME)], 1)
        inner = [*lines[: height - 2], *[Text()] * (height - 2 - len(lines))]
        return [
            _border(width, title, palette.TITLE, "╭╮"),
            *(Strip.join([side, self.strip(line, width - 2), side]) for line in inner),
            _border(width, footer.plain if footer else "", footer.style if footer else "", "╰╯"),
        ]


@lru_cache(maxsize=64)
def _border(width: int, label: str, style: StyleType, ends: str) -> Text:
    return rule(width, Text(label, style), ends=ends)


def rule(width: int, label: Text, aside: Text | None = None, ends: str = "──") -> Text:
    """A border line with a label at its start and, if there is room, an aside at its end."""
    label = Text.assemble(" ", label, " ") if label else Text()
    label.truncate(width - 2, overflow="ellipsis")
    fits = aside and label.cell_len + aside.cell_len + 5 <= width
    tail = Text.assemble(" ", aside, " ") if aside and fits else Text()
    fill = "─" * (width - 2 - label.cell_len - tail.cell_len)
    frame = palette.FRAME
    return Text.assemble((ends[0], frame), label, (fill, frame), tail, (ends[1], frame))


def scroll_marks(top: int, shown: int, lines: int) -> str:
    """An arrow for each direction in which there are more lines than those shown."""
    marks = {"▲": top > 0, "▼": top + shown < lines}
    return " ".join(mark for mark, more in marks.items() if more)


def spread(width: int, left: Text, right: Text) -> Text:
    """Two texts at the two ends of a line. The left one gives way."""
    left = left.copy()
    left.truncate(max(0, width - right.cell_len - 1), overflow="ellipsis", pad=True)
    return Text.assemble(left, " ", right)
