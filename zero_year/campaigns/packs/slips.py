"""What a pack's entry may say that is sound, and is still hardly what its writer meant."""

from collections.abc import Iterator
from typing import Any

from zero_year.expedition.files.kinds import Table

PAYMENTS = ("stock", "goods", "money")


def _tables_in(value: Any) -> list[Table]:
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def likely_slips(entry: Table, *, is_new: bool, is_brief: bool) -> Iterator[tuple[str, str]]:
    """Each one's topic and field. The schema has yet to see the entry, so any type may be wrong."""
    if is_new and entry.get("bonus") and not (entry.get("skills") or "weapon" in entry):
        yield "idle-bonus", "bonus"
    for weapon in _tables_in([entry.get("weapon")]) if is_new and is_brief else ():
        if weapon.get("ammo") not in (None, "", "none") and "reach" not in weapon:
            yield "no-reach", "reach"
    approaches = entry.get("approaches")
    for key, approach in approaches.items() if isinstance(approaches, dict) else ():
        for effect in _tables_in(approach.get("price")):
            amount = effect.get("amount")
            if effect.get("do") in PAYMENTS and isinstance(amount, int) and amount > 0:
                yield "price-pays", f"approaches.{key}.price"
