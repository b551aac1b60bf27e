"""What the lab needs to know of a rulebook, to measure a game of it."""

from collections.abc import Callable, Mapping, Set
from functools import cache
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from attrs import Factory, frozen

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.engine.events import Event
from zero_year.engine.view import View
from zero_year.pacing.run import Run

V = TypeVar("V", bound=View)
C = TypeVar("C")


@frozen(kw_only=True)
class Measures(Generic[V, C]):
    # The events that the table's log heeds, each with the word that `TableLog` knows it by.
    at_the_table: Mapping[type[Event], str]
    together: Set[str] = Factory(frozenset)  # the rules whose checks everybody rolls at once
    felt: Set[type[Event]]  # the events of a trip that may change the party's health or exposure
    noted: Mapping[type[Event], Callable[[Run, Any], None]]  # each adds its event to a run
    doing: Callable[[object], str]  # where the time goes while this is the top activity
    is_well: Callable[[V], bool]
    # The hour of the day's meal, and what one person needs at it.
    daily: Callable[[C], tuple[int, dict[str, int]]]
    # The event by which supplies can be spoilt, stolen or paid away, and the food and water in it.
    loss: type[Event]
    lost: Callable[[C, Any], dict[str, int]]
    stock: Callable[[V], dict[str, int]]  # its food and water
    depth: Callable[[V], int]  # which place of a trip from a file the party is at, from 1
    # The site that the party is at, and how many of its rooms and kinds of hazard it has seen.
    site: Callable[[V], tuple[int, int, int]] = lambda view: (0, 0, 0)
    patients: Callable[[V], int] = lambda view: 0  # who need more than rest
    treatment_days: int = 0


@cache
def measures_for(rulebook: str) -> Measures[Any, Any]:
    measures: Measures[Any, Any] = resolve_name(RULEBOOKS[rulebook].measures)
    return measures
