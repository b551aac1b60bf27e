"""`zero-year encounter`, `calibrate` and `handout`."""

import json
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

AnyRulebook = Annotated[str | None, typer.Argument(metavar="[zone|klondike]")]
Time = Annotated[str | None, typer.Option(metavar="TIME")]
RUNS = 200


def _request(
    around: Surroundings,
    rulebook: str | None,
    seed: str | None,
    party: Path | None,
    expedition: Path | None,
    profile: Path | None,
) -> "Request":
    """With no rulebook named, the files say which it is."""
    from zero_year.campaigns.files import read_toml
    from zero_year.campaigns.written import rulebook_of
    from zero_year.pacing.request import Request

    parties, trips = (tuple(filter(None, [path])) for path in (party, expedition))
    if not (rulebook := rulebook or rulebook_of(map(read_toml, (*trips, *parties)))):
        raise Mistake("which-rulebook")
    return Request(rulebook, seed, False, None, parties, trips, around.packs, profile)


def encounter(
    context: typer.Context,
    rulebook: RulebookName,
    foes: Annotated[list[str], typer.Argument(metavar="FOE[:COUNT]...")],
    party: PartyFile = None,
    expedition: ExpeditionFile = None,
    up_to: int | None = None,
    steps: Annotated[str | None, typer.Option("--range", metavar="RANGE")] = None,
    surprise: Annotated[str | None, typer.Option(metavar="party|foes|none")] = None,
    wounds: int = 0,
    play: Annotated[bool, typer.Option("--play")] = False,
    bot: Annotated[str, typer.Option(metavar="NAME")] = "careful",
    runs: int | None = None,
    jobs: int | None = None,
    seed: Seed = None,
    profile: TableProfile = None,
    as_json: AsJson = False,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Size a fight, by playing it many times."""
    from zero_year.cli.learn import play_in_the_open
    from zero_year.cli.progress import play_all, show, warn_first
    from zero_year.desk.encounter import Fight, fight_lines, summarise_fights, to_be_played
    from zero_year.expedition.files.foes import MOST_FOES
    from zero_year.expedition.files.trips import MOST_WOUNDS
    from zero_year.pacing.study import Case
    from zero_year.pacing.tally import Tallies

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    check_runs(runs, jobs)
    in_range("--up-to", up_to, 1, MOST_FOES)
    in_range("--wounds", wounds, 0, MOST_WOUNDS)
    if play and (up_to or as_json):
        raise Mistake("either-or", one="--play", other="--up-to" if up_to else "--json")
    request = _request(around, rulebook, seed, party, expedition, profile)
    fight = Fight(tuple(foes), up_to, steps, surprise, wounds)
    study, warnings = fight.study(request, Case(bot, around.settings))
    if play:
        around.warn(warnings)
        play_in_the_open(around, *to_be_played(study, 0, seed))
        return
    warn_first(around, warnings, as_json=as_json)
    tallies = Tallies(study)
    status = play_all(around, study, runs or RUNS, jobs, tallies.add)
    summary = summarise_fights(around.voice, tallies, warnings) | {"interrupted": status != 0}
    if as_json:
        print(json.dumps(summary))
    else:
        show(around, fight_lines(around.voice, summary))
    if status:
        raise typer.Exit(status)


def calibrate(
    context: typer.Context,
    rulebook: AnyRulebook = None,
    party: PartyFile = None,
    expedition: ExpeditionFile = None,
    took: Time = None,
    place: Annotated[list[str] | None, typer.Option(metavar="NAME=TIME")] = None,
    fought: Annotated[list[str] | None, typer.Option(metavar="NAME")] = None,
    overhead: Time = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    profile: TableProfile = None,
    runs: int | None = None,
    jobs: int | None = None,
    seed: Seed = None,
    as_json: AsJson = False,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Fit the minutes to your table, from what a real session took."""
    from attrs import evolve

    from zero_year.cli.outputs import drafted, refuse_overwriting
    from zero_year.cli.progress import play_all
    from zero_year.desk import calibration
    from zero_year.pacing.study import Case
    from zero_year.storage.saves import unused

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    check_runs(runs, jobs)
    timings = calibration.Timings.read(took, overhead, place or (), fought or ())
    path = out or unused(Path(), "table", ".toml")
    title = calibration.profile_name(path.stem if name is None else name)
    refuse_overwriting({"--out": path}, [party, expedition, profile, *around.packs])
    request = _request(around, rulebook, seed, party, expedition, profile)
    study, warnings = request.study([Case("careful", around.settings)])
    case = timings.case_among(study.cases)
    around.warn(warnings)
    sample = calibration.Sample(case, study.rates_of(case))
    with drafted(path, around.warn) as file:
        one_way = evolve(study, cases=(case,))
        if status := play_all(around, one_way, runs or RUNS, jobs, lambda _, run: sample.add(run)):
            raise typer.Exit(status)
        fitted = calibration.calibrate(timings, sample)
        file.write(calibration.profile_text(title, fitted))
    if as_json:
        print(
            json.dumps(
                {"path": str(path), "name": title, "paces": fitted.paces, "table": fitted.settings}
            )
        )
        return
    for line in calibration.lines_of(around.voice.for_game(study.setup_of(case, 1)), fitted):
        around.write(line)
    around.write(around.voice.say("desk-profile-written", path=str(path)))


def handout(
    context: typer.Context,
    rulebook: AnyRulebook = None,
    party: PartyFile = None,
    expedition: ExpeditionFile = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
    table_minutes: TableMinutes = None,
    profile: TableProfile = None,
    runs: int | None = None,
    jobs: int | None = None,
    seed: Seed = None,
    lang: Lang = None,
    saves: Saves = None,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Write pages to print: the game master's, and the players'."""
    from zero_year.cli.outputs import make_folder
    from zero_year.cli.progress import play_all
    from zero_year.desk.handout import masters_pages, players_pages
    from zero_year.pacing.reports.figures import summarise
    from zero_year.pacing.study import Case
    from zero_year.pacing.tally import Tallies
    from zero_year.storage.saves import unused, write_file

    around: Surroundings = context.obj.take(lang, saves, False, plain, settings, packs)
    check_runs(runs, jobs)
    limit, voice = minutes_given(around, table_minutes), around.voice
    request = _request(around, rulebook, seed, party, expedition, profile)
    study, warnings = request.study([Case("careful", around.settings)])
    around.warn(warnings)
    folder, setup = make_folder(out or Path()), study.setup_of(study.cases[0], 1)
    summary = {"cases": [], "warnings": [voice.warning(oddity) for oddity in warnings]}
    if expedition:
        tallies = Tallies(study)
        if status := play_all(around, study, runs or RUNS, jobs, tallies.add):
            raise typer.Exit(status)
        summary = summarise(voice, tallies, limit, warnings)
    pages = {
        "gm": masters_pages(voice, setup, study.cases[0].trip, summary),
        "players": players_pages(voice, setup),
    }
    for reader, page in pages.items():
        print(write_file(unused(folder, f"{request.rulebook}-{reader}", ".html"), page))
