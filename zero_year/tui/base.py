"""What every screen shares: keys by position, and a notice while the window is too small."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.events import Key, Resize
from textual.screen import Screen

from zero_year.tui import keys, palette
from zero_year.tui.canvas import Canvas, Line
from zero_year.tui.look import Look

SMALLEST = (80, 24)


class TooSmall(Canvas):
    def paint(self, width: int, height: int) -> Iterable[Line]:
        notice = self.look.voice.say("ui-too-small", width=SMALLEST[0], height=SMALLEST[1])
        return self.wrap(Text(notice, palette.BAD), max(1, width))


class GameScreen(Screen[None], inherit_bindings=False):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.guard = keys.KeyGuard()
        self._notice = TooSmall(look)

    def panels(self) -> ComposeResult:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.panels()
        yield self._notice

    def on_resize(self, event: Resize) -> None:
        self._notice.display = event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1]

    def on_key(self, event: Key) -> None:
        key = keys.name_of(event)
        # A key queued before another screen opened is still delivered to this one.
        if self.is_active and not self._notice.display and self.guard.admits(key, event.time):
            self.press(key)
