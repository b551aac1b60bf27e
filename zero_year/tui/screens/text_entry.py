"""A screen that can ask for a line of text: a name, a seed, a path, or the faces of real dice."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.events import Key, Paste

from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.screens.base import BaseScreen
from zero_year.tui.widgets.text_field import TextField


class TextEntryScreen(BaseScreen):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance)
        self.field = TextField(appearance)
        self._on_done: Callable[[str], object] | None = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self.field

    @property
    def is_typing(self) -> bool:
        return self._on_done is not None

    def ask_text(
        self, label: str, text: str, longest: int, on_done: Callable[[str], object]
    ) -> None:
        """Open the field on `text`. Enter hands the result to `on_done`, and Escape drops it."""
        self._on_done = on_done
        self.field.open(label, text, longest, self.appearance.voice.say("ui-hint-type"))

    def stop_typing(self) -> None:
        if self.is_typing:
            self._on_done = None
            self.field.close()

    async def take_as_text(self, event: Key) -> bool:
        on_done = self._on_done
        if on_done is None:
            return False
        if not await self.field.take(event) and keys.name_of(event) in ("enter", "escape"):
            self.stop_typing()
            if keys.name_of(event) == "enter":
                on_done(self.field.input.value.strip())
        return True

    def on_paste(self, event: Paste) -> None:
        if self.is_typing:
            self.field.insert(event.text)
