"""The log: what has happened, with the dice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from rich.text import Text

from zero_year.engine.clock import DAY
from zero_year.engine.events import Alarm, Boon, Event, Record, Routine, Setback, Tale
from zero_year.engine.game import Game
from zero_year.text.chronicle import timeline
from zero_year.text.voice import time_of_day
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.widgets.canvas import Canvas, Line, rule
from zero_year.tui.widgets.pages import Page

DiceOf = Callable[[Event], Text]  # the dice that an event's own sentence leaves out
TONES = ((Alarm, palette.ALARM), (Setback, palette.BAD), (Boon, palette.GOOD))


def sentence(appearance: Appearance, dice_of: DiceOf, record: Record, times: int = 1) -> Text:
    event = record.event
    style = next((style for tone, style in TONES if isinstance(event, tone)), palette.TEXT)
    words = appearance.voice.event(event)
    text = Text.assemble((appearance.voice.repeated(words, times) if times > 1 else words, style))
    return Text.assemble(text, " ", dice) if (dice := dice_of(event)) else text


def log_page(appearance: Appearance, dice_of: DiceOf, records: Sequence[Record]) -> Page:
    return appearance.voice.say("ui-log"), partial(_timed, appearance, dice_of, records)


def _timed(
    appearance: Appearance, dice_of: DiceOf, records: Sequence[Record], _width: int
) -> Iterator[Text]:
    day, shown = None, ""
    for record in records:
        if record.second // DAY != day:
            day = record.second // DAY
            yield Text(appearance.voice.say("ui-day", day=day + 1), palette.TITLE)
        time = f"{time_of_day(record.second)} "
        yield Text.assemble(
            (time if time != shown else " " * 6, palette.DIM), sentence(appearance, dice_of, record)
        )
        shown = time


def chronicle_page(appearance: Appearance, game: Game) -> Page:
    def lay_out(_width: int) -> Iterator[Text]:
        for day, sentences in timeline(appearance.voice, game.chronicle):
            yield Text(day, palette.TITLE)
            yield from (Text(f"  {line}") for line in sentences)

    return appearance.voice.say("option-chronicle"), lay_out


class LogPanel(Canvas):
    """The newest lines. Sentences run on, so that a few lines hold a whole turn."""

    def __init__(self, appearance: Appearance, dice_of: DiceOf) -> None:
        super().__init__(appearance)
        self._dice_of = dice_of
        self.titled = False
        self._old: list[Text] = []
        self._tale_at = 0  # the first fresh sentence that must be read
        self._fresh: list[Text] = []

    def show(self, log: Sequence[Record], fresh: int) -> None:
        """Show a log, of which the last `fresh` records are new."""
        fresh = sum(not isinstance(r.event, Routine) for r in log[max(0, len(log) - fresh) :])
        log = [record for record in log if not isinstance(record.event, Routine)]
        if not self._old and not self._fresh:
            self._old = [
                sentence(self.appearance, self._dice_of, record)
                for record in log[: len(log) - fresh][-30:]
            ]
        self._old = (self._old + self._fresh)[-30:]
        self._fresh = []
        self._tale_at = fresh
        for _, group in groupby(log[len(log) - fresh :], key=lambda record: record.event):
            record, *repeats = group
            if isinstance(record.event, Tale):
                self._tale_at = min(self._tale_at, len(self._fresh))
            self._fresh.append(sentence(self.appearance, self._dice_of, record, 1 + len(repeats)))
        self.repaint()

    def forget(self) -> None:
        """Drop the cached lines. After a jump in a replay, they are no longer the latest."""
        self._old, self._fresh = [], []

    def fresh_lines(self, width: int) -> int:
        return len(self._run_on(self._fresh, width - 2))

    def hides_a_tale(self, width: int, height: int) -> bool:
        cut_off = self._tale_at < len(self._fresh) and self.fresh_lines(width) > height
        return cut_off and len(self._run_on(self._fresh[self._tale_at :], width - 2)) >= height

    def news_page(self) -> Page:
        return self.appearance.voice.say("ui-log"), lambda _: self._fresh

    def _run_on(self, sentences: Iterable[Text], width: int) -> list[Text]:
        lines: list[Text] = []
        for text in sentences:
            if lines and not self.titled and lines[-1].cell_len + 1 + text.cell_len <= width:
                lines[-1] = Text.assemble(lines[-1], " ", text)
            else:
                lines += self.wrap(text, width)
        return lines

    def paint(self, width: int, height: int) -> Iterable[Line]:
        say = self.appearance.voice.say
        header = [rule(width, Text(say("ui-log"), palette.TITLE))] if self.titled else []
        room = height - len(header)
        fresh = self._run_on(self._fresh, width - 2)
        old = self._run_on(self._old[-2 * room :], width - 2) if len(fresh) < room else []
        lines = [Text(f" {line.plain}", palette.DIM) for line in old]
        lines += [Text.assemble(("▏", palette.KEY), line) for line in fresh]
        if len(fresh) > room and room > 1:
            lines[-room] = Text(
                f" ▲ {say('ui-more-log', lines=len(fresh) - room + 1)}", palette.KEY
            )
        return [*header, *[Text()] * (room - len(lines)), *lines[-room:]]
