"""The party panel's frame: a block for each member, as tall as there is room for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from rich.style import Style
from rich.text import Text
from textual.events import Click

from zero_year.engine.view import Thing
from zero_year.engine.words import Name
from zero_year.text.voice import Voice
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.render.art import art_lines
from zero_year.tui.widgets.canvas import Canvas, Line, spread

ROOMY, WITH_PORTRAIT = 5, 7  # lines
PORTRAIT = 19  # columns


def level_style(now: int, full: int) -> Style:
    if now == full:
        return palette.TEXT
    return (
        palette.ALARM
        if now <= max(1, full // 4)
        else palette.BAD
        if 2 * now <= full
        else palette.SLIGHT
    )


def pips(now: int, full: int) -> Text:
    style = palette.GOOD if now == full else level_style(now, full)
    return Text.assemble(("■" * now, style), ("□" * (full - now), palette.DIM))


def heading_line(
    width: int, name: str, troubles: list[str], calm: str, badge: Text, *, fallen: bool
) -> Text:
    title = Text(name, palette.ALARM if fallen else palette.STRONG)
    room = width - min(title.cell_len, 8) - badge.cell_len - 1
    while len(" ".join(troubles)) > room and len(troubles) > 1:
        troubles[-2:] = [troubles[-2].rstrip("+") + "+"]  # the sheet lists them all
    note = (
        Text(" ".join(troubles), palette.ALARM if fallen else palette.BAD)
        if troubles
        else Text(calm, palette.DIM)
    )
    note.truncate(room, overflow="ellipsis")
    return spread(width, title, Text.assemble(note, badge))


class RosterPanel(Canvas):
    def __init__(self, appearance: Appearance, view: Any, on_member: Callable[[int], None]) -> None:
        super().__init__(appearance)
        self.view = view
        self.pitch = 2
        self._on_member = on_member
        self._blocks: dict[int, tuple[object, Sequence[Line]]] = {}

    def block(self, member: Any, width: int) -> list[Text]:
        """One member's lines in the panel: at most `pitch` of them."""
        raise NotImplementedError

    def beside_portrait(self, member: Any, width: int) -> tuple[Name, list[Text]]:
        """The name of a member's picture, and their lines in a block as tall as it is."""
        raise NotImplementedError

    def supplies(self, width: int) -> Iterable[Text]:
        raise NotImplementedError

    def title(self) -> str:
        return self.appearance.voice.say("ui-party")

    def paint(self, width: int, height: int) -> Iterable[Line]:
        members = self.view.members()
        inner, room = width - 2, height - 2
        below = list(self.supplies(inner)) if members else []
        spare = (room - len(below)) // max(1, len(members))
        self.pitch = ROOMY if spare >= ROOMY and inner >= 40 else max(1, min(3, spare))
        if self.pitch == ROOMY and spare >= WITH_PORTRAIT:
            self.pitch = min(spare, WITH_PORTRAIT + 2)
        lines: list[Line] = []
        for member in members:
            block = (
                self._portrayed(member, inner) if self.pitch > ROOMY else self._block(member, inner)
            )
            lines += [*block, *[Text()] * self.pitch][: self.pitch]
        lines += [Text()] * (room - len(lines) - len(below))
        footer = Text(self.appearance.hint("ui-hint-sheets"), palette.DIM)
        return self.framed([*lines, *below], width, height, self.title(), footer)

    def _block(self, member: Any, width: int) -> Sequence[Line]:
        """Most members are as they were at the last key. A roomy block shows more than `member`."""
        drawn, lines = self._blocks.get(member.id, (None, []))
        if self.pitch == ROOMY or drawn != (member, width, self.pitch):
            lines = [self.strip(line, width) for line in self.block(member, width)]
            self._blocks[member.id] = (member, width, self.pitch), lines
        return lines

    def _portrayed(self, member: Any, width: int) -> list[Line]:
        name, lines = self.beside_portrait(member, width - PORTRAIT)
        art = art_lines(picture) if (picture := self.view.picture(name)) else []
        return self.beside((art, PORTRAIT), (lines, width - PORTRAIT))

    def on_click(self, event: Click) -> None:
        self._on_member(max(0, event.y - 1) // self.pitch)


def status_line(width: int, time: Text, goal: str, short_goal: str) -> Text:
    goal = goal if time.cell_len + len(goal) + 5 <= width else short_goal
    return spread(width, time, Text(f"★ {goal} " if goal else "", palette.KEY))


def things(voice: Voice, listed: Iterable[Thing], *, about: bool = True) -> Iterator[Text]:
    for thing in listed:
        holder = f" ({voice.name(thing.holder)})" if thing.holder and about else ""
        name = (voice.title(thing.name), palette.STRONG)
        yield Text.assemble(name, holder, "  ", (voice.facts(thing.facts), palette.FACT))
        if about:
            yield Text(f"  {voice.name(thing.about)}", palette.DIM)
