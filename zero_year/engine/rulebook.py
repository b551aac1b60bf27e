"""The seam between the engine and a set of rules."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from attrs import frozen

from zero_year.engine.choices import Action
from zero_year.engine.dice import Dice
from zero_year.engine.setup import Setup
from zero_year.engine.words import Fact, Mistake
from zero_year.engine.world import World

# A system takes the world and an activity or a scheduled thing, and does one short action.
System: TypeAlias = Callable[[Any, Any], Action[None] | None]


@frozen(eq=False)
class Rulebook:
    """All that the engine and the drivers need from a set of rules."""

    id: str
    packages: tuple[str, ...]  # where its stored classes are defined
    read_content: Callable[[dict[str, Any]], Any]
    empty_world: Callable[[Any, Dice], World]
    populate: Callable[[Any, Dice, Setup], None]
    systems: Mapping[type, System]
    view: Callable[[Any], Any]
    secrets: Callable[[Any], Iterable[Fact]]  # what the party does not know, for the sandbox
    # Each takes the content and a file's data, and raises or returns warnings.
    check_party: Callable[[Any, dict[str, Any]], list[Mistake]]
    check_expedition: Callable[[Any, dict[str, Any]], list[Mistake]]
