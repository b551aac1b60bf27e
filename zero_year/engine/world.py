"""The whole state of one game."""

from collections import deque
from collections.abc import Callable
from copy import copy
from typing import Self, TypeVar

from attrs import define, field

from zero_year.engine.chronicle import Entry
from zero_year.engine.clock import Clock
from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity, Store, slotted
from zero_year.engine.events import Event, RawRecord
from zero_year.engine.words import Name

# The log keeps the whole of an expedition, up to the first number, and the second from before it.
LONGEST_LOG, LOG_FROM_BEFORE = 5000, 200
A = TypeVar("A")
_UNREAD = Dice("rehearsal")  # a forecast reports nothing that depends on how these fall


@define
class Interruptible:
    """An activity that takes game time. While `halted` names a reason, it asks before going on."""

    halted: str = field(default="", kw_only=True)


@slotted
class World(Store):
    """Entities, the clock, the dice and the stack of activities. All of it is plain data."""

    dice: Dice
    clock: Clock
    activities: list[object]
    log: deque[RawRecord]
    log_trimmed: bool
    chronicle: list[Entry]
    ending: str
    news: list[RawRecord]  # since the last choice; not saved

    def __init__(self, dice: Dice) -> None:
        super().__init__()
        self.dice, self.clock, self.ending = dice, Clock(), ""
        self.activities, self.chronicle, self.news = [], [], []
        self.log = deque(maxlen=LONGEST_LOG)
        self.log_trimmed = False

    def bind(self) -> None:
        """Give short names to the entities that a game has one of, once they are made or loaded."""

    def understudy(self) -> Self:
        """A world to rehearse in, with its own clock, dice and log, and nothing under way.

        It shares every table with this one. A rulebook replaces those that a rehearsal changes.
        """
        other = copy(self)
        other.tables, other.clock = self.tables.copy(), Clock(self.clock.now)
        other.dice, other.log = _UNREAD, deque(maxlen=0)
        other.activities, other.chronicle, other.news = [], [], []
        return other

    def recast(
        self, kind: type[A], people: list[Entity], twin: Callable[[A], A]
    ) -> dict[Entity, A]:
        """Give an understudy its own copies of some people's components."""
        real = self.tables[kind]
        table = self.tables[kind] = {who: twin(real[who]) for who in people if who in real}
        return table

    def emit(self, event: Event, *rules: str) -> None:
        """Report an event, with the ids of the rules that shaped it."""
        record = self.clock.now, event, rules
        self.news.append(record)
        if event.witnessed:
            self.log.append(record)

    def trim_log(self) -> None:
        """Forget the older records, as an expedition sets out."""
        while len(self.log) > LOG_FROM_BEFORE:
            self.log.popleft()
            self.log_trimmed = True

    def remember(self, topic: str, /, **details: int | Name | tuple[Name, ...]) -> None:
        self.chronicle.append(Entry.of(self.clock.day, topic, details))

    def begin(self, activity: object) -> None:
        self.activities.append(activity)

    def finish(self, activity: object) -> None:
        if self.activities[-1] is activity:
            del self.activities[-1]
        else:
            self.activities = [other for other in self.activities if other is not activity]

    def doing(self, kind: type[A]) -> A | None:
        """The innermost activity of a type, even if it is suspended."""
        for activity in reversed(self.activities):
            if isinstance(activity, kind):
                return activity
        return None

    def interrupt(self, reason: str) -> None:
        """Suspend what the party is spending time on. Its progress is kept."""
        if activity := self.doing(Interruptible):
            activity.halted = activity.halted or reason
