"""`zero-year check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from zero_year.cli.options import AsJson, Lang, Packs, Settings, Surroundings


def check(
    context: typer.Context,
    pack: Annotated[Path | None, typer.Argument()] = None,
    as_json: AsJson = False,
    lang: Lang = None,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Check the content, count it, and list the settings."""
    from attrs import asdict, evolve

    from zero_year.campaigns.content import leaves, refuse_unknown
    from zero_year.campaigns.counts import counts, in_force, read_all
    from zero_year.campaigns.registry import RULEBOOKS
    from zero_year.pacing.bots import habits_of
    from zero_year.pacing.study import Case, every_setting

    around: Surroundings = context.obj.take(
        lang, settings=settings, packs=[*(packs or ()), *filter(None, [pack])]
    )
    say, values, case = (
        around.voice.say,
        every_setting(*RULEBOOKS),
        Case("careful", around.settings),
    )
    refuse_unknown(case.settings, values)
    contents = read_all(
        evolve(around.games.setup(name), settings=case.part(name)) for name in RULEBOOKS
    )
    counted = {name: counts(content) for name, content in contents.items()}
    values.update(leaves(asdict(habits_of(case.bot, case.part("bot"))), "bot"))
    values.update(leaves(asdict(case.minutes), "table"))
    for name, content in contents.items():
        values |= in_force(name, content)
    meanings = {key: say(f"setting-{key.replace('.', '-')}") for key in values}
    if as_json:
        listed = [
            {"key": key, "default": value, "meaning": meanings[key]}
            for key, value in values.items()
        ]
        print(json.dumps({"counts": counted, "settings": listed}))
        return
    if pack is None:
        for key, value in values.items():
            print(f"{key}={str(value).lower()}\n    {meanings[key]}")
        print()
    for name, tables in counted.items():
        print(say("cli-checked", rulebook=say(f"rulebook-{name}")))
        print("  " + ", ".join(f"{table} {count}" for table, count in tables.items()))
