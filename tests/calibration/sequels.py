"""Played games, cut into what each chosen option showed and what followed it."""

from collections import Counter
from itertools import islice, product
from random import Random
from typing import NamedTuple

from tests.players import random_key
from zero_year.campaigns.start import new_game
from zero_year.engine.choices import Menu
from zero_year.engine.dice import Dice
from zero_year.engine.setup import Setup
from zero_year.pacing.bots import habits_of, make_bot

HANDLING = ("leave", "take")  # these describe a thing, and do not use it


class Step(NamedTuple):
    topic: str
    verb: str
    details: dict  # the option's
    facts: list
    now: int
    state: object  # what a judge needs to know of the world before the choice
    records: list

    @property
    def answer(self):
        deed = self.details.get("deed")  # one verb stands for every danger of a site
        return f"{self.topic}/{deed.topic if deed else self.verb}"


class Sequel:
    """A step, and those after it for as long as the player only carries on with it."""

    def __init__(self, steps, index, carries_on):
        self.steps, self.index, self.step = steps, index, steps[index]
        end = index + 1
        while end < len(steps) - 1 and carries_on(self.step, steps[end]):
            end += 1
        self.next = steps[end]
        self.answers = [step.answer for step in steps[index + 1 : end]]
        self.records = [record for step in steps[index:end] for record in step.records]
        self.seconds = self.next.now - self.step.now

    def fact(self, topic):
        return next((fact.details for fact in self.step.facts if fact.topic == topic), None)

    def timed(self, kind, **fields):
        """The events of a kind that have these fields, each with the seconds until it came."""
        return [
            (second - self.step.now, event)
            for second, event, _ in self.records
            if isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())
        ]

    def all(self, kind, **fields):
        return [event for _, event in self.timed(kind, **fields)]

    def first(self, kind, **fields):
        return next(iter(self.all(kind, **fields)), None)

    def later(self):
        """Every step to the end of the game, this one first."""
        return islice(self.steps, self.index, None)


class Trial(NamedTuple):
    setup: Setup
    bot: str
    whims: float  # the share of the choices that are not the bot's
    bent: tuple[str, ...] = ()  # verbs or facts that are sought out, to meet what a bot avoids
    decisions: int = 700


class Player:
    """A bot that now and then does something else: anything, or what has been tried the least.

    It chooses by the forecasts alone, so its choices cannot bend what follows them.
    """

    def __init__(self, trial, tried):
        setup, bot, self.whims, self.bent, _ = trial
        self.bot = make_bot(setup.rulebook, bot, habits_of(bot, {}), Dice(setup.seed))
        self.random, self.tried = Random(setup.seed), tried

    def choose(self, game):
        if self.bent and self.random.random() < 0.9:
            options = list(_answers(game.question.options, anywhere="throw_at" in self.bent))
            for sought, option in product(self.bent, options):
                if sought in (option.verb, option.key) or (
                    sought in option.facts and option.verb not in HANDLING
                ):
                    return option.whole_key
        whim = self.random.random() / self.whims
        if whim < 0.5:
            return random_key(game.question, self.random)
        if whim < 1:
            return min(_answers(game.question.options), key=self._familiarity).whole_key
        return self.bot.choose(game.question, game.view)

    def _familiarity(self, option):
        facts = flattened(option.forecast())
        return min((self.tried[fact.topic] for fact, _ in facts), default=10**9)


def _answers(options, *, anywhere=False):
    for option in options:
        if option.verb != "throw_at" or anywhere:  # it has hundreds of like answers
            yield from _answers(option.contents()) if isinstance(option, Menu) else [option]


def flattened(facts, failed=False):
    """Each fact, and whether it is what a failure brings."""
    for fact in facts:
        if fact.topic == "else":
            yield from flattened(fact.details["facts"], failed=True)
        else:
            yield fact, failed


def sequels(trials, state_of, carries_on):
    tried = Counter()
    for trial in trials:
        game, player, steps = new_game(trial.setup), Player(trial, tried), []
        world = game._world
        while (question := game.question) and len(steps) < trial.decisions:
            option = question.find(player.choose(game))
            shown = (question.topic, option.verb, option.details, option.forecast())
            before = (world.clock.now, state_of(world))
            game.take(option)
            steps.append(Step(*shown, *before, game.journal))
            tried.update(fact.topic for fact, _ in flattened(steps[-1].facts))
        steps.append(Step("end", "", {}, [], world.clock.now, state_of(world), []))
        for index, step in enumerate(steps):
            if step.facts:
                yield Sequel(steps, index, carries_on)
