"""The panels of a game in progress, and how they share the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.events import Key
from textual.timer import Timer

from zero_year.engine.choices import Menu, Option, Question, offered
from zero_year.engine.events import Event, Record
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.expedition.compass import At
from zero_year.teaching.reference import Reference
from zero_year.teaching.why import latest_roll, why
from zero_year.text.log import Told, blows, can_sum, story, with_dice
from zero_year.text.narrator import narrator_for
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.render.last_roll import last_check, rolls_in, tray_line, unless_stale
from zero_year.tui.rulebook_ui import ui_for
from zero_year.tui.screens.browser import Browser, ReferenceBrowser, Topic
from zero_year.tui.screens.help import help_pages
from zero_year.tui.screens.reader import Reader
from zero_year.tui.screens.room import Claims, Room, columns_for, share_rows
from zero_year.tui.screens.text_entry import TextEntryScreen
from zero_year.tui.widgets.aside import Aside
from zero_year.tui.widgets.canvas import rule
from zero_year.tui.widgets.ending import EndingPanel
from zero_year.tui.widgets.log import chronicle_page, full_sentence, log_page
from zero_year.tui.widgets.lower import LowerPanel

LANDING_FRAMES, FRAME_SECONDS = 3, 0.07
EXPLAINED = 300  # the latest records, in "why?"
WEIGHED = ("search", "sector", "gate", "threshold")  # their options must all be seen at once
PAST = 60  # records that the log tells again when a game opens


class GameScreen(TextEntryScreen):
    """A screen that shows a game. Its subclasses play one, or watch one."""

    teaches = False  # the dice are then in the log, whatever the preferences

    def __init__(self, appearance: Appearance, game: Game, setup: Setup) -> None:
        appearance = evolve(appearance, voice=appearance.voice.for_game(setup))
        super().__init__(appearance)
        self.setup = setup
        self.game = game
        self.ui = ui = ui_for(game.rulebook.id)
        self.narrator = narrator_for(game.rulebook.id)
        self.status = ui.status(appearance, game.view)
        self.main_panel = ui.main_panel(appearance, game.view, self.click_spot)
        self.party = ui.party(appearance, game.view, self.show_sheets)
        self.status.id, self.party.id = "status", "party"
        self.lower = LowerPanel(
            appearance, self.narrator, ui.dice, self.pick, self.preview, self.highlight
        )
        self.news, self.prompt = self.lower.news, self.lower.prompt
        self.aside = Aside(self.main_panel, self.prompt, self.narrator)
        self.ending = EndingPanel(self.main_panel, game, setup.seed)
        self.dice: list[Event] = []  # that the question is about
        self.notes: list[Text] = []
        self.room = Room.SHARED
        self.log_size = (80, 1)
        self._fresh = 0
        self._rolls: list[Record] = []  # the latest, for the tray
        self._rolls_are_news = False
        self._upper = Horizontal(self.main_panel, self.aside, self.party, id="upper")
        self._frame = LANDING_FRAMES
        self._motion: Timer | None = None

    def panels(self) -> ComposeResult:
        yield from (self.status, self._upper, self.ending, self.lower)

    def pick(self, option: Option[object]) -> None:
        """An option was clicked."""

    def highlight(self, index: int) -> None:
        """An option was tapped for the first time."""

    def click_spot(self, at: At) -> None:
        """A spot on the map was clicked."""

    def on_resize(self) -> None:  # type: ignore[override]
        self.lay_out()

    @property
    def _dice_in_log(self) -> bool:
        return (
            self.teaches or self.appearance.preferences.dice_in_log or not can_sum(self.game.view)
        )

    def _told(self, records: Sequence[Record], *, carded: bool = False) -> list[Told]:
        if self._dice_in_log:
            return with_dice(self.appearance.voice, self.narrator, records)
        return story(self.appearance.voice, self.narrator, records, carded=carded)

    def show_news(self, news: Sequence[Record], *, anew: bool = False) -> None:
        """`anew` is for news that does not follow what is on the screen."""
        game, voice, moving = (
            self.game,
            self.appearance.voice,
            self.appearance.preferences.animation,
        )
        log = game.log if anew else []
        past = log[: len(log) - len(news)][-PAST:]
        told = self._told(news, carded=game.view.card() is not None)
        self.news.show(told, self._told(past) if anew else None)
        rolls, self._fresh = rolls_in(voice, news), len(news)
        older = rolls_in(voice, past) if anew else self._rolls
        self._rolls = rolls or unless_stale(older, news or past)
        self._rolls_are_news = bool(rolls)
        question = game.question
        self.dice = question.exhibit if question and isinstance(question.exhibit, list) else []
        self._frame = 1 if len(self.dice) == 1 and moving else LANDING_FRAMES
        replay, field = self.main_panel.replay, self.main_panel.field()
        replay.finish()
        struck = list(blows(self.narrator, news)) if field or replay.field else []
        replay.follow(field, struck, moving=moving and not anew)
        for panel in (self.status, self.main_panel, self.party):
            panel.repaint()
        self._next_frame()

    def _next_frame(self) -> None:
        if self._motion:
            self._motion.stop()
        self._motion = self.set_timer(FRAME_SECONDS, self.move) if self.is_moving else None

    @property
    def is_moving(self) -> bool:
        return self._frame < LANDING_FRAMES or self.main_panel.replay.moving

    def move(self, *, to_the_end: bool = False) -> None:
        replay = self.main_panel.replay
        if replay.moving:
            replay.finish() if to_the_end else replay.advance()
            self.main_panel.repaint()
            if not replay.moving:
                self.aside.repaint()
        if self._frame < LANDING_FRAMES:
            self._frame = LANDING_FRAMES if to_the_end else self._frame + 1
            self.lay_out()
        self._next_frame()

    async def take_as_text(self, event: Key) -> bool:
        self.move(to_the_end=True)  # any key skips the motion, and still does its own work
        return await super().take_as_text(event)

    def preview(self) -> None:
        self.main_panel.keys = {entry.option.key: entry.key for entry in self.prompt.entries}
        self.main_panel.preview(self.prompt.current)
        self.aside.repaint()

    def point_at(self, question: Question, key: str) -> None:
        """Show the menu that an answer is in, with the answer highlighted."""
        voice = self.appearance.voice
        *menus, last = key.partition("=")[0].split("/")
        title, options = voice.question(question), offered(question.options)
        for step in menus:
            menu = next(o for o in options if isinstance(o, Menu) and o.key == step)
            title, options = f"{title} › {voice.option(menu)}", menu.open()
        options = options if len(options) <= 20 else [o for o in options if o.key == last]
        self.prompt.show(title, options)
        self.prompt.hide_keys()
        self.prompt.cursor = self.prompt.index_of(last)
        self.preview()

    def rows_between(self) -> int:
        """Those that a subclass puts between the upper panels and the lower."""
        return 0

    def _above_options(self, width: int, *, tall: bool) -> list[Text]:
        above = [line for note in self.notes for line in self.lower.hanging(note, width)]
        if self.dice:
            landed = self._frame / LANDING_FRAMES
            above += self.ui.tray(self.appearance.voice, self.dice, width, tall, landed)
        if self.room is Room.LIST:  # it may hide the party's panel, and a shopper needs its purse
            purse = self.ui.purse(self.appearance.voice, self.game.view)
            above += [Text(f"   {line}", palette.KEY) for line in purse]
        return above

    def _tray(self, width: int, *, tall: bool) -> list[Text]:
        voice, dice_of = self.appearance.voice, self.ui.dice
        rolls = [record.event for record in self._rolls]
        if not rolls or self.dice or self._dice_in_log:
            return []
        line = Text(" ") + tray_line(voice, rolls, dice_of, width - 2)
        if not tall:
            return [line]
        check = last_check(rolls, dice_of)
        large = self.ui.tray(voice, [check], width, True, 1) if check else []
        return [rule(width, Text(voice.say("ui-dice"), palette.TITLE)), line, *large[:4]]

    def lay_out(self) -> None:
        width, height = self.app.size
        columns = columns_for(width, height, self.main_panel.columns_wanted)
        ended = self.game.question is None
        prompt, news, tall = self.prompt, self.news, height >= 42
        prompt.above = self._above_options(columns.prompt, tall=tall)
        tray = [] if ended else self._tray(columns.log, tall=tall and columns.wide)
        main = self.main_panel
        on_a_map = self.game.view.moment().away and not (main.replay.field or main.card)
        rows = share_rows(
            height - self.rows_between(),
            columns,
            Claims(
                room=Room.ENDING if ended else self.room,
                prompt=partial(prompt.lines_within, columns.prompt),
                above=len(prompt.above),
                news=0 if columns.wide else news.lines_needed(columns.log),
                tales=news.lines_needed(columns.log, must_read=True),
                tray=len(tray) if self._rolls_are_news else 0,
                may_float=on_a_map,
                card=main.height_for_card(columns.main),
                whole=self.game.question is not None and self.game.question.topic in WEIGHED,
            ),
        )
        lines = prompt.lay_out(columns.prompt, rows.prompt)
        for_log = rows.lower - 1 if columns.wide else rows.lower - lines
        has_room = columns.wide or for_log >= rows.news + len(tray)
        in_log = has_room or (self._rolls_are_news and not on_a_map and for_log > len(tray))
        news.tray, news.beside = tray if in_log else [], columns.wide
        on_the_map = on_a_map and self._rolls_are_news and not in_log and not main.cursor
        main.hold_tray(self._tray(columns.main - 2, tall=False) if on_the_map else [])
        self.log_size = (columns.log, for_log - len(news.tray))
        self.ending.display = ended
        self.status.display, self._upper.display = not ended, rows.upper and not ended
        self.aside.display = columns.aside > 0
        self.aside.styles.width, self.party.styles.width = columns.aside, columns.party
        self.lower.styles.height = rows.lower

    def show_sheets(self, member: int = 0) -> None:
        pages = self.ui.pages(self.appearance.voice, self.game.view)
        self.app.push_screen(Reader(self.appearance, pages, min(member, len(pages) - 1)))

    def show_log(self) -> None:
        page = log_page(self.appearance.voice, self.game, self.ui.dice)
        self.app.push_screen(Reader(self.appearance, [page], top=10**6))

    def show_why(self) -> None:
        appearance, rulebook = self.appearance, self.game.rulebook.id
        log = self.game.log[-max(EXPLAINED, self._fresh) :]
        reference = Reference.of_game(appearance.voice, self.setup)
        topics = [
            Topic(
                full_sentence(appearance.voice, self.game, self.ui.dice, record),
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
