"""The options that the commands share."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from platformdirs import user_data_path

from zero_year.engine.words import Mistake

if TYPE_CHECKING:
    from zero_year.engine.game import Setup
    from zero_year.storage.saves import SavedGame
    from zero_year.text.voice import Voice


class Language(StrEnum):
    EN = "en"
    RU = "ru"


Lang = Annotated[Language | None, typer.Option("--lang", help="The language.")]
Saves = Annotated[
    Path | None,
    typer.Option("--saves", metavar="DIR", help="The saves folder (or ZERO_YEAR_SAVES)."),
]
Ascii = Annotated[bool, typer.Option("--ascii", help="Draw maps, dice and borders in ASCII.")]
PlainMode = Annotated[bool, typer.Option("--plain", help="Play as lines of text.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a ruling or a house number."),
]
Refused = Annotated[list[str] | None, typer.Option("--set", "--pack", hidden=True)]

Seed = Annotated[str | None, typer.Option(help="Any text. The same seed, the same game.")]
PartyFile = Annotated[Path | None, typer.Option("--party", metavar="FILE", help="A party in TOML.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]


class Surroundings:
    """The options that every command shares. They may stand before the command or after it."""

    def __init__(self) -> None:
        self.language = "ru" if os.environ.get("LANG", "").startswith("ru") else "en"
        self.folder = Path(
            os.environ.get("ZERO_YEAR_SAVES") or user_data_path("zero-year") / "saves"
        )
        self.ascii_only = False
        self.plain = False
        self.warnings: list[str] = []
        self.settings: dict[str, str] = {}

    def take(
        self,
        lang: Language | None,
        saves: Path | None = None,
        ascii_only: bool = False,
        plain: bool = False,
        settings: list[str] | None = None,
    ) -> "Surroundings":
        self.language = lang.value if lang else self.language
        self.folder = saves.expanduser() if saves else self.folder
        self.ascii_only |= ascii_only
        self.plain |= plain
        for setting in settings or ():
            key, equals, value = setting.partition("=")
            if not equals:
                raise Mistake("setting-form", text=setting)
            self.settings[key.strip()] = value.strip()
        return self

    @property
    def voice(self) -> "Voice":
        from zero_year.text.voice import voice_for

        return voice_for(self.language)

    def setup(
        self, rulebook: str, seed: str | None, mode: str | None, party: Path | None, **start: Any
    ) -> "Setup":
        """A checked setup. What is odd in the user's files is said on standard error."""
        from zero_year.campaigns.files import read_toml
        from zero_year.campaigns.start import check_setup, make_setup

        data = read_toml(party) if party else None
        setup = make_setup(rulebook, seed, mode, self.settings, party=data, **start)
        self.warnings = [self.voice.warning(warning) for warning in check_setup(setup)]
        for warning in self.warnings:
            print(f"zero-year: {warning}", file=sys.stderr)
        return setup

    def need_terminal(self) -> None:
        if not self.plain and not all(s.isatty() for s in (sys.stdin, sys.stdout, sys.stderr)):
            raise Mistake("no-terminal")

    def play(self, saved: "SavedGame") -> None:
        try:
            if self.plain:
                from zero_year.cli.plain import Plain

                plain = Plain(self.voice, ascii_only=self.ascii_only)
                plain.play(saved)
                if plain.offer_crossing(saved):
                    self.play(saved.walk_on())
            else:
                self.open_screens(saved)
        finally:
            saved.close()

    def open_screens(self, first: object = None) -> None:
        os.environ.setdefault("TEXTUAL_FPS", "250")  # a key waits for the next frame to be painted
        from zero_year.tui.app import ZeroYear

        screens = ZeroYear(
            self.folder, self.language, self.ascii_only, self.settings, first, self.warnings
        )
        screens.run()
        if screens.return_code:
            raise typer.Exit(screens.return_code)
