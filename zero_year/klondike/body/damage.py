"""Damage to the three physical characteristics, unconsciousness and death."""

from attrs import evolve

from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Tale, Wound
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.items import held_by
from zero_year.expedition.party import Mode, name_of
from zero_year.expedition.trip_events import LeftForDead
from zero_year.klondike.checks.check import keep
from zero_year.klondike.schema.enums import LOCKING, PHYSICAL, Cause, Shock, Stat
from zero_year.klondike.state.activities import BackFromTheDead, FallenNoticed, SicknessDue
from zero_year.klondike.state.character import shock
from zero_year.klondike.state.components import (
    Breath,
    Burning,
    Choked,
    Gone,
    Spot,
    Unconscious,
    Vitals,
)
from zero_year.klondike.state.floor.plan import lay_down
from zero_year.klondike.state.gear import put_away
from zero_year.klondike.state.goods import jolt_the_goods
from zero_year.klondike.state.world import Klondike

UNCONSCIOUS_AT, DEAD_AT = 2, 3  # characteristics at 0
SHOCKS = {Cause.ATTACK: Shock.MAULED, Cause.SUFFOCATION: Shock.DROWNED, Cause.GAS: Shock.DROWNED}


@stored("damage_taken")
class DamageTaken(Wound):
    who: Name
    cause: Cause
    dice: tuple[int, ...]
    kept: tuple[int, ...]
    plus: int  # the metres of a long fall, or less than 0 for armor or a suit
    amount: int
    left: tuple[int, ...]  # Strength, Dexterity and Endurance


@stored("damage_dealt")
class DamageDealt(Boon):
    who: Name
    dice: tuple[int, ...]
    kept: tuple[int, ...]
    plus: int
    amount: int


@stored("passed_out")
class PassedOut(Alarm):
    who: Name


@stored("beast_fell")
class BeastFell(Boon):
    who: Name


@stored("perished")
class Perished(Alarm, Tale):
    who: Name
    cause: Cause


def roll_damage(
    world: Klondike,
    who: Entity,
    count: int,
    cause: Cause,
    *rules: str,
    drop: int = 0,
    plus: int = 0,
    by: Name | None = None,
) -> int:
    """Roll some dice, drop the highest `drop`, add `plus`, apply it whole, and judge once."""
    if who in world.gone:
        return 0
    dice = world.dice.roll(count, rules[0] if rules else "klondike.damage", who)
    kept = keep(dice, highest=drop)
    amount, vitals, name = max(0, sum(kept) + plus), world.vitals[who], name_of(world, who)
    _lower(vitals, amount, cause)
    if who in world.beasts:
        world.emit(DamageDealt(name, dice, kept, plus, amount), *rules, "klondike.damage")
    else:
        left = tuple(vitals.now[stat] for stat in PHYSICAL)
        taken = DamageTaken(name, cause, dice, kept, plus, amount, left)
        world.emit(taken, *rules, "klondike.damage")
    if amount:
        judge(world, who, cause, by)
    return amount


def _lower(vitals: Vitals, amount: int, cause: Cause) -> None:
    now, others = vitals.now, [Stat.STRENGTH, Stat.DEXTERITY]
    if now[Stat.ENDURANCE] or vitals.giving_way is None:
        vitals.giving_way = max(others, key=now.__getitem__)
    others.remove(vitals.giving_way)
    for stat in (Stat.ENDURANCE, vitals.giving_way, *others):
        if taken := min(amount, now[stat]):
            now[stat] -= taken
            amount -= taken
            if cause in LOCKING:
                lock = vitals.locked.setdefault(cause, {})
                lock[stat] = lock.get(stat, 0) + taken
            else:
                vitals.untended += taken


def emptied(vitals: Vitals) -> int:
    return sum(not vitals.now[stat] for stat in PHYSICAL)


def until_unconscious(vitals: Vitals) -> int:
    """How much more damage would knock someone out."""
    now = vitals.now
    strength, dexterity, endurance = now[Stat.STRENGTH], now[Stat.DEXTERITY], now[Stat.ENDURANCE]
    if not strength or not dexterity:
        return endurance
    if vitals.giving_way and not endurance:
        return now[vitals.giving_way]
    return endurance + max(strength, dexterity)


def judge(world: Klondike, who: Entity, cause: Cause, by: Name | None = None) -> None:
    zeros, is_beast = emptied(world.vitals[who]), who in world.beasts
    if zeros >= DEAD_AT and not is_beast:
        kill(world, who, cause, by)
    elif zeros >= UNCONSCIOUS_AT and who not in world.unconscious:
        world.add(who, Unconscious())
        if world.house.fire == "goes_out":
            world.remove(who, Burning)
        world.emit((BeastFell if is_beast else PassedOut)(name_of(world, who)), "klondike.damage")
        if not is_beast:
            world.remember("passed-out", who=name_of(world, who), cause=named("cause", cause))
            if cause in SHOCKS:
                shock(world, who, SHOCKS[cause])
            jolt_the_goods(world)
    if not is_beast:
        world.clock.schedule(0, FallenNoticed())
        if zeros or who in world.spots:
            world.interrupt("hurt")


def kill(world: Klondike, who: Entity, cause: Cause, by: Name | None = None) -> None:
    """Take a prospector out of the game. The others keep the gear, if they can reach it."""
    spot, name = world.spots.get(who), name_of(world, who)
    for item in held_by(world, who):
        lost = spot or cause is Cause.ABANDONED
        put_away(world, item, world.march.place if lost else world.party)
        if spot:
            lay_down(world, item, spot.at)
    for component in (Spot, Burning, Breath, Choked):
        world.remove(who, component)
    world.add(who, Gone())
    world.add(who, Unconscious())
    world.members.remove(who)
    world.clock.cancel(SicknessDue(who))
    if world.ledger.mode is Mode.GENTLE:
        world.emit(LeftForDead(name), "klondike.damage")
        world.remember("left-for-dead", who=name, where=world.place_name())
        world.clock.schedule(world.house.camp.straggler_days * DAY, BackFromTheDead(who))
    else:
        world.emit(Perished(name, cause), "klondike.damage")
        killer = (evolve(by, number=0),) if by else ()
        world.remember(
            "died", who=name, cause=named("cause", cause), by=killer, where=world.place_name()
        )
        for other in world.standing[:1]:
            shock(world, other, Shock.DESERTED if cause is Cause.ABANDONED else Shock.BEREAVED)
    world.clock.schedule(0, FallenNoticed())
    world.interrupt("death")
