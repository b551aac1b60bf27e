from typing import Literal

import pytest
from attrs import Factory, frozen

from zero_year.engine.bounds import checked, one_cell, span, within
from zero_year.engine.reading import MOST_PROBLEMS, strict_converter, structure
from zero_year.engine.words import Fact, Mistake


@frozen
class Part:
    bonus: dict[str, int] = within(-2, 2, factory=dict)


@frozen
class Entry:
    count: int = within(1, 9)
    hard: bool = False
    mood: Literal["calm", "wild"] = "calm"
    tags: tuple[str, ...] = ()
    pack: tuple[int, int] = span(1, 8, default=(1, 1))
    glyph: str = checked(one_cell, default="x")
    share: float = within(0, 1, default=0)
    part: Part = Factory(Part)


def problems(raw):
    with pytest.raises(Mistake) as refused:
        structure(strict_converter(), raw, Entry)
    return [(fact.topic, fact.details) for fact in refused.value.details["problems"]]


def test_a_table_that_fits_becomes_its_class():
    assert structure(strict_converter(), {"count": 2, "share": 1}, Entry) == Entry(2, share=1.0)


def test_a_missing_field_is_named():
    assert problems({}) == [("problem-missing", {"where": "count"})]


@pytest.mark.parametrize(
    ("raw", "topic", "details"),
    [
        ({"count": 2.5}, "type", {"where": "count", "kind": "int"}),
        ({"count": "2"}, "type", {"where": "count", "kind": "int"}),
        ({"count": True}, "type", {"where": "count", "kind": "int"}),
        ({"count": 0}, "range", {"where": "count", "low": "1", "high": "9"}),
        ({"share": float("nan")}, "range", {"where": "share", "low": "0", "high": "1"}),
        ({"hard": "no"}, "type", {"where": "hard", "kind": "bool"}),
        ({"hrad": True}, "field", {"where": "hrad", "hint": Fact("hint-nearest", nearest="hard")}),
        (
            {"mood": "WILD"},
            "unknown",
            {"where": "mood", "value": "WILD", "hint": Fact("hint-nearest", nearest="wild")},
        ),
        ({"tags": "red"}, "type", {"where": "tags", "kind": "list"}),
        ({"tags": ["red", 2]}, "type", {"where": "tags.2", "kind": "str"}),
        ({"tags": ["red"] * 201}, "too-many", {"where": "tags", "limit": 200}),
        ({"pack": [3]}, "length", {"where": "pack", "length": 2}),
        ({"pack": [3, 2]}, "span", {"where": "pack", "low": 1, "high": 8}),
        ({"glyph": ""}, "glyph", {"where": "glyph"}),
        ({"glyph": "犬"}, "glyph", {"where": "glyph"}),
        ({"part": 3}, "type", {"where": "part", "kind": "dict"}),
        ({"part": {"bonus": {"a": 3}}}, "range", {"where": "part.bonus", "low": "-2", "high": "2"}),
    ],
)
def test_what_does_not_fit_is_a_mistake_that_names_the_field(raw, topic, details):
    assert repr(problems({"count": 1} | raw)) == repr([(f"problem-{topic}", details)])


def test_one_mistake_does_not_hide_the_next():
    found = problems({"count": 0, "hard": 1, "share": 2, "tgas": []})
    assert [details["where"] for _, details in found] == ["count", "hard", "share", "tgas"]


def test_the_list_of_problems_has_an_end():
    assert len(problems({f"key{n}": 1 for n in range(100)})) == MOST_PROBLEMS
