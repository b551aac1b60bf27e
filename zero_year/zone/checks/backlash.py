"""The backlash table, rolled when a die of a mutation shows a 1."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.zone.checks.effects import Use, apply_all, change_mutation_points
from zero_year.zone.schema.enums import Attribute, Backlash, Cause
from zero_year.zone.state.world import Zone


@stored("backlash_struck")
class BacklashStruck(Setback):
    who: Name
    die: int
    backlash: Backlash


@stored("warped")
class Warped(Setback):
    who: Name
    attribute: Attribute


@stored("mutation_gained")
class MutationGained(Event):
    who: Name
    mutation: Name


@stored("looks_changed")
class LooksChanged(Event):
    who: Name
    look: Name


def roll_backlash(world: Zone, who: Entity, key: str, points: int) -> None:
    die = world.dice.d6("zone.backlash.table", who)
    backlash, mutant = world.content.tables.backlash[die - 1], world.mutants[who]
    world.emit(BacklashStruck(name_of(world, who), die, backlash), "zone.backlash")
    match backlash:
        case Backlash.WARP:
            _warp(world, who)
        case Backlash.BACKFIRE:
            backfire = world.content.mutations[key].backfire
            apply_all(world, backfire, Use(who, who, points, Cause.BACKLASH))
        case Backlash.DOUBLE:
            change_mutation_points(world, who, -points, "zone.backlash")
        case Backlash.LOCK:
            mutant.locked.append(key)
        case Backlash.LOOKS:
            if unseen := [look for look in world.content.tables.looks if look not in mutant.looks]:
                mutant.looks.append(world.dice.pick(unseen, "zone.backlash.looks"))
                changed = LooksChanged(name_of(world, who), named("looks", mutant.looks[-1]))
                world.emit(changed, "zone.backlash")
                world.remember("looks", who=changed.who, look=changed.look)
        case Backlash.REFUND:
            change_mutation_points(world, who, points, "zone.backlash")


def _warp(world: Zone, who: Entity) -> None:
    body = world.bodies[who]
    if spare := [attribute for attribute, value in body.full.items() if value > 1]:
        attribute = world.dice.pick(spare, "zone.backlash.attribute")
        body.full[attribute] -= 1
        body.now[attribute] = min(body.now[attribute], body.full[attribute])
        world.emit(Warped(name_of(world, who), attribute), "zone.backlash")
    if new := mutations_lacked(world, who):
        gain_mutation(world, who, world.dice.pick(new, "zone.backlash.mutation"), "zone.backlash")


def mutations_lacked(world: Zone, who: Entity) -> list[str]:
    return [key for key in world.content.mutations if key not in world.mutants[who].mutations]


def gain_mutation(world: Zone, who: Entity, key: str, rule: str) -> None:
    world.mutants[who].mutations.append(key)
    gained = MutationGained(name_of(world, who), named("mutation", key))
    world.emit(gained, rule)
    world.remember("mutated", who=gained.who, mutation=gained.mutation)
