"""The options that the commands share."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

import typer
from platformdirs import user_data_path

from zero_year.engine.words import Mistake

if TYPE_CHECKING:
    from zero_year.cli.plain import Plain
    from zero_year.storage.listing import GameFolder
    from zero_year.storage.preferences import Preferences
    from zero_year.storage.saves import SavedGame
    from zero_year.storage.script import Script
    from zero_year.text.voice import Voice
    from zero_year.tui.appearance import Appearance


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
Packs = Annotated[
    list[Path] | None,
    typer.Option("--pack", metavar="PATH", help="A content pack: a TOML file or a folder."),
]
RulebookName = Annotated[str, typer.Argument(metavar="zone|klondike")]
ExpeditionFile = Annotated[
    Path | None, typer.Option("--expedition", metavar="FILE", help="A trip of your own, in TOML.")
]
Refused = Annotated[list[str] | None, typer.Option("--set", "--pack", hidden=True)]

Seed = Annotated[str | None, typer.Option(help="Any text. The same seed, the same game.")]
PartyFile = Annotated[Path | None, typer.Option("--party", metavar="FILE", help="A party in TOML.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]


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

    def _recall(self) -> "Surroundings":
        """Read the preferences. What the command line says outranks them."""
        from zero_year.storage.preferences import read_preferences

        self.preferences, oddities = read_preferences(self.folder)
        self.ascii_only |= self.preferences.ascii
        self.warn(oddities)
        return self

    @property
    def language(self) -> str:
        system = "ru" if os.environ.get("LANG", "").startswith("ru") else "en"
        return self._language or (self.preferences and self.preferences.language) or system

    @property
    def voice(self) -> "Voice":
        from zero_year.text.voice import voice_for

        return voice_for(self.language)

    @property
    def games(self) -> "GameFolder":
        from zero_year.storage.listing import GameFolder

        return GameFolder(self.folder, self.settings, self.packs)

    def check_games(self) -> None:
        """For a command that may start either rulebook."""
        from zero_year.campaigns.registry import RULEBOOKS
        from zero_year.campaigns.start import check_setup

        if self.settings or self.packs:
            for rulebook in RULEBOOKS:
                check_setup(self.games.setup(rulebook))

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

    def lines(self) -> "Plain":
        from zero_year.cli.plain import Plain

        return Plain(self.voice, ascii_only=self.ascii_only)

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


def in_range(option: str, value: int | None, low: int, high: int) -> None:
    if value is not None and not low <= value <= high:
        raise Mistake("out-of-range", what=option, low=str(low), high=str(high))


@contextmanager
def drafted(path: Path) -> Iterator[TextIO]:
    """A file that takes the place of `path` only once it is whole."""
    special = os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113
    draft = path if special else path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        if not special:
            draft.replace(path)
    except OSError as error:
        raise Mistake("cannot-write", path=str(path), reason=error.strerror or "") from error
    finally:
        if not special and os.path.exists(draft):  # noqa: PTH110
            draft.unlink()
