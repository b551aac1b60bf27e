"""What each effect in content does. Mutations, artifacts and creatures all work through these."""

from collections.abc import Iterable
from functools import singledispatch

from attrs import define

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.components import Side
from zero_year.expedition.fight import toward
from zero_year.expedition.items import carried
from zero_year.expedition.party import name_of
from zero_year.expedition.trip_events import Repaired
from zero_year.zone.body import recovery, rot, trauma
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.enums import Cause, Supply
from zero_year.zone.state import positions
from zero_year.zone.state.gear import is_damaged, item_name, share_out
from zero_year.zone.state.load import change_supply
from zero_year.zone.state.sectors import reveal, sight
from zero_year.zone.state.world import Zone

TAINTED = {Supply.WATER: Supply.TAINTED_WATER, Supply.FOOD: Supply.TAINTED_FOOD}


@stored("mutation_points_changed")
class MutationPointsChanged(Event):
    who: Name
    amount: int
    points: int


@stored("stunned")
class Stunned(Event):
    who: Name
    turns: int


@stored("shoved")
class Shoved(Event):
    who: Name


@stored("shielded")
class Shielded(Event):
    who: Name
    amount: int


@stored("rations_changed")
class RationsChanged(Event):
    supply: Supply
    amount: int
    clean: bool


@stored("charted")
class Charted(Boon):
    pass


@define
class Use:
    """Who set some effects off, at whom, and how strongly."""

    user: Entity
    target: Entity
    power: int = 1
    cause: Cause = Cause.ATTACK
    stake: int = 0  # the number that a `shift` changes


def apply_all(world: Zone, effects: Iterable[fx.Effect], use: Use) -> None:
    for effect in effects:
        if isinstance(effect, fx.CampaignEffect) and not world.in_campaign:
            continue
        if isinstance(effect, fx.OnSomeone):
            for who in _whom(world, effect, use):
                apply(effect, world, Use(use.user, who, use.power, use.cause, use.stake))
        else:
            apply(effect, world, use)


def _whom(world: Zone, effect: fx.OnSomeone, use: Use) -> list[Entity]:
    if effect.whom == "anyone":
        return [world.dice.pick(world.standing, "zone.anyone")] if world.standing else []
    if effect.whom == "party":
        return positions.present(world, Side.PARTY) if world.fighters else world.members.copy()
    if effect.whom == "foes":
        return positions.enemies(world, use.user)
    who = use.user if effect.whom == "user" else use.target
    return [] if who in world.dead else [who]


def change_mutation_points(world: Zone, who: Entity, amount: int, *rules: str) -> None:
    if amount and (mutant := world.mutants.get(who)):
        points = max(0, min(mutant.points + amount, world.house.mutations.most_points))
        if change := points - mutant.points:
            mutant.points = points
            world.emit(MutationPointsChanged(name_of(world, who), change, points), *rules)


def mend(world: Zone, item: Entity, *rules: str) -> None:
    state = world.items[item]
    state.broken, state.wear = False, 0
    world.emit(Repaired(item_name(world, item)), *rules)
    if state.holder in (world.party, world.storehouse) and not world.fighters:
        share_out(world, item)


@singledispatch
def apply(effect: fx.Effect, world: Zone, use: Use) -> None:
    raise NotImplementedError(effect)


@apply.register
def _harm(effect: fx.Harm, world: Zone, use: Use) -> None:
    own_doing = use.cause is Cause.ATTACK and use.target == use.user
    cause = Cause.HAZARD if own_doing else use.cause
    by = name_of(world, use.user) if cause is Cause.ATTACK else None
    trauma.suffer(world, use.target, effect.attribute, effect.amount * use.power, cause, by=by)


@apply.register
def _restore(effect: fx.Restore, world: Zone, use: Use) -> None:
    trauma.restore(world, use.target, effect.attribute, effect.amount * use.power)


@apply.register
def _tend(_: fx.Tend, world: Zone, use: Use) -> None:
    trauma.save_life(world, use.target)


@apply.register
def _relieve(effect: fx.Relieve, world: Zone, use: Use) -> None:
    recovery.relieve(world, [use.target], effect.condition)


@apply.register
def _afflict(effect: fx.Afflict, world: Zone, use: Use) -> None:
    if use.target in world.members:
        recovery.afflict(world, [use.target], effect.condition)


@apply.register
def _taint(effect: fx.Taint, world: Zone, use: Use) -> None:
    if use.target in world.rots:
        for _ in range(effect.amount * use.power):
            rot.take_point(world, use.target)


@apply.register
def _cleanse(effect: fx.Cleanse, world: Zone, use: Use) -> None:
    if use.target in world.rots:
        rot.lose_points(world, use.target, effect.amount * use.power)


@apply.register
def _charge(effect: fx.Charge, world: Zone, use: Use) -> None:
    change_mutation_points(world, use.target, effect.amount * use.power)


@apply.register
def _stun(effect: fx.Stun, world: Zone, use: Use) -> None:
    if stance := world.stances.get(use.target):
        stance.stunned = max(stance.stunned, effect.amount * use.power)
        world.emit(Stunned(name_of(world, use.target), stance.stunned))


@apply.register
def _knock_down(_: fx.KnockDown, world: Zone, use: Use) -> None:
    if use.target in world.fighters:
        positions.knock_down(world, use.target)


@apply.register
def _shove(effect: fx.Shove, world: Zone, use: Use) -> None:
    if fighter := world.fighters.get(use.target):
        gap = abs(fighter.lane - world.fighters[use.user].lane)
        steps = max(effect.amount * use.power, -gap)
        lane = fighter.lane + steps * toward(world, use.user, use.target)
        if positions.clamp(lane) != fighter.lane:
            positions.place(world, use.target, lane)
            world.emit(Shoved(name_of(world, use.target)))


@apply.register
def _disarm(_: fx.Disarm, world: Zone, use: Use) -> None:
    if use.target in world.fighters:
        positions.disarm(world, use.target)


@apply.register
def _hasten(effect: fx.Hasten, world: Zone, use: Use) -> None:
    if use.target in world.fighters:
        positions.shift_initiative(world, use.target, effect.amount * use.power)


@apply.register
def _shield(effect: fx.Shield, world: Zone, use: Use) -> None:
    if stance := world.stances.get(use.target):
        stance.shield = max(stance.shield, effect.amount * use.power)
        world.emit(Shielded(name_of(world, use.target), stance.shield))


@apply.register
def _escape(_: fx.Escape, world: Zone, use: Use) -> None:
    if use.target in world.fighters:
        positions.leave(world, use.target)


@apply.register
def _shift(effect: fx.Shift, _: Zone, use: Use) -> None:
    use.stake = max(0, use.stake + effect.amount * use.power)


@apply.register
def _stock(effect: fx.Stock, world: Zone, use: Use) -> None:
    change_supply(world, effect.supply, effect.amount * use.power)


@apply.register
def _purify(effect: fx.Purify, world: Zone, use: Use) -> None:
    _turn_rations(world, effect.amount * use.power, clean=True)


@apply.register
def _spoil(effect: fx.Spoil, world: Zone, use: Use) -> None:
    _turn_rations(world, effect.amount * use.power, clean=False)


def _turn_rations(world: Zone, amount: int, *, clean: bool) -> None:
    for supply in TAINTED if clean else reversed(TAINTED):
        source, result = (TAINTED[supply], supply) if clean else (supply, TAINTED[supply])
        if turned := min(amount, world.supplies[source]):
            world.supplies[source] -= turned
            world.supplies[result] += turned
            amount -= turned
            world.emit(RationsChanged(supply, turned, clean))


@apply.register
def _chart(effect: fx.Chart, world: Zone, use: Use) -> None:
    reveal(world, sight(world) + effect.amount * use.power)
    world.emit(Charted())


@apply.register
def _mend(effect: fx.Mend, world: Zone, use: Use) -> None:
    damaged = [item for item in carried(world) if is_damaged(world, item)]
    for item in damaged[: effect.amount * use.power]:
        mend(world, item)
