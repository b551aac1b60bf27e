"""How good or bad a line is. A screen gives each tone a colour."""

from enum import IntEnum

from zero_year.engine.events import Alarm, Boon, Event, Routine, Setback, Tale
from zero_year.expedition.scenes import SceneEnded, SceneOpened


class Tone(IntEnum):
    """Where there is not room for everything, the higher is kept."""

    QUIET = 0
    PLAIN = 1
    GOOD = 2
    STORY = 3
    SLIGHT = 4
    BAD = 5
    GRAVE = 6
    FATAL = 7  # of an answer that loses the game for certain


_BY_CLASS = (
    (SceneOpened, Tone.STORY),
    (Alarm, Tone.GRAVE),
    (Setback, Tone.SLIGHT),
    (Boon, Tone.GOOD),
    (Tale, Tone.STORY),
    (Routine, Tone.QUIET),
)


def usual_tone(event: Event) -> Tone:
    if isinstance(event, SceneEnded) and not event.won:
        return Tone.BAD
    return next((tone for kind, tone in _BY_CLASS if isinstance(event, kind)), Tone.PLAIN)


def by_topic(topics: dict[Tone, str]) -> dict[str, Tone]:
    """The tone of each topic, given each tone's topics with spaces between them."""
    return {topic: tone for tone, listed in topics.items() for topic in listed.split()}


def graded(amount: float, *, slight: float, bad: float, grave: float) -> Tone:
    """The tone of some harm, given the amounts from which it is each of these."""
    if amount >= bad:
        return Tone.GRAVE if amount >= grave else Tone.BAD
    return Tone.SLIGHT if amount >= slight else Tone.PLAIN
