"""People and things, as their sheets show them."""

from zero_year.engine.entities import Entity
from zero_year.engine.view import Thing
from zero_year.engine.words import named
from zero_year.expedition.components import Party
from zero_year.expedition.items import held_by
from zero_year.expedition.party import name_of
from zero_year.klondike.body.radiation import next_threshold, protection
from zero_year.klondike.checks.check import check_for, modifier_of
from zero_year.klondike.land.guide import guide
from zero_year.klondike.land.threats import describe_creature
from zero_year.klondike.schema.enums import Skill
from zero_year.klondike.state.gear import armor_of, item_name
from zero_year.klondike.state.load import as_load, burden, penalty_at
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.finds import describe_item, describe_kind
from zero_year.klondike.view import campaign, values


def member_of(world: Klondike, who: Entity, leader: Entity | None) -> values.Member:
    vitals = world.vitals[who]
    prospector = world.prospectors[who]
    breath = world.breaths.get(who)
    kg = burden(world, who)
    return values.Member(
        id=who,
        name=name_of(world, who),
        background=prospector.background,
        now=dict(vitals.now),
        full=dict(vitals.full),
        locked={cause: sum(lock.values()) for cause, lock in vitals.locked.items()},
        fatigue=tuple(prospector.fatigue),
        dose=prospector.dose,
        protection=protection(world, who),
        threshold=next_threshold(prospector.dose),
        kg=kg,
        load=as_load(world, kg),
        penalty=penalty_at(world, who, as_load(world, kg)),
        guide=who == leader,
        unconscious=who in world.unconscious,
        burning=who in world.burning,
        inside=who in world.spots,
        breath=breath.rounds if breath else None,
        thirsty=prospector.dry_days > 0,
        hungry=prospector.hungry_days > 0,
    )


def sheet_of(world: Klondike, who: Entity) -> values.CharacterSheet:
    member = member_of(world, who, guide(world) if world.standing else None)
    prospector = world.prospectors[who]
    return values.CharacterSheet(
        member=member,
        modifiers={stat: modifier_of(value) for stat, value in member.now.items()},
        skills={
            skill: (prospector.skills.get(skill), check_for(world, who, skill).modifier)
            for skill in Skill
        },
        armor=armor_of(world, who),
        gear=tuple(item_of(world, item) for item in held_by(world, who)),
        marks=tuple(prospector.marks),
        character=tuple(campaign.character(world, prospector)),
        experience=prospector.experience if world.in_campaign else None,
    )


def item_of(world: Klondike, item: Entity) -> Thing:
    state = world.items[item]
    holder = name_of(world, state.holder) if state.holder in world.members else None
    return Thing(
        item_name(world, item),
        named("about-item", state.kind),
        tuple(describe_item(world, item)),
        holder,
    )


def lore_of(world: Klondike) -> list[Thing]:
    content, party = world.content, world.get(world.party, Party)
    return [
        *(
            Thing(
                named("creature", key),
                named("about-creature", key),
                tuple(describe_creature(content.creatures[key])),
            )
            for key in party.met
        ),
        *(
            Thing(
                named("item", key),
                named("about-item", key),
                tuple(describe_kind(content.items[key])),
            )
            for key in party.had
        ),
    ]
