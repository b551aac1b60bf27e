"""`zero-year check`."""

import json

import typer

from zero_year.cli.options import AsJson, Lang, Settings, Surroundings


def check(
    context: typer.Context, as_json: AsJson = False, lang: Lang = None, settings: Settings = None
) -> None:
    """Check the content, and count it."""
    from zero_year.campaigns.census import counts
    from zero_year.campaigns.start import MODES, content_of

    around: Surroundings = context.obj.take(lang, settings=settings)
    counted = {name: counts(content_of(around.setup(name, None, None, None))) for name in MODES}
    if as_json:
        print(json.dumps({"counts": counted}))
        return
    for name, tables in counted.items():
        print(around.voice.say("cli-checked", rulebook=around.voice.say(f"rulebook-{name}")))
        print("  " + ", ".join(f"{table} {count}" for table, count in tables.items()))
