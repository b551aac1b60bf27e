"""The runs as a spreadsheet, a row each."""

import csv
from collections.abc import Sequence
from typing import TextIO

from zero_year.engine.clock import HOUR
from zero_year.pacing.meter import Run
from zero_year.pacing.statistics import minutes_of
from zero_year.pacing.study import Study

MEASURES = (
    "outcome",
    "decisions",
    "trips",
    "found",
    "left_behind",
    "exposure",
    "pushes",
    "push_trauma",
    "recovery_days",
    "encounters",
)


def _as_text(text: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_sheet(
    file: TextIO, study: Study, results: Sequence[list[Run]], excel: str | None = None
) -> None:
    """`excel` is the language of the Excel that is to open it, which sets its separators."""
    rows = csv.writer(file, delimiter=";" if excel == "ru" else ",")
    if excel:
        file.write("\N{BYTE ORDER MARK}")  # without one it reads the file as ANSI

    def written(cells: list[object]) -> list[object]:
        commas = excel == "ru"
        return [str(c).replace(".", ",") if commas and type(c) is float else c for c in cells]

    supplies = ("food", "water", "bullets")
    rows.writerow(
        [
            "case",
            "bot",
            "settings",
            "seed",
            "run",
            *MEASURES,
            "game_hours",
            "table_minutes",
            "lull_hours",
            *supplies,
            "deaths",
            "causes",
        ]
    )
    for index, (case, runs) in enumerate(zip(study.cases, results, strict=True)):
        settings = " ".join(f"{key}={value}" for key, value in case.settings.items())
        rates = case.minutes
        for run in runs:
            cells: list[object] = [
                *(index, case.bot, settings, _as_text(study.setup.seed), run.number),
                *(getattr(run, measure) for measure in MEASURES),
                *(
                    round(run.seconds / HOUR, 2),
                    round(minutes_of(run, rates), 1),
                    round(run.lull / HOUR, 2),
                ),
                *(run.needed[supply] for supply in supplies),
                *(run.deaths.total(), " ".join(sorted(run.deaths.elements()))),
            ]
            rows.writerow(written(cells))
