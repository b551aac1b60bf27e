"""At death's door: a lasting wound, or a death that is of use to the others."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, Rash, decide
from zero_year.engine.entities import Entity
from zero_year.engine.events import Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import name_of
from zero_year.zone.body import trauma
from zero_year.zone.checks.foresight import describe
from zero_year.zone.schema.enums import Attribute, Shock
from zero_year.zone.state import traits
from zero_year.zone.state.activities import Death
from zero_year.zone.state.world import Zone
from zero_year.zone.story.effects import apply_story_effects

RULE = "zone.last_stand"
WOUNDED = (Attribute.STRENGTH, Attribute.AGILITY)


@stored("maimed")
class Maimed(Tale):
    who: Name


@stored("gave_all")
class GaveAll(Tale):
    who: Name


def at_deaths_door(world: Zone, due: Death) -> Action[None] | None:
    who = due.who
    if not trauma.has_a_last_stand(world, who):
        trauma.succumb(world, due)
        return None
    name, lost = name_of(world, who), _points_lost(world, who)
    legacy = partial(_describe_legacy, world)
    options: list[Option[Deed]] = [
        Option("live_on", partial(_maim, world, who), forecast=[Fact("for-life", lost=lost)]),
        Rash("give_all", partial(_give_all, world, due), forecast=legacy),
    ]
    return decide("last_stand", options, who=name)


def _points_lost(world: Zone, who: Entity) -> tuple[Attribute, ...]:
    return tuple(key for key in WOUNDED if world.bodies[who].full[key] > 1)


def _describe_legacy(world: Zone) -> Iterator[Fact]:
    yield Fact("for-good")
    yield from map(describe, world.content.tables.legacy)


def _maim(world: Zone, who: Entity) -> None:
    body, name = world.bodies[who], name_of(world, who)
    for attribute in _points_lost(world, who):
        body.full[attribute] -= 1
        body.now[attribute] = min(body.now[attribute], body.full[attribute])
    world.emit(Maimed(name), RULE)
    trauma.save_life(world, who)
    traits.shock(world, who, Shock.MAIMED)


def _give_all(world: Zone, due: Death) -> None:
    name = name_of(world, due.who)
    world.emit(GaveAll(name), RULE)
    world.remember("gave-all", who=name)
    trauma.succumb(world, due)
    apply_story_effects(world, world.content.tables.legacy)
