"""`zero-year check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from zero_year.cli.options import AsJson, Lang, Packs, Settings, Surroundings


def check(
    context: typer.Context,
    pack: Annotated[Path | None, typer.Argument(help="A content pack to check with it.")] = None,
    as_json: AsJson = False,
    lang: Lang = None,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Check the content, count it, and list the settings."""
    from zero_year.campaigns.census import counts, in_force
    from zero_year.campaigns.start import MODES, content_of
    from zero_year.pacing.study import every_setting

    around: Surroundings = context.obj.take(
        lang, settings=settings, packs=[*(packs or ()), *filter(None, [pack])]
    )
    say, contents = around.voice.say, {name: content_of(around.shelf.setup(name)) for name in MODES}
    counted = {name: counts(content) for name, content in contents.items()}
    values = every_setting(*MODES)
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
