"""What comes out of a game: typed data that cites rules and carries dice, never prose."""

from typing import NamedTuple, TypeAlias


class Event:
    __slots__ = ()
    witnessed = True


class Boon(Event):
    """An event that goes the party's way."""

    __slots__ = ()


class Setback(Event):
    """An event that costs the party something."""

    __slots__ = ()


class Wound(Setback):
    """Harm to one of the party. A key that is held down must not bring more of it."""

    __slots__ = ()


class Alarm(Setback):
    """A new danger. Keys pressed before it was seen must not answer the next question."""

    __slots__ = ()


class Tale(Event):
    """Part of the story. A screen must not let it scroll by unread."""

    __slots__ = ()


class Routine(Event):
    """An event that changes nothing. The whole log has it, but a short one may leave it out."""

    __slots__ = ()


class Secret(Event):
    """An event that the party does not witness. It stays out of the log."""

    __slots__ = ()
    witnessed = False


class Record(NamedTuple):
    second: int
    event: Event
    rules: tuple[str, ...]


# A record as the world keeps it. A plain tuple takes a tenth of the time to make and to unpack.
RawRecord: TypeAlias = tuple[int, Event, tuple[str, ...]]
