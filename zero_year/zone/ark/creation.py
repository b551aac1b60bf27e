"""Making a survivor: origin, role, attributes, skills, mutation and name."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.party import name_of, naming_options
from zero_year.zone.ark.roster import hire
from zero_year.zone.checks.mutations import describe_mutation
from zero_year.zone.land.scouting import scout_warning
from zero_year.zone.schema.beings import ATTRIBUTE_POINTS, BEST_SKILL, SKILL_POINTS, WORST_ATTRIBUTE
from zero_year.zone.schema.enums import ROLE_SKILLS, Attribute
from zero_year.zone.state.activities import Creating
from zero_year.zone.state.components import Body, Mutant
from zero_year.zone.state.survivors import RULE, enlist, spawn_stranger
from zero_year.zone.state.world import Zone


def begin_creating(world: Zone, *, founding: bool) -> None:
    world.begin(Creating(spawn_stranger(world, world.dice), founding))


def create(world: Zone, creating: Creating) -> Action[None]:
    who = creating.draft
    body, survivor = world.bodies[who], world.survivors[who]
    attributes = ATTRIBUTE_POINTS - sum(body.full.values())
    skills = SKILL_POINTS - sum(body.skills.values())

    def reroll() -> None:
        creating.draft = spawn_stranger(world, world.dice)
        world.despawn(who)

    def give_up() -> None:
        world.finish(creating)
        world.despawn(who)

    options: list[Option[Deed]] = [
        Option("reroll", reroll),
        *naming_options(world, who),
        Menu("origins", partial(_origins, world, who), now=named("origin", survivor.origin)),
        Menu("roles", partial(_roles, world, who), now=named("role", survivor.role)),
        Menu("attributes", partial(_attributes, world, who, attributes), left=attributes),
        Menu("skills", partial(_skills, body, skills), left=skills),
        Menu("first_mutation", partial(_mutations, world, who)),
    ]
    if not attributes and not skills:
        last = creating.founding and len(world.members) + 1 == world.house.roster.party
        lacks = partial(scout_warning, world, [*world.members, who]) if last else ()
        keep = partial(_keep, world, creating)
        options.insert(0, Option("keep", keep, forecast=lacks, who=name_of(world, who)))
    if world.members and creating.founding:
        lacks = partial(scout_warning, world, world.members)
        options.append(Option("party_complete", give_up, forecast=lacks))
    elif world.members:
        options.append(Option("cancel", give_up))
    yield from decide("create", options, number=len(world.ark.roster) + 1)


def _keep(world: Zone, creating: Creating) -> None:
    world.finish(creating)
    (enlist if creating.founding else hire)(world, creating.draft)
    if creating.founding and len(world.members) < world.house.roster.party:
        begin_creating(world, founding=True)


def _origins(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    def choose(origin: str) -> None:
        world.survivors[who].origin = origin
        if not world.content.origins[origin].mutates:
            world.remove(who, Mutant)
        elif who not in world.mutants:
            mutation = world.dice.pick(list(world.content.mutations), RULE)
            world.add(who, Mutant([mutation], world.house.mutations.starting_points))

    for key in world.content.origins:
        about = partial(_about, "origin", key)
        yield Option("pick", partial(choose, key), key, forecast=about, what=named("origin", key))


def _roles(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    def choose(role: str) -> None:
        """Take a role, and keep the sheet. Only what belongs to the old role moves to the new."""
        survivor, body = world.survivors[who], world.bodies[who]
        old, new = world.content.roles[survivor.role], world.content.roles[role]
        survivor.role = role
        if old.skill in ROLE_SKILLS or new.skill not in body.skills:
            level = body.skills.pop(old.skill) if old.skill in ROLE_SKILLS else 0
            body.skills[new.skill] = min(BEST_SKILL, body.skills.get(new.skill, 0) + level)
        if body.full[old.attribute] > new.most(old.attribute):
            full = body.full
            full[old.attribute], full[new.attribute] = full[new.attribute], full[old.attribute]
            body.now = full.copy()

    for key in world.content.roles:
        about = partial(_about, "role", key)
        yield Option("pick", partial(choose, key), key, forecast=about, what=named("role", key))


def _about(kind: str, key: str) -> list[Fact]:
    return [Fact("about", text=named(f"about-{kind}", key))]


def _attributes(world: Zone, who: Entity, left: int) -> Iterator[Option[Deed]]:
    body, role = world.bodies[who], world.content.roles[world.survivors[who].role]

    def set_to(attribute: Attribute, value: int) -> None:
        body.full[attribute] = body.now[attribute] = value

    for key, value in body.full.items():
        yield from _dial(
            partial(set_to, key), key, value, range(WORST_ATTRIBUTE, role.most(key) + 1), left
        )


def _skills(body: Body, left: int) -> Iterator[Option[Deed]]:
    for key, level in body.skills.items():
        yield from _dial(
            partial(body.skills.__setitem__, key), key, level, range(BEST_SKILL + 1), left
        )


def _dial(
    set_to: Callable[[int], None], key: StrEnum, now: int, legal: range, left: int
) -> Iterator[Option[Deed]]:
    """The option that raises a value while there is a point to spend, and otherwise lowers it."""
    to = now + 1 if left and now + 1 in legal else now - 1
    if to in legal:
        yield Option("dial", partial(set_to, to), key, what=key, now=now, to=to)


def _mutations(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    if mutant := world.mutants.get(who):
        for key, mutation in world.content.mutations.items():
            choose = partial(setattr, mutant, "mutations", [key])
            about = partial(describe_mutation, mutation)
            yield Option("pick", choose, key, forecast=about, what=named("mutation", key))
