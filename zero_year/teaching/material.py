"""What lessons, the reference and the sandbox need to know of a rulebook."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import Factory, frozen

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.engine.view import Thing
from zero_year.text.voice import Voice

C = TypeVar("C")


class PaperSheet(NamedTuple):
    """One character, as the players' handout prints them."""

    name: str
    calling: str
    tracks: list[tuple[str, int, int]]  # each with its name, what is left of it, and all of it
    skills: list[list[str]]  # a table, with its heading row
    trained: list[str]  # each skill that they have a level in, with that level
    key: str  # what the table of skills counts
    notes: list[str]
    things: list[Thing]


@frozen(kw_only=True)
class Material(Generic[C]):
    blank_face: int  # what a die shows in a lesson that has not set it
    figures: Callable[[C], dict[str, object]]  # that the reference names, beside the settings
    check_rules: tuple[str, str]  # the rolls that a pack's lesson sets: of a check, and of a push
    sheets: Callable[[Voice, Any], list[PaperSheet]]  # of the party in a view
    odds_table: Callable[[Voice, C], list[list[str]]]
    # The sandbox is an expedition file with one stop.
    stops_field: str  # the list that the stop is in
    empty_stop: Mapping[str, object]
    quiet: Mapping[str, str]  # settings under which nothing turns up but what was asked for
    by_the_book: Mapping[str, str] = Factory(dict)  # settings for the table's rules alone


def material_for(rulebook: str) -> Material[Any]:
    material: Material[Any] = resolve_name(RULEBOOKS[rulebook].teaching)
    return material
