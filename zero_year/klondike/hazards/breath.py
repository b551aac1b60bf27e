"""Holding one's breath, and being without air."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.checks.check import check_for, roll
from zero_year.klondike.hazards.gas import inhale
from zero_year.klondike.schema.enums import Cause, Stat
from zero_year.klondike.state.components import Breath
from zero_year.klondike.state.gear import sealed_suit
from zero_year.klondike.state.world import Klondike


@stored("breath_held")
class BreathHeld(Event):
    who: Name
    rounds: int


@stored("breath_gone")
class BreathGone(Alarm):
    who: Name


def hold_breath(world: Klondike, who: Entity) -> None:
    if who not in world.breaths:
        rounds = world.add(who, Breath(world.vitals[who].now[Stat.ENDURANCE])).rounds
        world.emit(BreathHeld(name_of(world, who), rounds), "klondike.breath")


def catch_without_air(world: Klondike, who: Entity) -> None:
    if who in world.breaths or who in world.gone:
        return
    check = check_for(world, who, Stat.ENDURANCE, laden=False)
    if who not in world.unconscious and roll(world, check, "klondike.sudden_suffocation"):
        hold_breath(world, who)
    else:
        world.add(who, Breath(0))
        world.emit(BreathGone(name_of(world, who)), "klondike.sudden_suffocation")


def breathe(world: Klondike, who: Entity, *, airless: bool = False, gas: bool = False) -> None:
    """Breathe for one round: use up held breath, and after that suffocate or take in gas."""
    if sealed_suit(world, who):
        airless = gas = False
    airless |= who in world.choked
    breath = world.breaths.get(who)
    if not airless and not gas:
        world.remove(who, Breath)
    elif breath and breath.rounds and who not in world.unconscious:
        breath.rounds -= 1
    elif airless:
        roll_damage(world, who, 1, Cause.SUFFOCATION, "klondike.breath")
    else:
        inhale(world, who)


def smother(world: Klondike, who: Entity, rounds: int) -> None:
    """Leave someone without air for some rounds, with no warning, as in a plunge."""
    if sealed_suit(world, who) is None:
        catch_without_air(world, who)
        for _ in range(rounds):
            if who not in world.unconscious:  # the others, or the water, bring them up
                breathe(world, who, airless=True)
        world.remove(who, Breath)
