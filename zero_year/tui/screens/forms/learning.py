"""The menu's ways of learning the rules."""

from functools import partial

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import content_of
from zero_year.teaching.course import Course
from zero_year.teaching.lessons import lessons, title_of
from zero_year.teaching.reference import Reference
from zero_year.tui.screens.browser import ReferenceBrowser
from zero_year.tui.screens.dice_table import DiceTable
from zero_year.tui.screens.forms.form import Form
from zero_year.tui.screens.forms.sandbox import SandboxForm
from zero_year.tui.screens.help import help_pages
from zero_year.tui.screens.lesson import Classroom
from zero_year.tui.screens.reader import Reader
from zero_year.tui.widgets.menu_panel import Choice


class LearnForm(Form):
    def choices(self) -> list[Choice]:
        menu, say = self.menu, self.voice.say
        reference = Reference(self.voice, lambda name: content_of(menu.games.setup(name)))
        tours = [key for key, lesson in lessons().items() if lesson.borrows]
        return [
            *map(self._lesson, tours),
            Choice(say("ui-lessons"), self._list_lessons, say("about-lessons")),
            Choice(
                say("ui-show-tour"),
                lambda: menu.show_list([self._lesson(key, by_itself=True) for key in tours]),
                say("about-show-tour"),
            ),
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
            Choice(
                say("option-help"),
                lambda: menu.open(Reader(menu.appearance, help_pages(menu.appearance))),
            ),
        ]

    def _list_lessons(self) -> None:
        self.menu.show_list(
            [self._lesson(key) for key, lesson in lessons().items() if not lesson.borrows]
        )

    def _lesson(self, key: str, *, by_itself: bool = False) -> Choice:
        menu, say = self.menu, self.voice.say

        def begin() -> None:
            course = Course(key, menu.games.setup(lessons()[key].rulebook).packs)
            menu.open(Classroom(menu.appearance, course, by_itself=by_itself))

        label, seen = title_of(self.voice, key), menu.appearance.seen
        if seen is not None and f"lesson-{key}" in seen:
            label += " +"
        return Choice(label, partial(menu.attempt, begin), say(f"about-lesson-{key}"))
