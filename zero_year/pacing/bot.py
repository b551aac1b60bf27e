"""What every bot is: a function from a question and the party's view to an answer."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from zero_year.engine.choices import Menu, Question
from zero_year.engine.dice import Dice
from zero_year.engine.view import View
from zero_year.pacing.answers import WAITING, Answers, Pick, answer_in
from zero_year.pacing.habits import Habits

MOST_ROUTS = 2  # on a trip from a file: it tries again after running once, but not after losing


class Bot:
    """A player that is given a question and the party's view, and nothing else of the game."""

    reason = ""  # why it gave up on the trip, if it did

    def pick(self, question: Question, view: View) -> Pick:
        raise NotImplementedError

    def choose(self, question: Question, view: View) -> str:
        return self.pick(question, view).whole_key


class ByTopic(Bot):
    """A bot with a method `_on_<topic>` for each question that it has a view on."""

    # The `--set` keys that it takes on a trip from an expedition file, unless the user sets them.
    ON_A_PLANNED_TRIP: ClassVar[Mapping[str, str]] = {}
    _handlers: ClassVar[dict[str, Callable[[Any, Answers, Any], Pick | None]]]

    def __init_subclass__(cls) -> None:
        cls._handlers = {
            name[4:]: getattr(cls, name) for name in dir(cls) if name.startswith("_on_")
        }

    def __init__(self, habits: Habits, dice: Dice) -> None:
        self.habits, self.dice = habits, dice
        self._set_out_at = (0, 0)

    def unless_just_back(self, pick: Pick | None, answers: Answers, view: View) -> Pick | None:
        """A party that turned back at the gate needs time, and not another try."""
        if pick is None or pick.verb != "set_out":
            return pick
        now, last = view.moment(), self._set_out_at
        self._set_out_at = (now.day, now.second)
        return answers.first(*WAITING) if last == self._set_out_at else pick

    def pick(self, question: Question, view: View) -> Pick:
        answers, handler = (
            Answers(question.options, question.details),
            self._handlers.get(question.topic),
        )
        pick = (handler and handler(self, answers, view)) or answers.any()
        return answer_in(pick) if type(pick) is Menu else pick
