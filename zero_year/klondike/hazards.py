"""Distortions, gas, falls, fire and breath, wherever they are met."""

from typing import NamedTuple

from zero_year.engine.clock import MINUTE
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import name_of
from zero_year.klondike import odds
from zero_year.klondike.activities import FallenNoticed
from zero_year.klondike.checks import Check, check_for, roll, term
from zero_year.klondike.components import (
    Breath,
    Burning,
)
from zero_year.klondike.damage import roll_damage, until_unconscious
from zero_year.klondike.gear import item_name, respirator, sealed_suit, total, traits_of
from zero_year.klondike.schema.places import DistortionKind
from zero_year.klondike.terms import Cause, Element, Stat
from zero_year.klondike.world import Klondike

ARMOR_A_DIE = 5
GAS_DICE, LEAKING_GAS_DICE = 3, 1
METRES_A_DIE, LONG_FALL, FALL_TARGET = 2, 10, 10
CORRODES_ON = 4  # or more, on a d6


@stored("distortion_entered")
class DistortionEntered(Alarm):
    who: Name
    distortion: Name


@stored("fell")
class Fell(Setback):
    who: Name
    metres: int


@stored("caught_fire")
class CaughtFire(Alarm):
    who: Name


@stored("fire_out")
class FireOut(Boon):
    who: Name


@stored("breath_held")
class BreathHeld(Event):
    who: Name
    rounds: int


@stored("breath_gone")
class BreathGone(Alarm):
    who: Name


@stored("gas_stopped")
class GasStopped(Boon):
    who: Name


@stored("gear_damaged")
class GearDamaged(Setback):
    item: Name


class Harm(NamedTuple):
    """A damage roll, before it is made."""

    dice: int
    drop: int = 0
    plus: int = 0

    @property
    def totals(self) -> dict[int, float]:
        return odds.totals(self.dice, min(self.drop, self.dice))

    def fact(self, world: Klondike, who: Entity) -> Fact:
        needed = until_unconscious(world.vitals[who]) - self.plus
        drop = min(self.drop, self.dice)
        mean, out = odds.mean_of(self.dice, drop, self.plus), odds.reaching(needed, self.dice, drop)
        return Fact("harm", dice=self.dice, mean=round(mean), out=out)


def distortion_harm(world: Klondike, who: Entity, kind: DistortionKind) -> Harm:
    ward = sum(traits.wards.get(kind.element, 0) for _, traits in traits_of(world, who))
    return Harm(kind.dice, total(world, who, "full_armor") // ARMOR_A_DIE, -ward)


def distort(world: Klondike, who: Entity, key: str) -> int:
    """Returns the damage. The kind's own effects are the caller's to apply."""
    kind, name = world.content.distortions[key], named("distortion", key)
    harm, rules = distortion_harm(world, who, kind), ["klondike.distortion"]
    rules += ["klondike.full_armor"] * bool(harm.drop) + ["klondike.suit"] * bool(harm.plus)
    world.emit(DistortionEntered(name_of(world, who), name), "klondike.distortion")
    amount = roll_damage(
        world, who, harm.dice, Cause.DISTORTION, *rules, drop=harm.drop, plus=harm.plus, by=name
    )
    if amount and kind.element is Element.FIRE:
        ignite(world, who)
    if (
        kind.element is Element.ACID
        and world.dice.d6("klondike.distortion.acid", who) >= CORRODES_ON
    ):
        damage_gear(world, respirator(world, who), "klondike.distortion")
    return amount


def damage_gear(world: Klondike, item: Entity | None, *rules: str) -> None:
    if item is not None and not world.items[item].broken:
        world.items[item].broken = True
        world.emit(GearDamaged(item_name(world, item)), *rules)


def fall_harm(metres: int) -> Harm:
    return Harm(min(metres, LONG_FALL) // METRES_A_DIE, plus=max(0, metres - LONG_FALL))


def fall(world: Klondike, who: Entity, metres: int) -> None:
    world.emit(Fell(name_of(world, who), metres), "klondike.fall")
    if (harm := fall_harm(metres)).dice:
        check = check_for(world, who, Stat.DEXTERITY, target=FALL_TARGET)
        rolled = who not in world.unconscious and roll(world, check, "klondike.fall")
        roll_damage(world, who, harm.dice, Cause.FALL, "klondike.fall", drop=rolled, plus=harm.plus)


def ignite(world: Klondike, who: Entity) -> None:
    if who in world.standing and who not in world.burning:
        world.add(who, Burning())
        world.emit(CaughtFire(name_of(world, who)), "klondike.fire")
        world.clock.schedule(0, FallenNoticed())
        world.interrupt("fire")


def dousing(world: Klondike, who: Entity, *, rolling: bool) -> Check:
    return check_for(
        world, who, Stat.DEXTERITY, term("rolling", world.house.body.roll_bonus * rolling)
    )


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
    """One round's breathing."""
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
        _inhale(world, who)


def gas_dice(world: Klondike, who: Entity) -> int:
    mask = respirator(world, who)
    if sealed_suit(world, who):
        return 0
    return GAS_DICE if mask is None else LEAKING_GAS_DICE * world.items[mask].broken


def _inhale(world: Klondike, who: Entity) -> None:
    prospector = world.prospectors[who]
    if world.clock.now >= prospector.gassed_until:
        prospector.gassed_until = world.clock.now + MINUTE
        if dice := gas_dice(world, who):
            roll_damage(world, who, dice, Cause.GAS, "klondike.gas")
        else:
            world.emit(GasStopped(name_of(world, who)), "klondike.gas")


def smother(world: Klondike, who: Entity, rounds: int) -> None:
    """A plunge or the like: no warning, and no air for some rounds."""
    if sealed_suit(world, who) is None:
        catch_without_air(world, who)
        for _ in range(rounds):
            if who not in world.unconscious:  # the others, or the water, bring them up
                breathe(world, who, airless=True)
        world.remove(who, Breath)
