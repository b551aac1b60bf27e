"""`zero-year check` and `zero-year list`."""

import json
from itertools import groupby
from pathlib import Path
from textwrap import fill
from typing import Annotated

import typer

from zero_year.cli.options import Ascii, AsJson, Lang, Packs, RulebookName, Settings
from zero_year.cli.surroundings import Surroundings


def check(
    context: typer.Context,
    files: Annotated[list[Path] | None, typer.Argument(metavar="[FILE...]")] = None,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Say what some files are understood to mean. With none, list the settings."""
    from attrs import asdict

    from zero_year.campaigns.content import leaves
    from zero_year.campaigns.counts import counts, in_force
    from zero_year.campaigns.registry import RULEBOOKS
    from zero_year.campaigns.start import content_of
    from zero_year.desk.checking import check_files
    from zero_year.pacing.bots import habits_of
    from zero_year.pacing.minutes import Rates
    from zero_year.pacing.study import Case, every_setting

    around: Surroundings = context.obj.take(lang, None, ascii_only, settings=settings, packs=packs)
    say, values, case = (
        around.voice.say,
        every_setting(*RULEBOOKS),
        Case("careful", around.settings),
    )
    checked = check_files(around.voice, files or (), around.packs, case.settings)
    around.warn(checked.warnings)
    contents = {name: content_of(setup) for name, setup in checked.setups.items()}
    counted = {name: counts(content) for name, content in contents.items()}
    values.update(leaves(asdict(habits_of(case.bot, case.part("bot"))), "bot"))
    values.update(leaves(asdict(Rates(case.part("table")).minutes), "table"))
    for name, content in contents.items():
        values |= in_force(name, content)
    meanings = {key: say(f"setting-{key.replace('.', '-')}") for key in values}
    if as_json:
        listed = [
            {"key": key, "default": value, "meaning": meanings[key]}
            for key, value in values.items()
        ]
        print(
            json.dumps(
                {
                    "counts": counted,
                    "settings": listed,
                    "files": checked.files,
                    "warnings": around.warnings,
                }
            )
        )
        return
    for key, value in {} if files else values.items():
        print(f"{key}={str(value).lower()}\n    {meanings[key]}")
    for file in checked.files:
        rulebook = say(f"rulebook-{file['rulebook']}") if file["rulebook"] else ""
        around.write(say("desk-file", path=file["path"], kind=file["kind"], rulebook=rulebook))
        for line in file["understood"]:
            around.write(
                fill(
                    line,
                    79,
                    initial_indent="  ",
                    subsequent_indent=" " * 6,
                    break_long_words=False,
                    break_on_hyphens=False,
                )
            )
    if not files or any(file["kind"] == "pack" for file in checked.files):
        print()
        for name, tables in counted.items():
            print(say("cli-checked", rulebook=say(f"rulebook-{name}")))
            if not files:
                print("  " + ", ".join(f"{table} {count}" for table, count in tables.items()))


def list_names(
    context: typer.Context,
    rulebook: RulebookName,
    kind: Annotated[str | None, typer.Argument()] = None,
    as_json: AsJson = False,
    lang: Lang = None,
    packs: Packs = None,
) -> None:
    """List the ids and names that files can use."""
    from zero_year.campaigns.start import check_setup
    from zero_year.desk.entries import listed_entries

    around: Surroundings = context.obj.take(lang, packs=packs)
    setup = around.games.setup(rulebook)
    around.warn(check_setup(setup))
    entries = list(listed_entries(around.voice.for_game(setup), setup, kind))
    if as_json:
        print(json.dumps(entries))
        return
    for heading, alike in groupby(entries, lambda entry: entry["kind"]):
        print(f"[{heading}]")
        for entry in alike:
            print(f"  {entry['id']:<24} {entry['name']}")
