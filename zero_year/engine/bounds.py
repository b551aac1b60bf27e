"""Fields of content that take only some values. `reading` enforces them."""

from collections.abc import Callable, Mapping
from typing import Any
from unicodedata import east_asian_width

from attrs import field

from zero_year.engine.words import Detail

RULE = "rule"  # the key in a field's metadata


class Invalid(ValueError):
    """A value that a field does not take. The topic names the message that says why."""

    def __init__(self, topic: str, /, **details: Detail) -> None:
        super().__init__(topic, details)
        self.topic, self.details = topic, details


def checked(rule: Callable[[Any], None], **default: Any) -> Any:
    return field(metadata={RULE: rule}, **default)


def within(low: float, high: float, **default: Any) -> Any:
    """A field whose number, or each number in whose table, must be from `low` to `high`."""

    def rule(value: Any) -> None:
        numbers = value.values() if isinstance(value, Mapping) else [value]
        if not all(low <= number <= high for number in numbers):
            raise Invalid("problem-range", low=str(low), high=str(high))

    return checked(rule, **default)


def probability(**default: Any) -> Any:
    return within(0, 1, **default)


def span(low: int, high: int, **default: Any) -> Any:
    """A field that is a pair of the least and the most, as in `count = [2, 3]`."""

    def rule(pair: tuple[int, int]) -> None:
        if not low <= pair[0] <= pair[1] <= high:
            raise Invalid("problem-span", low=low, high=high)

    return checked(rule, **default)


def one_cell(text: str) -> None:
    """Refuse a glyph that would not fill exactly one cell of a map."""
    if len(text) != 1 or text < "!" or not text.isprintable() or east_asian_width(text) in "WF":
        raise Invalid("problem-glyph")
