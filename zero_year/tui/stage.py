"""The large panel. Each rulebook draws its own maps and fights on it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rich.text import Text

from zero_year.engine.choices import Option
from zero_year.expedition.compass import At
from zero_year.tui import palette
from zero_year.tui.canvas import Canvas, Line
from zero_year.tui.look import Look

WIDEST_CARD = 64


class Sighting(NamedTuple):
    """What the cursor is on."""

    title: str
    notes: list[str]
    key: str  # the answer that goes there, if the question has it


class Stage(Canvas):
    def __init__(self, look: Look, on_spot: Callable[[At], None]) -> None:
        super().__init__(look)
        self.cursor: At | None = None
        self.option: Option[Any] | None = None  # the highlighted one
        self.on_spot = on_spot

    def preview(self, option: Option[Any] | None) -> None:
        before, self.option = self.shows(), option
        if self.shows() != before:
            self.repaint()

    def shows(self) -> object:
        """Whatever of the highlighted option changes the picture."""
        raise NotImplementedError

    def first_spot(self) -> At | None:
        """Where the cursor starts, or None if there is no map to look at."""
        raise NotImplementedError

    def look_at(self, at: At, *, follow: bool) -> Sighting | None:
        """Move the cursor, unless the spot is off the map."""
        raise NotImplementedError

    def with_card(self, behind: list[Line], text: str, width: int, height: int) -> list[Line]:
        """A story's text, over the bottom of a picture."""
        wide = min(width - 2, WIDEST_CARD)
        margin = " " * ((width - wide) // 2)
        card = [Text(margin) + line for line in self.wrap(Text(text, palette.STORY), wide)]
        pad: list[Line] = [Text()] * (len(card) + 2 <= height)
        shown = [*pad, *card, *pad]
        above = max(0, height - len(shown))
        first = max(0, (len(behind) - above) // 2)
        return [*behind[first : first + above], *shown]
