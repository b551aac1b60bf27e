"""A labelled line of text being typed. Here keys mean their letters, and not their positions."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.text import Text
from textual.binding import Binding
from textual.containers import Horizontal
from textual.events import Key, Paste
from textual.strip import Strip
from textual.widgets import Input

from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.render.themes import themed
from zero_year.tui.widgets.canvas import Canvas, Line

# Textual's own keys for moving, selecting and deleting. Enter is for the screen.
EDITING = {
    binding.key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    if binding.action != "submit"
}


class LineInput(Input):
    """Textual's input, in the player's theme. Keys and pastes reach it by way of the screen.

    Left to itself it takes letters at once and its other keys later, and misses those that were
    sent before it had the focus. A quick typist would see them out of order, or lose some.
    """

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self._appearance, self.cursor_blink = appearance, False

    def on_key(self, event: Key) -> None:
        event.prevent_default()

    def on_paste(self, event: Paste) -> None:
        event.prevent_default()

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        return Strip(themed(self._appearance.preferences.theme, list(strip)), strip.cell_length)


class Tag(Canvas):
    """A few words, as wide as they are."""

    _text = Text()

    def show(self, text: Text) -> None:
        self._text, self.styles.width = text, cell_len(text.plain)
        self.repaint()

    def paint(self, width: int, height: int) -> Iterable[Line]:
        return [self._text]


class TextField(Horizontal):
    def __init__(self, appearance: Appearance) -> None:
        self._label, self._hint = Tag(appearance), Tag(appearance)
        self.input = LineInput(appearance)
        super().__init__(self._label, self.input, self._hint)
        self.question, self._longest = "", 0
        self.display = False

    def open(self, label: str, text: str, longest: int, hint: str = "") -> None:
        self._label.show(Text.assemble((f" {label}:", palette.KEY + palette.CHOSEN), " "))
        self._hint.show(Text(f" {hint} ", palette.DIM))
        self.question, self._longest, self.display = label, longest, True
        self.input.value = text
        self.input.cursor_position = len(text)
        self.screen.set_focus(self.input)

    def close(self) -> None:
        self.display = False
        self.screen.set_focus(None)

    def insert(self, text: str) -> None:
        """Put text in place of the selection, as much of it as fits, without line breaks."""
        room = self._longest - len(self.input.value) + len(self.input.selected_text)
        fitting = "".join(filter(str.isprintable, text))[: max(0, room)]
        self.input.replace(fitting, *self.input.selection)

    async def take(self, event: Key) -> bool:
        """Type a key, or edit with it. Returns False if it means nothing to a line of text."""
        self.screen.set_focus(self.input)  # a click elsewhere takes the cursor away
        if event.is_printable and event.character and not keys.follows_escape(event):
            self.insert(event.character)
        elif event.key in EDITING:
            await self.input.run_action(EDITING[event.key])
        else:
            return False
        return True
