"""The first screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult

from zero_year.campaigns.start import MODES, check_setup
from zero_year.engine.words import Mistake
from zero_year.storage.listing import list_games
from zero_year.storage.saves import SavedGame, list_saves
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.tui import keys
from zero_year.tui.base import GameScreen
from zero_year.tui.help import help_pages
from zero_year.tui.look import Look
from zero_year.tui.menu_panel import Choice, MenuPanel
from zero_year.tui.new_game import NewGame
from zero_year.tui.play import Play
from zero_year.tui.reader import Reader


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
        for rulebook in MODES:
            start = partial(self._start, NewGame(rulebook))
            choices.append(
                Choice(
                    voice.say(f"ui-new-{rulebook}"), start, voice.say(f"about-rulebook-{rulebook}")
                )
            )
        custom = partial(self._show_custom, NewGame(next(iter(MODES))))
        choices.append(Choice(voice.say("ui-custom"), custom, voice.say("about-custom")))
        if list_saves(self._folder):
            choices.append(Choice(voice.say("ui-saves"), partial(self._show_saves, ended=False)))
            choices.append(Choice(voice.say("ui-past"), partial(self._show_saves, ended=True)))
        choices += [
            Choice(voice.say("option-help"), self._help),
            Choice(voice.say("ui-other-language"), self._switch_language),
            Choice(voice.say("ui-quit"), self.app.exit),
        ]
        self._show(choices, newest.describe(voice) if newest and newest.problem else "")

    def _show_custom(self, game: NewGame, cursor: int = 0) -> None:
        def changed() -> None:
            self._show_custom(game, self.panel.cursor)

        voice = self.look.voice
        start = Choice(voice.say("ui-start"), partial(self._start, game))
        back = Choice(voice.say("ui-back"), self._show_main)
        self._show([*game.choices(voice, self.edit, changed), start, back])
        self.panel.cursor = cursor

    def show_editor(self) -> None:
        self.panel.typed = self.editor.line() if self.editor else None
        self.panel.repaint()

    def _start(self, game: NewGame) -> None:
        def start() -> None:
            setup = game.setup(self._settings)
            warnings = [self.look.voice.warning(oddity) for oddity in check_setup(setup)]
            self.play(SavedGame.create(self._folder, setup), warnings)

        self._attempt(start)

    def _show_saves(self, *, ended: bool) -> None:
        voice, choices = self.look.voice, []
        for listed in (listed for listed in list_games(self._folder) if listed.ended == ended):
            label = listed.path.stem[:50] + (
                f" ({voice.say('ui-damaged')})" if listed.problem else ""
            )
            run = partial(self._play, listed.open) if listed.open else self.panel.repaint
            choices.append(Choice(label, run, listed.describe(voice)))
        self._show([*choices, Choice(voice.say("ui-back"), self._show_main)])

    def _play(self, open_game: Callable[[], SavedGame]) -> None:
        self._attempt(lambda: self.play(open_game()))

    def _attempt(self, deed: Callable[[], None]) -> None:
        try:
            deed()
        except Mistake as mistake:
            self.panel.problem = self.look.voice.mistake(mistake)
            self.panel.repaint()

    def play(self, saved: SavedGame, warnings: Sequence[str] = ()) -> None:
        self.app.push_screen(Play(self.look, saved, warnings), self._played)

    def _played(self, next_game: object) -> None:
        self._show_main()
        if isinstance(next_game, SavedGame):
            self.play(next_game)

    def _help(self) -> None:
        self.app.push_screen(Reader(self.look, help_pages(self.look)))

    def _switch_language(self) -> None:
        cursor, at = self.panel.cursor, LANGUAGES.index(self.look.voice.language)
        self.look.voice = voice_for(LANGUAGES[(at + 1) % len(LANGUAGES)])
        self._show_main()
        self.panel.cursor = cursor
