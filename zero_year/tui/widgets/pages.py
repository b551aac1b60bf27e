"""Pages of text that scroll, in a frame."""

from collections.abc import Callable, Iterable, Sequence

from rich.text import Text

from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.widgets.canvas import Canvas, Line, scroll_marks

# A page has a title, and lays itself out for a width.
Page = tuple[str, Callable[[int], Iterable[Text]]]


class PageView(Canvas):
    def __init__(self, appearance: Appearance, pages: Sequence[Page], page: int, top: int) -> None:
        super().__init__(appearance)
        self.pages, self.page, self.top = pages, page, top
        self.way_out = "ui-hint-back"
        self._laid_out: tuple[tuple[int, int], list[Text]] | None = None

    def _lines(self, width: int) -> list[Text]:
        """Cached, because a whole expedition's log is too long to lay out for every key."""
        if self._laid_out is None or self._laid_out[0] != (self.page, width):
            lines = self.pages[self.page][1](width)
            parts = [part for line in lines for part in self.hanging(line, width)]
            self._laid_out = (self.page, width), parts
        return self._laid_out[1]

    def renew(self) -> None:
        """The page's lines have changed."""
        self._laid_out = None
        self.repaint()

    def paint(self, width: int, height: int) -> Iterable[Line]:
        title, lines = self.pages[self.page][0], self._lines(width - 4)
        last = max(0, len(lines) - (height - 2))
        self.top = max(0, min(self.top, last))
        say = self.appearance.voice.say
        hints = [say(self.way_out)]
        if len(self.pages) > 1:
            title += f"  {self.page + 1}/{len(self.pages)}"
            hints.append(say("ui-hint-pages"))
        if last:
            hints.append(
                f"{say('ui-hint-scroll')} {scroll_marks(self.top, height - 2, len(lines))}"
            )
        shown = [Text.assemble(" ", line) for line in lines[self.top : self.top + height]]
        return self.framed(shown, width, height, title, Text(" · ".join(hints), palette.DIM))

    @property
    def has_more(self) -> bool:
        width, height = self.size
        return width > 0 and self.top + height - 2 < len(self._lines(width - 4))

    def scroll_by(self, lines: int) -> None:
        self.top += lines
        self.repaint()

    def turn(self, pages: int) -> None:
        self.page, self.top = (self.page + pages) % len(self.pages), 0
        self.repaint()

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(3)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-3)
