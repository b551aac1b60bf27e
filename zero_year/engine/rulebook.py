"""The seam between the engine and a set of rules."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeAlias, TypeVar

from attrs import frozen

from zero_year.engine.choices import Action
from zero_year.engine.dice import Dice
from zero_year.engine.setup import Setup, Written
from zero_year.engine.view import View
from zero_year.engine.words import Fact
from zero_year.engine.world import World

W = TypeVar("W", bound=World)
C = TypeVar("C")  # the rulebook's content
A = TypeVar("A")  # an activity, or a thing that is due on the clock

# A system does one short action, and is a generator if it has to ask anything on the way.
System: TypeAlias = Callable[[W, A], Action[None] | None]


def wire(kind: type[A], system: System[W, A]) -> tuple[type, System[W, Any]]:
    """One row of `Rulebook.systems`. It lets mypy check that the system takes that kind."""
    return kind, system


@frozen(kw_only=True, eq=False)
class Rulebook(Generic[W, C]):
    """All that the engine needs from a set of rules."""

    id: str
    packages: tuple[str, ...]  # where its stored classes are defined
    read_content: Callable[[dict[str, Any]], C]
    empty_world: Callable[[C, Dice], W]
    populate: Callable[[W, Dice, Setup, Written], None]
    systems: Mapping[type, System[W, Any]]  # each row is made by `wire`
    view: Callable[[W], View]
    secrets: Callable[[W], Iterable[Fact]]  # what the party does not know, for the sandbox


# A rulebook that was looked up by its name, where only the running game knows which it is.
AnyRulebook: TypeAlias = Rulebook[Any, Any]
