"""A full-screen page of text that scrolls: help, the log, the character sheets."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.events import Click

from zero_year.expedition.compass import Direction
from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.screens.base import BaseScreen
from zero_year.tui.widgets.pages import Page, PageView


class Reader(BaseScreen):
    def __init__(
        self,
        appearance: Appearance,
        pages: Sequence[Page],
        page: int = 0,
        top: int = 0,
        *,
        must_read: bool = False,
    ) -> None:
        """On a page that `must_read`, a key that would leave turns to the rest of it first."""
        super().__init__(appearance)
        self.page_view = PageView(appearance, pages, page, top)
        self._must_read = must_read
        if must_read:
            self.page_view.way_out = "ui-hint-go-on"

    def panels(self) -> ComposeResult:
        yield self.page_view

    def press(self, key: str) -> None:
        direction = keys.MOVES.get(key)
        if direction in (Direction.W, Direction.E) or key == "tab":
            self.page_view.turn(-1 if direction is Direction.W else 1)
        elif direction:
            self.page_view.scroll_by(keys.SCROLL[direction])
        elif key in ("escape", "enter", "q", "v", "m", "?"):
            self._leave()

    def _leave(self) -> None:
        if self._must_read and self.page_view.has_more:
            self.page_view.scroll_by(self.page_view.size.height - 3)
        else:
            self.dismiss()

    def on_click(self, event: Click) -> None:
        """The title turns the page, and anywhere else goes back."""
        if event.screen_y == 0:
            self.page_view.turn(1)
        elif self.is_active:
            self._leave()
