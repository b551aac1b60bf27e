"""The commands. What is heavy is imported only by the command that needs it."""

import json
import os
import signal
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from zero_year import __version__
from zero_year.engine.words import Mistake

if TYPE_CHECKING:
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

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


class Surroundings:
    """The options that every command shares. They may stand before the command or after it."""

    def __init__(self) -> None:
        self.language = "ru" if os.environ.get("LANG", "").startswith("ru") else "en"
        self.folder = Path(
            os.environ.get("ZERO_YEAR_SAVES") or user_data_path("zero-year") / "saves"
        )
        self.ascii_only = False
        self.plain = False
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

    def need_terminal(self) -> None:
        if not self.plain and not all(s.isatty() for s in (sys.stdin, sys.stdout, sys.stderr)):
            raise Mistake("no-terminal")

    def play(self, saved: "SavedGame") -> None:
        try:
            if self.plain:
                from zero_year.cli.plain import Plain

                Plain(self.voice, ascii_only=self.ascii_only).play(saved)
            else:
                self.open_screens(saved)
        finally:
            saved.close()

    def open_screens(self, first: object = None) -> None:
        from zero_year.tui.app import ZeroYear

        screens = ZeroYear(self.folder, self.language, self.ascii_only, self.settings, first)
        screens.run()
        if screens.return_code:
            raise typer.Exit(screens.return_code)


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Zero Year: lead a small party through a ruined world. With no command, open the menu."""
    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings)
    if version:
        print(__version__)
        raise typer.Exit
    if context.invoked_subcommand:
        return
    if around.settings:
        from zero_year.campaigns.start import check_settings

        check_settings(around.settings)
    around.need_terminal()
    if not around.plain:
        around.open_screens()
        return
    from zero_year.cli.plain_menu import choose_game

    if saved := choose_game(around.voice, around.folder, around.settings):
        around.play(saved)


@app.command()
def new(
    context: typer.Context,
    rulebook: Annotated[str, typer.Argument(metavar="zone")],
    seed: Annotated[
        str | None, typer.Option(help="Any text. The same seed, the same game.")
    ] = None,
    mode: Annotated[str | None, typer.Option(help="How the game is played.")] = None,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
) -> None:
    """Start a game at once, with a ready party."""
    from zero_year.campaigns.start import check_settings, make_setup
    from zero_year.storage.saves import SavedGame

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings)
    setup = make_setup(rulebook, seed, mode, around.settings)
    check_settings(setup.settings)
    around.need_terminal()
    around.play(SavedGame.create(around.folder, setup))


@app.command()
def resume(
    context: typer.Context,
    save: Annotated[
        str | None, typer.Argument(help="A path or a name. The newest by default.")
    ] = None,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    refused: Refused = None,
) -> None:
    """Go on with a saved game."""
    from zero_year.storage.saves import SavedGame, backup_of, find_save, has_good_backup

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain)
    if refused or around.settings:
        raise Mistake("rules-from-save")
    path = find_save(around.folder, save)
    try:
        saved = SavedGame.open(path)
    except Mistake as mistake:
        if mistake.topic in ("damaged-save", "empty-save") and has_good_backup(path):
            raise Mistake(
                "has-backup", problem=around.voice.mistake(mistake), path=str(backup_of(path))
            ) from mistake
        raise
    around.need_terminal()
    around.play(saved)


@app.command()
def replay(
    context: typer.Context,
    save: Annotated[str, typer.Argument(help="A path or a name.")],
    verify: Annotated[bool, typer.Option("--verify", help="Check it, with no screen.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the check as JSON.")] = False,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    refused: Refused = None,
) -> None:
    """Play a save again from its seed and choices."""
    from zero_year.cli.plain import Plain
    from zero_year.storage.replay import Replay
    from zero_year.storage.saves import blamed_on, find_save, read_save

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain)
    if refused or around.settings:
        raise Mistake("rules-from-save")
    if as_json and not verify:
        raise Mistake("json-needs-verify")
    path = find_save(around.folder, save)
    with blamed_on(path):
        again = Replay(read_save(path))
        digest = again.verify() if verify else ""
    if as_json:
        print(json.dumps({"decisions": again.length, "digest": digest}))
    elif verify:
        print(around.voice.say("cli-verified", decisions=again.length, digest=digest))
    elif around.plain or not sys.stdout.isatty():
        Plain(around.voice, ascii_only=around.ascii_only).watch(again)
    else:
        around.open_screens(again)


def main() -> None:
    """The one place where a user's mistake is printed."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    if hasattr(signal, "SIGHUP"):  # every choice is already saved, so just go
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
    around = Surroundings()
    try:
        app(obj=around, prog_name="zero-year")
    except Mistake as mistake:
        sys.exit(f"zero-year: {around.voice.mistake(mistake)}")
