"""Exact chances. Each die is independent, so they are all sums of binomials.

They are added with `fsum`, since `sum` rounds differently from Python 3.12 on.
"""

from functools import cache, lru_cache
from math import comb, fsum

from attrs import frozen

from zero_year.zone.checks.pool import Roll, Size

SIX = 1 / 6


@cache
def binomial(dice: int, chance: float = SIX) -> tuple[float, ...]:
    """The chance that exactly 0, 1, 2... of the dice show a given face."""
    return tuple(comb(dice, k) * chance**k * (1 - chance) ** (dice - k) for k in range(dice + 1))


@cache
def at_least(wanted: int, dice: int, against: int = 0) -> float:
    """The chance that `dice` show at least `wanted` more 6s than the dice `against` them."""
    mine = binomial(dice)
    return fsum(
        chance * fsum(mine[max(0, wanted + theirs) :])
        for theirs, chance in enumerate(binomial(against))
    )


@cache
def success(size: Size, wanted: int = 1) -> float:
    return at_least(wanted, size.attribute + size.skill + size.gear, size.negative)


@lru_cache(maxsize=4096)
def success_against(attack: Size, defence: Size) -> float:
    """The chance of a hit when each of the defender's successes cancels one."""
    most = defence.attribute + defence.skill + defence.gear
    holds = [1.0, *(success(defence, wanted) for wanted in range(1, most + 2))]
    return fsum((holds[k] - holds[k + 1]) * success(attack, k + 1) for k in range(most + 1))


@cache
def success_pushed(size: Size) -> float:
    """The chance of success for someone who pushes every failure."""
    hard = size.attribute + size.gear
    total = 0.0
    for hard_sixes, p_hard in enumerate(binomial(hard)):
        # A die that is not a 6 is a 1, and so stuck, one time in five.
        for stuck, p_stuck in enumerate(binomial(hard - hard_sixes, 1 / 5)):
            for skill_sixes, p_skill in enumerate(binomial(size.skill)):
                loose = hard - hard_sixes - stuck + size.skill - skill_sixes
                for cancelled, p_negative in enumerate(binomial(size.negative)):
                    short = 1 - (hard_sixes + skill_sixes - cancelled)
                    then = at_least(short, loose, size.negative - cancelled) if short > 0 else 1
                    total += p_hard * p_stuck * p_skill * p_negative * then
    return total


@frozen
class PushOdds:
    """What pushing the dice on the table would bring."""

    rerolled: int
    success: float
    better: float  # more successes than now
    certain_trauma: int
    trauma: float  # any at all
    broken: float
    gear_harmed: float


def push_odds(roll: Roll) -> PushOdds:
    net = roll.sixes - roll.negative.count(6)
    return _push_odds(roll.loose, net, len(roll.attribute), roll.attribute.count(1), 1 in roll.gear)


@lru_cache(maxsize=4096)
def _push_odds(loose: Size, net: int, points: int, ones: int, gear_harmed: bool) -> PushOdds:
    dice = loose.attribute + loose.skill + loose.gear
    return PushOdds(
        rerolled=sum(loose),
        success=at_least(1 - net, dice, loose.negative),
        better=at_least(max(0, net) + 1 - net, dice, loose.negative),
        certain_trauma=ones,
        trauma=at_least(1 - ones, loose.attribute),
        # There is an attribute die for each point left, so it takes a 1 on every one of them.
        broken=at_least(points - ones, loose.attribute),
        gear_harmed=1.0 if gear_harmed else at_least(1, loose.gear),
    )
