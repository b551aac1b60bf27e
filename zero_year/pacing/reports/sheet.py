"""The runs as a spreadsheet, a row each."""

import csv
from contextlib import ExitStack
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile
from typing import IO

from zero_year.engine.clock import HOUR
from zero_year.pacing.run import COUNTED, Run
from zero_year.pacing.study import Case, Study
from zero_year.pacing.tally import SUPPLIES

IN_MEMORY = 100_000  # characters of a case's rows
MEASURES = ("outcome", "decisions", *COUNTED, "recovery_days", "encounters")


def _as_text(text: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


class Sheet:
    """Its rows go by case, and the cases take turns. So each waits in a temporary file."""

    def __init__(self, study: Study, files: ExitStack, excel: str | None = None) -> None:
        """`excel` is the language of the Excel that is to open it, which sets its separators."""
        self._study, self._excel = study, excel
        self._parts = [
            files.enter_context(SpooledTemporaryFile(IN_MEMORY, "w+", encoding="utf-8", newline=""))  # noqa: SIM115
            for _ in study.cases
        ]
        self._settings = [_settings_of(study, case) for case in study.cases]

    def _write(self, file: IO[str], cells: list[object]) -> None:
        commas = self._excel == "ru"
        written = [str(c).replace(".", ",") if commas and type(c) is float else c for c in cells]
        csv.writer(file, delimiter=";" if commas else ",").writerow(written)

    def add(self, index: int, run: Run, minutes: float) -> None:
        cells: list[object] = [
            *(index, self._study.cases[index].bot, self._settings[index]),
            *(_as_text(self._study.setup.seed), run.number),
            *(getattr(run, measure) for measure in MEASURES),
            *(round(run.seconds / HOUR, 2), round(float(minutes), 1), round(run.lull / HOUR, 2)),
            *(run.needed[supply] for supply in SUPPLIES),
            *(run.deaths.total(), " ".join(sorted(run.deaths.elements()))),
        ]
        self._write(self._parts[index], cells)

    def write(self, file: IO[str]) -> None:
        if self._excel:
            file.write("\N{BYTE ORDER MARK}")  # without one it reads the file as ANSI
        ahead = ("case", "bot", "settings", "seed", "run")
        hours = ("game_hours", "table_minutes", "lull_hours")
        self._write(file, [*ahead, *MEASURES, *hours, *SUPPLIES, "deaths", "causes"])
        for part in self._parts:
            part.seek(0)
            copyfileobj(part, file)


def _settings_of(study: Study, case: Case) -> str:
    """The files too, where they are what the cases differ in."""
    settings: dict[str, object] = {
        field: getattr(case, field)
        for field in ("party", "expedition")
        if len({getattr(other, field) for other in study.cases}) > 1
    }
    settings |= case.settings | ({"trip.way": str(case.fork)} if case.fork else {})
    return " ".join(f"{key}={value}" for key, value in settings.items())
