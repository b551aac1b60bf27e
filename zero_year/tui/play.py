"""Playing: turns keys and clicks into choices."""

from collections.abc import Callable
from typing import Any

from rich.text import Text

from zero_year.engine.choices import Menu, Option, offered
from zero_year.engine.events import Alarm
from zero_year.storage.saves import SavedGame
from zero_year.text import describe
from zero_year.tui import keys, palette
from zero_year.tui.look import Look
from zero_year.tui.table import Table
from zero_year.tui.zone.sector_map import At
from zero_year.zone.terms import STEPS, Direction

ON_THE_MAP = ("walk", "travel", "head_for")  # menus that the map itself stands for
TARGETED = ("strike", "charge", "draw_attack", "shoot", "aim_shoot", "prepare_shoot", "heal")


class Local(Option[Callable[[], object]]):
    """An entry that opens a screen, and is no decision."""


class Play(Table):
    def __init__(self, look: Look, saved: SavedGame) -> None:
        super().__init__(look, saved.game)
        self.saved = saved
        self._menus: list[Menu] = []
        self._screens = [
            Local("look", self._start_looking),
            Local("sheets", self.show_sheets),
            Local("messages", self.show_log),
            Local("help", self.show_help),
            Local("quit", self.dismiss),
        ]

    def on_mount(self) -> None:
        self.show_news(len(self.game.news))
        self._ask()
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
            self.notes.append(Text(voice.say(f"ending-{self.game.ending}"), palette.STRONG))
            prompt.show(voice.say("ui-the-end"), [self._screens[2], self._screens[-1]])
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
        """Show on the stage what the highlighted option is about."""
        option, view, stage = self.prompt.current, self.game.view, self.stage
        verb, goal = option.verb if option else "", view.goal()
        before = stage.path, stage.target
        stage.path = ()
        stage.target = int(option.ids[0]) if option and verb in TARGETED else None
        if verb == "go_home":
            stage.path = view.way_home().path
        elif verb in ("to_goal", "set_out") and goal:
            stage.path = view.way_to(*goal.at).path
        if (stage.path, stage.target) != before:
            stage.repaint()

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
        screens = (option for option in self._screens if keys.HOTKEYS[option.verb] == key)
        option = self.prompt.with_key(key) or next(screens, None)
        if option is None and key == keys.HOTKEYS["pack"] and not self._menus:
            return Local("pack", lambda: self.show_sheets(len(self.game.view.members())))
        return option

    def _back(self) -> None:
        left = self._menus.pop() if self._menus else None
        self.stage.repaint()
        self._ask()
        keys_now = [entry.option.key for entry in self.prompt.entries]
        if left and left.key in keys_now and self.prompt.cursor is not None:
            self.prompt.cursor = keys_now.index(left.key)

    def pick(self, option: Option[Any]) -> None:
        if isinstance(option, Local):
            option.value()
        elif isinstance(option, Menu):
            self._menus.append(option)
            self._ask()
        else:
            self._choose("/".join(step.key for step in (*self._menus, option)))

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

    def _step(self, direction: Direction) -> None:
        key = f"walk/step:{direction}"
        if self.game.question and self.game.question.find(key):
            self._choose(key)

    def _start_looking(self) -> None:
        if self.game.view.battle() is None:
            self._look_at(self.game.view.position)

    def click_sector(self, at: At) -> None:
        """The first click shows the way there, and a second takes it."""
        if at == self.stage.cursor and self.prompt.entries[0].option.verb == "go_there":
            self.pick(self.prompt.entries[0].option)
        else:
            self._look_at(at, follow=False)

    def _look_at(self, at: At, *, follow: bool = True) -> None:
        view, voice, question = self.game.view, self.look.voice, self.game.question
        if not (0 <= at[0] < view.size[0] and 0 <= at[1] < view.size[1]):
            return
        place, options = view.place(*at), [Local("back", self._back)]
        self._menus, self.notes, self.stage.path = [], [], ()
        if place:
            self.notes = [Text("   " + " · ".join(describe.place(voice, place)), palette.FACT)]
            key = f"{'travel' if place.walked else 'head_for'}/to:{at[0]}:{at[1]}"
            if question and (journey := question.find(key)):
                options.insert(
                    0, Local("go_there", lambda: self._choose(key), forecast=journey.forecast)
                )
                self.stage.path = view.way_to(*at).path
        self.stage.look_at(at, follow=follow)
        self.prompt.show(voice.title(place.name) if place else voice.say("ui-unseen"), options)
        self.prompt.cursor, self.prompt.hint = 0, voice.say("ui-hint-look")
        self.lay_out()
