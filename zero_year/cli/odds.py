"""`zero-year odds`."""

import json
import secrets
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from zero_year.cli.options import Ascii, AsJson, Lang, PlainMode
from zero_year.cli.surroundings import Surroundings
from zero_year.cli.usage import Command, Group

if TYPE_CHECKING:
    from zero_year.engine.dice import Dice
    from zero_year.engine.events import Record
    from zero_year.teaching.odds import Odds

app = typer.Typer(cls=Group, no_args_is_help=True, rich_markup_mode=None)
# A negative number is then an argument, which is refused with its limit, and not an unknown option.
command = partial(app.command, cls=Command, context_settings={"ignore_unknown_options": True})
Modifier = int
Roll = Annotated[bool, typer.Option("--roll")]
Faces = str | None


def _print(around: Surroundings, odds: "Odds", as_json: bool, *rolls: "Record") -> None:
    from zero_year.teaching.loose_rolls import as_data, meaning
    from zero_year.teaching.odds import chart_lines

    if as_json:
        print(json.dumps({**odds.figures, "chart": odds.chart, "rolls": [*map(as_data, rolls)]}))
        return
    voice, bars = around.voice, 0 if around.plain else 40  # a screen reader would read them out
    lines = [*map(voice.fact, odds.facts), *chart_lines(voice, odds, bars)]
    for record in rolls:
        lines += ["", *filter(None, meaning(voice, record))]
    for line in lines:
        around.write(line)


def _dice(faces: str | None, count: int) -> "Dice":
    from zero_year.engine.dice import Dice
    from zero_year.teaching.loose_rolls import TypedDice, read_faces

    return Dice(secrets.token_hex(8)) if faces is None else TypedDice(read_faces(faces, count))


@command()
def pool(
    context: typer.Context,
    attribute: int,
    skill: int,
    gear: int,
    modifier: Modifier = 0,
    roll: Roll = False,
    faces: Faces = None,
    push: Annotated[bool, typer.Option("--push")] = False,
    push_faces: str | None = None,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
) -> None:
    """A Zone pool."""
    from zero_year.teaching.loose_rolls import push_pool, rerolled, roll_pool
    from zero_year.teaching.odds import pool_odds, pool_size

    around: Surroundings = context.obj.take(lang, None, ascii_only, plain)
    size = pool_size(attribute, skill, gear, modifier)
    push |= push_faces is not None
    rolls = [roll_pool(size, _dice(faces, sum(size)))] if roll or push or faces is not None else []
    if push and (loose := rerolled(rolls[0])):
        rolls.append(push_pool(rolls[0], _dice(push_faces, sum(loose))))
    _print(around, pool_odds(size), as_json, *rolls)


@command()
def check(
    context: typer.Context,
    target: int,
    modifier: Modifier = 0,
    fatigued: Annotated[bool, typer.Option("--fatigued")] = False,
    edge: Annotated[bool, typer.Option("--edge")] = False,
    roll: Roll = False,
    faces: Faces = None,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
) -> None:
    """A Klondike check."""
    from zero_year.teaching.loose_rolls import roll_check
    from zero_year.teaching.odds import check_odds

    around: Surroundings = context.obj.take(lang, None, ascii_only, plain)
    extra = int(edge) - int(fatigued)
    odds = check_odds(target, modifier, extra)
    rolls = (
        [roll_check(target, modifier, extra, _dice(faces, 2 + abs(extra)))]
        if roll or faces is not None
        else []
    )
    _print(around, odds, as_json, *rolls)


@command()
def route(
    context: typer.Context,
    dice: int,
    guided: Annotated[bool, typer.Option("--guided")] = False,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
) -> None:
    """The hours of a route."""
    from zero_year.teaching.odds import route_odds

    _print(
        context.obj.take(lang, None, ascii_only, plain), route_odds(dice, guided=guided), as_json
    )


@command()
def fall(
    context: typer.Context,
    metres: int,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
) -> None:
    """The damage of a fall."""
    from zero_year.teaching.odds import fall_odds

    _print(context.obj.take(lang, None, ascii_only, plain), fall_odds(metres), as_json)


@command()
def distortion(
    context: typer.Context,
    dice: int,
    armor: int = 0,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
) -> None:
    """The damage of a distortion."""
    from zero_year.teaching.odds import distortion_odds

    _print(context.obj.take(lang, None, ascii_only, plain), distortion_odds(dice, armor), as_json)
