"""One act of a lesson in play: its game, its set dice, and the steps that are left."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.start import make_setup, new_world
from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.events import Record
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake, Name, named
from zero_year.expedition.components import Identity
from zero_year.teaching.lessons import Act, Step, Throw
from zero_year.teaching.material import material_for

# What an act for any party answers by itself, on the way to its next step.
ON_THE_WAY = (
    *("accept", "accept_all", "to_goal", "to_goal/anyway", "cross", "go_on"),
    *("enter_site", "send_in", "end_turn"),
)
LONGEST_WAY = 60  # such answers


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


class StagedAct:
    def __init__(self, name: str, act: Act, table: Setup) -> None:
        """A scripted act takes only the packs of the `table`, since its captions state numbers."""
        self.name, self.steps, self._act = name, list(act.steps.items()), act
        material = material_for(table.rulebook)
        self.setup = make_setup(
            table.rulebook,
            "lesson",
            None,
            {**material.by_the_book, **(table.settings if act.any_party else {}), **act.settings},
            party=act.party or table.party,
            expedition=act.expedition,
            packs=table.packs,
        )
        world = new_world(self.setup)
        world.dice = self.dice = StagedDice(material.blank_face)
        for identity in () if act.any_party else world.each(Identity).values():
            if identity.name.text:  # a typed name would stay in English
                identity.name = named("cast", identity.name.text.lower())
        world.log.clear()
        world.news, self.news = [], list[Record]()
        self._stage(act.opening)
        self.game = Game(rulebook_named(table.rulebook), world)
        self.who = self.game.view.members()[0].name  # whom the caption is about
        self._follow(act.opening)

    def _stage(self, step: Step) -> None:
        self.dice.waiting += step.dice
        self.dice.luck |= step.luck

    def take_step(self, key: str) -> None:
        step = self.steps.pop(0)[1]
        self._stage(step)
        self.game.choose(key)
        self._follow(step)

    def _answer(self, key: str) -> None:
        self.game.choose(key)
        self.news += self.game.news

    def _follow(self, step: Step) -> None:
        self.news = self.game.news
        for pattern in step.then:
            self._answer(self.matching([pattern])[0])
        if self._act.any_party:
            self._find_the_way()
            self._find_the_hero()

    def _keys(self, patterns: Iterable[str]) -> list[str]:
        answers = self.game.question.answers() if self.game.question else []
        return [key for pattern in patterns for key in answers if fnmatchcase(key, pattern)]

    def _find_the_way(self) -> None:
        for _ in range(LONGEST_WAY if self.steps else 0):
            step, question = self.steps[0][1], self.game.question
            if question is None or (step.at in ("", question.topic) and self._keys(step.choose)):
                return
            self._answer(self._keys([*ON_THE_WAY, "*"])[0])

    def _find_the_hero(self) -> None:
        """Whoever is asked, or else whoever did something last. An act's end keeps to its hero."""
        party = [member.name for member in self.game.view.members()]
        named_in = [getattr(record.event, "who", None) for record in reversed(self.news)]
        if self.steps and (question := self.game.question):
            options = filter(None, map(question.find, self._keys(self.steps[0][1].choose)[:1]))
            named_in[:0] = [
                *(option.details.get("who") for option in options),
                question.details.get("who"),
            ]
        if self.steps or self.who not in named_in:
            self.who = next(
                (who for who in named_in if isinstance(who, Name) and who in party), self.who
            )

    def matching(self, patterns: Iterable[str]) -> list[str]:
        if not (found := self._keys(patterns)):
            raise Mistake("lesson-changed", lesson=self.name, wanted=next(iter(patterns)))
        return found

    def rehearse(self) -> None:
        """Play it through. It raises if a step cannot be taken."""
        while self.steps:
            self.take_step(self.matching(self.steps[0][1].choose)[0])
