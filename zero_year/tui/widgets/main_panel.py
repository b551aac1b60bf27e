"""The large panel. Each rulebook draws its own maps and fights on it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from rich.text import Text
from textual.events import Click

from zero_year.engine.choices import Option
from zero_year.expedition.compass import At
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.widgets.canvas import Canvas, Line

WIDEST_CARD = 64
TARGETED = ("strike", "charge", "draw_attack", "shoot", "aim_shoot", "prepare_shoot", "heal")
ABOUT_SOMEONE = ("hire", "bring", "bench", "instead_of", "train_one", "dismiss")


class UnderCursor(NamedTuple):
    """What the cursor is on."""

    title: str
    notes: list[str]
    keys: tuple[str, ...] = ()  # the answers that could go there


class MainPanel(Canvas):
    def __init__(self, appearance: Appearance, on_spot: Callable[[At], None]) -> None:
        super().__init__(appearance)
        self.cursor: At | None = None
        self.option: Option[Any] | None = None  # the highlighted one
        self.on_spot = on_spot
        self._shown: object = None

    def preview(self, option: Option[Any] | None) -> None:
        self.option = option  # first: the old one may be about something that is gone
        before, self._shown = self._shown, self.shows()
        if self._shown != before:
            self.repaint()

    def shows(self) -> object:
        """The part of the highlighted option that the picture depends on, to tell a change."""
        raise NotImplementedError

    def first_spot(self) -> At | None:
        """Where the cursor starts, or None if there is no map to look at."""
        raise NotImplementedError

    def look_at(self, at: At, *, follow: bool) -> UnderCursor | None:
        """Move the cursor, unless the spot is off the map."""
        raise NotImplementedError

    def spot_under(self, x: int, y: int) -> At | None:
        """What a cell inside the frame shows."""
        raise NotImplementedError

    def on_click(self, event: Click) -> None:
        inside = 0 < event.x < self.size.width - 1 and 0 < event.y < self.size.height - 1
        if inside and event.button == 1 and (spot := self.spot_under(event.x - 1, event.y - 1)):
            self.on_spot(spot)

    def subject(self, verbs: tuple[str, ...]) -> int | None:
        """Whom or what the highlighted option is about, if it has one of these verbs."""
        return int(self.option.ids[0]) if self.option and self.option.verb in verbs else None

    def page(self, lines: Iterable[Text], width: int) -> list[Line]:
        return [Text(" ") + part for line in lines for part in self.hanging(line, width - 4)]

    def mounted(
        self, lines: list[Line], width: int, height: int, title: str, notes: list[str]
    ) -> list[Line]:
        """Put lines in a frame, with as many of the notes as fit under it."""
        while len(footer := " · ".join(notes)) > width - 4 and len(notes) > 1:
            notes = notes[:-1]
        return self.framed(lines, width, height, title, Text(footer, palette.FACT))

    def with_card(self, behind: list[Line], text: str, width: int, height: int) -> list[Line]:
        """Lay a scene's text over the bottom of a picture."""
        wide = min(width - 2, WIDEST_CARD)
        margin = " " * ((width - wide) // 2)
        card = [Text(margin) + line for line in self.wrap(Text(text, palette.STORY), wide)]
        pad: list[Line] = [Text()] if len(card) + 2 <= height else []
        shown = [*pad, *card, *pad]
        above = max(0, height - len(shown))
        first = max(0, (len(behind) - above) // 2)
        return [*behind[first : first + above], *shown]
