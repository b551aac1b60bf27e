"""Spending an attack's extra successes, on damage or on stunts."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Option, ask
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import name_of
from zero_year.zone.body.trauma import suffer
from zero_year.zone.schema.enums import Attribute, Cause, Stunt
from zero_year.zone.schema.things import Weapon
from zero_year.zone.state import positions
from zero_year.zone.state.world import Zone


@stored("extras_spent")
class ExtrasSpent(Event):
    who: Name
    stunt: Stunt
    amount: int


def spend_extras(
    world: Zone, who: Entity, target: Entity, weapon: Weapon, extras: int, armor: int
) -> Action[int]:
    """Spend extra successes, and return the hit's damage. Creatures put them all in damage."""
    damage, name = weapon.damage, name_of(world, who)
    left = world.bodies[target].now[weapon.harms]
    protected = armor or world.stances[target].covered
    if world.in_campaign:  # where the damage fells it, no stunt is better
        decided = bool(world.orders.fighting_on) or (damage + extras >= left and not protected)
    else:
        decided = damage >= left and not protected and len(positions.enemies(world, who)) == 1
    stunts = [] if decided or who in world.creatures else _open_stunts(world, target, weapon)
    while extras:
        options: list[Option[tuple[Stunt, int]]] = [
            Option("more_damage", (Stunt.DAMAGE, extras), amount=extras, total=damage + extras)
        ]
        options += [
            Option("stunt", (s, 1), s, forecast=partial(_forecast, world, s), stunt=s)
            for s in stunts
        ]
        stunt, amount = yield from ask(
            "stunt", options, who=name, target=name_of(world, target), spare=extras, left=left
        )
        extras -= amount
        world.emit(ExtrasSpent(name, stunt, amount), "zone.extra_successes")
        if stunt is Stunt.DAMAGE:
            damage += amount
        else:
            stunts.remove(stunt)
            _perform(world, who, target, stunt)
    return damage


def _open_stunts(world: Zone, target: Entity, weapon: Weapon) -> list[Stunt]:
    closed = {
        Stunt.DAMAGE: True,  # always offered, as "all the rest"
        Stunt.KNOCK_DOWN: world.stances[target].down,
        Stunt.DISARM: world.bodies[target].in_hand is None,
    }
    return [s for s in world.content.tables.stunts.get(weapon.skill, ()) if not closed.get(s)]


def _forecast(world: Zone, stunt: Stunt) -> Iterator[Fact]:
    if stunt is Stunt.INITIATIVE:
        yield Fact("trait-initiative", amount=world.house.fights.stunt_initiative)
    else:
        yield Fact("stunt", stunt=stunt)


def _perform(world: Zone, who: Entity, target: Entity, stunt: Stunt) -> None:
    match stunt:
        case Stunt.INITIATIVE:
            positions.shift_initiative(world, who, world.house.fights.stunt_initiative)
        case Stunt.KNOCK_DOWN:
            positions.knock_down(world, target)
        case Stunt.DISARM:
            positions.disarm(world, target)
        case Stunt.TIRE:
            suffer(world, target, Attribute.AGILITY, 1, Cause.ATTACK)
