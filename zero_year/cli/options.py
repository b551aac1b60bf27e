"""The options that the commands share."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zero_year.engine.words import Mistake

if TYPE_CHECKING:
    from zero_year.cli.surroundings import Surroundings


class Language(StrEnum):
    EN = "en"
    RU = "ru"


Lang = Annotated[Language | None, typer.Option("--lang")]
Saves = Annotated[
    Path | None,
    typer.Option("--saves", metavar="DIR"),
]
Ascii = Annotated[bool, typer.Option("--ascii")]
PlainMode = Annotated[bool, typer.Option("--plain")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE"),
]
Packs = Annotated[
    list[Path] | None,
    typer.Option("--pack", metavar="PATH"),
]
RulebookName = Annotated[str, typer.Argument(metavar="zone|klondike")]
ExpeditionFile = Annotated[Path | None, typer.Option("--expedition", metavar="FILE")]
Refused = Annotated[list[str] | None, typer.Option("--set", "--pack", hidden=True)]

Seed = str | None
PartyFile = Annotated[Path | None, typer.Option("--party", metavar="FILE")]
TableMinutes = Annotated[str | None, typer.Option("--table-minutes", metavar="TIME")]
TableProfile = Annotated[Path | None, typer.Option("--table", metavar="FILE")]
AsJson = Annotated[bool, typer.Option("--json")]


MOST_JOBS, MOST_MINUTES = 256, 100_000


def in_range(option: str, value: int | None, low: int, high: int) -> None:
    if value is not None and not low <= value <= high:
        raise Mistake("out-of-range", what=option, low=str(low), high=str(high))


def check_runs(runs: int | None, jobs: int | None) -> None:
    from zero_year.pacing.study import MOST_RUNS

    in_range("--runs", runs, 1, MOST_RUNS)
    in_range("--jobs", jobs, 1, MOST_JOBS)


def minutes_given(around: "Surroundings", text: str | None) -> int | None:
    from zero_year.expedition.files.numbers import read_minutes

    if text is None:
        return None
    # "3,5" is far more likely hours than minutes, so it is not guessed at.
    if (minutes := read_minutes(text)) is None or minutes != int(minutes):
        raise Mistake("bad-table-minutes", text=text[:40])
    in_range("--table-minutes", int(minutes), 1, MOST_MINUTES)
    if minutes <= 12:
        around.warn([Mistake("few-minutes", minutes=int(minutes))])
    return int(minutes)
