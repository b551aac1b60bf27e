"""Catching fire, burning, and putting it out."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.checks.check import Check, check_for, roll, term
from zero_year.klondike.schema.enums import Cause, Stat
from zero_year.klondike.state.activities import FallenNoticed
from zero_year.klondike.state.components import Burning
from zero_year.klondike.state.world import Klondike


@stored("caught_fire")
class CaughtFire(Alarm):
    who: Name


@stored("beast_alight")
class BeastAlight(Boon):
    who: Name


@stored("fire_out")
class FireOut(Boon):
    who: Name


def ignite(world: Klondike, who: Entity) -> None:
    flammable = world.members if world.house.fire == "burns_on" else world.standing
    if who in world.beasts:
        _ignite_beast(world, who)
    elif who in flammable and who not in world.burning:
        world.add(who, Burning())
        world.emit(CaughtFire(name_of(world, who)), "klondike.fire")
        world.clock.schedule(0, FallenNoticed())
        world.interrupt("fire")


def _ignite_beast(world: Klondike, who: Entity) -> None:
    """Only in a living site is there a round in which a creature burns."""
    kind, up = world.creature_kind(who), who not in world.unconscious
    catches = world.life and who in world.spots and "fire" not in kind.proof
    if catches and up and who not in world.burning:
        world.add(who, Burning())
        world.emit(BeastAlight(name_of(world, who)), "klondike.fire")


def dousing(world: Klondike, who: Entity, *, rolling: bool) -> Check:
    bonus = world.house.body.roll_bonus if rolling and who not in world.unconscious else 0
    return check_for(world, who, Stat.DEXTERITY, term("rolling", bonus))


def burn(world: Klondike, who: Entity, *, rolling: bool) -> None:
    if who not in world.burning:
        return
    if roll(world, dousing(world, who, rolling=rolling), "klondike.fire"):
        put_out(world, who)
    else:
        roll_damage(world, who, 1, Cause.FIRE, "klondike.fire")


def put_out(world: Klondike, who: Entity) -> None:
    if who in world.burning:
        world.remove(who, Burning)
        world.emit(FireOut(name_of(world, who)), "klondike.fire")
