"""Playing a game that is saved: its hints, its files, and the road into the Klondike."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from rich.text import Text

from zero_year.campaigns.carry_over import can_cross, crossing_table
from zero_year.engine.events import Record
from zero_year.engine.words import Mistake
from zero_year.storage.exports import write_chronicle, write_party
from zero_year.storage.saves import SavedGame
from zero_year.teaching.hints import first_time_hint
from zero_year.text.voice import Voice
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.screens.play import Local, Play
from zero_year.tui.screens.reader import Reader

# A choice is saved once its frame has reached the terminal, so that no frame waits for the disk.
FRAME_OUT = 0.003  # seconds


class SavedPlay(Play):
    def __init__(
        self, appearance: Appearance, saved: SavedGame, warnings: Sequence[str] = ()
    ) -> None:
        super().__init__(appearance, saved.game, saved.recording.setup)
        self.saved, self._unsaved = saved, False
        if not appearance.guest:
            self.screens.insert(-1, Local("write_party", self._write_party))
        self._warnings = list(warnings)
        if saved.recording.rewound:
            self._warnings.append(appearance.voice.say("ui-rewound"))
        self._hint = self._first_time_hint()

    def on_mount(self) -> None:
        if self._warnings:
            lines = [Text(warning, palette.BAD) for warning in self._warnings]
            self.app.push_screen(
                Reader(
                    self.appearance, [(self.appearance.voice.say("ui-warnings"), lambda _: lines)]
                )
            )

    def on_unmount(self) -> None:
        self._save()
        self.saved.close()

    def reporting(self) -> AbstractContextManager[None]:
        return self.saved.reporting()

    def submit(self, key: str) -> list[Record]:
        self.saved.choose_unsaved(key)
        self._unsaved, self._hint = True, self._first_time_hint()
        self.app.call_after_refresh(self.app.set_timer, FRAME_OUT, self._save_and_report)
        return self.game.news

    def _save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self.saved.save()

    def _save_and_report(self) -> None:
        was_in_trouble = self.saved.trouble is not None
        self._save()
        if was_in_trouble != (self.saved.trouble is not None):
            self.notes = self.remarks()
            self.lay_out()

    def _first_time_hint(self) -> str:
        voice, seen = self.appearance.voice, self.appearance.seen
        if not self.appearance.preferences.hints or seen is None:
            return ""
        if self.appearance.by_taps and "taps" not in seen:
            seen.add("taps")
            return voice.say("ui-hint-taps")
        return first_time_hint(voice, self.game, seen)

    def remarks(self) -> list[Text]:
        if self.saved.trouble:
            return [Text(self.appearance.voice.mistake(self.saved.trouble), palette.ALARM)]
        if self.game.ending and not self.appearance.guest:
            return [self._written("ui-chronicle-written", write_chronicle)]
        return [Text(f" » {self._hint}", palette.MUTATION)] if self._hint else []

    def at_the_end(self) -> list[Local]:
        crossing = [Local("walk_on", self._offer_crossing)] if can_cross(self.game) else []
        return [*crossing, Local("chronicle", self.show_chronicle), *super().at_the_end()]

    def _written(self, message: str, write: Callable[[Voice, SavedGame], Path]) -> Text:
        voice = self.appearance.voice
        try:
            return Text(voice.say(message, path=str(write(voice, self.saved))), palette.FACT)
        except Mistake as mistake:
            return Text(voice.mistake(mistake), palette.ALARM)

    def _write_party(self) -> None:
        self.back()
        self.notes.append(self._written("ui-party-written", write_party))
        self.lay_out()

    def _offer_crossing(self) -> None:
        voice = self.appearance.voice
        table = [Text(voice.fact(fact)) for fact in crossing_table()]
        self.app.push_screen(
            Reader(self.appearance, [(voice.say("option-walk_on"), lambda _: table)])
        )
        self.notes = [Text(voice.say("fact-cross-rest"), palette.STORY)]
        self.prompt.show(
            voice.say("option-walk_on"),
            [Local("walk_on", self._walk_on), Local("back", self.back)],
        )
        self.prompt.cursor = 0
        self.lay_out()

    def _walk_on(self) -> None:
        try:
            self.dismiss(self.saved.walk_on())
        except Mistake as mistake:
            self.notes = [Text(self.appearance.voice.mistake(mistake), palette.ALARM)]
            self.lay_out()
