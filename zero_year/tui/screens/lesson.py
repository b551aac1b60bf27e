"""A lesson, in the real screens, under a caption."""

from collections.abc import Iterable
from time import monotonic
from typing import Any

from rich.text import Text
from textual.app import ComposeResult

from zero_year.engine.choices import Option, Question
from zero_year.engine.events import Record
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import Direction
from zero_year.teaching.course import Course
from zero_year.teaching.reference import Reference
from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.screens.base import BaseScreen
from zero_year.tui.screens.play import Local, Play
from zero_year.tui.widgets.canvas import Canvas, Line, rule

READING_SPEED = 16  # characters a second, when a lesson plays itself


class Caption(Canvas):
    def __init__(self, appearance: Appearance, course: Course) -> None:
        super().__init__(appearance)
        self.course = course
        self._reference = Reference.of_game(appearance.voice, course.setup)

    def lines(self, width: int) -> list[Text]:
        voice, course = self.appearance.voice, self.course
        text = Text(course.said(voice, course.caption), palette.STORY)
        titles = ", ".join(self._reference.rule(rule_id).title for rule_id in course.rules[:2])
        title = Text(
            f"{voice.name(named('lesson', course.key))} {course.act + 1}/{course.acts}",
            palette.TITLE,
        )
        title.append(f" · {titles}" if titles else "", palette.FACT)
        notice = Text(voice.say("ui-dice-set"), palette.DIM)
        title.truncate(width - notice.cell_len - 7, overflow="ellipsis")
        lines = self.wrap(text, min(width - 2, 120))
        return [
            rule(width, title, notice),
            *(Text.assemble(("┃", palette.FACT), line) for line in lines),
        ]

    def paint(self, width: int, height: int) -> Iterable[Line]:
        return self.lines(width)


class LessonPlay(Play):
    """One act of a lesson. It is dismissed with True when the course goes on to the next."""

    teaches = True

    def __init__(
        self, appearance: Appearance, course: Course, *, by_itself: bool, paused: bool
    ) -> None:
        super().__init__(appearance, course.game, course.setup)
        self.course, self._by_itself = course, by_itself
        self.caption = Caption(self.appearance, course)
        self.paused, self._next_at = paused, 0.0

    def panels(self) -> ComposeResult:
        *upper, lower = super().panels()
        yield from (*upper, self.caption, lower)  # beside the dice and the choices that it is about

    def on_mount(self) -> None:
        if self._by_itself:
            self.set_interval(0.2, self._tick)

    @property
    def question(self) -> Question | None:
        return self.course.question

    @property
    def _can_walk(self) -> bool:
        """Whether the arrows move on the map, which they do only if the caption asks."""
        return not self._by_itself and self.course.right_keys[0].startswith("walk/")

    def show_hidden_tale(self, sequel_to: Name | None = None) -> None:
        if not self._by_itself:  # a tour must not stop to wait for a key
            super().show_hidden_tale(sequel_to)

    def submit(self, key: str) -> list[Record]:
        self.course.choose(key)
        return self.course.news

    def remarks(self) -> list[Text]:
        voice, remark = self.appearance.voice, self.course.remark
        if self.course.in_preface and not self._by_itself:
            hint = "ui-hint-taps" if self.appearance.by_taps else "ui-hint-lesson"
            return [Text(f" {self.appearance.hint(hint)}", palette.FACT)]
        return [Text(f" {self.course.said(voice, remark)}", palette.BAD)] if remark else []

    def ask(self, *, stay_on: str = "") -> None:
        course = self.course
        if course.over or course.game is not self.game:
            self.dismiss(not course.over)
            return
        super().ask(stay_on=stay_on)
        self.caption.repaint()
        self._next_at = (
            monotonic()
            + 3
            + len(course.said(self.appearance.voice, course.caption)) / READING_SPEED
        )
        if self._by_itself and course.question:
            self.point_at(course.question, course.right_keys[0])
            if course.in_quiz and not course.passed:  # the group answers first
                self.prompt.cursor = None
            state = "ui-hint-tour-paused" if self.paused else "ui-hint-tour"
            self.prompt.hint = self.appearance.voice.say(state)
            self.lay_out()

    def rows_between(self) -> int:
        return len(self.caption.lines(self.app.size.width))

    def lay_out(self) -> None:
        self.caption.styles.height = self.rows_between()
        super().lay_out()

    def _tick(self) -> None:
        if not self.paused and self.is_active and monotonic() >= self._next_at:
            self.answer(self.course.right_keys[0])

    def pick(self, option: Option[Any]) -> None:
        if not self._by_itself or isinstance(option, Local):
            super().pick(option)

    def press(self, key: str) -> None:
        if not self._by_itself or (key not in ("space", "enter") and key not in keys.MOVES):
            super().press(key)
        elif key == "space":
            self.paused = not self.paused
            self.ask()
        elif key == "enter" or keys.MOVES[key] is Direction.E:
            self.paused = True
            self.answer(self.course.right_keys[0])


class Classroom(BaseScreen):
    """Opens each act of a course in turn."""

    def __init__(self, appearance: Appearance, course: Course, *, by_itself: bool = False) -> None:
        super().__init__(appearance)
        self._course, self._by_itself = course, by_itself
        self._act: LessonPlay | None = None

    def panels(self) -> ComposeResult:
        yield from ()

    def press(self, key: str) -> None:
        """Keys do nothing here, since an act's screen is nearly always on top of this one."""

    def on_mount(self) -> None:
        self._open(True)

    def _open(self, goes_on: object) -> None:
        if goes_on:
            paused = self._act is not None and self._act.paused
            self._act = LessonPlay(
                self.appearance, self._course, by_itself=self._by_itself, paused=paused
            )
            self.app.push_screen(self._act, self._open)
            return
        if self._course.passed and not self._by_itself and self.appearance.seen is not None:
            self.appearance.seen.add(f"lesson-{self._course.key}")
        self.call_after_refresh(self._close)

    def _close(self) -> None:
        self.dismiss()
