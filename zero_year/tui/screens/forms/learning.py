"""The menu's ways of learning the rules."""

from functools import partial

from attrs import evolve

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import content_of
from zero_year.engine.setup import Setup
from zero_year.engine.words import named
from zero_year.teaching.course import Course, every_lesson
from zero_year.teaching.lessons import Lesson, lessons, title_of
from zero_year.teaching.reference import Reference
from zero_year.tui.screens.browser import ReferenceBrowser
from zero_year.tui.screens.dice_table import DiceTable
from zero_year.tui.screens.forms.form import Form, FormHost, typed_path
from zero_year.tui.screens.forms.sandbox import SandboxForm
from zero_year.tui.screens.help import help_pages
from zero_year.tui.screens.lesson import Classroom
from zero_year.tui.screens.reader import Reader
from zero_year.tui.widgets.menu_panel import Choice


class LearnForm(Form):
    def __init__(self, menu: FormHost) -> None:
        super().__init__(menu)
        self.file = str(menu.games.party or "")

    def _table(self, rulebook: str) -> Setup:
        return evolve(self.menu.games, party=typed_path(self.file)).table(rulebook)

    def choices(self) -> list[Choice]:
        menu, say = self.menu, self.voice.say
        shown = partial(self._tours, by_itself=True)
        return [
            *self.courses(),
            Choice(say("ui-show-tour"), lambda: menu.show_list(shown()), say("about-show-tour")),
            *self.tools(),
            Choice(
                say("option-help"),
                lambda: menu.open(Reader(menu.appearance, help_pages(menu.appearance))),
            ),
            *self.paths("file"),
        ]

    def courses(self) -> list[Choice]:
        say, listing = self.voice.say, partial(self.menu.attempt, self._list_lessons)
        return [*self._tours(), Choice(say("ui-lessons"), listing, say("about-lessons"))]

    def tools(self) -> list[Choice]:
        menu, say = self.menu, self.voice.say
        reference = Reference(self.voice, lambda name: content_of(menu.games.setup(name)))
        return [
            Choice(
                say("ui-reference"),
                lambda: menu.open(ReferenceBrowser(menu.appearance, reference, list(RULEBOOKS))),
                say("about-reference"),
            ),
            Choice(
                say("ui-dice-table"),
                lambda: menu.open(DiceTable(menu.appearance, reference)),
                say("about-dice-table"),
            ),
            Choice(
                say("ui-sandbox"), lambda: menu.show_form(SandboxForm(menu)), say("about-sandbox")
            ),
        ]

    def begin(self, key: str, *, by_itself: bool = False) -> None:
        course = Course(key, self._table)
        classroom = Classroom(self.menu.appearance, course, by_itself=by_itself)
        self.menu.open(classroom, course.warnings + course.notes)

    def _tours(self, *, by_itself: bool = False) -> list[Choice]:
        tours = ((key, lesson) for key, lesson in lessons().items() if lesson.borrows)
        return [self._lesson(*tour, by_itself=by_itself) for tour in tours]

    def _list_lessons(self) -> None:
        known = every_lesson(self._table)
        self.menu.show_list(
            [self._lesson(key, one) for key, one in known.items() if not one.borrows]
        )

    def _lesson(self, key: str, lesson: Lesson, *, by_itself: bool = False) -> Choice:
        menu, begin = self.menu, partial(self.begin, key, by_itself=by_itself)
        voice = (
            self.voice
            if key in lessons()
            else self.voice.for_game(menu.games.setup(lesson.rulebook))
        )
        label, seen = title_of(voice, key, lesson), menu.appearance.seen
        if seen is not None and f"lesson-{key}" in seen:
            label += " +"
        return Choice(label, partial(menu.attempt, begin), voice.about(named("lesson", key)))
