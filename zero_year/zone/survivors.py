"""Bringing a survivor into the world."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.components import Identity
from zero_year.expedition.items import create_item
from zero_year.expedition.party import fresh_name
from zero_year.zone.components import Body, Mutant, Rot, Survivor
from zero_year.zone.gear import give
from zero_year.zone.kit import slot_of
from zero_year.zone.schema.beings import (
    ATTRIBUTE_POINTS,
    BEST_ATTRIBUTE,
    BEST_SKILL,
    SKILL_POINTS,
    WORST_ATTRIBUTE,
    Role,
    Sheet,
)
from zero_year.zone.schema.content import Content
from zero_year.zone.terms import ATTRIBUTES, COMMON_SKILLS, STRENGTH, Skill
from zero_year.zone.world import Zone

RULE = "zone.survivor"
T = TypeVar("T")


def spawn_survivor(world: Zone, name: Name, sheet: Sheet) -> Entity:
    attributes = {attribute: sheet.attributes[attribute] for attribute in ATTRIBUTES}
    body = Body(attributes, attributes.copy(), sheet.skills.copy())
    who = world.spawn(Identity(name), body, Survivor(sheet.origin, sheet.role), Rot())
    if world.content.origins[sheet.origin].mutates:
        world.mutants[who] = Mutant(list(sheet.mutations), world.house.mutations.starting_points)
    equip(world, who, sheet.gear)
    return who


def equip(world: Zone, who: Entity, gear: Iterable[str]) -> None:
    for kind in gear:
        item = create_item(world, kind, world.party)
        if slot_of(world.content.items[kind]):
            give(world, item, who)


@lru_cache(maxsize=64)
def _leanings(role: Role) -> list[Skill]:
    """Lots to draw skills by. There are more of those that suit the role."""
    suits = (role.skill, *role.favours)
    skills = dict.fromkeys([*COMMON_SKILLS, role.skill])
    return [skill for skill in skills for _ in range(8 if skill in suits else 1)]


def _spend(
    dice: Dice, levels: dict[T, int], points: int, lots: Sequence[T], limits: dict[T, int]
) -> None:
    """Raise random levels until they add up to `points`."""
    for _ in range(points - sum(levels.values())):
        while levels[key := dice.pick(lots, RULE)] >= limits[key]:
            lots = [other for other in lots if other is not key]
        levels[key] += 1


def roll_sheet(content: Content, dice: Dice, role_id: str = "") -> Sheet:
    """A random survivor within the budget, who is good at their role. They have no gear yet."""
    role_id = role_id or dice.pick(list(content.roles), RULE)
    role, origin = content.roles[role_id], dice.pick(list(content.origins), RULE)
    attributes = dict.fromkeys(ATTRIBUTES, WORST_ATTRIBUTE)
    attributes[STRENGTH], attributes[role.attribute] = 3, BEST_ATTRIBUTE
    limits = {attribute: role.most(attribute) for attribute in ATTRIBUTES}
    _spend(dice, attributes, ATTRIBUTE_POINTS, ATTRIBUTES, limits)
    skills = dict.fromkeys(COMMON_SKILLS, 0)
    skills[role.skill] = 2
    _spend(dice, skills, SKILL_POINTS, _leanings(role), dict.fromkeys(skills, BEST_SKILL))
    mutations = (
        [dice.pick(list(content.mutations), RULE)] if content.origins[origin].mutates else []
    )
    return Sheet(
        origin=origin,
        role=role_id,
        attributes=attributes,
        skills=skills,
        mutations=tuple(mutations),
    )


def spawn_stranger(world: Zone, dice: Dice) -> Entity:
    """A random survivor, of a role that the Ark has least of."""
    have = dict.fromkeys(world.content.roles, 0)
    for who in world.ark.roster + world.ark.recruits:
        if (role := world.survivors[who].role) in have:
            have[role] += 1
    least = min(have.values())
    role = dice.pick([role for role, count in have.items() if count == least], RULE)
    return spawn_survivor(world, fresh_name(world, dice), roll_sheet(world.content, dice, role))


def enlist(world: Zone, who: Entity) -> None:
    """Onto the roster with the gear of their role, and into the party if it is home and short."""
    equip(world, who, world.content.roles[world.survivors[who].role].gear)
    world.ark.roster.append(who)
    if not world.trek.away and len(world.members) < world.house.roster.party:
        world.members.append(who)


def role_name(world: Zone, who: Entity) -> Name:
    survivor = world.survivors[who]
    return named("role", survivor.role) if survivor.role else Name(text=survivor.title)
