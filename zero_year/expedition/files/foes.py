"""The foes that an expedition file puts in a place: of one kind or several, counted or rolled."""

from collections.abc import Collection
from typing import Any

from attrs import frozen

from zero_year.engine.dice import Dice
from zero_year.expedition.files.forms import Form, shown
from zero_year.expedition.files.numbers import Count, read_count
from zero_year.expedition.files.vocabulary import Vocabulary

MOST_FOES = 12
ONE = Count(1)


@frozen
class Foes:
    kinds: tuple[str, ...] = ()
    counts: tuple[Count, ...] = ()  # one for each kind, or one for them all
    by_chance: bool = False  # the file leaves it to the dice what is here
    are_known: bool = True  # they are not, after a mistake in their names

    @property
    def are_counted_together(self) -> bool:
        return len(self.counts) < len(self.kinds)

    @property
    def are_rolled(self) -> bool:
        return any(count.dice for count in self.counts)

    def groups(self, dice: Dice, first: str = "") -> list[tuple[str, int]]:
        """A count of them all is dealt round from `first`, which is thus always there."""
        numbers = [count.roll(dice) for count in self.counts]
        if not self.are_counted_together:
            return [group for group in zip(self.kinds, numbers, strict=True) if group[1]]
        kinds = sorted(self.kinds, key=lambda kind: kind != first)
        each, over = divmod(numbers[0], len(kinds))
        return [(kind, each + (n < over)) for n, kind in enumerate(kinds) if each or n < over]


def without_count(vocabulary: Vocabulary, table: dict[str, Any]) -> tuple[Any, Any]:
    """A foe that is written as a table, and its count. The foe is a name if that is all it has."""
    counts = [key for key in table if vocabulary.find("field", key, ("count",))]
    rest = {key: value for key, value in table.items() if key not in counts}
    if len(rest) == 1 and vocabulary.find("field", next(iter(rest)), ("name", "creature", "id")):
        (rest,) = rest.values()
    return rest, table[counts[0]] if counts else None


def read_foes(form: Form, creatures: Collection[str]) -> Foes:
    threat = form.value("threat", "random")
    word = form.vocabulary.find("word", str(threat), ("random", "none", "false"))
    if (word and threat not in list(creatures)) or threat == []:
        form.ignore("no-threat", "count", "must_fight", "range", "surprise")
        return Foes(by_chance=word == "random")
    kinds, own = [], list[Count | None]()
    for written in form.values("threat", MOST_FOES):
        foe, count = _split(form, written, creatures)
        kinds.append(form.word("threat", foe, "creature", creatures))
        own.append(None if count is None else _count(form, "threat", count))
    counts = _counts(form, own)
    if len(counts) == len(kinds) > 1 and sum(count.most for count in counts) > MOST_FOES:
        form.refuse("too-many-foes", "threat", limit=MOST_FOES)
    if len(set(kinds)) < len(kinds) and all(kinds):
        form.refuse("foe-twice", "threat")
    return Foes(tuple(kinds), counts) if all(kinds) else Foes(are_known=False)


def _split(form: Form, written: object, creatures: Collection[str]) -> tuple[object, object]:
    """A foe and its own count, as in "ghoul:2", "2 ghouls" or { creature = "ghoul", count = 2 }."""
    if isinstance(written, dict):
        return without_count(form.vocabulary, written)
    if not isinstance(written, str) or form.vocabulary.find("creature", written, creatures):
        return written, None
    name, colon, count = written.rpartition(":")
    if colon:
        return name, count
    count, _, name = written.strip().partition(" ")
    return (name, count) if name and read_count(count) else (written, None)


def _counts(form: Form, own: list[Count | None]) -> tuple[Count, ...]:
    given = [_count(form, "count", value) for value in form.values("count", MOST_FOES)]
    if not given:
        return tuple(count or ONE for count in own)
    if any(own):
        form.refuse("counted-twice", "count")
    elif len(given) not in (1, len(own)):
        form.refuse("counts-differ", "count", counts=len(given), kinds=len(own))
    elif given[0].most < len(own) and len(given) == 1:
        form.warn("too-few-foes", "count", kinds=len(own))
    return tuple(given)


def _count(form: Form, field: str, value: object) -> Count:
    count = read_count(value)
    if count and count.least >= 1 and count.most <= MOST_FOES:
        return count
    form.refuse("not-a-count", field, value=shown(value), high=MOST_FOES)
    return ONE
