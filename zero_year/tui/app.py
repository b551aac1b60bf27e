"""The application: it opens the first screen, and owns nothing else."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from zero_year.storage.replay import Replay
from zero_year.storage.saves import SavedGame
from zero_year.text.voice import voice_for
from zero_year.tui.look import Look
from zero_year.tui.menu import MainMenu
from zero_year.tui.watch import Watch


class ZeroYear(App[None]):
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    # Every choice is already saved, so leaving loses nothing.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        folder: Path,
        language: str = "en",
        ascii_only: bool = False,
        settings: Mapping[str, str] | None = None,
        first: object = None,
        warnings: Sequence[str] = (),
    ) -> None:
        """`first` is a saved game to play or a replay to watch, in place of the menu."""
        super().__init__()
        self.look = Look(voice_for(language), ascii_only)
        self._folder, self._settings, self._first = folder, settings or {}, first
        self._warnings = warnings

    def on_mount(self) -> None:
        if isinstance(self._first, Replay):
            self.push_screen(Watch(self.look, self._first))
            return
        menu = MainMenu(self.look, self._folder, self._settings)
        self.push_screen(menu)
        if isinstance(self._first, SavedGame):
            menu.play(self._first, self._warnings)
