"""Plays a study's runs under a progress bar, and prints its report."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing

from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from zero_year.cli.surroundings import Surroundings
from zero_year.engine.words import Mistake
from zero_year.pacing.run import Run
from zero_year.pacing.runner import WorkerLost, run_study
from zero_year.pacing.study import Study


def play_all(
    around: Surroundings,
    study: Study,
    runs: int,
    jobs: int | None,
    take: Callable[[int, Run], object],
    *,
    scheduler: str | None = None,
    journal: bool = False,
) -> int:
    """Hands each run to `take`, with its case. Returns the exit status: 0 if they are all there."""
    quiet, begun = around.plain or not sys.stderr.isatty(), set()
    # It is redrawn by hand: a thread that draws must not be alive when the workers are forked.
    progress = Progress(
        console=Console(stderr=True), transient=True, disable=quiet, auto_refresh=False
    )
    played = run_study(
        study, runs, jobs=jobs or os.cpu_count() or 1, scheduler=scheduler, journal=journal
    )
    try:
        with progress, closing(played):
            task = progress.add_task(around.voice.say("ui-lab"), total=runs * len(study.cases))
            for case, run in played:
                take(case, run)
                begun.add(case)
                progress.update(task, advance=1, refresh=study.campaign or run.number % 10 == 0)
    except (KeyboardInterrupt, WorkerLost) as stop:
        if lost := isinstance(stop, WorkerLost):
            print(around.voice.say("lab-worker-lost"), file=sys.stderr)
        if len(begun) < len(study.cases):
            raise Mistake("nothing-finished") from None
        print(around.voice.say("lab-interrupted"), file=sys.stderr)
        return 1 if lost else 130
    return 0


def warn_first(around: Surroundings, warnings: Sequence[Mistake], *, as_json: bool) -> None:
    """A report carries its warnings, and one screen need not show them twice."""
    if as_json or not (sys.stdout.isatty() and sys.stderr.isatty()):
        around.warn(warnings)


def show(around: Surroundings, lines: Iterable[Text]) -> None:
    console = Console(highlight=False, soft_wrap=True)
    for line in lines:
        around.write(line.plain) if around.plain or around.ascii_only else console.print(line)
