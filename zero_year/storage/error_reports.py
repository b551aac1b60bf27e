"""An error that nobody foresaw, and the report from which it can be reproduced."""

import json
import platform
import shlex
import sys
import tempfile
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from time import strftime

from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.version import __version__


class Fault(Exception):
    """Says which game its `__cause__` happened in."""

    def __init__(self, setup: Setup, choices: Sequence[str] = (), path: Path | None = None) -> None:
        super().__init__(f"in the {setup.rulebook} game of seed {setup.seed!r}")
        self.setup, self.path = setup, path
        self.keys = [choice.partition(" ")[0] for choice in choices]


@contextmanager
def in_game(
    setup: Setup, choices: Sequence[str] = (), path: Path | None = None, *pending: str
) -> Iterator[None]:
    """`choices` is read only on an error, so it may grow meanwhile."""
    try:
        yield
    except (Mistake, Fault, BrokenPipeError):
        raise
    except Exception as error:
        raise Fault(setup, [*choices, *pending], path) from error


def report_of(error: BaseException) -> str:
    """In English, whatever the player's language: it is for whoever mends the fault."""
    from zero_year.storage.snapshot import converter

    lines = [
        f"Zero Year {__version__}, Python {platform.python_version()}, {platform.platform()}",
        f"command: {shlex.join(['zero-year', *sys.argv[1:]])}",
    ]
    if isinstance(error, Fault):
        lines += [
            f"rulebook: {error.setup.rulebook}",
            f"seed: {error.setup.seed}",
            f"save: {error.path or 'none'}",
            f"setup: {json.dumps(converter.unstructure(error.setup))}",
            f"choices: {json.dumps(error.keys)}",
        ]
    return "\n".join([*lines, "", "".join(traceback.format_exception(error))])


def write_report(folder: Path, error: BaseException) -> Path | None:
    """Beside the saves, or else among the temporary files. None if neither can be written."""
    report, prefix = report_of(error), strftime("error-%Y%m%d-%H%M%S-")
    for place in (folder, None):
        with suppress(OSError):
            if place:
                place.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(
                "wb", prefix=prefix, suffix=".txt", dir=place, delete=False
            ) as file:
                file.write(report.encode(errors="replace"))
            return Path(file.name)
    return None
