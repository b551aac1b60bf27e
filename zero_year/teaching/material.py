"""What lessons, the reference and the sandbox need to know of a rulebook."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from attrs import Factory, frozen

from zero_year.campaigns.registry import RULEBOOKS

C = TypeVar("C")


@frozen(kw_only=True)
class Material(Generic[C]):
    blank_face: int  # what a die shows in a lesson that has not set it
    figures: Callable[[C], dict[str, object]]  # that the reference names, beside the settings
    # The sandbox is an expedition file with one stop.
    stops_field: str  # the list that the stop is in
    empty_stop: Mapping[str, object]
    quiet: Mapping[str, str]  # settings under which nothing turns up but what was asked for
    by_the_book: Mapping[str, str] = Factory(dict)  # settings for the table's rules alone


def material_for(rulebook: str) -> Material[Any]:
    material: Material[Any] = resolve_name(RULEBOOKS[rulebook].teaching)
    return material
