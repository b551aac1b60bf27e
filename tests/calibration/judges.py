"""Compares what was shown with what happened.

A judge takes a fact's details and its sequel, and yields pairs of the two. It yields nothing
where something that no forecast could know of got in the way.
"""

from collections import defaultdict
from collections.abc import Callable
from math import fsum, sqrt
from typing import NamedTuple

from tests.calibration.sequels import flattened

# About a thousand comparisons are made, and an honest one must hardly ever fail by luck.
DEVIATIONS = 4


class Pair(NamedTuple):
    shown: object
    happened: object
    answer: str
    beside: tuple[str, ...] = ()  # the topics of the option's facts


def exact(pairs):
    return [pair for pair in pairs if pair.shown != pair.happened]


def chance(pairs):
    """A certainty must hold. So must the rate: in all, in each group, and at each level."""
    faults = [pair for pair in pairs if abs(pair.shown - pair.happened) > 1 - 1e-9]
    groups = _groups(pairs)
    for pair in pairs:
        groups[f"near {round(pair.shown * 4) / 4:.0%}"].append(pair)
    for name, group in groups.items():
        spread = sqrt(max(0, fsum(pair.shown * (1 - pair.shown) for pair in group)))
        faults += _drift(name, group, DEVIATIONS * spread + 1)
    return faults


def mean(rounding=0.0, share=0.0):
    """For a figure that is shown rounded, or as a rough one, give or take a share of it."""

    def compare(pairs):
        faults = []
        for name, group in _groups(pairs).items():
            errors = [pair.happened - pair.shown for pair in group]
            bias = fsum(errors) / len(group)
            spread = sqrt(fsum((error - bias) ** 2 for error in errors))
            slack = fsum(rounding + share * pair.shown for pair in group)
            if len(group) >= 20 or name == "all":  # a few say little about their own spread
                faults += _drift(name, group, DEVIATIONS * spread + slack)
        return faults

    return compare


def _groups(pairs):
    """By answer, and by what else was shown, so that a rare case is not lost among the rest."""
    groups = defaultdict(list, all=pairs)
    for pair in pairs:
        for name in (pair.answer, *pair.beside):
            groups[name].append(pair)
    return groups


def _drift(name, group, allowed):
    shown, happened = (fsum(column) for column in list(zip(*group, strict=True))[:2])
    if abs(shown - happened) > allowed + 1e-9:
        size = len(group)
        yield f"{name}: {shown / size:.3f} shown and {happened / size:.3f} found, in {size}"


class Judge(NamedTuple):
    topics: tuple[str, ...]
    compare: Callable
    pairs: Callable

    @property
    def name(self):
        return self.pairs.__name__


class Bench(list):
    """One rulebook's judges. `holds` says whether the branch that a fact is about was taken."""

    def __init__(self, holds, judges=()):
        super().__init__(judges)
        self.holds = holds

    def judge(self, compare, *topics):
        return lambda pairs: self.append(Judge(topics, compare, pairs))

    def hear(self, sequels):
        """Every pair, by judge and topic."""
        heard, by_topic = defaultdict(list), defaultdict(list)
        for judge in self:
            for topic in judge.topics:
                by_topic[topic].append(judge)
        for then in sequels:
            beside = tuple({fact.topic: None for fact in then.step.facts})
            for fact, failed in flattened(then.step.facts):
                if by_topic[fact.topic] and self.holds(fact, failed, then):
                    for judge in by_topic[fact.topic]:
                        heard[judge.name, fact.topic] += (
                            Pair(*pair, then.step.answer, beside)
                            for pair in judge.pairs(fact.details, then)
                        )
        return heard
