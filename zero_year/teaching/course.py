"""Takes a learner through a lesson, on the real engine."""

from collections.abc import Callable

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import check_setup, content_of, make_setup
from zero_year.campaigns.written import overlay_for
from zero_year.engine.choices import Option, Question
from zero_year.engine.events import Record
from zero_year.engine.game import Game
from zero_year.engine.hints import hint
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake, Name, Note, named
from zero_year.teaching.lessons import Act, Lesson, acts_of
from zero_year.teaching.pack_lessons import lessons_in
from zero_year.teaching.reference import figures_in_force
from zero_year.teaching.staged_act import StagedAct
from zero_year.text.voice import Voice

ANSWERS = range(1, 4)
Tables = Callable[[str], Setup]  # gives a rulebook's party, settings and packs


def every_lesson(tables: Tables) -> dict[str, Lesson]:
    return {key: one for name in RULEBOOKS for key, one in lessons_in(tables(name)).items()}


def _has_its_own_ways(table: Setup) -> bool:
    houses = any("house" in file.sections for file in overlay_for(table).outlined)
    return bool(table.party or table.settings or houses)


def _can_be_played(name: str, act: Act, table: Setup) -> bool:
    try:
        StagedAct(name, act, table).rehearse()
    except Mistake:
        return False
    return True


class Course:
    """A wrong choice is explained and not made, so the lesson can never be led astray."""

    def __init__(self, key: str, tables: Tables = make_setup) -> None:
        if key not in (known := every_lesson(tables)):
            raise Mistake("unknown-lesson", name=key[:80], hint=hint(key, known))
        self.key, self.lesson = key, known[key]
        self._table = tables(self.lesson.rulebook)
        self.warnings, self.notes = check_setup(self._table), list[Mistake]()
        self._acts = self._acts_for_the_table()
        self.act = -1
        self.remark: Name | None = None  # on the last answer, if it was wrong
        self.in_preface = bool(self.lesson.quiz_rule)  # it explains "ruling" and "house rule"
        self.in_quiz = self.passed = self.over = False
        self._next_act()

    def _acts_for_the_table(self) -> list[tuple[str, Act]]:
        """A tour leaves out what this party cannot show, such as mutations with no Mutant."""
        acts, table = acts_of(self.key, self.lesson), self._table
        if self.lesson.table_acts and _has_its_own_ways(table):
            own = ((f"{self.key}-{name}", act) for name, act in self.lesson.table_acts.items())
            if not (acts := [(name, act) for name, act in own if _can_be_played(name, act, table)]):
                raise Mistake("no-tour")
        elif acts[0][1].any_party:
            StagedAct(*acts[0], table).rehearse()
        elif table.party or table.settings:
            self.notes.append(Note("lesson-keeps-its-own", tour=f"{table.rulebook}_tour"))
        return acts

    def _next_act(self) -> None:
        self.act += 1
        self._staged = StagedAct(*self._acts[self.act], self._table)
        self.news: list[Record] = self._staged.news

    @property
    def game(self) -> Game:
        return self._staged.game

    @property
    def setup(self) -> Setup:
        return self._staged.setup

    @property
    def acts(self) -> int:
        return len(self._acts)

    @property
    def _in_step(self) -> bool:
        return bool(self._staged.steps) and not self.in_preface

    @property
    def caption(self) -> Name:
        if self.in_preface:
            return named("ui", "preface")
        if self.in_quiz:
            return named(f"lesson-{self.key}", "right" if self.passed else "quiz")
        steps = self._staged.steps
        return named(f"lesson-{self._staged.name}", steps[0][0] if steps else "end")

    def said(self, voice: Voice, caption: Name) -> str:
        """A caption or a remark. Those for a table name its people, and follow its rulings."""
        if "$" not in voice.catalog.sources.get(caption.key, ""):
            return voice.name(caption)
        figures = figures_in_force(self.setup.rulebook, content_of(self.setup))
        party = tuple(member.name for member in self.game.view.members())
        return voice.say(caption.key, who=self._staged.who, party=party, **figures)

    @property
    def rules(self) -> tuple[str, ...]:
        """That the caption is about."""
        if self.in_quiz:
            return (self.lesson.quiz_rule,)
        return self._staged.steps[0][1].rules if self._in_step else ()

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
        return self._staged.matching(self._staged.steps[0][1].choose) if self._in_step else ["next"]

    @property
    def _has_a_quiz(self) -> bool:
        """A quiz asks of the core rule, so a table that plays another reading of it has none."""
        figures = figures_in_force(self.setup.rulebook, content_of(self.setup))
        return bool(self.lesson.quiz_rule) and self.lesson.quiz_needs.items() <= figures.items()

    def choose(self, key: str) -> None:
        self.news, self.remark, staged = [], None, self._staged
        if key not in self.right_keys:
            wrong = (
                f"wrong-{key.partition(':')[2]}" if self.in_quiz else f"{staged.steps[0][0]}-wrong"
            )
            self.remark = named(f"lesson-{self.key if self.in_quiz else staged.name}", wrong)
        elif self.in_preface:
            self.in_preface = False
        elif self.in_quiz:
            self.over, self.passed = self.passed, True
        elif staged.steps:
            staged.take_step(key)
            self.news = staged.news
        elif self.act + 1 < self.acts:
            self._next_act()
        elif self._has_a_quiz:
            self.in_quiz = True
        else:
            self.over = self.passed = True
