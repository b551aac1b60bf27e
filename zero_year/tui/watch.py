"""Watching a replay."""

from rich.text import Text

from zero_year.engine.choices import offered
from zero_year.engine.words import Mistake
from zero_year.expedition.compass import Direction
from zero_year.storage.replay import Replay
from zero_year.tui import keys, palette
from zero_year.tui.look import Look
from zero_year.tui.table import Table

SECONDS_A_CHOICE = 0.8


class Watch(Table):
    def __init__(self, look: Look, replay: Replay) -> None:
        super().__init__(look, replay.game)
        self.replay = replay
        self._paused = self._stopped = False

    def on_mount(self) -> None:
        self._show()
        self.set_interval(SECONDS_A_CHOICE, self._tick)

    def _show(self) -> None:
        """The question, with the recorded answer highlighted."""
        voice, question, key = self.look.voice, self.game.question, self.replay.next_key
        self.show_news(len(self.game.news))
        if question and key:
            options = offered(question.options)
            self.prompt.show(voice.question(question), options, hotkeys=False)
            chosen = (i for i, option in enumerate(options) if option.key == key.split("/")[0])
            self.prompt.cursor = next(chosen, None)
        else:
            self.prompt.show(voice.say("ui-replay-over"), [])
        self.prompt.hint = voice.say("ui-hint-replay", done=self.replay.done, of=self.replay.length)
        self.lay_out()

    def _tick(self) -> None:
        if not self._paused and self.is_active:
            self._advance()

    def _advance(self) -> None:
        if self.replay.next_key is None or self._stopped:
            return
        try:
            self.replay.step()
        except Mistake as difference:
            self._stopped = True
            self.notes = [Text(self.look.voice.mistake(difference), palette.ALARM)]
        self._show()

    def press(self, key: str) -> None:
        if key == "space":
            self._paused = not self._paused
        elif keys.MOVES.get(key) is Direction.E or key == "enter":
            self._paused = True
            self._advance()
        elif key == "q":
            self.app.exit()
        elif show := {"v": self.show_sheets, "m": self.show_log, "?": self.show_help}.get(key):
            show()
