"""The first screen."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import check_setup
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.storage.listing import GameFolder, list_games
from zero_year.storage.preferences import write_preferences
from zero_year.storage.saves import SavedGame
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.screens.base import BaseScreen
from zero_year.tui.screens.forms.form import Form
from zero_year.tui.screens.forms.new_game import NewGame
from zero_year.tui.screens.forms.preferences import PreferencesForm
from zero_year.tui.screens.help import help_pages
from zero_year.tui.screens.reader import Reader
from zero_year.tui.screens.text_entry import TextEntryScreen
from zero_year.tui.widgets.menu_panel import Choice, MenuPanel


class MainMenu(TextEntryScreen):
    """The main menu. Each entry imports what only it needs, so that the menu opens quickly."""

    def __init__(self, appearance: Appearance, games: GameFolder) -> None:
        super().__init__(appearance)
        self.games = games
        self.panel = MenuPanel(appearance)
        self.unfinished: Callable[[], SavedGame] | None = None  # what Continue opens
        self.show_main()

    def panels(self) -> ComposeResult:
        yield self.panel

    def press(self, key: str) -> None:
        if direction := keys.MOVES.get(key):
            self.panel.move(keys.SCROLL[direction])
        elif key in ("enter", "space"):
            self.panel.choices[self.panel.cursor].run()
        elif key == "escape":
            self.show_main()
        elif key == self.appearance.key_of("help"):
            self._help()
        elif key == self.appearance.key_of("quit"):
            self.leave()

    def _show(self, choices: list[Choice], problem: str = "") -> None:
        self.stop_typing()
        self.panel.choices, self.panel.cursor, self.panel.problem = choices, 0, problem
        self.panel.repaint()

    def show_list(self, choices: list[Choice]) -> None:
        self._show([*choices, Choice(self.appearance.voice.say("ui-back"), self.show_main)])

    def show_main(self) -> None:
        voice, newest = self.appearance.voice, next(list_games(self.games.folder), None)
        choices = self.main_choices(has_saves=newest is not None)
        self.unfinished = newest.open if newest and newest.in_progress else None
        if newest and self.unfinished:
            go_on = partial(self.resume, self.unfinished)
            choices.insert(0, Choice(voice.say("ui-continue"), go_on, newest.describe(voice)))
        self._show(choices, newest.describe(voice) if newest and newest.problem else "")

    def main_choices(self, *, has_saves: bool) -> list[Choice]:
        say, choices = self.appearance.voice.say, self.ways_to_play(has_saves=has_saves)
        learn = Choice(say("ui-learn"), self.show_learning, say("about-learn"))
        choices.insert(len(choices) if has_saves or self.appearance.seen else 0, learn)
        return [
            *choices,
            Choice(say("ui-lab"), self._show_lab, say("about-lab")),
            *self.ways_to_look(),
            Choice(say("ui-quit"), self.leave),
        ]

    def ways_to_play(self, *, has_saves: bool) -> list[Choice]:
        say, choices = self.appearance.voice.say, []
        for rulebook in RULEBOOKS:
            start = partial(self.attempt, partial(self._start_ready, rulebook))
            choices.append(
                Choice(say(f"ui-new-{rulebook}"), start, say(f"about-rulebook-{rulebook}"))
            )
        choices.append(
            Choice(say("ui-custom"), lambda: self.show_form(NewGame(self)), say("about-custom"))
        )
        if has_saves:
            choices.append(Choice(say("ui-saves"), partial(self._show_saves, ended=False)))
            choices.append(Choice(say("ui-past"), partial(self._show_saves, ended=True)))
        return choices

    def ways_to_look(self) -> list[Choice]:
        say = self.appearance.voice.say
        return [
            Choice(say("ui-preferences"), lambda: self.show_form(PreferencesForm(self))),
            Choice(say("ui-other-language"), self._switch_language),
        ]

    def leave(self) -> None:
        self.app.exit()

    def show_form(self, form: Form, *, keep_cursor: bool = False) -> None:
        cursor = self.panel.cursor
        self.show_list(form.choices())
        self.panel.cursor = cursor if keep_cursor else 0

    def show_learning(self) -> None:
        from zero_year.tui.screens.forms.learning import LearnForm

        self.show_form(LearnForm(self))

    def keep_preferences(self) -> None:
        self.attempt(lambda: write_preferences(self.games.folder, self.appearance.preferences))

    def _show_lab(self) -> None:
        from zero_year.tui.screens.forms.lab import LabForm

        self.show_form(LabForm(self))

    def _show_saves(self, *, ended: bool) -> None:
        voice, choices = self.appearance.voice, []
        for listed in (listed for listed in list_games(self.games.folder) if listed.ended == ended):
            label = listed.path.stem[:50]
            if listed.summary is None:
                label += f" ({voice.say('ui-damaged')})"
            elif listed.summary.score is not None:
                label += f" · {voice.say('ui-score', score=listed.summary.score)}"
            run = partial(self.resume, listed.open) if listed.open else self.panel.repaint
            choices.append(Choice(label, run, listed.describe(voice)))
        self.show_list(choices)

    def attempt(self, deed: Callable[[], object]) -> None:
        try:
            deed()
        except Mistake as mistake:
            voice = self.appearance.voice
            self.panel.problem, *more = told = voice.mistake(mistake).splitlines()
            self.panel.repaint()
            if more:  # they would not fit under the menu
                self._read(voice.say("ui-warnings"), [Text(line, palette.BAD) for line in told])

    def _start_ready(self, rulebook: str) -> None:
        self.start(self.games.setup(rulebook))

    def to_be_told(self, oddities: Sequence[Mistake]) -> list[str]:
        return [self.appearance.voice.warning(oddity) for oddity in oddities]

    def start(self, setup: Setup) -> None:
        warnings = self.to_be_told(check_setup(setup))
        self.play(SavedGame.create(self.games.folder, setup), warnings)

    def resume(self, open_game: Callable[[], SavedGame]) -> None:
        self.attempt(lambda: self.play(open_game()))

    def play(self, saved: SavedGame, warnings: Sequence[str] = ()) -> None:
        from zero_year.tui.screens.saved_play import SavedPlay

        self.app.push_screen(SavedPlay(self.appearance, saved, warnings), self._played)

    def _played(self, next_game: object) -> None:
        self.show_main()
        if isinstance(next_game, SavedGame):
            self.play(next_game)

    def open(self, screen: BaseScreen, warnings: Sequence[Mistake] = ()) -> None:
        self.app.push_screen(screen)
        if told := self.to_be_told(warnings):
            title = self.appearance.voice.say("ui-warnings")
            self._read(title, [Text(line, palette.BAD) for line in told])

    def _read(self, title: str, lines: list[Text]) -> None:
        self.app.push_screen(Reader(self.appearance, [(title, lambda _: lines)]))

    def _help(self) -> None:
        self.open(Reader(self.appearance, help_pages(self.appearance)))

    def _switch_language(self) -> None:
        cursor, at = self.panel.cursor, LANGUAGES.index(self.appearance.voice.language)
        self.appearance.voice = voice_for(LANGUAGES[(at + 1) % len(LANGUAGES)])
        self.show_main()
        self.panel.cursor = cursor
        self.appearance.preferences.language = self.appearance.voice.language
        self.keep_preferences()
