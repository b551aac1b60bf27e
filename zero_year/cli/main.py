"""The entry point, and the table of commands. Each imports what is heavy only when it runs."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer
from typer._click.exceptions import UsageError

from zero_year.cli import check, desk, games, lab, learn, odds, serve
from zero_year.cli.options import (
    Ascii,
    Lang,
    Packs,
    PlainMode,
    Saves,
    Settings,
)
from zero_year.cli.surroundings import Surroundings
from zero_year.cli.usage import Command, Group, complaint
from zero_year.engine.memory import collect_seldom
from zero_year.engine.words import Mistake
from zero_year.version import __version__

app = typer.Typer(
    cls=Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
    version: Annotated[bool, typer.Option("--version")] = False,
) -> None:
    """Zero Year: lead a small party through a ruined world. With no command, open the menu."""
    around: Surroundings = context.obj.take(
        lang, saves, ascii_only, plain, settings, packs, last=not context.invoked_subcommand
    )
    if version:
        print(__version__)
        raise typer.Exit
    if context.invoked_subcommand:
        return
    around.check_games()
    around.need_terminal()
    if not around.plain:
        around.open_screens()
        return
    from zero_year.cli.plain_menu import choose_game

    if saved := choose_game(around.voice, around.games):
        around.play(saved)


COMMANDS: dict[str, Callable[..., None]] = {
    "new": games.new,
    "resume": games.resume,
    "replay": games.replay,
    "party": games.party,
    "simulate": lab.simulate,
    "watch": lab.watch,
    "encounter": desk.encounter,
    "calibrate": desk.calibrate,
    "handout": desk.handout,
    "check": check.check,
    "list": check.list_names,
    "learn": learn.learn,
    "rules": learn.rules,
    "sandbox": learn.sandbox,
    "serve": serve.serve,
}
for name, command in COMMANDS.items():
    app.command(name, cls=Command)(command)
app.add_typer(odds.app, name="odds")


def _apology(around: Surroundings, error: Exception) -> str:
    from zero_year.storage.error_reports import Fault, report_of, write_report

    path, say = write_report(around.folder, error), around.voice.say
    lines = [say("cli-fault", error=f"{error.__cause__ or error!r:.200}")]
    if isinstance(error, Fault):
        lines.append(say("cli-fault-seed", seed=error.setup.seed))
        if error.path:
            lines.append(say("cli-fault-save", path=str(error.path)))
    lines.append(say("cli-fault-report", path=str(path)) if path else report_of(error))
    return "\n".join(lines)


def main() -> None:
    """The one place where a user's mistake, or a fault of the game's, is printed."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed before the game began
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
        getattr(sys, name).reconfigure(encoding="utf-8", errors="replace")
    if not os.environ.get("NO_COLOR"):  # an empty one means nothing, but Textual would obey it
        os.environ.pop("NO_COLOR", None)
    if hasattr(signal, "SIGHUP"):  # every choice is already saved, so just go
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that sit idle
    collect_seldom()
    around = Surroundings()
    try:
        status = app(obj=around, prog_name="zero-year", standalone_mode=False)
        sys.stdout.flush()
        sys.exit(status)
    except BrokenPipeError:  # the reader has had enough, and Python must not flush again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except UsageError as error:
        print(complaint(error), file=sys.stderr)
        sys.exit(error.exit_code)
    except Mistake as mistake:
        sys.exit(f"zero-year: {around.voice.mistake(mistake)}")
    except Exception as error:
        sys.exit(f"zero-year: {_apology(around, error)}")
