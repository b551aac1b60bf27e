"""The panels of a game in progress, and how they share the screen."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.timer import Timer

from zero_year.engine.choices import Menu, Option, Question, offered
from zero_year.engine.events import Event
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.expedition.compass import At
from zero_year.teaching.reference import Reference
from zero_year.teaching.why import latest_roll, why
from zero_year.tui.appearance import Appearance
from zero_year.tui.rulebook_ui import ui_for
from zero_year.tui.screens.browser import Browser, ReferenceBrowser, Topic
from zero_year.tui.screens.help import help_pages
from zero_year.tui.screens.reader import Reader
from zero_year.tui.screens.text_entry import TextEntryScreen
from zero_year.tui.widgets.log import LogPanel, chronicle_page, log_page, sentence
from zero_year.tui.widgets.prompt import Prompt

WIDE = 130  # from here on, the log stands beside the prompt
LANDING_FRAMES, LANDING_SECONDS = 3, 0.07


class GameScreen(TextEntryScreen):
    """A screen that shows a game. Its subclasses play one, or watch one."""

    def __init__(self, appearance: Appearance, game: Game, setup: Setup) -> None:
        appearance = evolve(appearance, voice=appearance.voice.for_game(setup))
        super().__init__(appearance)
        self.setup = setup
        self.game = game
        self.ui = ui = ui_for(game.rulebook.id)
        self.status = ui.status(appearance, game.view)
        self.main_panel = ui.main_panel(appearance, game.view, self.click_spot)
        self.party = ui.party(appearance, game.view, self.show_sheets)
        self.status.id, self.party.id = "status", "party"
        self.news = LogPanel(appearance, ui.dice)
        self.prompt = Prompt(appearance, self.pick)
        self.dice: list[Event] = []
        self.notes: list[Text] = []
        self.prompt_first = False  # a long menu may take the log's room
        self.log_size = (80, 1)
        self._fresh = 0
        self._lower = Container(self.news, self.prompt, id="lower")
        self._frame = LANDING_FRAMES
        self._landing: Timer | None = None

    def panels(self) -> ComposeResult:
        yield self.status
        yield Horizontal(self.main_panel, self.party, id="upper")
        yield self._lower

    def pick(self, option: Option[object]) -> None:
        """An option was clicked."""

    def click_spot(self, at: At) -> None:
        """A spot on the map was clicked."""

    def on_resize(self) -> None:  # type: ignore[override]
        self.lay_out()

    def show_news(self, fresh: int) -> None:
        self._fresh = fresh
        self.news.show(self.game.log, fresh)
        for panel in (self.status, self.main_panel, self.party):
            panel.repaint()
        question = self.game.question
        self.dice = question.exhibit if question and isinstance(question.exhibit, list) else []
        if self._landing:
            self._landing.stop()
        self._frame = (
            1 if len(self.dice) == 1 and self.appearance.preferences.animation else LANDING_FRAMES
        )
        if self._frame < LANDING_FRAMES:
            self._landing = self.set_interval(
                LANDING_SECONDS, self._land, repeat=LANDING_FRAMES - 1
            )

    def _land(self) -> None:
        self._frame = min(LANDING_FRAMES, self._frame + 1)
        self.lay_out()

    def point_at(self, question: Question, key: str) -> None:
        """Show the menu that an answer is in, with the answer highlighted."""
        voice = self.appearance.voice
        *menus, last = key.partition("=")[0].split("/")
        title, options = voice.question(question), offered(question.options)
        for step in menus:
            menu = next(o for o in options if isinstance(o, Menu) and o.key == step)
            title, options = f"{title} › {voice.option(menu)}", menu.open()
        options = options if len(options) <= 20 else [o for o in options if o.key == last]
        self.prompt.show(title, options, hotkeys=False)
        self.prompt.cursor = [option.key for option in options].index(last)
        self.main_panel.preview(self.prompt.current)

    def lay_out(self) -> None:
        width, height = self.app.size
        wide, lower = width >= WIDE, max(10, height // 3 + 1)
        self.set_class(wide, "wide")
        self.news.titled = wide
        self._lower.styles.height = lower
        self.party.styles.width = 46 if wide else 30
        prompt_width = width * 11 // 20 if wide else width
        above = [line for note in self.notes for line in self.prompt.hanging(note, prompt_width)]
        if self.dice:
            landed = self._frame / LANDING_FRAMES
            above += self.ui.tray(
                self.appearance.voice, self.dice, prompt_width, lower > 13, landed
            )
        self.prompt.above = above
        # The prompt packs itself tighter for the sake of news that would otherwise be cut off.
        for_log = 0 if wide or self.prompt_first else min(lower - 6, self.news.fresh_lines(width))
        most = lower - (0 if wide or self.prompt_first else max(2, for_log))
        lines = self.prompt.lay_out(prompt_width, min(lower, max(most, len(above) + 5)))
        self.prompt.styles.width = prompt_width
        self.prompt.styles.height = lower if wide else lines
        self.news.display = wide or lines < lower  # even an empty log would take a line
        self.log_size = (width - prompt_width, lower - 1) if wide else (width, lower - lines)

    def show_sheets(self, member: int = 0) -> None:
        pages = self.ui.pages(self.appearance.voice, self.game.view)
        self.app.push_screen(Reader(self.appearance, pages, min(member, len(pages) - 1)))

    def show_log(self) -> None:
        self.app.push_screen(
            Reader(
                self.appearance, [log_page(self.appearance, self.ui.dice, self.game.log)], top=10**6
            )
        )

    def show_why(self) -> None:
        appearance, log, rulebook = self.appearance, self.game.log, self.game.rulebook.id
        reference = Reference.of_game(appearance.voice, self.setup)
        topics = [
            Topic(
                sentence(appearance, self.ui.dice, record),
                partial(why, reference, rulebook, record),
            )
            for record in log
        ]
        cursor = latest_roll(appearance.voice, rulebook, log, self._fresh)
        self.app.push_screen(
            Browser(appearance, appearance.voice.say("option-why"), topics, cursor)
        )

    def show_rules(self) -> None:
        reference = Reference.of_game(self.appearance.voice, self.setup)
        self.app.push_screen(
            ReferenceBrowser(
                self.appearance, reference, [self.game.rulebook.id], self.game.view.lore()
            )
        )

    def readers(self) -> dict[str, Callable[[], None]]:
        """The screens that only show something, by verb."""
        return {
            "why": self.show_why,
            "sheets": self.show_sheets,
            "messages": self.show_log,
            "rules": self.show_rules,
            "chronicle": self.show_chronicle,
            "help": self.show_help,
        }

    def show_chronicle(self) -> None:
        self.app.push_screen(Reader(self.appearance, [chronicle_page(self.appearance, self.game)]))

    def show_help(self) -> None:
        self.app.push_screen(
            Reader(self.appearance, help_pages(self.appearance, self.game.rulebook.id))
        )
