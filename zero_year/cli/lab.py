"""`zero-year simulate` and `zero-year watch`."""

import json
from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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
    TableMinutes,
    TableProfile,
    check_runs,
    in_range,
    minutes_given,
)
from zero_year.cli.surroundings import Surroundings
from zero_year.engine.words import Mistake

if TYPE_CHECKING:
    from zero_year.pacing.request import Request
    from zero_year.pacing.run import Run

Campaign = Annotated[bool, typer.Option("--campaign")]
From = Annotated[str | None, typer.Option("--from", metavar="SAVE")]
Parties = Annotated[list[Path] | None, typer.Option("--party", metavar="FILE")]
Expeditions = Annotated[list[Path] | None, typer.Option("--expedition", metavar="FILE")]


def _request(
    around: Surroundings,
    rulebook: str,
    seed: str | None,
    campaign: bool,
    save: str | None,
    parties: Iterable[Path | None],
    expeditions: Iterable[Path | None],
    profile: Path | None = None,
) -> "Request":
    from zero_year.pacing.request import Request
    from zero_year.storage.saves import find_save

    path = None if save is None else find_save(around.folder, save)
    files = tuple(filter(None, parties)), tuple(filter(None, expeditions))
    return Request(rulebook, seed, campaign, path, *files, around.packs, profile)


def simulate(
    context: typer.Context,
    rulebook: RulebookName,
    seed: Seed = None,
    campaign: Campaign = False,
    save: From = None,
    party: Parties = None,
    expedition: Expeditions = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="NAME")] = None,
    runs: int | None = None,
    jobs: int | None = None,
    sweep: Annotated[list[str] | None, typer.Option(metavar="KEY=A,B,C")] = None,
    table_minutes: TableMinutes = None,
    profile: TableProfile = None,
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
    from zero_year.cli.outputs import drafted, refuse_overwriting
    from zero_year.cli.progress import play_all, show, warn_first
    from zero_year.pacing.reports.figures import summarise
    from zero_year.pacing.reports.sheet import Sheet
    from zero_year.pacing.reports.terminal import report_lines
    from zero_year.pacing.study import make_cases
    from zero_year.pacing.tally import Tallies

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    check_runs(runs, jobs)
    limit = minutes_given(around, table_minutes)
    request = _request(
        around, rulebook, seed, campaign, save, party or (), expedition or (), profile
    )
    outputs = {"--csv": csv, "--html": html, "--journal": journal}
    refuse_overwriting(
        outputs, [request.save, profile, *request.parties, *request.expeditions, *around.packs]
    )
    if excel and not csv:
        raise Mistake("excel-needs-csv")
    study, warnings = request.study(make_cases(bot or ["careful"], around.settings, sweep or []))
    warn_first(around, warnings, as_json=as_json)
    if html:
        try:
            from zero_year.pacing.reports.page import render_page
        except ImportError:
            raise Mistake("needs-extra", option="--html", extra="report") from None
    watch_command, tallies = partial(request.watch_command, study), Tallies(study)
    with ExitStack() as files:
        rows, page, events = (
            files.enter_context(drafted(path, around.warn)) if path else None
            for path in outputs.values()
        )
        sheet = Sheet(study, files, around.language if excel else None) if rows else None

        def take(case: int, run: "Run") -> None:
            minutes = tallies.add(case, run)
            if sheet:
                sheet.add(case, run, minutes)
            if events:
                events.writelines(f"{line}\n" for line in run.journal)

        runs = runs or (40 if campaign else 200)
        status = play_all(
            around, study, runs, jobs, take, scheduler=scheduler, journal=bool(events)
        )
        summary = summarise(around.voice, tallies, limit, warnings) | {"interrupted": status != 0}
        if sheet and rows:
            sheet.write(rows)
        if page:
            page.write(render_page(around.voice, tallies, summary, watch_command))
    if as_json:
        print(json.dumps(summary))
    else:
        show(around, report_lines(around.voice, summary, watch_command))
    if status:
        raise typer.Exit(status)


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
    from zero_year.pacing.study import MOST_RUNS, Case

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    in_range("--run", run, 1, MOST_RUNS)
    request = _request(around, rulebook, seed, campaign, save, [party], [expedition])
    study, warnings = request.study([Case(bot, around.settings)])
    around.warn(warnings)
    around.watch(Playthrough(study, study.cases[0], run))
