"""Rolls that belong to no game: the dice table's, with its own dice or with real ones."""

import re
from collections.abc import Iterable
from itertools import islice

from attrs import asdict

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.events import Record
from zero_year.engine.words import Mistake, named
from zero_year.klondike.checks.check import Check, CheckRolled, Term, throw_check
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import Voice
from zero_year.zone.checks.pool import PoolPushed, PoolRolled, Size, Source, Thrown, throw
from zero_year.zone.schema.enums import Die, Skill

SOMEONE = named("ui", "someone")


def read_faces(text: str, count: int) -> tuple[int, ...]:
    """Real dice as they are typed: with spaces, commas, slashes or nothing between them."""
    faces = re.sub(r"[\s,;/|\[\]()<>{}]", "", text)
    if len(faces) != count or set(faces) - set("123456"):
        raise Mistake("bad-faces", count=count)
    return tuple(map(int, faces))


class TypedDice(Dice):
    """Hands out the faces of real dice, in the order in which they were typed."""

    def __init__(self, faces: Iterable[int]) -> None:
        super().__init__("")
        self._faces = iter(faces)

    def roll(self, count: int, rule: str, roller: Entity = 0) -> tuple[int, ...]:
        return tuple(islice(self._faces, count))


def roll_pool(size: Size, dice: Dice) -> Record:
    counts = {
        Die.ATTRIBUTE: size.attribute,
        Die.SKILL: size.skill - size.negative,
        Die.GEAR: size.gear,
    }
    sources = tuple(Source(named("ui-field", die), count, die) for die, count in counts.items())
    roll = throw(dice, size, "zone.pool", 0)
    return Record(
        0, PoolRolled(SOMEONE, Skill.FIGHT, sources, roll, roll.successes), ("zone.pool",)
    )


def rerolled(record: Record) -> Size | None:
    """The dice that a push would roll again, if this roll can be pushed."""
    event = record.event
    if isinstance(event, PoolRolled) and event.dice.can_push:
        return event.dice.loose
    return None


def push_pool(record: Record, dice: Dice) -> Record:
    first = record.event
    assert isinstance(first, PoolRolled)
    roll = first.dice.pushed(dice, 0)
    pushed = PoolPushed(first.who, first.skill, first.sources, roll, roll.successes)
    return Record(0, pushed, ("zone.push", "zone.push_trauma", "zone.push_gear"))


def roll_check(target: int, modifier: int, edge: int, dice: Dice) -> Record:
    check = Check(
        0,
        SOMEONE,
        target,
        (Term(named("ui-field", "modifier"), modifier), Term(named("ui-field", "edge"), edge=edge)),
    )
    return Record(0, throw_check(dice, SOMEONE, check), ("klondike.check",))


def rulebook_of(record: Record) -> str:
    return "zone" if isinstance(record.event, Thrown) else "klondike"


def meaning(voice: Voice, record: Record) -> list[str]:
    """The dice, and then what they mean. Whoever built a pool knows where its dice came from."""
    event = record.event
    sources = sum(bool(s.dice) for s in event.sources) if isinstance(event, Thrown) else 0
    return list(narrator_for(rulebook_of(record)).explain(voice, event))[sources:]


def as_data(record: Record) -> dict[str, object]:
    event = record.event
    if isinstance(event, Thrown):
        return {"dice": asdict(event.dice), "successes": event.successes}
    assert isinstance(event, CheckRolled)
    return {"dice": event.dice, "kept": event.kept, "success": event.success}
