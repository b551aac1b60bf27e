"""The application: it opens the first screen, and owns nothing else."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from zero_year.storage.listing import Shelf
from zero_year.storage.saves import SavedGame
from zero_year.tui.look import Look
from zero_year.tui.menu import MainMenu


class ZeroYear(App[None]):
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    # Every choice is already saved, so leaving loses nothing.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        look: Look,
        shelf: Shelf,
        first: SavedGame | Callable[[Look], Screen[object]] | Literal["learn"] | None = None,
        warnings: Sequence[str] = (),
    ) -> None:
        """`first` is a game to play over the menu, or a screen to show in place of it."""
        super().__init__()
        self.look = look
        self._shelf, self._first, self._warnings = shelf, first, warnings

    def on_mount(self) -> None:
        if callable(self._first):
            self.push_screen(self._first(self.look), lambda _: self.exit())
            return
        menu = MainMenu(self.look, self._shelf)
        self.push_screen(menu)
        if self._first == "learn":
            menu.show_learning()
        elif self._first:
            menu.play(self._first, self._warnings)
