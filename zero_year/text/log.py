"""The log as a story: what came of each roll, with like things summed."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from zero_year.engine.events import Event, Record, Routine, Tale
from zero_year.text.narrator import Narrator
from zero_year.text.sums import Phrase, Sum
from zero_year.text.tone import Tone
from zero_year.text.voice import Voice


class Told(NamedTuple):
    text: str
    tone: Tone
    must_read: bool = False
    rolled: Event | None = None  # the event whose dice belong after the text


def story(voice: Voice, narrator: Narrator[Any], records: Iterable[Record]) -> list[Told]:
    events = (record.event for record in records if not narrator.only_dice(record.event))
    lines = []
    for kind, gathered in _gather(narrator.sums, events):
        for said in kind.told(gathered) if kind else gathered:
            if isinstance(said, Phrase):
                lines.append(Told(voice.sentence(said.message, said.details), said.tone))
            else:
                text = voice.event(said, "brief")
                lines.append(Told(text, narrator.tone(said), isinstance(said, Tale)))
    return list(_counted(voice, lines))


def in_full(voice: Voice, narrator: Narrator[Any], record: Record) -> Told:
    event = record.event
    return Told(voice.event(event), narrator.tone(event), isinstance(event, Tale), event)


def with_dice(voice: Voice, narrator: Narrator[Any], records: Iterable[Record]) -> list[Told]:
    """A line for each event, as a table would hear it."""
    shown = (record for record in records if not isinstance(record.event, Routine))
    return list(_counted(voice, (in_full(voice, narrator, record) for record in shown)))


def _counted(voice: Voice, lines: Iterable[Told]) -> Iterator[Told]:
    for line, same in groupby(lines):
        times = len(list(same))
        yield line._replace(text=voice.repeated(line.text, times)) if times > 1 else line


def _gather(sums: Iterable[Sum], events: Iterable[Event]) -> list[tuple[Sum | None, list[Event]]]:
    """The events in groups, each with the sum that tells it."""
    groups: list[tuple[Sum | None, list[Event]]] = []
    closed = 0  # no sum reaches back across a tale: what came after it must be told after it
    for event in events:
        for at in range(len(groups) - 1, closed - 1, -1):
            kind, gathered = groups[at]
            is_open = kind and (not kind.unbroken or at == len(groups) - 1)
            if kind and is_open and kind.joins(gathered, event):
                gathered.append(event)
                if kind.late:
                    groups.append(groups.pop(at))
                break
        else:
            groups.append((next((kind for kind in sums if kind.opens(event)), None), [event]))
        if isinstance(event, Tale):
            closed = len(groups)
    return groups
