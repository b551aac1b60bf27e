"""The lower part of a game's screen: the log, and under it or beside it the prompt."""

from collections.abc import Callable, Iterable
from typing import Any

from textual.events import Click, MouseEvent, MouseMove

from zero_year.engine.choices import Option
from zero_year.text.narrator import Narrator
from zero_year.tui.appearance import Appearance
from zero_year.tui.widgets.canvas import Canvas, Line
from zero_year.tui.widgets.log import DiceOf, Log
from zero_year.tui.widgets.prompt import Prompt

DOUBLE_TAP = 0.45  # seconds


class LowerPanel(Canvas):
    """They are one widget because their border moves at nearly every key.

    With two, Textual would lay out the whole screen and paint it twice each time.
    """

    def __init__(
        self,
        appearance: Appearance,
        narrator: Narrator[Any],
        dice_of: DiceOf,
        on_pick: Callable[[Option[Any]], None],
        on_point: Callable[[], None],
        on_tap: Callable[[int], None],
    ) -> None:
        super().__init__(appearance)
        self.news, self.prompt = Log(self, dice_of), Prompt(self, narrator, on_point)
        self._on_pick, self._on_tap = on_pick, on_tap
        self._picked_at = -DOUBLE_TAP

    @property
    def prompt_top(self) -> int:
        return 0 if self.news.beside else self.size.height - self.prompt.size[1]

    def paint(self, width: int, height: int) -> Iterable[Line]:
        wide, high = self.prompt.size
        if self.news.beside:
            log = self.news.paint(width - wide, height)
            return self.beside((self.prompt.paint(), wide), (log, width - wide))
        return [*self.news.paint(width, max(0, height - high)), *self.prompt.paint()]

    def _under(self, event: MouseEvent) -> int | None:
        return self.prompt.index_at(event.x, event.y - self.prompt_top)

    def on_mouse_move(self, event: MouseMove) -> None:
        index = self._under(event)
        hovers = not self.appearance.by_taps
        if hovers and index is not None and self.prompt.cursor not in (None, index):
            self.prompt.point(index)

    def on_click(self, event: Click) -> None:
        index = self._under(event)
        if index is None or event.button != 1 or not self.screen.is_active:
            return
        if self.appearance.by_taps and event.time < self._picked_at + DOUBLE_TAP:
            return  # it was meant for the question that has just been answered
        if self.appearance.by_taps and index != self.prompt.cursor:
            self._on_tap(index)
        else:
            self._picked_at = event.time
            self._on_pick(self.prompt.entries[index].option)

    def on_mouse_scroll_down(self) -> None:
        self.prompt.move(2)

    def on_mouse_scroll_up(self) -> None:
        self.prompt.move(-2)
