"""Playing: turns keys and clicks into choices."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from rich.text import Text

from zero_year.engine.choices import Menu, Option, Question, Rash, Typed, offered
from zero_year.engine.events import Alarm, Record, Wound
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.expedition.compass import STEPS, At, Direction
from zero_year.storage.error_reports import in_game
from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.screens.game import GameScreen
from zero_year.tui.screens.reader import Reader

ON_THE_MAP = ("walk", "travel", "head_for")  # menus that the map itself stands for


class Local(Option[Callable[[], object]]):
    """An entry that opens a screen, and is no decision."""


class Play(GameScreen):
    """A game that the player answers. A subclass says where questions come from and answers go."""

    def __init__(self, appearance: Appearance, game: Game, setup: Setup) -> None:
        super().__init__(appearance, game, setup)
        self._menus: list[Menu] = []
        self.screens = [
            Local("look", self._start_looking),
            *(Local(verb, show) for verb, show in self.readers().items()),
            Local("quit", self.dismiss),
        ]

    @property
    def question(self) -> Question | None:
        return self.game.question

    def submit(self, key: str) -> list[Record]:
        """Give an answer, and return the news."""
        raise NotImplementedError

    def reporting(self) -> AbstractContextManager[None]:
        return in_game(self.setup)

    def remarks(self) -> list[Text]:
        """What stands above the question."""
        return []

    def at_the_end(self) -> list[Local]:
        return [option for option in self.screens if option.verb in ("messages", "quit")]

    def on_mount(self) -> None:
        log = self.game.log  # of a resumed game, only the last moment is news
        self.show_news(sum(record.second == log[-1].second for record in log))
        self.ask()

    @property
    def _can_walk(self) -> bool:
        question = self.question
        return question is not None and any(o.verb == "walk" for o in question.options)

    def ask(self, cursor: int = 0) -> None:
        """Show the question, or the menu that is open inside it."""
        voice, question, prompt = self.appearance.voice, self.question, self.prompt
        self.notes = self.remarks()
        self.main_panel.cursor, self.prompt_first = None, bool(self._menus)
        if self._menus:
            menu, back = self._menus[-1], Local("back", self.back)
            prompt.show(voice.option(menu), [*menu.open(), back], hotkeys=menu.verb == "screens")
            prompt.hint = voice.say("ui-hint-back")
        elif question is None:
            ending = f"{self.game.rulebook.id}-{self.game.ending}"
            self.notes.insert(0, Text(voice.say(f"ending-{ending}"), palette.STORY))
            prompt.show(voice.say(f"ending-title-{ending}"), self.at_the_end())
            prompt.hint = ""
        else:
            options = offered(o for o in question.options if o.verb not in ON_THE_MAP)
            if self._can_walk:
                options.append(Local("travel_by_map", self._start_looking))
            if not question.exhibit and any(isinstance(option, Menu) for option in options):
                options.append(Menu("screens", lambda: self.screens))
            prompt.show(voice.question(question), options)
            prompt.hint = self.appearance.hint("ui-hint-help")
        last = len(prompt.entries) - 1
        rash = self._menus and isinstance(prompt.entries[0].option, Rash)
        prompt.cursor = last if rash else min(cursor, last)  # the last of a menu is Back
        if self._can_walk and not self._menus:
            self._give_arrows_to_map()
        self._preview()
        self.lay_out()

    def _give_arrows_to_map(self) -> None:
        self.prompt.cursor, self.prompt.hint = None, self.appearance.voice.say("ui-hint-map")

    def _preview(self) -> None:
        self.main_panel.preview(self.prompt.current)

    def press(self, key: str) -> None:
        direction, prompt = keys.MOVES.get(key), self.prompt
        if self.main_panel.cursor and direction:
            (x, y), (dx, dy) = self.main_panel.cursor, STEPS[direction]
            self._look_at((x + dx, y + dy))
        elif prompt.cursor is None and direction:
            self._step(direction)
        elif prompt.cursor is None and key in ("enter", "tab", "space"):
            prompt.cursor, prompt.hint = 0, self.appearance.hint("ui-hint-to-map")
            prompt.repaint()
            self._preview()
        elif direction or key in ("tab", "shift+tab"):
            prompt.move(keys.SCROLL[direction] if direction else 1 if key == "tab" else -1)
            self._preview()
        elif key == "escape":
            self.back()
        elif option := (prompt.current if key in ("enter", "space") else self._hotkey(key)):
            self.pick(option)

    def _hotkey(self, key: str) -> Option[Any] | None:
        screens = (option for option in self.screens if self.appearance.key_of(option.verb) == key)
        option = self.prompt.with_key(key) or next(screens, None)
        if option is None and key == self.appearance.key_of("pack") and not self._menus:
            return Local("pack", lambda: self.show_sheets(len(self.game.view.members())))
        return option

    def back(self) -> None:
        left = self._menus.pop() if self._menus else None
        if self._menus and self._menus[-1].verb in ON_THE_MAP:
            self._menus = []
        self.main_panel.repaint()
        self.ask()
        keys_now = [entry.option.key for entry in self.prompt.entries]
        if left and left.key in keys_now and self.prompt.cursor is not None:
            self.prompt.cursor = keys_now.index(left.key)

    def pick(self, option: Option[Any]) -> None:
        self.stop_typing()
        if isinstance(option, Local):
            option.value()
        elif isinstance(option, Menu):
            self._menus.append(option)
            self.ask()
        elif isinstance(option, Typed):
            label, text = self.appearance.voice.say("ui-name"), str(option.details["text"])
            self.ask_text(label, text, Typed.LONGEST, lambda t: self._answer(option.key_with(t)))
        else:
            self._answer(option.key)

    def _answer(self, key: str) -> None:
        self.answer("/".join([*(menu.key for menu in self._menus), key]))

    def answer(self, key: str) -> None:
        assert self.question is not None
        topic, menus, cursor = self.question.topic, self._menus, self.prompt.cursor
        news, question = self.submit(key), self.question
        self._menus = []
        # Shopping and packing go on in the same menu, as long as it has something in it.
        if question and menus and topic == question.topic and menus[0].verb in keys.STAYS_OPEN:
            self._menus = [
                o
                for o in offered(question.options)
                if isinstance(o, Menu) and o.key == menus[0].key
            ]
        self.show_news(len(news))
        self.ask((cursor or 0) if self._menus and len(menus) == 1 else 0)
        if self._menus:
            self.prompt_first = False
            self.lay_out()
        if any(isinstance(record.event, Alarm) for record in news):
            self.guard.raise_guard()
        elif any(isinstance(record.event, Wound) for record in news):
            self.guard.stop_repeats()
        self.show_hidden_tale()

    def show_hidden_tale(self) -> None:
        if self.news.hides_a_tale(*self.log_size):
            self.guard.raise_guard()
            self.app.push_screen(Reader(self.appearance, [self.news.news_page()]))

    def _step(self, direction: Direction) -> None:
        """Take one step on the map. A step into a known danger opens its odds first."""
        options = self.question.options if self.question else ()
        walk = next(o for o in options if isinstance(o, Menu) and o.verb == "walk")
        step = next((step for step in walk.value() if step.ids == (direction,)), None)
        if isinstance(step, Menu):
            self._menus = [walk, step]
            self.ask()
            self.guard.raise_guard()
        elif step:
            self.answer(f"{walk.key}/{step.key}")

    def _start_looking(self) -> None:
        if spot := self.main_panel.first_spot():
            self._look_at(spot)

    def click_spot(self, at: At) -> None:
        """The first click shows the way there, and a second takes it."""
        if at == self.main_panel.cursor and self.prompt.entries[0].option.verb == "go_there":
            self.pick(self.prompt.entries[0].option)
        else:
            self._look_at(at, follow=False)

    def _look_at(self, at: At, *, follow: bool = True) -> None:
        under_cursor, question = self.main_panel.look_at(at, follow=follow), self.question
        if under_cursor is None:
            return
        self._menus, options = [], [Local("back", self.back)]
        notes = " · ".join(under_cursor.notes)
        self.notes = [Text(f"   {notes}", palette.FACT)] if under_cursor.notes else []
        for key in under_cursor.keys:
            if question and (journey := question.find(key)):
                options.insert(
                    0, Local("go_there", partial(self.answer, key), forecast=journey.forecast)
                )
        self.prompt.show(under_cursor.title, options)
        self.prompt.cursor, self.prompt.hint = 0, self.appearance.voice.say("ui-hint-look")
        self._preview()
        self.lay_out()
