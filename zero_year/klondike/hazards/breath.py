"""Holding one's breath, and being without air."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import roll_damage, until_unconscious
from zero_year.klondike.checks import odds
from zero_year.klondike.checks.check import check_for, modifier_of, roll
from zero_year.klondike.hazards.gas import inhale
from zero_year.klondike.hazards.harm import Chances, Harm, mixed, repeated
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


@stored("breath_spent")
class BreathSpent(Alarm):
    who: Name


def breath_left(world: Klondike, who: Entity) -> int:
    """The rounds that someone could go without air, from now."""
    held = world.breaths.get(who)
    return held.rounds if held else world.vitals[who].now[Stat.ENDURANCE]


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
        if not breath.rounds:
            world.emit(BreathSpent(name_of(world, who)), "klondike.breath")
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


def with_plunge(world: Klondike, who: Entity, hurt: Chances) -> Chances:
    """The chances of all the damage, when a fall ends in d6 rounds under water."""
    if sealed_suit(world, who):
        return hurt
    endurance, out = world.vitals[who].now[Stat.ENDURANCE], until_unconscious(world.vitals[who])
    check, ways = check_for(world, who, Stat.ENDURANCE, laden=False), []
    for taken, chance in hurt.items():
        left = max(0, endurance - taken)
        modifier = check.modifier - modifier_of(endurance) + modifier_of(left)
        holds = odds.success(check.target, modifier, check.edge, check.subtracts)
        for rounds in range(1, 7):
            for share, airless in ((holds, rounds - left), (1 - holds, rounds)):
                ways.append((chance * share / 6, repeated(Harm(1), airless, out, taken)))
    return mixed(ways)
