"""Shares, percentiles and paired differences, kept so that more runs take no more memory."""

from collections import Counter
from collections.abc import Iterable
from math import ceil, fsum, sqrt
from typing import Any

Z = 1.959964  # for 95%
Figures = dict[str, Any]


def share(hits: int, runs: int) -> Figures:
    """With its Wilson interval, which stays honest near 0 and 1."""
    p, spread = hits / runs, Z * Z / runs
    centre = (p + spread / 2) / (1 + spread)
    half = sqrt(spread * (p * (1 - p) + spread / 4)) / (1 + spread)
    return {
        "share": round(p, 4),
        "low": round(max(0, centre - half), 4),
        "high": round(min(1, centre + half), 4),
    }


def part(hits: int, whole: int) -> float:
    return round(hits / whole, 4) if whole else 0


class Spread:
    """How often each value has come, to two places."""

    def __init__(self, values: Iterable[float] = ()) -> None:
        self.counts = Counter[float]()
        for value in values:
            self.add(value)

    def add(self, value: float) -> None:
        self.counts[round(value, 2)] += 1

    @property
    def size(self) -> int:
        return self.counts.total()

    @property
    def mean(self) -> float:
        return fsum(value * n for value, n in self.counts.items()) / (self.size or 1)

    def at(self, fraction: float) -> float:
        """The least value that covers this fraction of them."""
        wanted = max(1, ceil(fraction * self.size))
        for value in sorted(self.counts):
            if (wanted := wanted - self.counts[value]) <= 0:
                return value
        return 0

    def at_most(self, limit: float) -> int:
        return sum(n for value, n in self.counts.items() if value <= limit)

    def figures(self) -> Figures:
        return {"mean": round(self.mean, 2), "median": self.at(0.5), "p90": self.at(0.9)}

    def paired(self) -> Figures:
        """Of differences between two cases: their mean, and its 95% interval."""
        mean, size = self.mean, self.size
        squares = fsum((value - mean) ** 2 * n for value, n in self.counts.items())
        half = Z * sqrt(squares / (size - 1) / size) if size > 1 else 0
        return {"mean": round(mean, 4), "low": round(mean - half, 4), "high": round(mean + half, 4)}
