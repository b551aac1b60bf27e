"""Playing: turns keys and clicks into choices."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from rich.text import Text

from zero_year.campaigns.crossing import can_cross, crossing_table
from zero_year.engine.choices import Menu, Option, Typed, offered
from zero_year.engine.events import Alarm
from zero_year.engine.words import Mistake
from zero_year.expedition.compass import STEPS, At, Direction
from zero_year.storage.keepsakes import write_chronicle, write_party
from zero_year.storage.saves import SavedGame
from zero_year.text.voice import Voice
from zero_year.tui import keys, palette
from zero_year.tui.editor import Editor
from zero_year.tui.look import Look
from zero_year.tui.reader import Reader
from zero_year.tui.table import Table

ON_THE_MAP = ("walk", "travel", "head_for")  # menus that the map itself stands for


class Local(Option[Callable[[], object]]):
    """An entry that opens a screen, and is no decision."""


class Play(Table):
    def __init__(self, look: Look, saved: SavedGame, warnings: Sequence[str] = ()) -> None:
        super().__init__(look, saved.game, saved.recording.setup)
        self.saved = saved
        self._warnings = warnings
        self._menus: list[Menu] = []
        self._screens = [
            Local("look", self._start_looking),
            Local("sheets", self.show_sheets),
            Local("messages", self.show_log),
            Local("chronicle", self.show_chronicle),
            Local("write_party", self._write_party),
            Local("help", self.show_help),
            Local("quit", self.dismiss),
        ]

    def on_mount(self) -> None:
        self.show_news(len(self.game.news))
        self._ask()
        if self._warnings:
            lines = [Text(warning, palette.BAD) for warning in self._warnings]
            self.app.push_screen(
                Reader(self.look, [(self.look.voice.say("ui-warnings"), lambda _: lines)])
            )
        if self.saved.recording.rewound:
            self.notes.append(Text(self.look.voice.say("ui-rewound"), palette.BAD))

    def on_unmount(self) -> None:
        self.saved.close()

    @property
    def _can_walk(self) -> bool:
        question = self.game.question
        return question is not None and any(o.verb == "walk" for o in question.options)

    def _ask(self, cursor: int = 0) -> None:
        """Show the question, or the menu that is open inside it."""
        voice, question, prompt = self.look.voice, self.game.question, self.prompt
        trouble = self.saved.trouble
        self.notes = [Text(voice.mistake(trouble), palette.ALARM)] if trouble else []
        self.stage.cursor, self.prompt_first = None, bool(self._menus)
        if self._menus:
            menu, back = self._menus[-1], Local("back", self._back)
            prompt.show(voice.option(menu), [*menu.open(), back], hotkeys=menu.verb == "screens")
            prompt.hint = voice.say("ui-hint-back")
        elif question is None:
            ending = f"{self.game.rulebook.id}-{self.game.ending}"
            self.notes.append(Text(voice.say(f"ending-{ending}"), palette.STORY))
            self.notes.append(self._written("ui-chronicle-written", write_chronicle))
            after = [o for o in self._screens if o.verb in ("chronicle", "messages", "quit")]
            if can_cross(self.game):
                after.insert(0, Local("walk_on", self._offer_crossing))
            prompt.show(voice.say(f"ending-title-{ending}"), after)
            prompt.hint = ""
        else:
            options = offered(o for o in question.options if o.verb not in ON_THE_MAP)
            if self._can_walk:
                options.append(Local("travel_by_map", self._start_looking))
            if not question.exhibit and any(isinstance(option, Menu) for option in options):
                options.append(Menu("screens", lambda: self._screens))
            prompt.show(voice.question(question), options)
            prompt.hint = voice.say("ui-hint-help")
        prompt.cursor = min(cursor, len(prompt.entries) - 1)
        if self._can_walk and not self._menus:
            self._give_arrows_to_map()
        self._preview()
        self.lay_out()

    def _give_arrows_to_map(self) -> None:
        self.prompt.cursor, self.prompt.hint = None, self.look.voice.say("ui-hint-map")

    def _preview(self) -> None:
        self.stage.preview(self.prompt.current)

    def _written(self, message: str, write: Callable[[Voice, SavedGame], Path]) -> Text:
        voice = self.look.voice
        try:
            return Text(voice.say(message, path=str(write(voice, self.saved))), palette.FACT)
        except Mistake as mistake:
            return Text(voice.mistake(mistake), palette.ALARM)

    def _write_party(self) -> None:
        self._back()
        self.notes.append(self._written("ui-party-written", write_party))
        self.lay_out()

    def _offer_crossing(self) -> None:
        voice = self.look.voice
        table = [Text(voice.fact(fact)) for fact in crossing_table()]
        self.app.push_screen(Reader(self.look, [(voice.say("option-walk_on"), lambda _: table)]))
        self.notes = [Text(voice.say("fact-cross-rest"), palette.STORY)]
        self.prompt.show(
            voice.say("option-walk_on"),
            [Local("walk_on", self._walk_on), Local("back", self._back)],
        )
        self.lay_out()

    def _walk_on(self) -> None:
        try:
            self.dismiss(self.saved.walk_on())
        except Mistake as mistake:
            self.notes = [Text(self.look.voice.mistake(mistake), palette.ALARM)]
            self.lay_out()

    def show_editor(self) -> None:
        self.notes = [self.editor.line()] if self.editor else []
        self.prompt.hint = self.look.voice.say("ui-hint-type" if self.editor else "ui-hint-help")
        self.lay_out()

    def press(self, key: str) -> None:
        direction, prompt = keys.MOVES.get(key), self.prompt
        if self.stage.cursor and direction:
            (x, y), (dx, dy) = self.stage.cursor, STEPS[direction]
            self._look_at((x + dx, y + dy))
        elif prompt.cursor is None and direction:
            self._step(direction)
        elif prompt.cursor is None and key in ("enter", "tab", "space"):
            prompt.cursor, prompt.hint = 0, self.look.voice.say("ui-hint-to-map")
            prompt.repaint()
            self._preview()
        elif direction or key in ("tab", "shift+tab"):
            prompt.move(keys.SCROLL[direction] if direction else 1 if key == "tab" else -1)
            self._preview()
        elif key == "escape":
            self._back()
        elif option := (prompt.current if key in ("enter", "space") else self._hotkey(key)):
            self.pick(option)

    def _hotkey(self, key: str) -> Option[Any] | None:
        screens = (option for option in self._screens if keys.HOTKEYS.get(option.verb) == key)
        option = self.prompt.with_key(key) or next(screens, None)
        if option is None and key == keys.HOTKEYS["pack"] and not self._menus:
            return Local("pack", lambda: self.show_sheets(len(self.game.view.members())))
        return option

    def _back(self) -> None:
        left = self._menus.pop() if self._menus else None
        if self._menus and self._menus[-1].verb in ON_THE_MAP:
            self._menus = []
        self.stage.repaint()
        self._ask()
        keys_now = [entry.option.key for entry in self.prompt.entries]
        if left and left.key in keys_now and self.prompt.cursor is not None:
            self.prompt.cursor = keys_now.index(left.key)

    def pick(self, option: Option[Any]) -> None:
        self.editor = None
        if isinstance(option, Local):
            option.value()
        elif isinstance(option, Menu):
            self._menus.append(option)
            self._ask()
        elif isinstance(option, Typed):
            label, text = self.look.voice.say("ui-name"), str(option.details["text"])
            self.edit(
                Editor(label, text, Typed.LONGEST, lambda t: self._answer(option.key_with(t)))
            )
        else:
            self._answer(option.key)

    def _answer(self, key: str) -> None:
        self._choose("/".join([*(menu.key for menu in self._menus), key]))

    def _choose(self, key: str) -> None:
        assert self.game.question is not None
        topic, menus, cursor = self.game.question.topic, self._menus, self.prompt.cursor
        self.saved.choose(key)
        news, question = self.game.news, self.game.question
        self._menus = []
        # Shopping and packing go on in the same menu, as long as it has something in it.
        if question and menus and topic == question.topic and menus[0].verb in keys.STAYS_OPEN:
            self._menus = [
                o
                for o in offered(question.options)
                if isinstance(o, Menu) and o.key == menus[0].key
            ]
        self.show_news(len(news))
        self._ask((cursor or 0) if self._menus and len(menus) == 1 else 0)
        if self._menus:
            self.prompt_first = False
            self.lay_out()
        if any(isinstance(record.event, Alarm) for record in news):
            self.guard.raise_guard()
        if self.news.hides_a_tale(*self.log_size):
            self.app.push_screen(Reader(self.look, [self.news.news_page()]))

    def _step(self, direction: Direction) -> None:
        """A step into a known danger opens its odds first."""
        options = self.game.question.options if self.game.question else ()
        walk = next(o for o in options if isinstance(o, Menu) and o.verb == "walk")
        step = next((step for step in walk.value() if step.ids == (direction,)), None)
        if isinstance(step, Menu):
            self._menus = [walk, step]
            self._ask()
            self.guard.raise_guard()
        elif step:
            self._choose(f"{walk.key}/{step.key}")

    def _start_looking(self) -> None:
        if spot := self.stage.first_spot():
            self._look_at(spot)

    def click_spot(self, at: At) -> None:
        """The first click shows the way there, and a second takes it."""
        if at == self.stage.cursor and self.prompt.entries[0].option.verb == "go_there":
            self.pick(self.prompt.entries[0].option)
        else:
            self._look_at(at, follow=False)

    def _look_at(self, at: At, *, follow: bool = True) -> None:
        sighting, question = self.stage.look_at(at, follow=follow), self.game.question
        if sighting is None:
            return
        self._menus, options = [], [Local("back", self._back)]
        self.notes = [Text("   " + " · ".join(sighting.notes), palette.FACT)] * bool(sighting.notes)
        for key in sighting.keys:
            if question and (journey := question.find(key)):
                options.insert(
                    0, Local("go_there", partial(self._choose, key), forecast=journey.forecast)
                )
        self.prompt.show(sighting.title, options)
        self.prompt.cursor, self.prompt.hint = 0, self.look.voice.say("ui-hint-look")
        self._preview()
        self.lay_out()
