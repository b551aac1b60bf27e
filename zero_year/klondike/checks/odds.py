"""Exact chances, counted over every way that the dice can fall.

They are added with `fsum`, since `sum` rounds differently from Python 3.12 on.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, fsum, prod

CHECK_DICE = 2


@cache
def totals(dice: int, drop_highest: int = 0, drop_lowest: int = 0) -> dict[int, float]:
    """The chance of each sum of the dice that are kept."""
    ways: Counter[int] = Counter()
    for faces in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
        ways[sum(faces[drop_lowest : max(0, dice - drop_highest)])] += orders
    return {total: count / 6**dice for total, count in sorted(ways.items())}


def mean(chances: Mapping[int, float], plus: int = 0) -> float:
    return fsum(max(0, total + plus) * chance for total, chance in chances.items())


def at_least(chances: Mapping[int, float], wanted: int) -> float:
    return fsum(chance for total, chance in chances.items() if total >= wanted)


@lru_cache(maxsize=4096)
def mean_of(dice: int, drop_highest: int = 0, plus: int = 0) -> float:
    return mean(totals(dice, drop_highest), plus)


@lru_cache(maxsize=4096)
def reaching(wanted: int, dice: int, drop_highest: int = 0) -> float:
    return at_least(totals(dice, drop_highest), wanted)


def check_totals(edge: int) -> dict[int, float]:
    """The chance of each total of a check's dice. An edge of 1 is +d6, and −1 is −d6."""
    return totals(CHECK_DICE + abs(edge), edge < 0, edge > 0)


@cache
def success(target: int, modifier: int = 0, edge: int = 0, subtracts: bool = False) -> float:
    if edge and subtracts:  # taking a d6 away is the same as adding one, less 7
        return reaching(target - modifier + (7 if edge < 0 else 0), CHECK_DICE + 1)
    return at_least(check_totals(edge), target - modifier)


def route_hours(dice: int, *, guided: bool) -> dict[int, float]:
    return totals(dice + 1, drop_highest=1) if guided else totals(dice)
