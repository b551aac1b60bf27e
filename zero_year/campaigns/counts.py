"""What `zero-year check` reports of the content: its counts, and its settings."""

from typing import Any

from attrs import asdict, fields

from zero_year.campaigns.content import leaves


def counts(content: Any) -> dict[str, int]:
    tables = {slot.name: getattr(content, slot.name) for slot in fields(type(content)) if slot.init}
    counted = {name: len(table) for name, table in tables.items() if isinstance(table, dict)}
    # The steps of a landmark are scenes too, but they are counted with their landmark.
    counted["scenes"] -= sum(len(each.steps) for each in tables.get("landmarks", {}).values())
    return counted


def in_force(rulebook: str, content: Any) -> dict[str, object]:
    """Every setting of a rulebook, as its packs and `--set` leave it."""
    return dict(leaves(asdict(content.house), rulebook))
