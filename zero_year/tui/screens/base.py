"""What every screen shares: keys by position, and a notice while the window is too small."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from rich.text import Text
from textual.app import ComposeResult
from textual.events import Key, Paste, Resize
from textual.screen import Screen

from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.widgets.canvas import Canvas, Line
from zero_year.tui.widgets.editor import Editor

SMALLEST = (80, 24)


class TooSmall(Canvas):
    def paint(self, width: int, height: int) -> Iterable[Line]:
        notice = self.appearance.voice.say("ui-too-small", width=SMALLEST[0], height=SMALLEST[1])
        return self.wrap(Text(notice, palette.BAD), max(1, width))


class BaseScreen(Screen[object], inherit_bindings=False):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self.editor: Editor | None = None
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

    def show_editor(self) -> None:
        """The editor has opened, changed or closed."""

    def edit(self, editor: Editor | None) -> None:
        self.editor = editor
        self.show_editor()

    def compose(self) -> ComposeResult:
        yield from self.panels()
        yield self._notice

    def on_resize(self, event: Resize) -> None:
        self._notice.display = event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1]

    def on_key(self, event: Key) -> None:
        key = keys.name_of(event)
        admitted = self.guard.admits(key, event.time)
        # A key queued before another screen opened is still delivered to this one.
        if not self.is_active or self._notice.display:
            return
        if self.editor:
            self._type(self.editor, event)
        elif admitted:
            self.press(key)

    def _type(self, editor: Editor, event: Key) -> None:
        if event.key == "backspace":
            editor.text = editor.text[:-1]
        elif event.is_printable and event.character and not keys.follows_escape(event):
            editor.insert(event.character)
        key = "" if event.key == "backspace" else keys.name_of(event)
        self.edit(None if key in ("enter", "escape") else editor)
        if key == "enter":
            editor.on_done(editor.text.strip())

    def on_paste(self, event: Paste) -> None:
        if self.editor:
            self.editor.insert(event.text)
            self.show_editor()
