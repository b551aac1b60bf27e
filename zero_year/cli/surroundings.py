"""What a command runs in: its language, its saves folder, and a screen or plain lines."""

import locale
import os
import sys
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer
from platformdirs import user_data_path

from zero_year.cli.options import Language
from zero_year.engine.words import Mistake

if TYPE_CHECKING:
    from zero_year.cli.plain import Plain
    from zero_year.storage.listing import GameFolder
    from zero_year.storage.preferences import Preferences
    from zero_year.storage.saves import SavedGame
    from zero_year.storage.script import Script
    from zero_year.text.voice import Voice
    from zero_year.tui.appearance import Appearance


def system_language() -> str:
    """By POSIX's order of variables. Windows sets none, and its locale reads "Russian_Russia"."""
    named = (os.environ.get(key) for key in ("LC_ALL", "LC_MESSAGES", "LANG"))
    system = next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)
    return "ru" if system.lower().startswith("ru") else "en"


class Surroundings:
    """The options that every command shares. They may stand before the command or after it."""

    def __init__(self) -> None:
        self._language = ""  # from the command line
        self.preferences: Preferences | None = None
        self.folder = Path(
            os.environ.get("ZERO_YEAR_SAVES") or user_data_path("zero-year") / "saves"
        )
        self.ascii_only = False
        self.plain = False
        self.warnings: list[str] = []
        self.settings: dict[str, str] = {}
        self.packs: tuple[Path, ...] = ()
        self.party: Path | None = None  # for the tours

    def take(
        self,
        lang: Language | None,
        saves: Path | None = None,
        ascii_only: bool = False,
        plain: bool = False,
        settings: list[str] | None = None,
        packs: list[Path] | None = None,
        *,
        last: bool = True,
    ) -> "Surroundings":
        self._language = lang.value if lang else self._language
        self.folder = Path(os.path.expanduser(saves)) if saves else self.folder  # noqa: PTH111
        self.ascii_only |= ascii_only
        self.plain |= plain
        self.packs += tuple(packs or ())
        for setting in settings or ():
            key, equals, value = setting.partition("=")
            if not equals:
                raise Mistake("setting-form", text=setting)
            self.settings[key.strip()] = value.strip()
        return self._recall() if last else self

    @classmethod
    def at_a_glance(cls, words: list[str]) -> "Surroundings":
        """The language and the folder of a command line that has not been parsed."""
        given = dict(pairwise(part for word in words for part in word.split("=", 1)))
        lang, saves = given.get("--lang"), given.get("--saves")
        known = Language(lang) if lang in tuple(Language) else None
        return cls().take(known, Path(saves) if saves else None)

    def _recall(self) -> "Surroundings":
        """Read the preferences. What the command line says outranks them."""
        from zero_year.storage.preferences import Preferences, read_preferences

        try:
            self.preferences, oddities = read_preferences(self.folder)
        except Mistake as mistake:
            self.preferences = Preferences()
            oddities = [Mistake("bad-preferences", problem=self.voice.mistake(mistake))]
        self.ascii_only |= self.preferences.ascii
        self.warn(oddities)
        return self

    @property
    def language(self) -> str:
        return (
            self._language or (self.preferences and self.preferences.language) or system_language()
        )

    @property
    def voice(self) -> "Voice":
        from zero_year.text.voice import voice_for

        return voice_for(self.language)

    @property
    def games(self) -> "GameFolder":
        from zero_year.storage.listing import GameFolder

        return GameFolder(self.folder, self.settings, self.packs, self.party)

    def check_games(self) -> None:
        """For a command that may start either rulebook."""
        from zero_year.campaigns.registry import RULEBOOKS
        from zero_year.campaigns.start import check_setup
        from zero_year.campaigns.told import Told

        told = Told()
        for rulebook in RULEBOOKS if self.settings or self.packs or self.party else ():
            with told.gathering():
                told.warn(check_setup(self.games.table(rulebook)))
        told.finish()
        self.warn(told.warnings)

    def warn(self, oddities: Iterable[Mistake]) -> None:
        for oddity in oddities:
            self.warnings.append(self.voice.warning(oddity))
            print(f"zero-year: {self.warnings[-1]}", file=sys.stderr)

    def write(self, line: str = "") -> None:
        from zero_year.text.ascii import to_ascii

        print(to_ascii(line) if self.ascii_only else line)

    def need_terminal(self) -> None:
        if not self.plain and not all(s.isatty() for s in (sys.stdin, sys.stdout, sys.stderr)):
            raise Mistake("no-terminal")

    def lines(self, *, teaching: bool = False) -> "Plain":
        from zero_year.cli.plain import Plain

        dice = teaching or bool(self.preferences and self.preferences.dice_in_log)
        return Plain(self.voice, ascii_only=self.ascii_only, dice=dice)

    def play(self, saved: "SavedGame") -> None:
        from zero_year.storage.preferences import Seen

        try:
            if self.plain:
                plain, hints = self.lines(), self.preferences and self.preferences.hints
                plain.play(saved, Seen(self.folder) if hints else None)
                if plain.offer_crossing(saved):
                    self.play(saved.walk_on())
            else:
                self.open_screens(saved)
        finally:
            saved.close()

    def watch(self, script: "Script") -> None:
        if self.plain or not sys.stdout.isatty():
            self.lines().watch(script)
            return

        def screen(appearance: "Appearance") -> object:
            from zero_year.tui.screens.watch import Watch

            return Watch(appearance, script)

        self.open_screens(screen)

    def open_screens(self, first: Any = None) -> None:
        os.environ.setdefault("TEXTUAL_FPS", "999")  # a key waits for the next frame to be painted
        from zero_year.storage.preferences import Seen
        from zero_year.tui.app import ZeroYear
        from zero_year.tui.appearance import Appearance
        from zero_year.tui.keys import check_bindings

        assert self.preferences is not None
        check_bindings(self.preferences.keys)
        appearance = Appearance(self.voice, self.ascii_only, self.preferences, Seen(self.folder))
        screens = ZeroYear(appearance, self.games, first, self.warnings)
        screens.run()
        if screens.return_code:
            raise typer.Exit(screens.return_code)
