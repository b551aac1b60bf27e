"""A question as a bot reads it: options by verb, and their forecasts by topic."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias, cast

from zero_year.engine.choices import Menu, Option, is_worth_listing
from zero_year.engine.option_table import LazyOptions
from zero_year.text.voice import voice_for

NOTHING: Mapping[str, object] = {}
WAITING = ("rest_up", "wait", "rest_day")  # the verbs that pass time at home


Pick: TypeAlias = Option[Any]


@cache
def _must_exist(kind: str, name: str) -> None:
    """An absent fact or option is normal, so a misspelt or renamed one would go unnoticed.

    Every real one has a message for the player, and that is what tells them apart.
    """
    if f"{kind}-{name}" not in voice_for("en").catalog.sources:
        raise LookupError(f"a bot asks for the {kind} {name!r}, which does not exist")


def topics(*names: str) -> frozenset[str]:
    """Topics of facts, each of which is known to exist."""
    for name in names:
        _must_exist("fact", name)
    return frozenset(names)


def says(pick: Pick, topic: str) -> bool:
    """Whether an option's forecast has a fact with this topic."""
    _must_exist("fact", topic)
    return pick.fact(topic) is not None


def figure(pick: Pick, topic: str, detail: str = "chance", default: float = 0) -> float:
    """A number from an option's forecast, or `default` if this forecast has no such fact."""
    _must_exist("fact", topic)
    details = pick.fact(topic)
    return default if details is None else float(details[detail])


def inside(pick: Pick) -> "Answers":
    return Answers(pick.contents() if isinstance(pick, Menu) else ())


def answer_in(pick: Pick) -> Pick:
    """The option itself or, for a menu, the first answer in it."""
    return inside(pick).any() if isinstance(pick, Menu) else pick


class Answers:
    """A question's options. Reading `picks` makes them all, and asking by verb makes only those."""

    def __init__(self, picks: Sequence[Pick], details: Mapping[str, object] = NOTHING) -> None:
        self.picks, self.details = picks, details

    def __iter__(self) -> Iterator[Pick]:
        return iter(self.picks)

    def _with_verb(self, verb: str) -> Sequence[Pick]:
        """The options with this verb, and perhaps others."""
        _must_exist("option", verb)
        return self.picks.with_verb(verb) if type(self.picks) is LazyOptions else self.picks

    def all(self, *verbs: str) -> list[Pick]:
        """Every option with one of these verbs, in the order of the options."""
        for verb in verbs:
            _must_exist("option", verb)
        picks = self.picks.with_any_verb(verbs) if type(self.picks) is LazyOptions else self.picks
        return [pick for pick in picks if pick.verb in verbs]

    def first(self, *verbs: str) -> Pick | None:
        """An option with the first of these verbs that has one. An empty menu does not count."""
        for verb in verbs:
            for pick in self._with_verb(verb):
                if pick.verb == verb and is_worth_listing(pick):
                    return pick
        return None

    def first_in(self, verb: str) -> Pick | None:
        """The top of a menu. The rest of it is not made."""
        for pick in self._with_verb(verb):
            if pick.verb == verb:
                for inner in pick.value():
                    inner.menu = pick
                    return cast(Pick, inner)
        return None

    def menu(self, verb: str) -> "Answers":
        for pick in self._with_verb(verb):
            if pick.verb == verb:
                return inside(pick)
        return Answers(())

    def top(self) -> Pick:
        return self.picks.top() if type(self.picks) is LazyOptions else self.picks[0]

    def any(self) -> Pick:
        """The first answer that there is."""
        return answer_in(next(filter(is_worth_listing, self.picks)))
