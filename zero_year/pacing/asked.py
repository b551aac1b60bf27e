"""A question as a bot reads it: options by verb, and their forecasts by topic."""

from collections.abc import Iterator, Sequence
from functools import cache
from operator import attrgetter
from sys import intern
from typing import Any, TypeAlias

from zero_year.engine.choices import Menu, Option, Question, is_worth_listing
from zero_year.engine.dice import Dice
from zero_year.pacing.habits import Habits

WAITING = ("wait", "rest_up", "rest_day")  # the verbs that pass time at home


_verb = attrgetter("verb")
Pick: TypeAlias = Option[Any]


def figure(pick: Pick, topic: str, detail: str = "chance", default: float = 0) -> float:
    fact = pick.facts.get(topic)
    return default if fact is None else fact[detail]


def inside(pick: Pick) -> "Asked":
    return Asked(pick.contents() if isinstance(pick, Menu) else ())


def answer_in(pick: Pick) -> Pick:
    """The option itself or, for a menu, the first answer in it."""
    return inside(pick).any() if isinstance(pick, Menu) else pick


class Asked:
    __slots__ = ("_verbs", "picks")

    def __init__(self, picks: Sequence[Pick]) -> None:
        self.picks = picks
        self._verbs = list(map(_verb, picks))

    def __iter__(self) -> Iterator[Pick]:
        return iter(self.picks)

    def all(self, *verbs: str) -> list[Pick]:
        return [pick for pick in self.picks if pick.verb in verbs]

    def first(self, *verbs: str) -> Pick | None:
        """By the order of the verbs, and not of the options."""
        for verb in verbs:
            if verb in self._verbs:
                for pick in self.picks[self._verbs.index(verb) :]:
                    if pick.verb == verb and is_worth_listing(pick):
                        return pick
        return None

    def menu(self, verb: str) -> "Asked":
        return inside(self.picks[self._verbs.index(verb)]) if verb in self._verbs else Asked(())

    def any(self) -> Pick:
        """The first answer that there is."""
        return answer_in(next(filter(is_worth_listing, self.picks)))


class Bot:
    """It is given a question and the party's view, and nothing else of the game."""

    def pick(self, question: Question, view: Any) -> Pick:
        raise NotImplementedError

    def choose(self, question: Question, view: Any) -> str:
        return self.pick(question, view).whole_key


class ByTopic(Bot):
    """A bot with a method `_on_<topic>` for each question that it has a view on."""

    def __init__(self, habits: Habits, dice: Dice) -> None:
        self.habits, self.dice = habits, dice
        self._set_out_at = (0, 0)

    def unless_just_back(self, pick: Pick | None, asked: Asked, view: Any) -> Pick | None:
        """A party that turned back at the gate needs time, and not another try."""
        if pick is None or pick.verb != "set_out":
            return pick
        now, last = view.moment(), self._set_out_at
        self._set_out_at = (now.day, now.second)
        return asked.first(*WAITING) if last == self._set_out_at else pick

    def pick(self, question: Question, view: Any) -> Pick:
        asked, answer = Asked(question.options), getattr(self, _method(question.topic), None)
        return answer_in((answer and answer(asked, view)) or asked.any())


@cache
def _method(topic: str) -> str:
    return intern(f"_on_{topic}")
