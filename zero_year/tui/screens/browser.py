"""A list with the chosen entry's text under it: the reference, and "why?"."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.events import Click, Key, MouseEvent, Paste

from zero_year.engine.view import Thing
from zero_year.expedition.compass import Direction
from zero_year.teaching.reference import Reference, has_words
from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.screens.base import BaseScreen
from zero_year.tui.widgets.canvas import Canvas, Line, rule, scroll_marks
from zero_year.tui.widgets.text_field import TextField

LONGEST_SEARCH = 40


class Topic(NamedTuple):
    line: Text
    paragraphs: Callable[[], Iterable[tuple[str, str]]]  # labelled; one with no text is a heading


def labelled(paragraphs: Iterable[tuple[str, str]]) -> Iterator[Text]:
    for label, text in paragraphs:
        if not text:
            yield Text(label, palette.TITLE)
        else:
            yield Text.assemble((f"{label}: " if label else "", palette.FACT), text)


class TopicList(Canvas):
    def __init__(self, appearance: Appearance, title: str, hint: str) -> None:
        super().__init__(appearance)
        self.title, self.hint = title, hint
        self.topics: list[Topic] = []
        self.cursor = self.top = self._first = 0

    def paint(self, width: int, height: int) -> Iterable[Line]:
        rows = max(4, height // 4)
        self._first = max(0, min(self.cursor - rows // 2, len(self.topics) - rows))
        listed = []
        if not self.topics:
            listed.append(Text(f" {self.appearance.voice.say('ui-nothing-found')}"))
        for index, topic in list(enumerate(self.topics))[self._first : self._first + rows]:
            chosen = index == self.cursor
            listed.append(
                Text.assemble(
                    ("▸" if chosen else " ", palette.KEY),
                    topic.line,
                    style=palette.CHOSEN if chosen else "",
                )
            )
        texts, place = [], Text()
        if self.topics:
            topic = self.topics[self.cursor]
            texts = list(labelled(topic.paragraphs()))
            if topic.line.cell_len >= width:  # the list has cut it short
                texts.insert(0, topic.line)
            place = Text(f"{self.cursor + 1}/{len(self.topics)}", palette.DIM)
        lines = [
            Text.assemble(" ", part)
            for text in texts
            for part in self.hanging(text, min(width - 2, 110), 2)
        ]
        room = height - rows - 3
        self.top = max(0, min(self.top, len(lines) - room))
        more = Text(scroll_marks(self.top, room, len(lines)), palette.KEY)
        shown = lines[self.top : self.top + room]
        return [
            rule(width, Text(self.title, palette.TITLE), place),
            *listed,
            *[Text()] * (rows - len(listed)),
            rule(width, Text()),
            *shown,
            *[Text()] * (room - len(shown)),
            rule(width, Text(self.hint, palette.DIM), more),
        ]

    def move(self, steps: int) -> None:
        self.cursor, self.top = max(0, min(self.cursor + steps, len(self.topics) - 1)), 0
        self.repaint()

    def scroll_text(self, lines: int) -> None:
        self.top += lines
        self.repaint()

    def _is_on_the_list(self, event: MouseEvent) -> bool:
        return 0 < event.y <= max(4, self.size.height // 4)

    def on_click(self, event: Click) -> None:
        if self._is_on_the_list(event):
            self.move(self._first + event.y - 1 - self.cursor)

    def _scroll_under(self, event: MouseEvent, steps: int) -> None:
        if self._is_on_the_list(event):
            self.move(steps)
        else:
            self.scroll_text(steps)

    def on_mouse_scroll_down(self, event: MouseEvent) -> None:
        self._scroll_under(event, 3)

    def on_mouse_scroll_up(self, event: MouseEvent) -> None:
        self._scroll_under(event, -3)


class Browser(BaseScreen):
    def __init__(
        self, appearance: Appearance, title: str, topics: list[Topic], cursor: int = 0
    ) -> None:
        super().__init__(appearance)
        self.topic_list = TopicList(appearance, title, appearance.voice.say("ui-hint-browser"))
        self.topic_list.topics, self.topic_list.cursor = topics, max(0, cursor)

    def panels(self) -> ComposeResult:
        yield self.topic_list

    def press(self, key: str) -> None:
        direction = keys.MOVES.get(key)
        if direction in (Direction.W, Direction.E):
            self.topic_list.scroll_text(-6 if direction is Direction.W else 6)
        elif direction:
            self.topic_list.move(keys.SCROLL[direction])
        elif key in (
            "escape",
            "enter",
            self.appearance.key_of("why"),
            self.appearance.key_of("quit"),
        ):
            self.dismiss()


class ReferenceBrowser(Browser):
    """The rule reference, with a search field that is always open."""

    def __init__(
        self,
        appearance: Appearance,
        reference: Reference,
        rulebooks: Sequence[str],
        lore: Sequence[Thing] = (),
    ) -> None:
        super().__init__(appearance, appearance.voice.say("ui-reference"), [])
        self.field = TextField(appearance)
        self._reference, self._rulebooks, self._lore = reference, rulebooks, lore
        self._search("")

    def panels(self) -> ComposeResult:
        yield self.field
        yield from super().panels()

    def on_mount(self) -> None:
        say = self.appearance.voice.say
        self.field.open(say("ui-search"), "", LONGEST_SEARCH, say("ui-hint-search"))

    def _search(self, words: str) -> None:
        voice, self._words = self.appearance.voice, words
        topics = [
            Topic(
                Text.assemble(rule.title, (f"  {rule.id}", palette.DIM)),
                partial(rule.paragraphs, voice),
            )
            for rule in self._reference.search(words, *self._rulebooks)
        ]
        for thing in self._lore:
            paragraphs = [
                ("", text) for text in (voice.name(thing.about), voice.facts(thing.facts)) if text
            ]
            if has_words(voice.name(thing.name), words):
                topics.append(Topic(Text(voice.title(thing.name)), partial(list, paragraphs)))
        self.topic_list.topics = topics
        self.topic_list.move(-self.topic_list.cursor)

    def _is_for_the_list(self, key: str) -> bool:
        """A key that has nowhere to move the cursor does what it does in any browser.

        The exception is ←, which first scrolls back what → has scrolled.
        """
        if key in ("right", "end"):
            return self.field.input.cursor_at_end
        if key == "home":
            return self.field.input.cursor_at_start
        return key == "left" and self.topic_list.top > 0

    async def take_as_text(self, event: Key) -> bool:
        if self._is_for_the_list(event.key) or not await self.field.take(event):
            return False
        self._follow_the_field()
        return True

    def on_paste(self, event: Paste) -> None:
        self.field.insert(event.text)
        self._follow_the_field()

    def _follow_the_field(self) -> None:
        if self.field.input.value != self._words:
            self._search(self.field.input.value)
