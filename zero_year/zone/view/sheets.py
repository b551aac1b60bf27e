"""People and things, as their sheets show them."""

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.components import Party
from zero_year.expedition.items import held_by
from zero_year.expedition.party import name_of
from zero_year.zone.ark.growth import describe_talent
from zero_year.zone.body import rot
from zero_year.zone.checks.bonuses import describe_bonuses
from zero_year.zone.checks.foresight import describe
from zero_year.zone.checks.mutations import describe_mutation
from zero_year.zone.checks.pool import can_roll, pool_for
from zero_year.zone.fight.armor import armor_of
from zero_year.zone.schema.enums import Skill
from zero_year.zone.state import gear
from zero_year.zone.state.components import Mutant, Survivor
from zero_year.zone.state.survivors import role_name
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.descriptions import describe_item, describe_kind
from zero_year.zone.travel.stakes import describe_creature
from zero_year.zone.view import values
from zero_year.zone.view.values import Thing


def member_of(world: Zone, who: Entity) -> values.Member:
    body, survivor = world.bodies[who], world.survivors[who]
    mutant, dying = world.mutants.get(who), world.dying.get(who)
    return values.Member(
        id=who,
        name=name_of(world, who),
        role=role_name(world, who),
        origin=named("origin", survivor.origin),
        now=body.now.copy(),
        full=body.full.copy(),
        rot=world.rots[who].points,
        mutation_points=mutant.points if mutant else None,
        conditions=tuple(survivor.conditions),
        broken=who in world.broken,
        dies_in=dying.second - world.clock.now if dying else None,
        injured=bool(survivor.injuries),
        trait=named("trait", survivor.trait) if survivor.trait else None,
    )


def sheet_of(world: Zone, who: Entity) -> values.CharacterSheet:
    survivor, levels = world.survivors[who], world.bodies[who].skills
    mutant = world.mutants.get(who) or Mutant([])
    return values.CharacterSheet(
        member=member_of(world, who),
        about_role=named("about-role", survivor.role) if survivor.role else None,
        experience=survivor.experience,
        about_origin=named("about-origin", survivor.origin),
        skills={
            skill: (levels.get(skill, 0), pool_for(world, who, skill).total)
            for skill in Skill
            if can_roll(world, who, skill)
        },
        armor=armor_of(world, who),
        rot_protection=rot.protection(world, who),
        gear=tuple(item_of(world, item) for item in held_by(world, who)),
        trait=(_trait(world, survivor),) if survivor.trait else (),
        talents=tuple(_talent(world, key) for key in survivor.talents),
        mutations=tuple(_mutation(world, key, key in mutant.locked) for key in mutant.mutations),
        injuries=tuple(_injury(world, key) for key in survivor.injuries),
        marks=(
            *(named("scar", scar) for scar in survivor.scars),
            *(named("looks", look) for look in mutant.looks),
            *(Name(text=text) for text in mutant.foreign),
        ),
    )


def _trait(world: Zone, survivor: Survivor) -> Thing:
    key, other = survivor.trait, survivor.trait_of
    facts = describe_bonuses(world.content.traits[key].bonuses)
    whom = [Fact("thanks-to", what=other)] if other else []
    return Thing(named("trait", key), named("about-trait", key), (*whom, *facts))


def _talent(world: Zone, key: str) -> Thing:
    facts = tuple(describe_talent(world.content, key))
    return Thing(named("talent", key), named("about-talent", key), facts)


def _mutation(world: Zone, key: str, locked: bool) -> Thing:
    facts = tuple(describe_mutation(world.content.mutations[key], locked=locked))
    return Thing(named("mutation", key), named("about-mutation", key), facts)


def _injury(world: Zone, key: str) -> Thing:
    facts = tuple(describe_bonuses(world.content.injuries[key].traits))
    return Thing(named("injury", key), named("scar", key), facts)


def item_of(world: Zone, item: Entity) -> Thing:
    state = world.items[item]
    about = named("about-item" if gear.is_known(world, state.kind) else "about-look", state.kind)
    holder = name_of(world, state.holder) if state.holder in world.members else None
    return Thing(gear.item_name(world, item), about, tuple(describe_item(world, item)), holder)


def lore_of(world: Zone) -> list[Thing]:
    party = world.get(world.party, Party)
    things = [
        Thing(
            named("creature", key),
            named("about-creature", key),
            tuple(describe_creature(world.content.creatures[key], world)),
        )
        for key in party.met
    ]
    for key in party.had:
        kind, known = world.content.items[key], gear.is_known(world, key)
        facts = (
            *describe_kind(kind, kind.bonus),
            *map(describe, kind.power.effects if kind.power else ()),
        )
        sort = "item" if known else "look"
        things.append(Thing(named(sort, key), named(f"about-{sort}", key), facts if known else ()))
    return things
