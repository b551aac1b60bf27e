"""The one clock, in whole seconds, and the things scheduled on it."""

from bisect import insort
from operator import itemgetter
from typing import TypeAlias

ROUND = 6
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


Appointment: TypeAlias = tuple[int, object]  # the second, and what happens then
_second = itemgetter(0)


class Clock:
    """Second 0 is the midnight that begins day 1."""

    __slots__ = ("agenda", "now")

    def __init__(self, now: int = 0) -> None:
        self.now = now
        self.agenda: list[Appointment] = []

    @property
    def day(self) -> int:
        return self.now // DAY + 1

    def until_hour(self, hour: int) -> int:
        """Seconds until the clock next strikes `hour`: a whole day, if it is striking now."""
        return (hour * HOUR - self.now - 1) % DAY + 1

    def schedule(self, delay: int, what: object) -> None:
        """Things due in the same second happen in the order in which they were scheduled."""
        insort(self.agenda, (self.now + delay, what), key=_second)

    def cancel(self, what: object) -> None:
        kind = type(what)
        self.agenda = [due for due in self.agenda if type(due[1]) is not kind or due[1] != what]

    def expects(self, kind: type) -> bool:
        return kind in [type(what) for _, what in self.agenda]

    def free_for(self, seconds: int) -> int:
        """How many of the next `seconds` can pass before something is due."""
        return min(seconds, self.agenda[0][0] - self.now) if self.agenda else seconds

    def is_due(self) -> bool:
        return bool(self.agenda) and self.agenda[0][0] <= self.now

    def pop_due(self) -> object | None:
        if self.agenda and self.agenda[0][0] <= self.now:
            return self.agenda.pop(0)[1]
        return None
