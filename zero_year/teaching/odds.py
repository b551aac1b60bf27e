"""Exact odds, as tables and charts."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import NamedTuple

from zero_year.engine.words import Fact, Mistake
from zero_year.klondike.checks import odds as two_dice
from zero_year.klondike.hazards.distortion import ARMOR_A_DIE
from zero_year.klondike.hazards.fall import fall_harm
from zero_year.klondike.hazards.harm import Harm
from zero_year.text.voice import Voice
from zero_year.zone.checks import odds as pools
from zero_year.zone.checks.pool import Size

MOST_POOL_DICE, MOST_SUMMED_DICE, MOST_METRES, MOST_ARMOR, MOST_TARGET = 30, 12, 1000, 100, 30


class Odds(NamedTuple):
    figures: dict[str, float]  # these are what `--json` prints
    facts: list[Fact]
    chart: dict[int, float]  # the chance of each result
    axis: str  # what the results are
    good_from: int | None = None


def _limit(what: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Mistake("out-of-range", what=what, low=str(low), high=str(high))


def pool_size(attribute: int, skill: int, gear: int, modifier: int = 0) -> Size:
    for what, value in (("ATTRIBUTE", attribute), ("SKILL", skill), ("GEAR", gear)):
        _limit(what, value, 0, MOST_POOL_DICE)
    _limit("--modifier", modifier, -MOST_POOL_DICE, MOST_POOL_DICE)
    return Size(attribute, max(0, skill + modifier), gear, max(0, -skill - modifier))


def pool_odds(size: Size) -> Odds:
    most = size.attribute + size.skill + size.gear
    tail = [1.0, *(pools.success(size, wanted) for wanted in range(1, most + 2))]
    # A die shows a 1 after a push if it did before, or if it was rerolled and came up 1.
    one = 1 / 6 + 4 / 6 / 6
    figures = {
        "success": pools.success(size),
        "success_pushed": pools.success_pushed(size),
        "mean_trauma": size.attribute * one,
        "gear_breaks": 1 - (1 - one) ** size.gear,
    }
    facts = [
        Fact("odds-pool", plain=figures["success"], pushed=figures["success_pushed"]),
        Fact("odds-push", trauma=round(figures["mean_trauma"], 2), gear=figures["gear_breaks"]),
    ]
    return Odds(figures, facts, {n: tail[n] - tail[n + 1] for n in range(most + 1)}, "successes", 1)


def check_odds(target: int, modifier: int = 0, edge: int = 0) -> Odds:
    _limit("TARGET", target, 0, MOST_TARGET)
    _limit("--modifier", modifier, -MOST_TARGET, MOST_TARGET)
    chance = two_dice.success(target, modifier, edge)
    chart = {total + modifier: p for total, p in two_dice.check_totals(edge).items()}
    return Odds(
        {"success": chance},
        [Fact("odds-check", chance=chance, target=target)],
        chart,
        "total",
        target,
    )


def _summed(chances: Mapping[int, float], axis: str, plus: int = 0) -> Odds:
    mean = two_dice.mean(chances, plus)
    return Odds(
        {"mean": mean},
        [Fact("odds-mean", mean=round(mean, 2))],
        {n + plus: p for n, p in chances.items()},
        axis,
    )


def route_odds(dice: int, *, guided: bool) -> Odds:
    _limit("DICE", dice, 1, MOST_SUMMED_DICE)
    return _summed(two_dice.route_hours(dice, guided=guided), "hours")


def fall_odds(metres: int) -> Odds:
    _limit("METRES", metres, 0, MOST_METRES)
    harm = fall_harm(metres)
    odds = _summed(harm.totals, "damage", harm.plus)
    agile = two_dice.mean(harm._replace(drop=1).totals, harm.plus)
    return odds._replace(
        figures=odds.figures | {"mean_with_dexterity": agile},
        facts=[*odds.facts, Fact("odds-agile", mean=round(agile, 2))],
    )


def distortion_odds(dice: int, armor: int) -> Odds:
    _limit("DICE", dice, 1, MOST_SUMMED_DICE)
    _limit("--armor", armor, 0, MOST_ARMOR)
    return _summed(Harm(dice, armor // ARMOR_A_DIE).totals, "damage")


def chart_lines(
    voice: Voice, odds: Odds, width: int, most_rows: int | None = None
) -> Iterator[str]:
    """The likeliest results. Those that count as a success are drawn solid."""
    yield voice.say(f"ui-axis-{odds.axis}")
    top = max(odds.chart.values())
    likeliest = sorted(odds.chart.items(), key=lambda row: -row[1])[:most_rows]
    for result, chance in sorted(likeliest):
        if chance >= 0.0005:
            good = odds.good_from is None or result >= odds.good_from
            bar = ("▇" if good else "░") * ceil(width * chance / top)
            share = voice.say("ui-tenths", n=round(100 * chance, 1))
            yield f"{result:>4} {share:>5}% {bar}".rstrip()
