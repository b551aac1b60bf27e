"""What every screen shares: keys by position, and a notice while the window is too small."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from rich.text import Text
from textual._styles_cache import StylesCache
from textual.app import ComposeResult
from textual.events import Key, Resize
from textual.screen import Screen

from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.widgets.canvas import SMALLEST, Canvas, Line


class TooSmall(Canvas):
    def has_room(self) -> bool:
        return True

    def paint(self, width: int, height: int) -> Iterable[Line]:
        notice = self.appearance.voice.say("ui-too-small", width=SMALLEST[0], height=SMALLEST[1])
        return self.wrap(Text(notice, palette.BAD), max(1, width))


class BaseScreen(Screen[object], inherit_bindings=False):
    AUTO_FOCUS = ""  # a text field takes the focus only while it is open

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self._notice = TooSmall(appearance)

    @property
    def guard(self) -> keys.KeyGuard:
        guard: keys.KeyGuard = self.app.guard  # type: ignore[attr-defined]
        return guard

    def reporting(self) -> AbstractContextManager[None]:
        """Makes an unexpected error name the game on this screen, if there is one."""
        return nullcontext()

    def panels(self) -> ComposeResult:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.panels()
        yield self._notice

    def on_resize(self, event: Resize) -> None:
        small = event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1]
        if self._notice.display and not small:
            for panel in self.query(Canvas):
                panel.repaint()
        self._notice.display = small

    def on_unmount(self) -> None:
        # This cache of Textual's would keep the lines of a thousand closed screens.
        StylesCache.get_inner_outer.cache_clear()

    async def take_as_text(self, event: Key) -> bool:
        """Whether a key has gone to something that is being typed, and so is no command."""
        return False

    async def on_key(self, event: Key) -> None:
        event.stop()  # or Textual would run an input's bindings a second time
        if event.key.endswith("_lock"):  # the kitty protocol sends Caps Lock with a letter
            return
        key = keys.name_of(event)
        admitted = self.guard.admits(key, event.time)
        # A key queued before another screen opened is still delivered to this one.
        if not self.is_active or self._notice.display:
            return
        if not await self.take_as_text(event) and admitted:
            self.press(key)
