"""Reads a party file into survivors, and writes a party out as one."""

from itertools import chain
from typing import Any

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.engine.words import Mistake, Name
from zero_year.expedition.forms import Form, as_id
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
class Written:
    name: Name
    sheet: Sheet
    title: str
    foreign: list[str]
    trauma: dict[Attribute, int]
    rot: int
    points: int
    experience: int


def _read(content: Content, raw: dict[str, Any]) -> tuple[Form, int, list[str], list[Written]]:
    form = Form(raw)
    form.for_rulebook("zone")
    level = form.number("ark_level", 0, MOST_LEVEL, content.house.ark.level)
    pack = form.some_of("pack", content.items)[0]
    people = [_read_survivor(content, one) for one in form.people("survivors")]
    if (over := _slots_over(content, pack, people)) > 0:
        form.warn("over-slots", "pack, gear", over=over)
    form.done()
    return form, level, pack, people


def _slots_over(content: Content, pack: list[str], people: list[Written]) -> int:
    """How many slots too many the party has, if every bag counts, understood or not."""
    sheets = [written.sheet for written in people]
    things = [content.items[key] for key in chain(pack, *(sheet.gear for sheet in sheets))]
    room = sum(
        content.house.load.slots_per_strength * sheet.attributes[Attribute.STRENGTH]
        + content.origins[sheet.origin].traits.carry
        for sheet in sheets
    )
    return sum(kind.slots - kind.traits.carry for kind in things) - room


def _read_survivor(content: Content, form: Form) -> Written:
    name, origin, role = form.name(), form.one_of("origin", content.origins), form.text("role")
    known_role = content.roles.get(as_id(role))
    full, hurt, levels = form.table("attributes"), form.table("trauma"), form.table("skills")
    attributes = {key: full.number(key, 1, MOST) for key in Attribute}
    trauma = {key: hurt.number(key, 0, attributes[key], 0) for key in Attribute}
    skills = {known_role.skill: 0} if known_role else {}
    skills |= {key: levels.number(key, 0, MOST) for key in Skill if levels.has(key)}
    for field, values, points, best in (
        ("attributes", attributes.values(), ATTRIBUTE_POINTS, BEST_KEY_ATTRIBUTE),
        ("skills", skills.values(), SKILL_POINTS, BEST_SKILL),
    ):
        if sum(values) > points or max(values, default=0) > best:
            form.warn("over-budget", field, total=sum(values), points=points, best=best)
    mutations, foreign = form.some_of("mutations", content.mutations)
    points = form.number("mutation_points", 0, content.house.mutations.most_points, 0)
    if (mutations or foreign or points) and not content.origins[origin].mutates:
        raise form.complaint(
            "not-a-mutant", "mutations" if mutations or foreign else "mutation_points"
        )
    talents = tuple(dict.fromkeys(form.some_of("talents", content.talents)[0]))
    if len(talents) > MOST_TALENTS:
        raise form.complaint("too-many", "talents", limit=MOST_TALENTS)
    traits = form.some_of("trait", content.traits)[0]
    if len(traits) > 1:
        raise form.complaint("too-many", "trait", limit=1)
    sheet = Sheet(
        trait="".join(traits),
        talents=talents,
        origin=origin,
        role=as_id(role) if known_role else "",
        attributes=attributes,
        skills=skills,
        mutations=tuple(dict.fromkeys(mutations)),
        gear=tuple(form.some_of("gear", content.items)[0]),
    )
    rot = form.number("rot", 0, MOST_ROT, 0)
    experience = form.number("experience", 0, MOST_EXPERIENCE, 0)
    for part in (full, hurt, levels, form):
        part.done()
    return Written(
        name, sheet, "" if known_role else role, foreign, trauma, rot, points, experience
    )


def check_party(content: Content, raw: dict[str, Any]) -> list[Mistake]:
    return _read(content, raw)[0].warnings


def spawn_party(world: Zone, raw: dict[str, Any]) -> None:
    _, world.ark.level, pack, people = _read(world.content, raw)
    world.ark.largest_party = len(people)
    for written in people:
        who = spawn_survivor(world, written.name, written.sheet)
        world.members.append(who)
        world.ark.roster.append(who)
        survivor, body = world.survivors[who], world.bodies[who]
        survivor.title, survivor.experience = written.title, written.experience
        world.rots[who].points = written.rot
        if mutant := world.mutants.get(who):
            mutant.points, mutant.foreign = written.points, written.foreign
        for attribute, amount in written.trauma.items():
            if amount < body.full[attribute]:
                body.now[attribute] -= amount
            else:
                suffer(world, who, attribute, amount, Cause.HAZARD)
    for kind in pack:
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
