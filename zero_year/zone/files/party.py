"""Reads a party file into survivors, and writes a party out as one."""

from itertools import chain
from typing import Any

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name
from zero_year.expedition.files.forms import Form
from zero_year.expedition.files.people import (
    people_in,
    read_calling,
    read_name,
    read_skills,
    skills_written,
)
from zero_year.expedition.files.trips import LONGEST_TITLE
from zero_year.expedition.files.vocabulary import as_id
from zero_year.expedition.items import create_item, held_by
from zero_year.expedition.party import name_of
from zero_year.zone.body.trauma import suffer
from zero_year.zone.schema.beings import (
    ATTRIBUTE_POINTS,
    BEST_KEY_ATTRIBUTE,
    BEST_SKILL,
    SKILL_POINTS,
    Sheet,
)
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.enums import ROLE_SKILLS, Attribute, Cause, Skill
from zero_year.zone.state.components import Mutant
from zero_year.zone.state.survivors import spawn_survivor
from zero_year.zone.state.world import Zone

MOST = 12  # of an attribute or a skill
MOST_TALENTS = 2
MOST_ROT = MOST_LEVEL = MOST_EXPERIENCE = 100


@frozen
class Person:
    name: Name
    sheet: Sheet
    title: str
    foreign: tuple[str, ...]
    trauma: dict[Attribute, int]
    rot: int
    points: int
    experience: int
    unruled: list[str]  # gear and skills that the game has no rules for


@frozen
class PartyFile:
    level: int
    pack: list[str]
    unruled: list[str]
    people: list[Person]


def read_party(content: Content, form: Form) -> PartyFile:
    form.for_rulebook("zone")
    form.text("name", "", LONGEST_TITLE)
    level = form.number("ark_level", 0, MOST_LEVEL, content.house.ark.level)
    pack, unruled = form.some_of("pack", "item", content.items)
    people = [_read_survivor(content, one) for one in people_in(form, "survivors")]
    if not form.reading.problems and (over := _slots_over(content, pack, people)) > 0:
        form.warn("over-slots", "pack, gear", over=over)
    form.ignore("in-the-trip", "supplies")
    form.done()
    return PartyFile(level, pack, unruled, people)


def _slots_over(content: Content, pack: list[str], people: list[Person]) -> int:
    """How many slots too many the party has, if every bag counts, understood or not."""
    sheets = [written.sheet for written in people]
    things = [content.items[key] for key in chain(pack, *(sheet.gear for sheet in sheets))]
    room = sum(
        content.house.load.slots_per_strength * sheet.attributes[Attribute.STRENGTH]
        + content.origins[sheet.origin].traits.carry
        for sheet in sheets
    )
    return sum(kind.slots - kind.traits.carry for kind in things) - room


def _read_survivor(content: Content, form: Form) -> Person:
    name, origin = read_name(form), form.one_of("origin", "origin", content.origins)
    role, title = read_calling(form, "role", content.roles)
    full = form.table("attributes").by_name("attribute", list(Attribute))
    hurt = form.table("trauma").by_name("trauma", list(Attribute))
    mistakes = len(form.reading.problems)
    attributes = {key: full.number(key, 1, MOST) for key in Attribute}
    most = attributes if len(form.reading.problems) == mistakes else dict.fromkeys(Attribute, MOST)
    trauma = {key: hurt.number(key, 0, most[key], 0) for key in Attribute}
    skills, unruled_skills = _read_skills(form, content.roles[role].skill if role else None)
    for field, values, points, best in (
        ("attributes", attributes.values(), ATTRIBUTE_POINTS, BEST_KEY_ATTRIBUTE),
        ("skills", skills.values(), SKILL_POINTS, BEST_SKILL),
    ):
        if sum(values) > points or max(values, default=0) > best:
            form.warn("over-budget", field, total=sum(values), points=points, best=best)
    mutations, foreign = form.some_of("mutations", "mutation", content.mutations)
    points = form.number("mutation_points", 0, content.house.mutations.most_points, 0)
    if (mutations or foreign or points) and origin and not content.origins[origin].mutates:
        form.refuse("not-a-mutant", "mutations" if mutations or foreign else "mutation_points")
    talents = tuple(dict.fromkeys(form.some_of("talents", "talent", content.talents)[0]))
    traits = form.some_of("trait", "trait", content.traits)[0]
    for field, given, limit in (("talents", talents, MOST_TALENTS), ("trait", traits, 1)):
        if len(given) > limit:
            form.refuse("too-many", field, limit=limit)
    gear, unruled = form.some_of("gear", "item", content.items)
    sheet = Sheet(
        trait="".join(traits),
        talents=talents,
        origin=origin,
        role=role,
        attributes=attributes,
        skills=skills,
        mutations=tuple(dict.fromkeys(mutations)),
        gear=tuple(gear),
    )
    unruled += unruled_skills
    rot = form.number("rot", 0, MOST_ROT, 0)
    experience = form.number("experience", 0, MOST_EXPERIENCE, 0)
    form.done()
    return Person(
        name, sheet, "" if role else title, tuple(foreign), trauma, rot, points, experience, unruled
    )


def _read_skills(form: Form, own: Skill | None) -> tuple[dict[Skill, int], list[str]]:
    """The published game's skill Scout is our Notice, but a scout may well mean Scouting by it."""
    written = skills_written(form)
    for name in [name for name in written if as_id(name) == "scout"]:
        has_it = any(form.vocabulary.find("skill", other, [Skill.SCOUTING]) for other in written)
        meant = Skill.SCOUTING if own is Skill.SCOUTING and not has_it else Skill.NOTICE
        form.note("scout", f"skills.{name}", skill=meant)
        written[f"{meant} ({name})"] = written.pop(name)
    levels, unruled = read_skills(form, written, list(Skill), MOST)
    return ({own: 0} if own else {}) | {Skill(key): level for key, level in levels.items()}, unruled


def spawn_party(world: Zone, party: PartyFile) -> None:
    world.ark.level, world.ark.largest_party = party.level, len(party.people)
    for written in party.people:
        who = spawn_survivor(world, written.name, written.sheet)
        world.members.append(who)
        world.ark.roster.append(who)
        survivor, body = world.survivors[who], world.bodies[who]
        survivor.title, survivor.experience = written.title, written.experience
        world.rots[who].points = written.rot
        if mutant := world.mutants.get(who):
            mutant.points, mutant.foreign = written.points, list(written.foreign)
        for attribute, amount in written.trauma.items():
            if amount < body.full[attribute]:
                body.now[attribute] -= amount
            else:
                suffer(world, who, attribute, amount, Cause.HAZARD)
    for kind in party.pack:
        create_item(world, kind, world.party)


def write_party(world: Zone) -> dict[str, Any]:
    """The party file's data. Names are left as `Name`, since only a driver knows the language."""
    return {
        "rulebook": "zone",
        "ark_level": world.ark.level,
        "pack": _kinds(world, world.party),
        "survivors": [_write_survivor(world, who) for who in world.members],
    }


def _kinds(world: Zone, holder: Entity) -> list[str]:
    return [world.items[item].kind for item in held_by(world, holder)]


def _write_survivor(world: Zone, who: Entity) -> dict[str, Any]:
    survivor, body = world.survivors[who], world.bodies[who]
    mutant = world.mutants.get(who) or Mutant([])
    lost = {key.value: full - body.now[key] for key, full in body.full.items()}
    return {
        "name": name_of(world, who),
        "origin": survivor.origin,
        "role": survivor.role or survivor.title,
        **({"trait": survivor.trait} if survivor.trait else {}),
        **({"talents": survivor.talents.copy()} if survivor.talents else {}),
        "mutations": mutant.mutations + mutant.foreign,
        "mutation_points": mutant.points,
        "gear": _kinds(world, who),
        "rot": world.rots[who].points,
        "experience": min(MOST_EXPERIENCE, survivor.experience),
        "attributes": {key.value: value for key, value in body.full.items()},
        "trauma": {key: amount for key, amount in lost.items() if amount},
        "skills": {key.value: n for key, n in body.skills.items() if n or key in ROLE_SKILLS},
    }
