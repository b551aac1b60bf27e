"""Seeded dice. Everything random in a game goes through one of these."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, product
from math import floor
from random import Random
from typing import Generic, TypeVar

from zero_year.engine.entities import Entity

T = TypeVar("T")
HANDFUL = 4  # dice that are read off one random number
THROWS = [([*product(range(1, 7), repeat=n)], 6.0**n) for n in range(HANDFUL + 1)]


class Weights(Generic[T]):
    """A table of weights, added up once for many draws."""

    __slots__ = ("marks", "things")

    def __init__(self, weights: Mapping[T, float]) -> None:
        self.things, self.marks = [*weights], [*accumulate(weights.values())]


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
        faces: tuple[int, ...] = ()
        random = self._random
        while count > 0:
            throws, ways = THROWS[count if count < HANDFUL else HANDFUL]
            faces += throws[floor(random() * ways)]
            self.drawn += 1
            count -= HANDFUL
        return faces

    def d6(self, rule: str, roller: Entity = 0) -> int:
        return self.roll(1, rule, roller)[0]

    def fraction(self, rule: str) -> float:
        """A number from 0 up to 1, for what a game master would decide behind the screen."""
        self.drawn += 1
        return self._random()

    def chance(self, probability: float, rule: str) -> bool:
        return self.fraction(rule) < probability

    def between(self, low: int, high: int, rule: str) -> int:
        return low + floor(self.fraction(rule) * (high - low + 1))

    def pick(self, things: Sequence[T], rule: str) -> T:
        return things[floor(self.fraction(rule) * len(things))]

    def weighted(self, weights: Mapping[T, float], rule: str) -> T:
        return self.draw(Weights(weights), rule)

    def draw(self, weights: Weights[T], rule: str) -> T:
        marks = weights.marks
        return weights.things[bisect(marks, self.fraction(rule) * marks[-1], 0, len(marks) - 1)]

    def dealt(self, things: Iterable[T], rule: str) -> Iterator[T]:
        """Deal things in random order. It is lazy: only those that are taken cost a draw."""
        deck = list(things)
        while deck:
            yield deck.pop(floor(self.fraction(rule) * len(deck)))

    def shuffled(self, things: Iterable[T], rule: str) -> list[T]:
        return list(self.dealt(things, rule))
