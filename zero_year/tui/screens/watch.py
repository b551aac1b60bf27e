"""Watching a replay or a bot, with pause, step, speed and jumps."""

from time import monotonic

from rich.text import Text

from zero_year.engine.events import Event
from zero_year.engine.words import Mistake
from zero_year.expedition.compass import Direction
from zero_year.expedition.fight_events import FightBegan
from zero_year.expedition.trip_events import SetOut
from zero_year.storage.script import Script
from zero_year.tui import keys
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.screens.game import GameScreen

SECONDS_A_CHOICE = (3.0, 1.6, 0.8, 0.4, 0.15, 0.05)
FASTER: dict[object, int] = {"+": 1, "=": 1, Direction.N: 1, "-": -1, Direction.S: -1}
JUMPS = {"f": FightBegan, "e": SetOut}


class Watch(GameScreen):
    def __init__(self, appearance: Appearance, script: Script) -> None:
        super().__init__(appearance, script.game, script.setup)
        self.script = script
        self._paused = self._stopped = False
        self._speed, self._next_at = 2, 0.0

    def on_mount(self) -> None:
        self._show(anew=True)
        self.set_interval(SECONDS_A_CHOICE[-1], self._tick)

    def _show(self, *, anew: bool = False) -> None:
        """Show the question, with the coming answer highlighted."""
        voice, question, key = self.appearance.voice, self.game.question, self.script.next_key
        self.show_news(self.game.news, anew=anew)
        if question and key and question.find(key) and not self._stopped:
            self.point_at(question, key)
        else:
            self.prompt.show(voice.say("ui-replay-over"), [])
        self._next_at = monotonic() + SECONDS_A_CHOICE[self._speed]
        self._show_controls()

    def _show_controls(self) -> None:
        voice, script = self.appearance.voice, self.script
        count = f"{script.done}/{script.length}" if script.length is not None else str(script.done)
        state = "||" if self._paused else ">" * (self._speed + 1)
        self.prompt.hint = f"{count} {state}"
        if self._stopped:
            self.prompt.hint = voice.say("ui-hint-leave", quit=self.appearance.key_of("quit"))
        else:
            self.notes = [Text(f" {voice.say('ui-hint-replay')}", palette.DIM)]
        self.lay_out()

    def _tick(self) -> None:
        if not self._paused and self.is_active and monotonic() >= self._next_at and self._advance():
            self._show()

    def _advance(self) -> bool:
        if self.script.next_key is None or self._stopped:
            return False
        try:
            self.script.step()
        except Mistake as difference:
            self._stopped = True
            self.notes = [Text(f" {self.appearance.voice.mistake(difference)}", palette.ALARM)]
        return True

    def _jump(self, to: type[Event]) -> None:
        while self._advance() and not any(
            isinstance(record.event, to) for record in self.game.news
        ):
            pass
        self._paused = True
        self._show(anew=True)

    def press(self, key: str) -> None:
        direction = keys.MOVES.get(key)
        if key == "space":
            self._paused = not self._paused
            self._show_controls()
        elif direction is Direction.E or key == "enter":
            self._paused = True
            if self._advance():
                self._show()
        elif change := FASTER.get(direction or key):
            self._speed = max(0, min(len(SECONDS_A_CHOICE) - 1, self._speed + change))
            self._show_controls()
        elif key in JUMPS:
            self._jump(JUMPS[key])
        elif key == self.appearance.key_of("quit"):
            self.dismiss()
        else:
            for verb, show in self.readers().items():
                if key == self.appearance.key_of(verb):
                    show()
