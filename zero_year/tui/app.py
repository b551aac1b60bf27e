"""The application: it opens the first screen, and gives the terminal back however it ends."""

import asyncio
import os
import signal
import sys
from codecs import getincrementaldecoder
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any, ClassVar, Literal

from rich.console import RenderableType
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from zero_year.storage.listing import GameFolder
from zero_year.storage.saves import SavedGame
from zero_year.tui.appearance import Appearance
from zero_year.tui.keys import KeyGuard
from zero_year.tui.screens.base import BaseScreen


def _drop_stray_bytes() -> None:
    """Textual decodes the terminal strictly, so one byte that is not UTF-8 would end the game."""
    from textual.drivers import linux_driver

    lenient = partial(getincrementaldecoder("utf-8"), errors="ignore")
    linux_driver.getincrementaldecoder = lambda _: lenient  # type: ignore[attr-defined]


class ZeroYear(App[None]):
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    # Every choice is already saved, so leaving loses nothing. The second key is Cyrillic.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+с", "quit", priority=True)]

    def __init__(
        self,
        appearance: Appearance,
        games: GameFolder,
        first: SavedGame | Callable[[Appearance], Screen[object]] | Literal["learn"] | None = None,
        warnings: Sequence[str] = (),
    ) -> None:
        """`first` is a game to play before the menu, or a screen to show in place of it."""
        super().__init__()
        self.appearance = appearance
        self._games, self._first, self._warnings = games, first, warnings
        self.guard = KeyGuard()  # one for all screens: a held key outlasts a screen
        self._failure: Exception | None = None
        self._event_loop: asyncio.AbstractEventLoop | None = None
        self.few_colours: LineFilter | None = None
        if self.no_color or self.console.color_system in ("standard", "windows"):
            from zero_year.tui.render.few_colours import FewColours

            self.few_colours = FewColours(appearance.preferences, coloured=not self.no_color)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self.few_colours] if self.few_colours else super().get_line_filters()

    def run(self, **options: Any) -> None:
        """Run the app. An unexpected error is raised from here, once the terminal is restored."""
        signal.signal(signal.SIGTERM, self._terminate)
        if sys.platform != "win32":
            _drop_stray_bytes()
        try:
            super().run(**options)
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
        if self._failure:
            raise self._failure

    def _terminate(self, number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # a second one ends even a game that is stuck
        if self._event_loop:
            self._event_loop.call_soon_threadsafe(lambda: self.exit(return_code=128 + number))

    # Textual has no public hook for an error, so these two private methods are overridden. That is
    # why pyproject.toml holds it to one minor version.

    def _handle_exception(self, error: Exception) -> None:
        self._fail(error)
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self.panic()

    def panic(self, *renderables: RenderableType) -> None:
        """Keep Textual's tracebacks off the terminal. Its input thread reports failure here."""
        from rich.traceback import Traceback

        for shown in renderables:
            if isinstance(shown, Traceback):
                stack = shown.trace.stacks[0]
                self._fail(RuntimeError(f"{stack.exc_type}: {stack.exc_value}"))
        super().panic()

    def _fail(self, error: Exception) -> None:
        try:
            with ExitStack() as reports:
                for screen in self.screen_stack:
                    if isinstance(screen, BaseScreen):
                        reports.enter_context(screen.reporting())
                raise error
        except Exception as named:
            self._failure = self._failure or named

    def _leave_a_closed_terminal(self) -> None:
        """Exit at once if the terminal has gone without a SIGHUP.

        Textual would go on reading it for ever, and its own way out writes to it.
        """
        if not os.isatty(0):
            os._exit(1)

    def on_load(self) -> None:
        self._event_loop = asyncio.get_running_loop()

    def on_mount(self) -> None:
        if not self.is_headless and not self.is_web:
            self.set_interval(1, self._leave_a_closed_terminal)
        self.open_first_screen()

    def open_first_screen(self) -> None:
        if callable(self._first):
            self.push_screen(self._first(self.appearance), lambda _: self.exit())
        elif isinstance(self._first, SavedGame):
            from zero_year.tui.screens.saved_play import SavedPlay

            self.push_screen(
                SavedPlay(self.appearance, self._first, self._warnings), self._open_menu
            )
        else:
            self._open_menu()

    def _open_menu(self, next_game: object = None) -> None:
        """Open the main menu. It is built late, so that `new` and `resume` start sooner."""
        from zero_year.tui.screens.menu import MainMenu

        menu = MainMenu(self.appearance, self._games)
        self.push_screen(menu)
        if self._first == "learn":
            menu.show_learning()
        elif isinstance(next_game, SavedGame):
            menu.play(next_game)
