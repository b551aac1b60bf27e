"""`zero-year simulate` and `zero-year watch`."""

import json
import os
import sys
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from zero_year.cli.options import (
    Ascii,
    AsJson,
    ExpeditionFile,
    Lang,
    Packs,
    PartyFile,
    PlainMode,
    RulebookName,
    Saves,
    Seed,
    Settings,
    Surroundings,
    in_range,
)
from zero_year.engine.words import Mistake

if TYPE_CHECKING:
    from zero_year.pacing.meter import Run
    from zero_year.pacing.request import Request
    from zero_year.pacing.study import Study

Campaign = Annotated[bool, typer.Option("--campaign")]
From = Annotated[str | None, typer.Option("--from", metavar="SAVE")]
MOST_JOBS, MOST_MINUTES = 256, 100_000


def _ask(around: Surroundings, request: "Request", bots: list[str], sweeps: list[str]) -> "Study":
    from zero_year.pacing.study import make_cases

    study = request.study(make_cases(bots, around.settings, sweeps))
    around.warn(study.check())
    return study


def _request(
    around: Surroundings,
    rulebook: str,
    seed: str | None,
    campaign: bool,
    save: str | None,
    party: Path | None,
    expedition: Path | None,
) -> "Request":
    from zero_year.pacing.request import Request
    from zero_year.storage.saves import find_save

    path = None if save is None else find_save(around.folder, save)
    return Request(rulebook, seed, campaign, path, party, expedition, around.packs)


def simulate(
    context: typer.Context,
    rulebook: RulebookName,
    seed: Seed = None,
    campaign: Campaign = False,
    save: From = None,
    party: PartyFile = None,
    expedition: ExpeditionFile = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="NAME")] = None,
    runs: int | None = None,
    jobs: int | None = None,
    sweep: Annotated[list[str] | None, typer.Option(metavar="KEY=A,B,C")] = None,
    table_minutes: int | None = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS")] = None,
    as_json: AsJson = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    excel: Annotated[bool, typer.Option("--excel")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    journal: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Let bots play many runs, and report how they pace."""
    from rich.console import Console

    from zero_year.cli.outputs import drafted, refuse_overwriting
    from zero_year.pacing.report import report_lines
    from zero_year.pacing.sheet import write_sheet
    from zero_year.pacing.statistics import summarise
    from zero_year.pacing.study import MOST_RUNS

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    in_range("--runs", runs, 1, MOST_RUNS)
    in_range("--jobs", jobs, 1, MOST_JOBS)
    in_range("--table-minutes", table_minutes, 1, MOST_MINUTES)
    request = _request(around, rulebook, seed, campaign, save, party, expedition)
    outputs = {"--csv": csv, "--html": html, "--journal": journal}
    refuse_overwriting(outputs, [request.save, party, expedition, *around.packs])
    if excel and not csv:
        raise Mistake("excel-needs-csv")
    study = _ask(around, request, bot or ["careful"], sweep or [])
    if html:
        try:
            from zero_year.pacing.page import render_page
        except ImportError:
            raise Mistake("needs-extra", option="--html", extra="report") from None
    watch_command = partial(request.watch_command, study)
    with ExitStack() as files:
        sheet, page, events = (
            files.enter_context(drafted(path, around.warn)) if path else None
            for path in outputs.values()
        )
        results, status = _collect(
            around,
            study,
            runs or (40 if campaign else 200),
            jobs or os.cpu_count() or 1,
            scheduler,
            events,
        )
        summary = summarise(study, results, table_minutes) | {"interrupted": status != 0}
        if sheet:
            write_sheet(sheet, study, results, around.language if excel else None)
        if page:
            page.write(render_page(around.voice, study, results, summary, watch_command))
    if as_json:
        print(json.dumps(summary))
    else:
        console = Console(highlight=False, soft_wrap=True)
        for line in report_lines(around.voice, summary, watch_command):
            around.write(line.plain) if around.plain or around.ascii_only else console.print(line)
    if status:
        raise typer.Exit(status)


def _collect(
    around: Surroundings,
    study: "Study",
    runs: int,
    jobs: int,
    scheduler: str | None,
    journal: TextIO | None,
) -> tuple[list[list["Run"]], int]:
    """The runs of each case, and the exit status, which is 0 if they are all there."""
    from rich.console import Console
    from rich.progress import Progress

    from zero_year.pacing.runner import WorkerLost, run_study

    results: list[list[Run]] = [[] for _ in study.cases]
    quiet = around.plain or not sys.stderr.isatty()
    # It is redrawn by hand: a thread that draws must not be alive when the workers are forked.
    progress = Progress(
        console=Console(stderr=True), transient=True, disable=quiet, auto_refresh=False
    )
    try:
        with (
            progress,
            closing(
                run_study(study, runs, jobs=jobs, scheduler=scheduler, journal=bool(journal))
            ) as played,
        ):
            task = progress.add_task(around.voice.say("ui-lab"), total=runs * len(study.cases))
            for case, run in played:
                if journal:
                    journal.writelines(f"{line}\n" for line in run.journal)
                run.journal = []
                results[case].append(run)
                progress.update(task, advance=1, refresh=study.campaign or run.number % 10 == 0)
    except (KeyboardInterrupt, WorkerLost) as stop:
        if lost := isinstance(stop, WorkerLost):
            print(around.voice.say("lab-worker-lost"), file=sys.stderr)
        if not all(results):
            raise Mistake("nothing-finished") from None
        print(around.voice.say("lab-interrupted"), file=sys.stderr)
        return results, 1 if lost else 130
    return results, 0


def watch(
    context: typer.Context,
    rulebook: RulebookName,
    seed: Seed = None,
    campaign: Campaign = False,
    save: From = None,
    party: PartyFile = None,
    expedition: ExpeditionFile = None,
    bot: Annotated[str, typer.Option(metavar="NAME")] = "careful",
    run: int = 1,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Watch a bot play, in the real screens."""
    from zero_year.pacing.playthrough import Playthrough
    from zero_year.pacing.study import MOST_RUNS

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    in_range("--run", run, 1, MOST_RUNS)
    study = _ask(
        around, _request(around, rulebook, seed, campaign, save, party, expedition), [bot], []
    )
    around.watch(Playthrough(study, study.cases[0], run))
