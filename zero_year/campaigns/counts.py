"""What `zero-year check` reports: the content, read in full and counted."""

from collections.abc import Iterable
from typing import Any

from attrs import asdict, fields

from zero_year.campaigns.content import leaves
from zero_year.campaigns.start import content_of
from zero_year.engine.reading import problems_of, refuse
from zero_year.engine.setup import Setup
from zero_year.engine.words import Fact, Mistake


def read_all(setups: Iterable[Setup]) -> dict[str, Any]:
    """The content of each rulebook, or the problems of them all in one list."""
    contents, problems = {}, dict[str, Fact]()
    for setup in setups:
        try:
            contents[setup.rulebook] = content_of(setup)
        except Mistake as mistake:
            if mistake.topic != "bad-content":
                raise
            problems |= {repr(problem): problem for problem in problems_of(mistake)}
    refuse(sorted(problems.values(), key=lambda problem: str(problem.details["where"])))
    return contents


def counts(content: Any) -> dict[str, int]:
    tables = {slot.name: getattr(content, slot.name) for slot in fields(type(content)) if slot.init}
    counted = {name: len(table) for name, table in tables.items() if isinstance(table, dict)}
    # The steps of a landmark are scenes too, but they are counted with their landmark.
    counted["scenes"] -= sum(len(each.steps) for each in tables.get("landmarks", {}).values())
    return counted


def in_force(rulebook: str, content: Any) -> dict[str, object]:
    """Every setting of a rulebook, as its packs and `--set` leave it."""
    return dict(leaves(asdict(content.house), rulebook))
