"""Who lives at the Ark, who goes out, recruits, and what experience buys."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import islice

from zero_year.engine.choices import Deed, Menu, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import name_of
from zero_year.zone.ark.market import pay, purse
from zero_year.zone.body.trauma import is_hurt
from zero_year.zone.checks.pool import can_roll
from zero_year.zone.schema.enums import Skill
from zero_year.zone.state.survivors import role_name, spawn_stranger, welcome
from zero_year.zone.state.world import Zone


@stored("skill_raised")
class SkillRaised(Boon):
    who: Name
    skill: Skill
    level: int


def at_the_ark(world: Zone) -> list[Entity]:
    return [who for who in world.ark.roster if who not in world.members]


def _about(world: Zone, who: Entity) -> Iterator[Fact]:
    origin = named("origin", world.survivors[who].origin)
    yield Fact("person", role=role_name(world, who), origin=origin)
    if trait := world.survivors[who].trait:
        yield Fact("thanks-to", what=named("trait", trait))
    if is_hurt(world, who) or world.survivors[who].injuries:
        yield Fact("unwell")
    if points := world.rots[who].points:
        yield Fact("rot-held", points=points)


def roster_options(world: Zone) -> Iterator[Option[Deed]]:
    def swap(leaves: Entity | None, joins: Entity | None) -> None:
        if leaves:
            world.members.remove(leaves)
            world.survivors[leaves].conditions.clear()
        if joins:
            world.members.append(joins)

    def person(verb: str, who: Entity, deed: Deed) -> Option[Deed]:
        about = partial(_about, world, who)
        return Option(verb, deed, who, forecast=about, who=name_of(world, who))

    def replacements(joins: Entity) -> list[Option[Deed]]:
        return [person("instead_of", who, partial(swap, who, joins)) for who in world.standing]

    for who in at_the_ark(world):
        if len(world.members) < max(world.house.roster.party, world.ark.largest_party):
            yield person("bring", who, partial(swap, None, who))
        else:
            about, name = partial(_about, world, who), name_of(world, who)
            yield Menu("bring", partial(replacements, who), who, forecast=about, who=name)
    if len(world.standing) > 1:
        yield from (person("bench", who, partial(swap, who, None)) for who in world.standing)


def call_for_recruits(world: Zone) -> None:
    """Replace the recruits on offer with new ones."""
    for who in world.ark.recruits:
        world.despawn(who)
    world.ark.recruits = []
    for _ in range(world.house.roster.recruits):
        world.ark.recruits.append(spawn_stranger(world, world.dice))


def recruit_options(world: Zone, make_one: Deed) -> Iterator[Option[Deed]]:
    rules, ark = world.house.roster, world.ark
    spare = ark.people > world.house.campaign.fewest_people
    if spare and len(ark.roster) < rules.most and purse(world) >= rules.recruit_bullets:
        price = Fact("recruit-price", bullets=rules.recruit_bullets)
        for who in ark.recruits:
            facts = [*_about(world, who), price]
            take, name = partial(hire, world, who), name_of(world, who)
            yield Option("hire", take, who, forecast=facts, who=name)
        yield Option("make_recruit", make_one, forecast=[price])


def hire(world: Zone, who: Entity) -> None:
    pay(world, world.house.roster.recruit_bullets)
    world.ark.people -= 1
    world.ark.recruits = [other for other in world.ark.recruits if other != who]
    welcome(world, who)


def training_options(world: Zone) -> Iterator[Option[Deed]]:
    best = [lesson for who in world.ark.roster for lesson in _best_lessons(world, who)]
    if world.in_campaign and len(best) > 1:
        facts = [Fact("lesson", who=name_of(world, w), skill=s, level=n) for w, s, n in best]
        yield Option("train_all", partial(_train_all, world, best), forecast=facts)
    for who in world.ark.roster:
        levels = world.survivors[who].experience // world.house.roster.experience_a_level
        if levels:
            lessons = partial(_lessons, world, who)
            yield Menu("train_one", lessons, who, who=name_of(world, who), levels=levels)


def _lessons(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    for skill, level in _skills_to_raise(world, who):
        train = partial(_train, world, who, skill)
        yield Option("dial", train, skill, what=skill, now=level, to=level + 1)


def _skills_to_raise(world: Zone, who: Entity) -> Iterator[tuple[Skill, int]]:
    """Each with its level, the highest first."""
    skills = world.bodies[who].skills
    for skill in sorted(Skill, key=lambda skill: -skills.get(skill, 0)):
        if can_roll(world, who, skill) and skills.get(skill, 0) < world.house.roster.best_skill:
            yield skill, skills.get(skill, 0)


def _best_lessons(world: Zone, who: Entity) -> Iterator[tuple[Entity, Skill, int]]:
    """All of someone's experience, spent on what they are best at."""
    levels = world.survivors[who].experience // world.house.roster.experience_a_level
    lessons = (
        (who, skill, to)
        for skill, level in _skills_to_raise(world, who)
        for to in range(level + 1, world.house.roster.best_skill + 1)
    )
    return islice(lessons, levels)


def _train_all(world: Zone, lessons: list[tuple[Entity, Skill, int]]) -> None:
    for who, skill, _ in lessons:
        _train(world, who, skill)


def _train(world: Zone, who: Entity, skill: Skill) -> None:
    skills = world.bodies[who].skills
    world.survivors[who].experience -= world.house.roster.experience_a_level
    skills[skill] = skills.get(skill, 0) + 1
    world.emit(SkillRaised(name_of(world, who), skill, skills[skill]))
