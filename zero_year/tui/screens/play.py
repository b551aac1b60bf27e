"""Playing: turns keys and clicks into choices."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from rich.text import Text

from zero_year.engine.choices import Menu, Option, Question, Typed, offered
from zero_year.engine.events import Alarm, Record, Tale, Wound
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.engine.words import Name
from zero_year.expedition.compass import STEPS, At, Direction
from zero_year.storage.error_reports import in_game
from zero_year.text.option_rows import safe_default
from zero_year.text.tone import Tone
from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.option_keys import KEPT, More, fold, own_key, paged
from zero_year.tui.render import palette
from zero_year.tui.screens.game import GameScreen
from zero_year.tui.screens.reader import Reader
from zero_year.tui.screens.room import Room

ON_THE_MAP = ("walk", "travel", "head_for", "throw_at")  # menus that the map itself stands for


class Local(Option[Callable[[], object]]):
    """An entry that opens a screen, and is no decision."""


def _subject(question: Question) -> tuple[str, object]:
    """One fighter's turn is not the same question as the next one's."""
    return question.topic, question.details.get("who")


class Play(GameScreen):
    """A game that the player answers. A subclass says where questions come from and answers go."""

    def __init__(self, appearance: Appearance, game: Game, setup: Setup) -> None:
        super().__init__(appearance, game, setup)
        self._menus: list[Menu] = []
        self._folded: list[Option[Any]] = []
        self.main_panel.on_option = self._click_option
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
        self.show_news([record for record in log if record.second == log[-1].second], anew=True)
        self.ask()

    @property
    def _can_walk(self) -> bool:
        question = self.question
        return question is not None and any(o.verb == "walk" for o in question.options)

    def ask(self, *, stay_on: str = "") -> None:
        """Show the question, or the menu that is open inside it.

        The highlight stays on the option with the key `stay_on`, if that is safe to repeat.
        """
        voice, question, prompt = self.appearance.voice, self.question, self.prompt
        self.notes, self.main_panel.cursor, self.room = self.remarks(), None, Room.SHARED
        reserved = {self.appearance.key_of(option.verb) for option in self.screens}
        is_hub = False
        if self._menus:
            menu, back = self._menus[-1], Local("back", self.back)
            self.room = (
                Room.LIST if menu.verb in keys.OF_THINGS or menu.ids == ("rest",) else Room.MENU
            )
            own, options = menu.key in ("screens", "creep"), [*paged(menu.open()), back]
            prompt.show(
                voice.option(menu), options, own_keys=own, reserved=reserved, again=bool(stay_on)
            )
            prompt.hint = voice.say("ui-hint-back")
        elif question is None:
            prompt.show(voice.say("ui-game-over"), self.at_the_end(), reserved=reserved)
            prompt.hint = ""
        else:
            options = offered(o for o in question.options if o.verb not in ON_THE_MAP)
            is_hub = not question.exhibit and any(isinstance(option, Menu) for option in options)
            options, self._folded = (options, []) if self.teaches or not is_hub else fold(options)
            if self._can_walk:
                options.append(Local("travel_by_map", self._start_looking))
            options = paged(options) + [More([*self._folded, *self.screens])] * is_hub
            reserved |= {own_key(self.appearance, option) for option in self._folded}
            kept = KEPT.get(question.topic, ())
            reserved |= set(map(self.appearance.key_of, ("pack", *kept)))
            title = voice.question(question)
            prompt.show(title, options, reserved=reserved, again=bool(stay_on), grouped=True)
            prompt.hint = self.appearance.hint("ui-hint-help")
        prompt.cursor = self._default(stay_on, is_hub=is_hub)
        if self._can_walk and not self._menus:
            self._give_arrows_to_map()
        self.preview()
        self.lay_out()

    def _default(self, stay_on: str, *, is_hub: bool) -> int:
        rows = [entry.row for entry in self.prompt.entries]
        topic = self.question.topic if self.question else ""
        if topic == "midway" and (back := self.prompt.index_of("turn_back")) is not None:
            # It only puts off the night that makes the other answers look worse.
            rows[back] = rows[back]._replace(danger=max(rows[back].danger, Tone.BAD))
        # Where a journey is chosen, nearly every way has some slight danger.
        from_tone = Tone.BAD if is_hub or topic == "threshold" or self._menus else Tone.SLIGHT
        same = self.prompt.index_of(stay_on)
        if same is not None and rows[same].danger < from_tone:
            return same
        if stay_on and self._menus:
            return len(rows) - 1  # Back, so that a second Enter sells nothing else
        return safe_default(rows, from_tone=from_tone)

    def _give_arrows_to_map(self) -> None:
        self.prompt.cursor, self.prompt.hint = None, self.appearance.voice.say("ui-hint-map")

    def highlight(self, index: int) -> None:
        if self.prompt.cursor is None:  # the arrows were the map's
            self.prompt.hint = self.appearance.hint("ui-hint-to-map")
        self.prompt.point(index)
        self.lay_out()

    def press(self, key: str) -> None:
        direction, prompt = keys.MOVES.get(key), self.prompt
        if self.main_panel.cursor and direction:
            (x, y), (dx, dy) = self.main_panel.cursor, STEPS[direction]
            self._look_at((x + dx, y + dy))
        elif prompt.cursor is None and direction:
            self._step(direction)
        elif prompt.cursor is None and key in ("enter", "tab", "space"):
            self.highlight(self._default("", is_hub=True))
        elif direction or key in ("tab", "shift+tab"):
            prompt.move(keys.SCROLL[direction] if direction else 1 if key == "tab" else -1)
        elif key == "escape":
            self.back()
        elif option := (prompt.current if key in ("enter", "space") else self._hotkey(key)):
            self.pick(option)

    def _hotkey(self, key: str) -> Option[Any] | None:
        screens = (option for option in self.screens if self.appearance.key_of(option.verb) == key)
        at_top = not self._menus and self.question and not self.main_panel.cursor
        folded = (o for o in self._folded if at_top and own_key(self.appearance, o) == key)
        option = self.prompt.with_key(key) or next(folded, None) or next(screens, None)
        if option is None and key == self.appearance.key_of("pack") and not self._menus:
            return Local("pack", lambda: self.show_sheets(len(self.game.view.members())))
        return option

    def back(self) -> None:
        left = self._menus.pop() if self._menus else None
        if self._menus and self._menus[-1].verb in ON_THE_MAP:
            self._menus = []
        self.main_panel.repaint()
        self.ask()
        index = self.prompt.index_of(left.key) if left else None
        if index is not None and self.prompt.cursor is not None:
            self.prompt.cursor = index
            self.preview()

    def pick(self, option: Option[Any]) -> None:
        self.stop_typing()
        if isinstance(option, Local):
            option.value()
        elif isinstance(option, Menu):
            self._menus.append(option)
            self.ask()
            self.guard.stop_haste()
        elif isinstance(option, Typed):
            label, text = self.appearance.voice.say("ui-name"), str(option.details["text"])
            self.ask_text(label, text, Typed.LONGEST, lambda t: self._answer(option.key_with(t)))
        else:
            if self._menus:  # so that a second press of Enter does what a key has just done
                self.prompt.cursor = self.prompt.index_of(option.key)
            self._answer(option.key)

    def _answer(self, key: str) -> None:
        self.answer(
            "/".join([*(menu.key for menu in self._menus if not isinstance(menu, More)), key])
        )

    def answer(self, key: str) -> None:
        assert self.question is not None
        asked, highlighted = _subject(self.question), self.prompt.current
        menus = [menu for menu in self._menus if not isinstance(menu, More)]
        card = self.game.view.card()
        news, question = self.submit(key), self.question
        same_question, self._menus = question is not None and _subject(question) == asked, []
        # Shopping and packing go on in the same menu, as long as it has something in it.
        if question and same_question and menus and menus[0].verb in keys.STAYS_OPEN:
            again = (o for o in offered(question.options) if o.key == menus[0].key)
            self._menus = [menu for menu in again if isinstance(menu, Menu)]
        self.show_news(news)
        if self._menus and len(menus) > 1:
            stay_on = menus[1].key
        else:
            same_list = same_question and len(self._menus) == len(menus)
            stay_on = highlighted.key if highlighted and same_list else ""
        self.ask(stay_on=stay_on)
        if (
            (now := self.prompt.current) is None
            or highlighted is None
            or now.key != highlighted.key
        ):
            self.guard.stop_haste()
        if any(isinstance(record.event, Alarm) for record in news):
            self.guard.raise_guard()
        elif any(isinstance(record.event, Wound | Tale) for record in news):
            self.guard.stop_repeats()
        self.show_hidden_tale(card.name if card else None)

    def show_hidden_tale(self, sequel_to: Name | None = None) -> None:
        """What came of a scene or a meeting is told under its picture."""
        ended_unseen = self.game.ending and not self.log_size[1]
        if ended_unseen or self.news.hides_a_tale(*self.log_size):
            self.guard.raise_guard()
            page = self.news.news_page(self.game.view.picture(sequel_to) if sequel_to else None)
            self.app.push_screen(Reader(self.appearance, [page], must_read=True))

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

    def _click_option(self, key: str) -> None:
        """The first click on a thing in the picture highlights it, and a second takes it."""
        if (index := self.prompt.index_of(key)) is not None and index == self.prompt.cursor:
            self.pick(self.prompt.entries[index].option)
        elif index is not None:
            self.prompt.point(index)

    def click_spot(self, at: At) -> None:
        """The first click shows the way there, and a second takes it."""
        if at == self.main_panel.cursor and self.prompt.entries[0].option.verb == "go_there":
            self.pick(self.prompt.entries[0].option)
        else:
            self._look_at(at, follow=False)

    def _throws_at(self, at: At) -> list[Option[Any]]:
        options = self.question.options if self.question else ()
        menus = (menu for menu in options if isinstance(menu, Menu) and menu.verb == "throw_at")
        return [throw for menu in menus for throw in menu.contents() if throw.ids[1:] == at]

    def _look_at(self, at: At, *, follow: bool = True) -> None:
        under_cursor, question = self.main_panel.look_at(at, follow=follow), self.question
        if under_cursor is None:
            return
        self._menus, self.room, options = [], Room.MENU, [Local("back", self.back)]
        notes = " · ".join(under_cursor.notes)
        self.notes = [Text(f"   {notes}", palette.FACT)] if under_cursor.notes else []
        for key in under_cursor.keys:
            if question and (journey := question.find(key)):
                options.insert(
                    0, Local("go_there", partial(self.answer, key), forecast=journey.forecast)
                )
        for throw in self._throws_at(at):
            deed = partial(self.answer, throw.whole_key)
            options.insert(
                -1, Local("throw", deed, *throw.ids, forecast=throw.forecast, **throw.details)
            )
        self.prompt.show(under_cursor.title, options)
        self.prompt.cursor = 0 if options[0].verb == "go_there" else len(options) - 1
        self.prompt.hint = self.appearance.voice.say("ui-hint-look")
        self.preview()
        self.lay_out()
