"""How like events are gathered, so that the log tells them once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from attrs import evolve, frozen

from zero_year.engine.events import Event
from zero_year.engine.words import Name
from zero_year.expedition.fight_events import Maneuvered
from zero_year.expedition.trip_events import Bought, ItemFound, ItemLeft, ItemTaken
from zero_year.text.tone import Tone


class Phrase:
    """A sentence that stands for several events: a message, and its details."""

    def __init__(self, message: str, tone: Tone, /, **details: Any) -> None:
        self.message, self.tone, self.details = message, tone, details


Said = Iterable[Event | Phrase]


@frozen(kw_only=True)
class Sum:
    opens: Callable[[Any], bool]
    joins: Callable[[Sequence[Any], Any], bool]  # given those gathered so far, and the next
    told: Callable[[Sequence[Any]], Said]
    unbroken: bool = False  # any other line ends it
    late: bool = False  # it stands where its last event did, and not its first


def alike(
    kinds: type | tuple[type, ...],
    told: Callable[[Sequence[Any]], Said],
    *fields: str,
    unbroken: bool = False,
    late: bool = False,
) -> Sum:
    """A sum of the events of these kinds that agree in these fields."""

    def joins(gathered: Sequence[Any], event: Any) -> bool:
        return isinstance(event, kinds) and all(
            getattr(event, name) == getattr(gathered[0], name) for name in fields
        )

    return Sum(
        opens=lambda event: isinstance(event, kinds),
        joins=joins,
        told=lambda events: told(events) if len(events) > 1 else events,
        unbroken=unbroken,
        late=late,
    )


def changed(event: Any, **fields: Any) -> Event:
    told: Event = evolve(event, **fields)
    return told


def added(*fields: str) -> Callable[[Sequence[Any]], Said]:
    """The last event, with these fields added up over them all. With none, just the last."""

    def told(events: Sequence[Any]) -> Said:
        totals = {name: sum(getattr(event, name) for event in events) for name in fields}
        return [changed(events[-1], **totals)] if not totals or any(totals.values()) else events

    return told


def by_total(amounts: Iterable[tuple[Name, int]]) -> Iterator[tuple[tuple[Name, ...], int]]:
    """Add up each person's amounts, and group those whose totals are equal, the largest first."""
    totals: dict[Name, int] = {}
    for who, amount in amounts:
        totals[who] = totals.get(who, 0) + amount
    for total in sorted(set(totals.values()), reverse=True):
        yield tuple(who for who in totals if totals[who] == total), total


def shares(amounts: Iterable[tuple[Name, int]]) -> dict[str, tuple[Any, ...]]:
    """Each person's total, as the details that BY_AMOUNT() takes."""
    pairs = [(who, total) for group, total in by_total(amounts) for who in group]
    return {"who": tuple(who for who, _ in pairs), "gains": tuple(total for _, total in pairs)}


def everyone(names: Iterable[Name]) -> tuple[Name, ...]:
    return tuple(dict.fromkeys(names))


def _items(message: str, tone: Tone) -> Callable[[Sequence[Any]], Said]:
    def told(events: Sequence[Any]) -> Said:
        if any(getattr(event, "broken", False) for event in events):
            return events
        return [Phrase(message, tone, item=tuple(event.item for event in events), broken=False)]

    return told


def _moves(events: Sequence[Maneuvered]) -> Said:
    maneuver = events[0].maneuver
    if maneuver not in ("advance", "fall_back"):
        yield from events
        return
    for _, side in groupby(events, key=lambda event: event.who.key.startswith("creature-")):
        first, *rest = side
        movers = sorted(everyone(event.who for event in (first, *rest)), key=lambda who: who.number)
        together = Phrase("log-moved", Tone.PLAIN, who=tuple(movers), maneuver=maneuver)
        yield together if len(movers) > 1 else first


SHARED = (
    alike(ItemFound, _items("event-item_found", Tone.GOOD), "broken"),
    alike(ItemTaken, _items("event-item_taken", Tone.PLAIN)),
    alike(ItemLeft, _items("event-item_left", Tone.PLAIN)),
    alike(Bought, added("amount", "bullets"), "what"),
    alike(Maneuvered, _moves, "maneuver", unbroken=True),
)
