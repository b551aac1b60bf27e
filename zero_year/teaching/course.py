"""Takes a learner through a lesson, on the real engine."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.start import make_setup, new_world
from zero_year.engine.choices import Option, Question
from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.events import Record
from zero_year.engine.game import Game
from zero_year.engine.reading import closest
from zero_year.engine.words import Mistake, Name, named
from zero_year.expedition.components import Identity
from zero_year.teaching.lessons import Step, Throw, acts_of, lessons
from zero_year.teaching.material import material_for

ANSWERS = range(1, 4)


class StagedDice(Dice):
    def __init__(self, blank: int) -> None:
        super().__init__("lesson")
        self.waiting: list[Throw] = []
        self.luck: dict[str, float] = {}
        self._blank = blank

    def roll(self, count: int, rule: str, roller: Entity = 0) -> tuple[int, ...]:
        throw = (
            next((throw for throw in self.waiting if throw.rule == rule), None) if count else None
        )
        if throw:
            self.waiting.remove(throw)
        return (*(throw.faces if throw else ()), *[self._blank] * count)[:count]

    def fraction(self, rule: str) -> float:
        return self.luck.get(rule, 0.999)


class Course:
    """A wrong choice is explained and not made, so the lesson can never be led astray."""

    def __init__(self, key: str, packs: tuple[dict[str, Any], ...] = ()) -> None:
        if key not in lessons():
            raise Mistake("unknown-lesson", name=key[:80], nearest=closest(key, lessons()))
        self.key, self.lesson, self._packs = key, lessons()[key], packs
        self._acts = acts_of(key)
        self.act = -1
        self.remark: Name | None = None  # on the last answer, if it was wrong
        self.in_preface = True  # it explains the words "ruling" and "house rule"
        self.in_quiz = self.passed = self.over = False
        self._next_act()

    def _next_act(self) -> None:
        self.act += 1
        self._name, act = self._acts[self.act]
        rulebook, self._steps = self.lesson.rulebook, list(act.steps.items())
        self.setup = make_setup(
            rulebook,
            "lesson",
            None,
            {**material_for(rulebook).by_the_book, **act.settings},
            party=act.party,
            expedition=act.expedition,
            packs=self._packs,
        )
        world = new_world(self.setup)
        world.dice = self.dice = StagedDice(material_for(rulebook).blank_face)
        for identity in world.each(Identity).values():
            if identity.name.text:  # a typed name would stay in English
                identity.name = named("cast", identity.name.text.lower())
        world.log.clear()
        world.news, self.news = [], list[Record]()
        self._stage(act.opening)
        self.game = Game(rulebook_named(rulebook), world)
        self._follow(act.opening)

    def _stage(self, step: Step) -> None:
        self.dice.waiting += step.dice
        self.dice.luck |= step.luck

    def _follow(self, step: Step) -> None:
        self.news = self.game.news
        for pattern in step.then:
            self.game.choose(self._matching([pattern])[0])
            self.news += self.game.news

    def _matching(self, patterns: Iterable[str]) -> list[str]:
        answers = self.game.question.answers() if self.game.question else []
        found = [key for pattern in patterns for key in answers if fnmatchcase(key, pattern)]
        if not found:  # only a pack can have changed the lesson so
            raise Mistake("lesson-changed", lesson=self._name, wanted=tuple(patterns))
        return found

    @property
    def acts(self) -> int:
        return len(self._acts)

    @property
    def _in_step(self) -> bool:
        return bool(self._steps) and not self.in_preface

    @property
    def caption(self) -> Name:
        if self.in_preface:
            return named("ui", "preface")
        if self.in_quiz:
            return named(f"lesson-{self.key}", "right" if self.passed else "quiz")
        return named(f"lesson-{self._name}", self._steps[0][0] if self._steps else "end")

    @property
    def rules(self) -> tuple[str, ...]:
        """That the caption is about."""
        if self.in_quiz:
            return (self.lesson.quiz_rule,)
        return self._steps[0][1].rules if self._in_step else ()

    @property
    def question(self) -> Question | None:
        if self.over:
            return None
        if self.in_quiz and not self.passed:
            answers = [
                Option("answer", n, n, text=named(f"lesson-{self.key}-answer", str(n)))
                for n in ANSWERS
            ]
            return Question("quiz", answers, {})
        return (
            self.game.question if self._in_step else Question("lesson", [Option("next", None)], {})
        )

    @property
    def right_keys(self) -> list[str]:
        if self.in_quiz and not self.passed:
            return [f"answer:{self.lesson.right_answer}"]
        return self._matching(self._steps[0][1].choose) if self._in_step else ["next"]

    def choose(self, key: str) -> None:
        self.news, self.remark = [], None
        if key not in self.right_keys:
            wrong = (
                f"wrong-{key.partition(':')[2]}" if self.in_quiz else f"{self._steps[0][0]}-wrong"
            )
            self.remark = named(f"lesson-{self.key if self.in_quiz else self._name}", wrong)
        elif self.in_preface:
            self.in_preface = False
        elif self.in_quiz:
            self.over, self.passed = self.passed, True
        elif self._steps:
            step = self._steps.pop(0)[1]
            self._stage(step)
            self.game.choose(key)
            self._follow(step)
        elif self.act + 1 < self.acts:
            self._next_act()
        else:
            self.in_quiz = True
