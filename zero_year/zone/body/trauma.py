"""Trauma, being broken, injuries and death."""

from attrs import evolve

from zero_year.engine.clock import DAY, HOUR, MINUTE
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event, Setback, Tale, Wound
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.items import move_all
from zero_year.expedition.party import Mode, name_of
from zero_year.expedition.trip_events import GotUp, LeftForDead
from zero_year.zone.schema.enums import Attribute, Cause, Shock
from zero_year.zone.state import traits
from zero_year.zone.state.activities import Care, Death, InjuryHeals, Straggler, Waking
from zero_year.zone.state.components import Broken, Dead, Dying, Rot
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.state.world import Zone

WASTING = (Cause.ROT, Cause.HUNGER, Cause.THIRST, Cause.COLD)


@stored("trauma_suffered")
class TraumaSuffered(Wound):
    who: Name
    attribute: Attribute
    amount: int
    left: int
    cause: Cause


@stored("foe_hurt")
class FoeHurt(Boon):
    who: Name
    attribute: Attribute
    amount: int
    left: int


@stored("foe_fell")
class FoeFell(Boon):
    who: Name
    attribute: Attribute


@stored("trauma_healed")
class TraumaHealed(Boon):
    who: Name
    attribute: Attribute
    amount: int


@stored("broke")
class Broke(Alarm):
    who: Name
    attribute: Attribute


@stored("injured")
class Injured(Setback):
    who: Name
    injury: Name
    dice: tuple[int, ...]
    days: int


@stored("injury_healed")
class InjuryHealed(Event):
    who: Name
    injury: Name


@stored("began_dying")
class BeganDying(Alarm):
    who: Name
    seconds: int


@stored("foe_unharmed")
class FoeUnharmed(Event):
    who: Name
    attribute: Attribute


@stored("saved")
class Saved(Boon):
    who: Name


@stored("died")
class Died(Alarm, Tale):
    who: Name
    cause: Cause


def suffer(
    world: Zone,
    who: Entity,
    attribute: Attribute,
    amount: int,
    cause: Cause,
    *rules: str,
    by: Name | None = None,
) -> None:
    """Lower an attribute, and settle what comes of it: being broken, an injury, or dying."""
    if amount <= 0 or who in world.dead:
        return
    body, name = world.bodies[who], name_of(world, who)
    before = body.now[attribute]
    left = body.now[attribute] = max(0, before - amount)
    if who not in world.survivors:
        if not body.full[attribute]:
            world.emit(FoeUnharmed(name, attribute), "zone.trauma")
        elif who not in world.broken:
            world.emit(FoeHurt(name, attribute, amount, left), "zone.trauma", *rules)
            if not left:
                world.add(who, Broken(cause))
                world.emit(FoeFell(name, attribute), "zone.broken")
        return
    world.emit(TraumaSuffered(name, attribute, amount, left, cause), "zone.trauma", *rules)
    if left:
        return
    if who not in world.broken:
        _break(world, who, attribute, cause)
        if cause is Cause.ROT:
            traits.shock(world, who, Shock.SICKENED)
    if attribute is Attribute.STRENGTH:
        if cause is Cause.ATTACK and before:
            _injure(world, who, by)
        elif cause in WASTING and amount > before:
            _begin_dying(world, who, world.dice.d6("zone.broken.dying", who) * HOUR, cause, by)


def _break(world: Zone, who: Entity, attribute: Attribute, cause: Cause) -> None:
    world.add(who, Broken(cause))
    world.emit(Broke(name_of(world, who), attribute), "zone.broken")
    world.clock.schedule(world.dice.d6("zone.broken.waking", who) * HOUR, Waking(who))
    world.clock.schedule(0, Care())
    world.interrupt("broken")


def _injure(world: Zone, who: Entity, by: Name | None) -> None:
    dice = world.dice.roll(2, "zone.broken.injury", who)
    key, injury = next(row for row in world.content.injuries.items() if sum(dice) in row[1].rolls)
    injuries = world.survivors[who].injuries
    if key not in injuries:
        injuries.append(key)
    world.clock.cancel(InjuryHeals(who, key))
    world.clock.schedule(injury.days * DAY, InjuryHeals(who, key))
    world.emit(Injured(name_of(world, who), named("injury", key), dice, injury.days), "zone.broken")
    world.remember("injured", who=name_of(world, who), injury=named("injury", key))
    traits.shock(world, who, Shock.MAULED)
    if injury.lethal_minutes:
        seconds = world.dice.d6("zone.broken.dying", who) * injury.lethal_minutes * MINUTE
        _begin_dying(world, who, seconds, Cause.ATTACK, by)


def heal_injury(world: Zone, due: InjuryHeals) -> None:
    survivor = world.survivors[due.who]
    survivor.injuries.remove(due.injury)
    if due.injury not in survivor.scars:
        survivor.scars.append(due.injury)
    if due.who not in world.dead:
        world.emit(InjuryHealed(name_of(world, due.who), named("injury", due.injury)))


def _begin_dying(world: Zone, who: Entity, seconds: int, cause: Cause, by: Name | None) -> None:
    dying = world.dying.get(who)
    if dying and dying.second <= world.clock.now + seconds:
        return
    world.add(who, Dying(world.clock.now + seconds, cause, by, dying.tried if dying else []))
    world.clock.cancel(Death(who))
    world.clock.schedule(seconds, Death(who))
    world.clock.schedule(0, Care())
    world.emit(BeganDying(name_of(world, who), seconds), "zone.broken")
    world.interrupt("dying")


def save_life(world: Zone, who: Entity) -> None:
    if who in world.dying:
        world.remove(who, Dying)
        world.clock.cancel(Death(who))
        world.emit(Saved(name_of(world, who)), "zone.broken")


def has_a_last_stand(world: Zone, who: Entity) -> bool:
    """Whether one who is about to die is offered a lasting wound, or a useful death."""
    for_good = world.in_campaign and world.ark.mode is not Mode.GENTLE
    return for_good and bool(world.standing) and not traits.is_lasting(world, who)


def succumb(world: Zone, due: Death) -> None:
    dying = world.dying[due.who]
    kill(world, due.who, dying.cause, dying.by)


def kill(
    world: Zone, who: Entity, cause: Cause, by: Name | None = None, *, spared: bool = False
) -> None:
    """Take a survivor out of the game.

    The others keep the gear, unless they left the companion behind. One who is `spared` is only
    left for dead, as everyone is in the gentle mode.
    """
    world.add(who, Dead(world.clock.now, cause, world.trek.sector, by))
    world.add(who, Broken(cause))
    world.remove(who, Dying)
    world.remove(who, Rot)
    world.clock.cancel(Death(who))
    world.clock.cancel(Waking(who))
    world.members.remove(who)
    move_all(world, who, world.trek.sector if cause is Cause.ABANDONED else world.party)
    world.ark.roster.remove(who)
    name, where = name_of(world, who), sector_name(world, world.trek.sector)
    if spared or world.ark.mode is Mode.GENTLE:
        world.emit(LeftForDead(name), "zone.broken")
        world.remember("left-for-dead", who=name, where=where)
        world.clock.schedule(world.house.campaign.straggler_days * DAY, Straggler(who))
    else:
        world.emit(Died(name, cause), "zone.broken")
        killer = (evolve(by, number=0),) if by else ()
        world.remember("died", who=name, cause=named("cause", cause), by=killer, where=where)
        _mourn(world, name, Shock.DESERTED if cause is Cause.ABANDONED else Shock.BEREAVED)
    world.clock.schedule(0, Care())
    world.interrupt("death")


def _mourn(world: Zone, dead: Name, shock: Shock) -> None:
    """It falls hardest on whoever has the most Empathy, and is not dying too."""
    living = (who for who in world.members if who not in world.dying)
    mourners = [who for who in living if not traits.is_lasting(world, who)]
    if mourners:
        who = max(mourners, key=lambda who: world.bodies[who].full[Attribute.EMPATHY])
        traits.shock(world, who, shock, dead)


def restore(world: Zone, who: Entity, attribute: Attribute, amount: int, *rules: str) -> None:
    body = world.bodies[who]
    amount = min(amount, body.full[attribute] - body.now[attribute])
    if amount > 0 and who not in world.dead:
        body.now[attribute] += amount
        world.emit(TraumaHealed(name_of(world, who), attribute, amount), *rules)
        get_up_if_able(world, who)


def get_up_if_able(world: Zone, who: Entity) -> None:
    if who in world.broken and all(world.bodies[who].now.values()):
        world.remove(who, Broken)
        world.clock.cancel(Waking(who))
        world.emit(GotUp(name_of(world, who)), "zone.broken")
        if world.fallen or len(world.dying):
            world.clock.schedule(0, Care())  # a fresh pair of hands


def is_hurt(world: Zone, who: Entity) -> bool:
    body = world.bodies[who]
    return body.now != body.full
