"""On a large screen: a picture of what is in question, and all about the highlighted option."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich.text import Text

from zero_year.engine.choices import Menu, offered
from zero_year.engine.words import Name
from zero_year.expedition.pictures import PICTURE
from zero_year.text.narrator import Narrator
from zero_year.text.option_rows import COLUMN_OF, tone_of
from zero_year.tui.fight.field import Field
from zero_year.tui.fight.stage import health
from zero_year.tui.render import palette
from zero_year.tui.render.art import centred_art
from zero_year.tui.widgets.canvas import Canvas, Line, rule, spread
from zero_year.tui.widgets.main_panel import TARGETED, MainPanel
from zero_year.tui.widgets.prompt import Entry, Prompt

DESCRIBED = ("item", "mutation", "what")  # the details of an option that may have a description
BAR, MOST_LISTED = 20, 12


class Aside(Canvas):
    def __init__(self, main_panel: MainPanel, prompt: Prompt, narrator: Narrator[Any]) -> None:
        super().__init__(main_panel.appearance)
        self._main, self._prompt, self._narrator = main_panel, prompt, narrator

    def _pictured(self, field: Field | None) -> tuple[Name, Name]:
        """The title, and the name of the picture: a fighter, whoever would roll, or the land."""
        main, entry = self._main, self._prompt.entry
        if field:
            foes = [figure for figure in field.figures if not figure.ours]
            aimed_at = (figure for figure in foes if figure.id == main.subject(TARGETED))
            if foe := next(aimed_at, None) or next((f for f in foes if not f.fallen), None):
                return foe.name, foe.name
        checks = (fact for fact in (entry.row.facts if entry else ()) if fact.topic == "check")
        roller = next((fact.details["who"] for fact in checks), None)
        for member in main.view.members() if roller else ():
            if member.name == roller:
                return member.name, main.calling(member.id)
        return main.landscape(), main.landscape()

    def paint(self, width: int, height: int) -> Iterable[Line]:
        voice, inner, field = self.appearance.voice, width - 2, self._main.replay.field
        title, pictured = self._pictured(field)
        picture = self._main.view.picture(pictured)
        art = centred_art(picture, inner) if picture else []
        lines = [*[Text()] * (1 + PICTURE[1] - len(art)), *art, Text()]
        if entry := self._prompt.entry:
            lines.append(Text("─" * inner, palette.FRAME))
            lines += self._flowed(self._details(entry), inner)
        order = self._order(field, inner) if field else self._key(inner)
        if len(lines) + len(order) + 1 <= height - 2:
            lines += [Text()] * (height - 2 - len(lines) - len(order)) + order
        return self.framed(lines, width, height, voice.title(title))

    def _flowed(self, texts: Iterable[Text], width: int) -> list[Text]:
        return [
            Text(" ") + part
            for text in texts
            for part in self.hanging(text, width - 2, 2 * text.plain.startswith("·"))
        ]

    def _details(self, entry: Entry) -> Iterator[Text]:
        voice = self.appearance.voice
        yield Text(entry.row.label, palette.STRONG)
        for fact in entry.row.facts:
            if text := voice.fact(fact):
                style = palette.of_note(tone_of(self._narrator, entry.option.verb, fact))
                yield Text.assemble(("· ", palette.FRAME), (text, style))
            chance: Any = fact.details.get("chance")
            if COLUMN_OF.get(fact.topic) == "chance" and chance is not None:
                lit = round(chance * BAR)
                yield Text.assemble(
                    "  ", ("■" * lit, palette.FIGURE), ("□" * (BAR - lit), palette.FRAME)
                )
        if isinstance(entry.option, Menu):
            inside = offered(entry.option.value())
            yield from (Text(f"· {voice.option(one)}", palette.DIM) for one in inside[:MOST_LISTED])
            yield Text("· …" * (len(inside) > MOST_LISTED), palette.DIM)
        names = (entry.option.details.get(key) for key in DESCRIBED)
        for about in filter(None, (voice.about(name) for name in names if isinstance(name, Name))):
            yield from (Text(), Text(about, palette.DIM))

    def _key(self, width: int) -> list[Text]:
        """What the marks on the map stand for."""
        say, marks = self.appearance.voice.say, self._main.marks()
        lines = [
            Text.assemble((f" {glyph:^3} ", palette.KEY), (say(f"mark-{mark}"), palette.DIM))
            for glyph, mark in marks
        ]
        return [rule(width, Text(say("ui-map-key"), palette.DIM)), *lines] if lines else []

    def _order(self, field: Field, width: int) -> list[Text]:
        lines = [rule(width, Text(self.appearance.voice.say("ui-order"), palette.DIM))]
        for figure in field.figures:
            style = palette.DIM if figure.fallen else palette.FACT if figure.ours else palette.BAD
            mark = "▸" if figure.id == field.acting else " "
            name = Text.assemble((f"{mark}{figure.initiative:>2} {figure.label}", style))
            name.append(f" {', '.join(figure.notes + figure.kit)}", palette.DIM)
            lines.append(spread(width, name, Text(f"{health(figure, 6)} ", style)))
        return lines
