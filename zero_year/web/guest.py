"""One guest's process. The server starts it in that guest's folder, and pipes it to the page."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from cattrs import structure
from textual.drivers.web_driver import WebDriver

from zero_year.engine.memory import collect_seldom
from zero_year.engine.words import Mistake
from zero_year.storage.error_reports import write_report
from zero_year.storage.preferences import Preferences, Seen, read_preferences
from zero_year.text.voice import voice_for
from zero_year.tui.app import ZeroYear
from zero_year.tui.appearance import Appearance
from zero_year.tui.screens.base import BaseScreen
from zero_year.tui.screens.forms.learning import LearnForm
from zero_year.web.menu import GuestMenu
from zero_year.web.pad import Button, buttons_for
from zero_year.web.table import Arrival, GuestGames, Table


class GuestApp(ZeroYear):
    CSS_PATH = "../tui/style.tcss"

    def __init__(self, table: Table, arrival: Arrival) -> None:
        folder = Path()  # so that a message about a save can name no folder of the host's
        preferences = Preferences()
        with suppress(Mistake):
            preferences, _ = read_preferences(folder)
        voice = voice_for(preferences.language or table.language)
        looks = Appearance(voice, preferences.ascii, preferences, Seen(folder))
        looks.guest, looks.by_taps = True, arrival.by_taps
        self._guest_games = GuestGames(folder, table.settings, hosted=table)
        super().__init__(looks, self._guest_games)
        self._arrival, self._pad = arrival, list[Button]()

    def open_first_screen(self) -> None:
        menu = GuestMenu(self.appearance, self._guest_games)
        self.push_screen(menu)
        if lesson := self._arrival.lesson:
            menu.attempt(lambda: LearnForm(menu).begin(lesson))
        elif self._arrival.resumes and menu.unfinished:
            menu.resume(menu.unfinished)

    def post_display_hook(self) -> None:
        screen = self.screen
        if isinstance(screen, BaseScreen) and (pad := buttons_for(screen)) != self._pad:
            self._pad = pad
            if isinstance(self._driver, WebDriver):
                language, buttons = self.appearance.voice.language, [b._asdict() for b in pad]
                self._driver.write_meta({"type": "pad", "language": language, "buttons": buttons})

    async def action_quit(self) -> None:
        """A guest leaves by closing the page."""


def main() -> None:
    collect_seldom()
    # Unbuffered, since all that follows this line is for the driver.
    with open(0, "rb", buffering=0, closefd=False) as pipe:
        table, arrival = structure(json.loads(pipe.readline()), tuple[Table, Arrival])
    try:
        GuestApp(table, arrival).run()
    except Exception as error:
        report = write_report(Path.cwd(), error)
        sys.exit(voice_for(table.language).say("cli-fault-report", path=str(report)))


if __name__ == "__main__":
    main()
