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
    drafted,
    in_range,
)
from zero_year.engine.words import Mistake

if TYPE_CHECKING:
    from zero_year.pacing.meter import Run
    from zero_year.pacing.request import Request
    from zero_year.pacing.study import Study

Campaign = Annotated[bool, typer.Option("--campaign", help="A run is a whole campaign.")]
From = Annotated[
    str | None, typer.Option("--from", metavar="SAVE", help="A run is this save's next trip.")
]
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
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="careful, reckless, random or idle.")
    ] = None,
    runs: Annotated[int | None, typer.Option(help="Of each case: 200, or 40 campaigns.")] = None,
    jobs: Annotated[
        int | None, typer.Option(help="Processes. One for each core by default.")
    ] = None,
    sweep: Annotated[
        list[str] | None, typer.Option(metavar="KEY=A,B,C", help="Compare values of a setting.")
    ] = None,
    table_minutes: Annotated[int | None, typer.Option(help="The time that the table has.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler.")
    ] = None,
    as_json: AsJson = False,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each run.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a page with plots.")
    ] = None,
    journal: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every event as JSON lines.")
    ] = None,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Let bots play many runs, and report how they pace."""
    from rich.console import Console

    from zero_year.pacing.report import report_lines
    from zero_year.pacing.sheet import write_sheet
    from zero_year.pacing.statistics import summarise
    from zero_year.pacing.study import MOST_RUNS

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    in_range("--runs", runs, 1, MOST_RUNS)
    in_range("--jobs", jobs, 1, MOST_JOBS)
    in_range("--table-minutes", table_minutes, 1, MOST_MINUTES)
    request = _request(around, rulebook, seed, campaign, save, party, expedition)
    study = _ask(around, request, bot or ["careful"], sweep or [])
    if html:
        try:
            from zero_year.pacing.page import render_page
        except ImportError:
            raise Mistake("needs-extra", option="--html", extra="report") from None
    watch_command = partial(request.watch_command, study)
    with ExitStack() as files:
        sheet, page, events = (
            files.enter_context(drafted(path)) if path else None for path in (csv, html, journal)
        )
        results, whole = _collect(
            around,
            study,
            runs or (40 if campaign else 200),
            jobs or os.cpu_count() or 1,
            scheduler,
            events,
        )
        summary = summarise(study, results, table_minutes) | {"interrupted": not whole}
        if sheet:
            write_sheet(sheet, study, results)
        if page:
            page.write(render_page(around.voice, study, results, summary, watch_command))
    if as_json:
        print(json.dumps(summary))
    else:
        console = Console(highlight=False, soft_wrap=True)
        for line in report_lines(around.voice, summary, watch_command):
            around.write(line.plain) if around.plain or around.ascii_only else console.print(line)
    if not whole:
        raise typer.Exit(130)


def _collect(
    around: Surroundings,
    study: "Study",
    runs: int,
    jobs: int,
    scheduler: str | None,
    journal: TextIO | None,
) -> tuple[list[list["Run"]], bool]:
    """The runs of each case, and whether they are all there."""
    from rich.console import Console
    from rich.progress import Progress

    from zero_year.pacing.runner import run_study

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
    except KeyboardInterrupt:
        if not all(results):
            raise Mistake("nothing-finished") from None
        print(around.voice.say("lab-interrupted"), file=sys.stderr)
        return results, False
    return results, True


def watch(
    context: typer.Context,
    rulebook: RulebookName,
    seed: Seed = None,
    campaign: Campaign = False,
    save: From = None,
    party: PartyFile = None,
    expedition: ExpeditionFile = None,
    bot: Annotated[
        str, typer.Option(metavar="NAME", help="careful, reckless, random or idle.")
    ] = "careful",
    run: Annotated[int, typer.Option(help="Which run of the simulation to show.")] = 1,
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
