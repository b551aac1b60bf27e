"""A question as a bot reads it: options by verb, and their forecasts by topic."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias, cast

from zero_year.engine.choices import Menu, Option, is_worth_listing
from zero_year.engine.option_table import LazyOptions

NOTHING: Mapping[str, object] = {}
WAITING = ("rest_up", "wait", "rest_day")  # the verbs that pass time at home


Pick: TypeAlias = Option[Any]


def figure(pick: Pick, topic: str, detail: str = "chance", default: float = 0) -> float:
    fact = pick.facts.get(topic)
    return default if fact is None else fact[detail]


def inside(pick: Pick) -> "Answers":
    return Answers(pick.contents() if isinstance(pick, Menu) else ())


def answer_in(pick: Pick) -> Pick:
    """The option itself or, for a menu, the first answer in it."""
    return inside(pick).any() if isinstance(pick, Menu) else pick


class Answers:
    """Reading `picks` makes every option. Asking by verb makes only what is asked for."""

    __slots__ = ("details", "picks")

    def __init__(self, picks: Sequence[Pick], details: Mapping[str, object] = NOTHING) -> None:
        self.picks, self.details = picks, details

    def __iter__(self) -> Iterator[Pick]:
        return iter(self.picks)

    def all(self, *verbs: str) -> list[Pick]:
        picks = self.picks.with_any_verb(verbs) if type(self.picks) is LazyOptions else self.picks
        return [pick for pick in picks if pick.verb in verbs]

    def first(self, *verbs: str) -> Pick | None:
        """By the order of the verbs, and not of the options."""
        picks = self.picks
        for verb in verbs:
            for pick in picks.with_verb(verb) if type(picks) is LazyOptions else picks:
                if pick.verb == verb and (type(pick) is not Menu or is_worth_listing(pick)):
                    return pick
        return None

    def first_in(self, verb: str) -> Pick | None:
        """The top of a menu. The rest of it is not made."""
        picks = self.picks
        for pick in picks.with_verb(verb) if type(picks) is LazyOptions else picks:
            if pick.verb == verb:
                for inner in pick.value():
                    inner.menu = pick
                    return cast(Pick, inner)
        return None

    def menu(self, verb: str) -> "Answers":
        picks = self.picks
        for pick in picks.with_verb(verb) if type(picks) is LazyOptions else picks:
            if pick.verb == verb:
                return inside(pick)
        return Answers(())

    def top(self) -> Pick:
        return self.picks.top() if type(self.picks) is LazyOptions else self.picks[0]

    def any(self) -> Pick:
        """The first answer that there is."""
        return answer_in(next(filter(is_worth_listing, self.picks)))
