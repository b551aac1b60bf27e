"""The large panel. Each rulebook draws its own maps on it, and fights and cards are drawn here."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from rich.text import Text
from tcod.console import Console
from textual.events import Click

from zero_year.engine.choices import Option
from zero_year.engine.view import Card
from zero_year.engine.words import Name
from zero_year.expedition.compass import At
from zero_year.expedition.pictures import PICTURE
from zero_year.tui.appearance import Appearance
from zero_year.tui.fight.field import Field
from zero_year.tui.fight.replay import Replay
from zero_year.tui.render import palette
from zero_year.tui.render.art import art_lines, centred_art, size_of
from zero_year.tui.render.painting import blank, console_strips
from zero_year.tui.widgets.canvas import Canvas, Line

TARGETED = ("strike", "charge", "draw_attack", "shoot", "aim_shoot", "prepare_shoot", "heal")
ABOUT_SOMEONE = ("hire", "bring", "bench", "instead_of", "train_one", "dismiss", "learn", "pupil")
TEXT_BESIDE = 64  # from this width on, a card's text is beside its picture, and the map is below
LEAST_MAP = 3  # rows


class UnderCursor(NamedTuple):
    """What the cursor is on."""

    title: str
    notes: list[str]
    keys: tuple[str, ...] = ()  # the answers that could go there


class MainPanel(Canvas):
    def __init__(self, appearance: Appearance, view: Any, on_spot: Callable[[At], None]) -> None:
        super().__init__(appearance)
        self.view = view
        self.cursor: At | None = None
        self.option: Option[Any] | None = None  # the highlighted one
        self.keys: dict[str, str] = {}  # of the listed options, by each option's own key
        self.on_spot = on_spot
        self.on_option: Callable[[str], None] = lambda key: None
        self.replay = Replay()
        self.tray: list[Text] = []  # it lies over the foot of a map, if the log has no room for it
        self._shown: object = None

    def preview(self, option: Option[Any] | None) -> None:
        self.option = option  # first: the old one may be about something that is gone
        before, self._shown = self._shown, self.shows()
        if self._shown != before:
            self.repaint()

    def hold_tray(self, tray: list[Text]) -> None:
        if tray != self.tray:
            self.tray = tray
            self.repaint()

    def shows(self) -> object:
        """The part of the highlighted option that the picture depends on, to tell a change."""
        raise NotImplementedError

    def field(self) -> Field | None:
        """The fight, if there is one."""
        raise NotImplementedError

    def landscape(self) -> Name:
        """The sort of place that the party is in, or is looking at."""
        raise NotImplementedError

    def calling(self, who: int) -> Name:
        """Someone's role or background."""
        raise NotImplementedError

    def columns_wanted(self) -> int:
        """If they are more than the panel has, the aside gives way."""
        return 0

    def marks(self) -> Iterable[tuple[str, str]]:
        """The glyphs of the map that is shown, each with the id of its meaning."""
        raise NotImplementedError

    def draw_walked(self, console: Console) -> None:
        """The whole of the party's map."""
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

    def option_under(self, x: int, y: int) -> str | None:
        """The key of the option that a cell inside the frame stands for."""
        return None

    def on_click(self, event: Click) -> None:
        inside = 0 < event.x < self.size.width - 1 and 0 < event.y < self.size.height - 1
        if not inside or event.button != 1:
            return
        if key := self.option_under(event.x - 1, event.y - 1):
            self.on_option(key)
        elif spot := self.spot_under(event.x - 1, event.y - 1):
            self.on_spot(spot)

    def subject(self, verbs: tuple[str, ...]) -> int | None:
        """Whom or what the highlighted option is about, if it has one of these verbs."""
        return int(self.option.ids[0]) if self.option and self.option.verb in verbs else None

    def page(self, who: int, lines: Sequence[Text], width: int, height: int) -> list[Line]:
        """Lines about someone, beside their portrait if they still fit then."""
        picture = self.view.picture(self.calling(who))
        wide = size_of(picture.art)[0] + 2 if picture else 0
        for room in (width - 4 - wide, width - 4):
            text = [Text(" ") + part for line in lines for part in self.hanging(line, room)]
            if len(text) <= height - 2:
                break
        if picture and room < width - 4:
            return self.beside((text, room + 2), (art_lines(picture), wide))
        return [*text]

    def mounted(
        self, lines: list[Line], width: int, height: int, title: str, notes: list[str]
    ) -> list[Line]:
        """Put lines in a frame, with as many of the notes as fit under it."""
        while len(footer := " · ".join(notes)) > width - 4 and len(notes) > 1:
            notes = notes[:-1]
        lines = [*lines[: height - 2 - len(self.tray)], *self.tray]
        return self.framed(lines, width, height, title, Text(footer, palette.FACT))

    def fight_notes(self, field: Field) -> list[str]:
        """The round, the state of whoever is aimed at or is acting, and who comes next."""
        say, who = self.appearance.voice.say, self.subject(TARGETED) or field.acting
        states = [
            f"{f.label}: {', '.join(f.notes)}" for f in field.figures if f.id == who and f.notes
        ]
        first, *later = [figure.label for figure in field.next_up()] or [""]
        order = [say("ui-next", who=first), *later] if first else []
        threats = [f"{f.label} {f.notes[0]}" for f in field.figures if f.menacing and f.id != who]
        return (
            [*threats[:1], *states, say("ui-round", round=field.round), *order]
            if threats
            else [say("ui-round", round=field.round), *states, *order]
        )

    @property
    def card(self) -> Card | None:
        card: Card | None = None if self.cursor else self.view.card()
        return card

    def _card_text(self, card: Card, width: int) -> list[Text]:
        voice = self.appearance.voice
        text = (
            voice.say("ui-card-creatures", about=card.text, count=card.count)
            if card.count
            else voice.name(card.text)
        )
        return self.padded([Text(text, palette.STORY)], width)

    def height_for_card(self, width: int) -> int:
        """The rows that the panel needs to show its card whole."""
        if (card := self.card) is None:
            return 0
        if width - 2 < TEXT_BESIDE:
            return 2 + PICTURE[1] + len(self._card_text(card, width - 2))
        text = self._card_text(card, width - 4 - PICTURE[0])
        return 3 + max(PICTURE[1], len(text)) + LEAST_MAP

    def with_card(
        self, card: Card, draw_map: Callable[[Console], None], width: int, height: int
    ) -> list[Line]:
        """A card's picture and text, and in the room that is left, the map round the party."""
        picture = self.view.picture(card.name)
        wide = PICTURE[0] + 2 if picture else 0
        art = centred_art(picture, wide) if picture else []

        def window(columns: int, rows: int) -> list[Line]:
            console = blank(columns, max(LEAST_MAP, rows))
            draw_map(console)
            return [*console_strips(console)]

        if width < TEXT_BESIDE:
            text = self._card_text(card, width)
            rows = max(LEAST_MAP, height - len(text))
            art = [*[Text()] * ((rows - len(art)) // 2), *art][-rows:]
            return [*self.beside((art, wide), (window(width - wide, rows), width - wide)), *text]
        text, pad = self._card_text(card, width - wide), [Text()] * (height >= 20)
        text = [*[Text()] * ((len(art) - len(text)) // 2), *text]
        top = [*pad, *self.beside((art, wide), (text, width - wide)), *pad]
        return [*top, Text("─" * width, palette.FRAME), *window(width, height - len(top) - 1)]
