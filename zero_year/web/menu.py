"""The menu that a guest lands on. It has no lab, and names no file."""

from collections.abc import Sequence
from functools import partial

from zero_year.engine.words import Mistake
from zero_year.tui.appearance import Appearance
from zero_year.tui.screens.forms.learning import LearnForm
from zero_year.tui.screens.menu import MainMenu
from zero_year.tui.widgets.menu_panel import Choice
from zero_year.web.table import GuestGames


class GuestMenu(MainMenu):
    def __init__(self, appearance: Appearance, games: GuestGames) -> None:
        self._table = games.hosted
        super().__init__(appearance, games)

    def main_choices(self, *, has_saves: bool) -> list[Choice]:
        say, learning = self.appearance.voice.say, LearnForm(self)
        play = partial(self.show_list, self.ways_to_play(has_saves=has_saves))
        trip = Choice(say("ui-table-trip"), self._set_out, say("about-table-trip"))
        return [
            *learning.courses(),
            *learning.tools(),
            *([] if self._table.trip is None else [trip]),
            Choice(say("ui-play"), play, say("about-play")),
            *self.ways_to_look(),
        ]

    def _set_out(self) -> None:
        self.attempt(lambda: self.start(self._table.setup(self._table.rulebook, self._table.trip)))

    def to_be_told(self, oddities: Sequence[Mistake]) -> list[str]:
        """What is odd in the table's files has been told to the host, and to nobody else."""
        return []

    def leave(self) -> None:
        """A guest leaves by closing the page."""
