"""The log as a story: what came of each roll, with like things summed."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from zero_year.engine.events import Event, Record, Routine, Tale
from zero_year.engine.view import View
from zero_year.engine.words import Name
from zero_year.expedition.scenes import SceneOpened
from zero_year.text.narrator import Narrator
from zero_year.text.sums import Phrase, Sum
from zero_year.text.tone import Tone
from zero_year.text.voice import Voice


class Told(NamedTuple):
    text: str
    tone: Tone
    must_read: bool = False
    rolled: Event | None = None  # the event whose dice belong after the text
    death: bool = False


class Blow(NamedTuple):
    """An attack and what came of it. Harm that comes apart from its roll has no attacker."""

    who: Name | None
    target: Name
    harm: int = 0
    missed: bool = False
    fells: bool = False
    pending: bool = False  # it has hit, and a question comes before its harm


def can_sum(view: View) -> bool:
    """Events name people, so a sum would take two namesakes for one."""
    names = [member.name for member in view.members()]
    return len(set(names)) == len(names)


def story(
    voice: Voice, narrator: Narrator[Any], records: Iterable[Record], *, carded: bool = False
) -> list[Told]:
    """If the news is `carded`, a card beside the log describes what the party has met."""
    lines = []
    for said in _said(narrator, records):
        if isinstance(said, Phrase):
            lines.append(Told(voice.sentence(said.message, said.details), said.tone))
        elif not (carded and isinstance(said, SceneOpened)):
            form = "carded" if carded and voice.has_form(said, "carded") else "brief"
            lines.append(_told(narrator, said, voice.event(said, form)))
    return list(_counted(voice, lines))


def blows(narrator: Narrator[Any], records: Iterable[Record]) -> Iterator[Blow]:
    said: Any
    for said in _said(narrator, records):
        if not isinstance(said, Phrase):
            if narrator.is_wound(said):
                yield Blow(None, said.who, said.amount)
            elif narrator.is_fall(said):
                yield Blow(None, said.who, fells=True)
        elif "target" in said.details:
            who, target = said.details["who"], said.details["target"]
            missed = said.message in ("log-miss", "log-parried")
            yield Blow(
                who,
                target,
                said.details.get("amount", 0),
                missed,
                pending=said.message == "log-lands",
            )


def _said(narrator: Narrator[Any], records: Iterable[Record]) -> Iterator[Event | Phrase]:
    events = (record.event for record in records if not narrator.only_dice(record.event))
    for kind, gathered in _gather(narrator.sums, events):
        yield from kind.told(gathered) if kind else gathered


def in_full(voice: Voice, narrator: Narrator[Any], record: Record) -> Told:
    return _told(narrator, record.event, voice.event(record.event))._replace(rolled=record.event)


def _told(narrator: Narrator[Any], event: Event, text: str) -> Told:
    tone, is_tale = narrator.tone(event), isinstance(event, Tale)
    death = is_tale and tone is Tone.GRAVE and narrator.is_fall(event)
    return Told(text, tone, is_tale, death=death)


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
