"""The bots, by name."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pkgutil import resolve_name

from zero_year.campaigns.content import built_in_file, read_settings
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.engine.choices import Menu, Question, offered
from zero_year.engine.dice import Dice
from zero_year.engine.hints import hint
from zero_year.engine.view import View
from zero_year.engine.words import Mistake
from zero_year.pacing.answers import WAITING, Answers, Pick, answer_in
from zero_year.pacing.bot import Bot, ByTopic
from zero_year.pacing.habits import Habits

BOTS = ("careful", "reckless", "random", "idle")


class RandomBot(Bot):
    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def pick(self, question: Question, view: View) -> Pick:
        options = offered(question.options)
        while True:
            # It leans to the top of a list, or it would shuffle its pack for most of the run.
            option = options[int(self._dice.fraction("bot") ** 2 * len(options))]
            if not isinstance(option, Menu):
                return option
            options = option.open()


class IdleBot(Bot):
    """Stays at home."""

    def pick(self, question: Question, view: View) -> Pick:
        answers = Answers(question.options)
        # With no clock, waiting would never end, so it steps out of the gate and back.
        staying = WAITING if view.outlook() else ("set_out", "goals", "contracts")
        return answer_in(answers.first("go_in", *staying) or answers.any())


def habits_of(name: str, settings: Mapping[str, str]) -> Habits:
    return _habits(name, tuple(settings.items()))


@lru_cache(maxsize=256)
def _habits(name: str, settings: tuple[tuple[str, str], ...]) -> Habits:
    table = built_in_file("bots.toml").get(name) or built_in_file("bots.toml")["careful"]
    return read_settings("bot", table, dict(settings), Habits)


def check_bot(name: str) -> None:
    if name not in BOTS:
        raise Mistake("unknown-bot", name=name, hint=hint(name, BOTS))


@cache
def leader_for(rulebook: str) -> type[ByTopic]:
    leader: type[ByTopic] = resolve_name(RULEBOOKS[rulebook].bot)
    return leader


def make_bot(rulebook: str, name: str, habits: Habits, dice: Dice) -> Bot:
    if name == "random":
        return RandomBot(dice)
    if name == "idle":
        return IdleBot()
    return leader_for(rulebook)(habits, dice)
