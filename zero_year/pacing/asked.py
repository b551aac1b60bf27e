"""A question as a bot reads it: options by verb, and their forecasts by topic."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from zero_year.engine.choices import Menu, Option, Question, offered
from zero_year.engine.dice import Dice
from zero_year.pacing.habits import Habits

WAITING = ("wait", "rest_up", "rest_day")  # the verbs that pass time at home


class Pick:
    """An option, with the whole key that chooses it."""

    __slots__ = ("_facts", "details", "ids", "key", "option", "verb")

    def __init__(self, option: Option[Any], path: str) -> None:
        self.option, self.key = option, path + option.key
        self.verb, self.ids = option.verb, option.ids
        self.details: dict[str, Any] = option.details
        self._facts: dict[str, dict[str, Any]] | None = None

    @property
    def facts(self) -> dict[str, dict[str, Any]]:
        if self._facts is None:
            self._facts = {fact.topic: fact.details for fact in self.option.forecast()}
        return self._facts

    def figure(self, topic: str, detail: str = "chance", default: float = 0) -> float:
        return float(self.facts[topic][detail]) if topic in self.facts else default

    def whole_key(self) -> str:
        """For a menu, the key of the first answer in it."""
        return self.inside().any().key if isinstance(self.option, Menu) else self.key

    def inside(self) -> "Asked":
        return Asked(self.option.value() if isinstance(self.option, Menu) else (), f"{self.key}/")


class Asked:
    def __init__(self, options: Iterable[Option[Any]], path: str = "") -> None:
        self.picks = [Pick(option, path) for option in options]

    def __iter__(self) -> Iterator[Pick]:
        return iter(self.picks)

    def all(self, *verbs: str) -> list[Pick]:
        return [pick for pick in self.picks if pick.verb in verbs]

    def first(self, *verbs: str) -> Pick | None:
        """By the order of the verbs, and not of the options."""
        picks = (pick for verb in verbs for pick in self.picks if pick.verb == verb)
        return next((pick for pick in picks if offered([pick.option])), None)

    def menu(self, verb: str) -> "Asked":
        return next((pick.inside() for pick in self.picks if pick.verb == verb), Asked(()))

    def any(self) -> Pick:
        """The first answer that there is."""
        for pick in self.picks:
            if not isinstance(pick.option, Menu):
                return pick
            if pick.option.open():
                return pick.inside().any()
        raise LookupError("a question with no answer")


class ByTopic:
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

    def choose(self, question: Question, view: Any) -> str:
        asked = Asked(question.options)
        answer: Callable[[Asked, Any], Pick | None] | None = getattr(
            self, f"_on_{question.topic}", None
        )
        return ((answer and answer(asked, view)) or asked.any()).whole_key()
