"""Seeded dice. Everything random in a game goes through one of these."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from zero_year.engine.entities import Entity

T = TypeVar("T")


class Dice:
    """A stream of rolls, fixed by a text seed and the count of numbers drawn so far.

    Only `Random.random` is used, because it alone is stable across Python versions. Each roll
    names its rule and its roller, so that a replacement can set particular dice.
    """

    def __init__(self, seed: str, drawn: int = 0) -> None:
        self.seed = seed
        self.drawn = drawn
        self._random = Random(seed).random
        for _ in range(drawn):
            self._random()

    def roll(self, count: int, rule: str, roller: Entity = 0) -> tuple[int, ...]:
        self.drawn += count
        random = self._random
        return tuple([int(random() * 6) + 1 for _ in range(count)])

    def d6(self, rule: str, roller: Entity = 0) -> int:
        return self.roll(1, rule, roller)[0]

    def fraction(self, rule: str) -> float:
        """A number from 0 up to 1, for what a game master would decide behind the screen."""
        self.drawn += 1
        return self._random()

    def chance(self, probability: float, rule: str) -> bool:
        return self.fraction(rule) < probability

    def between(self, low: int, high: int, rule: str) -> int:
        return low + int(self.fraction(rule) * (high - low + 1))

    def pick(self, things: Sequence[T], rule: str) -> T:
        return things[self.between(0, len(things) - 1, rule)]

    def weighted(self, weights: Mapping[T, float], rule: str) -> T:
        mark = self.fraction(rule) * sum(weights.values())
        for thing, weight in weights.items():
            mark -= weight
            if mark < 0:
                return thing
        return max(weights, key=weights.__getitem__)  # rounding left a sliver over

    def shuffled(self, things: Sequence[T], rule: str) -> list[T]:
        return sorted(things, key=lambda _: self.fraction(rule))
