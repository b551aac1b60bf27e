"""Lasting bonuses, as facts for the player."""

from collections.abc import Iterator

from zero_year.engine.words import Fact
from zero_year.zone.schema.enums import HINDRANCES
from zero_year.zone.schema.things import Bonuses


def describe_bonuses(bonuses: Bonuses) -> Iterator[Fact]:
    for perk in bonuses.perks:
        yield Fact("perk", perk=perk)
    for skill, dice in bonuses.skills.items():
        yield Fact("skill-bonus", skill=skill, dice=dice)
    for bonus in ("armor", "rot_protection", "initiative", "carry", "warm"):
        if amount := getattr(bonuses, bonus):
            yield Fact(f"trait-{bonus}", amount=amount)


def is_hindrance(bonuses: Bonuses) -> bool:
    numbers = (*bonuses.skills.values(), bonuses.initiative, bonuses.carry)
    return min(numbers) < 0 or any(perk in HINDRANCES for perk in bonuses.perks)
