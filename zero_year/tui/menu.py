"""The first screen."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.events import Click, MouseMove

from zero_year.engine.words import Mistake
from zero_year.storage.listing import list_games, new_game_offers
from zero_year.storage.saves import SavedGame, list_saves
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.tui import keys, palette
from zero_year.tui.base import GameScreen
from zero_year.tui.canvas import Canvas, Line
from zero_year.tui.help import help_pages
from zero_year.tui.look import Look
from zero_year.tui.play import Play
from zero_year.tui.reader import Reader
from zero_year.tui.title import title_lines

COLUMN = 72


class Choice(NamedTuple):
    label: str
    run: Callable[[], object]
    note: str = ""


class MenuPanel(Canvas):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.choices: list[Choice] = []
        self.cursor = 0
        self.problem = ""
        self._rows: dict[int, int] = {}

    def paint(self, width: int, height: int) -> Iterable[Line]:
        lines = title_lines(self.look, width, height * 11 // 24)
        tagline = Text(self.look.voice.say("ui-tagline"), palette.DIM)
        lines += [Text(" " * ((width - tagline.cell_len) // 2)) + tagline, Text()]
        room = height - len(lines) - 3
        first = max(0, min(self.cursor - room // 2, len(self.choices) - room))
        indent = " " * max(2, (width - max(len(choice.label) for choice in self.choices)) // 2 - 2)
        self._rows = {}
        for index, choice in islice(enumerate(self.choices), first, first + room):
            self._rows[len(lines)] = index
            chosen = index == self.cursor
            label = Text(
                f"{'▸' if chosen else ' '} {choice.label} ",
                palette.KEY + palette.CHOSEN if chosen else "",
            )
            lines.append(Text.assemble(indent, label))
        lines.append(Text(f"{indent}  ▼" if first + room < len(self.choices) else "", palette.KEY))
        note = self.problem or self.choices[self.cursor].note
        for line in self.wrap(Text(note), max(1, min(width, COLUMN))):
            margin = " " * ((width - line.cell_len) // 2)
            lines.append(Text(margin + line.plain, palette.ALARM if self.problem else palette.FACT))
        return lines

    def move(self, steps: int) -> None:
        at, count = self.cursor + steps, len(self.choices)
        self.cursor = at % count if abs(steps) == 1 else max(0, min(at, count - 1))
        self.problem = ""
        self.repaint()

    def on_mouse_move(self, event: MouseMove) -> None:
        if self._rows.get(event.y, self.cursor) != self.cursor and len(self._rows) == len(
            self.choices
        ):
            self.move(self._rows[event.y] - self.cursor)

    def on_click(self, event: Click) -> None:
        if event.y in self._rows:
            self.cursor = self._rows[event.y]
            self.choices[self.cursor].run()

    def on_mouse_scroll_down(self) -> None:
        self.move(2)

    def on_mouse_scroll_up(self) -> None:
        self.move(-2)


class MainMenu(GameScreen):
    def __init__(self, look: Look, folder: Path, settings: Mapping[str, str]) -> None:
        super().__init__(look)
        self._folder, self._settings = folder, settings
        self.panel = MenuPanel(look)
        self._show_main()

    def panels(self) -> ComposeResult:
        yield self.panel

    def press(self, key: str) -> None:
        if direction := keys.MOVES.get(key):
            self.panel.move(keys.SCROLL[direction])
        elif key in ("enter", "space"):
            self.panel.choices[self.panel.cursor].run()
        elif key == "escape":
            self._show_main()
        elif key == "?":
            self._help()
        elif key == "q":
            self.app.exit()

    def _show(self, choices: list[Choice], problem: str = "") -> None:
        self.panel.choices, self.panel.cursor, self.panel.problem = choices, 0, problem
        self.panel.repaint()

    def _show_main(self) -> None:
        voice, choices = self.look.voice, []
        newest = next(list_games(self._folder), None)
        if newest and newest.in_progress and newest.open:
            choices.append(
                Choice(
                    voice.say("ui-continue"),
                    partial(self._play, newest.open),
                    newest.describe(voice),
                )
            )
        for key, start in new_game_offers(self._folder):
            begin = partial(self._play, partial(start, self._settings))
            choices.append(Choice(voice.say(key), begin, voice.say(f"about-{key}")))
        if list_saves(self._folder):
            choices.append(Choice(voice.say("ui-saves"), self._show_saves))
        choices += [
            Choice(voice.say("option-help"), self._help),
            Choice(voice.say("ui-other-language"), self._switch_language),
            Choice(voice.say("ui-quit"), self.app.exit),
        ]
        self._show(choices, newest.describe(voice) if newest and newest.problem else "")

    def _show_saves(self) -> None:
        voice, choices = self.look.voice, []
        for listed in list_games(self._folder):
            label = listed.path.stem[:50] + (
                f" ({voice.say('ui-damaged')})" if listed.problem else ""
            )
            run = partial(self._play, listed.open) if listed.open else self.panel.repaint
            choices.append(Choice(label, run, listed.describe(voice)))
        self._show([*choices, Choice(voice.say("ui-back"), self._show_main)])

    def _play(self, open_game: Callable[[], SavedGame]) -> None:
        try:
            self.play(open_game())
        except Mistake as mistake:
            self.panel.problem = self.look.voice.mistake(mistake)
            self.panel.repaint()

    def play(self, saved: SavedGame) -> None:
        self.app.push_screen(Play(self.look, saved), lambda _: self._show_main())

    def _help(self) -> None:
        self.app.push_screen(Reader(self.look, help_pages(self.look)))

    def _switch_language(self) -> None:
        cursor, at = self.panel.cursor, LANGUAGES.index(self.look.voice.language)
        self.look.voice = voice_for(LANGUAGES[(at + 1) % len(LANGUAGES)])
        self._show_main()
        self.panel.cursor = cursor
