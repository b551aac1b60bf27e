"""The log: the story so far, and the pages that hold the whole of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from rich.text import Text

from zero_year.engine.clock import DAY
from zero_year.engine.events import Event, Record
from zero_year.engine.game import Game
from zero_year.expedition.pictures import Picture
from zero_year.text.chronicle import timeline
from zero_year.text.log import Told, in_full
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import Voice, time_of_day
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.render.art import centred_art
from zero_year.tui.widgets.canvas import Canvas, rule
from zero_year.tui.widgets.pages import Page

DiceOf = Callable[[Event], Text]  # the dice that an event's own sentence leaves out
NOTE = 16  # columns at least, for saying how much is left out
KEPT = 40  # older sentences


def sentence(told: Told, dice_of: DiceOf) -> Text:
    text = Text.assemble((told.text, palette.TONES[told.tone]))
    if told.death:  # in the middle of a paragraph, colour alone is missed
        text = Text.assemble(("†", palette.DEATH), " ", text)
    dice = dice_of(told.rolled) if told.rolled else None
    return Text.assemble(text, " ", dice) if dice else text


def full_sentence(voice: Voice, game: Game, dice_of: DiceOf, record: Record) -> Text:
    return sentence(in_full(voice, narrator_for(game.rulebook.id), record), dice_of)


def log_page(voice: Voice, game: Game, dice_of: DiceOf) -> Page:
    return voice.say("ui-log"), partial(_timed, voice, game, dice_of)


def _timed(voice: Voice, game: Game, dice_of: DiceOf, _width: int) -> Iterator[Text]:
    day, shown = None, ""
    if game.log_is_cut:
        yield Text(voice.say("ui-log-cut"), palette.FACT)
    for record in game.log:
        if record.second // DAY != day:
            day = record.second // DAY
            yield Text(voice.say("ui-day", day=day + 1), palette.TITLE)
        time = f"{time_of_day(record.second)} "
        text = full_sentence(voice, game, dice_of, record)
        yield Text.assemble((time if time != shown else " " * 6, palette.DIM), text)
        shown = time


def chronicle_page(appearance: Appearance, game: Game) -> Page:
    def lay_out(_width: int) -> Iterator[Text]:
        for day, sentences in timeline(appearance.voice, game.chronicle):
            yield Text(day, palette.TITLE)
            yield from (Text(f"  {line}") for line in sentences)

    return appearance.voice.say("option-chronicle"), lay_out


class Log:
    """The news, under as much of the past as fits.

    Short of room, sentences run on, and then the least grave are left out.
    """

    def __init__(self, canvas: Canvas, dice_of: DiceOf) -> None:
        self.appearance, self._wrap, self._dice_of = canvas.appearance, canvas.wrap, dice_of
        self.beside = False  # the prompt, and not over it
        self.tray: list[Text] = []
        self._old: list[str] = []
        self._fresh: list[tuple[Told, Text]] = []

    def show(self, fresh: Sequence[Told], old: Iterable[Told] | None = None) -> None:
        """`old` replaces the past, at the start and after a jump."""
        past = [*self._old, *(text.plain for _, text in self._fresh)]
        if old is not None:
            past = [sentence(told, self._dice_of).plain for told in old]
        self._old = past[-KEPT:]
        self._fresh = [(told, sentence(told, self._dice_of)) for told in fresh]

    def lines_needed(self, width: int, *, must_read: bool = False) -> int:
        kept = [one for one in self._fresh if one[0].must_read or not must_read]
        return len(self._run_on(kept, width - 2))

    def hides_a_tale(self, width: int, height: int) -> bool:
        return self.lines_needed(width, must_read=True) > height

    def news_page(self, picture: Picture | None) -> Page:
        def lines(width: int) -> list[Text]:
            art = [*centred_art(picture, width), Text()] if picture and picture.art else []
            return art + [text for _, text in self._fresh]

        return self.appearance.voice.say("ui-news"), lines

    def _run_on(self, kept: Sequence[tuple[Told, Text]], width: int) -> list[Text]:
        texts = [text for _, text in kept]
        if texts and (left_out := len(self._fresh) - len(kept)):
            note = self.appearance.voice.say(
                "ui-more-log", count=left_out, messages=self.appearance.key_of("messages")
            )
            texts.append(Text.assemble((note, palette.KEY)))
        return self._wrap(Text(" ").join(texts), width) if texts else []

    def _fitted(self, width: int, room: int) -> list[Text]:
        if len(self._fresh) <= room:
            lines = [line for _, text in self._fresh for line in self._wrap(text, width)]
            if len(lines) <= room:
                return lines
        if len(lines := self._run_on(self._fresh, width)) <= room:
            return lines
        # The gravest first, and of those the latest. Whatever still fits is kept.
        ranked = sorted(
            enumerate(self._fresh), key=lambda n: (n[1][0].must_read, n[1][0].tone, n[0])
        )
        chosen: list[int] = []
        for number, _ in reversed(ranked):
            kept = [self._fresh[n] for n in sorted([*chosen, number])]
            might_fit = sum(len(text) + 1 for _, text in kept) + NOTE <= width * room
            if might_fit and len(trial := self._run_on(kept, width)) <= room:
                chosen, lines = [*chosen, number], trial
        if ranked and not chosen:
            lines = self._run_on([ranked[-1][1]], width)
        if len(lines) > room > 0:
            lines[room - 1] = Text.assemble(lines[room - 1], "…")
        return lines[:room]

    def paint(self, width: int, height: int) -> list[Text]:
        say = self.appearance.voice.say
        header = [rule(width, Text(say("ui-log"), palette.TITLE))] if self.beside else []
        room = max(0, height - len(header) - len(self.tray))
        lines = [Text.assemble(("▏", palette.KEY), line) for line in self._fitted(width - 2, room)]
        for old in reversed(self._old):
            if len(lines) >= room:
                break
            parts = self._wrap(Text(old), width - 2)
            lines[:0] = [Text(f" {part.plain}", palette.DIM) for part in parts]
        shown = lines[len(lines) - room :] if len(lines) > room else lines
        return [*header, *[Text()] * (room - len(shown)), *shown, *self.tray][:height]
