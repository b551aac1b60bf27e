"""Bringing a survivor into the world."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.components import Identity
from zero_year.expedition.items import create_item
from zero_year.expedition.party import fresh_name, name_of
from zero_year.expedition.trip_events import Joined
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
from zero_year.zone.schema.enums import ATTRIBUTES, COMMON_SKILLS, Attribute, Skill
from zero_year.zone.state.components import Body, Mutant, Rot, Survivor
from zero_year.zone.state.gear import give, in_slot
from zero_year.zone.state.kit import slot_of
from zero_year.zone.state.world import Zone

RULE = "zone.survivor"


def spawn_survivor(world: Zone, name: Name, sheet: Sheet) -> Entity:
    attributes = {attribute: sheet.attributes[attribute] for attribute in ATTRIBUTES}
    body = Body(attributes, attributes.copy(), sheet.skills.copy())
    survivor = Survivor(sheet.origin, sheet.role, trait=sheet.trait, talents=list(sheet.talents))
    who = world.spawn(Identity(name), body, survivor, Rot())
    if world.content.origins[sheet.origin].mutates:
        world.mutants[who] = Mutant(list(sheet.mutations), world.house.mutations.starting_points)
    equip(world, who, sheet.gear)
    return who


def equip(world: Zone, who: Entity, gear: Iterable[str]) -> None:
    for kind in gear:
        item = create_item(world, kind, world.party)
        slot = slot_of(world.content.items[kind])
        if slot and in_slot(world, who, slot) is None:
            give(world, item, who)


@lru_cache(maxsize=64)
def _skill_lots(role: Role) -> list[Skill]:
    """A cached list to draw a role's skills from. Those that suit it are listed more often."""
    suits = (role.skill, *role.favours)
    skills = dict.fromkeys([*COMMON_SKILLS, role.skill])
    return [skill for skill in skills for _ in range(8 if skill in suits else 1)]


@lru_cache(maxsize=64)
def _attribute_lots(role: Role) -> tuple[dict[Attribute, int], list[Attribute]]:
    """A role's least attributes, and a list with an entry for each point that could be added."""
    levels = dict.fromkeys(ATTRIBUTES, WORST_ATTRIBUTE)
    levels[Attribute.STRENGTH], levels[role.attribute] = 3, BEST_ATTRIBUTE
    return levels, [key for key, level in levels.items() for _ in range(role.most(key) - level)]


def _roll_attributes(dice: Dice, role: Role) -> dict[Attribute, int]:
    least, lots = _attribute_lots(role)
    levels = least.copy()
    for attribute in islice(dice.dealt(lots, RULE), ATTRIBUTE_POINTS - sum(least.values())):
        levels[attribute] += 1
    return levels


def _roll_skills(dice: Dice, role: Role) -> dict[Skill, int]:
    levels, lots = dict.fromkeys(COMMON_SKILLS, 0), _skill_lots(role)
    levels[role.skill] = 2
    for _ in range(SKILL_POINTS - 2):
        while levels[skill := dice.pick(lots, RULE)] >= BEST_SKILL:
            lots = [other for other in lots if other is not skill]
        levels[skill] += 1
    return levels


def roll_sheet(content: Content, dice: Dice, role_id: str = "") -> Sheet:
    """A random survivor within the budget, who is good at their role. They have no gear yet."""
    role_id = role_id or dice.pick(list(content.roles), RULE)
    role, origin = content.roles[role_id], dice.pick(list(content.origins), RULE)
    attributes, skills = _roll_attributes(dice, role), _roll_skills(dice, role)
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
    """Put a survivor on the roster with their role's gear, and in a party that is short at home."""
    equip(world, who, world.content.roles[world.survivors[who].role].gear)
    world.ark.roster.append(who)
    if not world.trek.away and len(world.members) < world.house.roster.party:
        world.members.append(who)


def role_name(world: Zone, who: Entity) -> Name:
    survivor = world.survivors[who]
    return named("role", survivor.role) if survivor.role else Name(text=survivor.title)


def welcome(world: Zone, who: Entity) -> None:
    enlist(world, who)
    name, role = name_of(world, who), role_name(world, who)
    world.emit(Joined(name, role))
    world.remember("joined", who=name, role=role)
