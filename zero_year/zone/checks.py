"""Skill checks: the roll, the push and its price."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from attrs import define

from zero_year.engine.choices import Action, Menu, Option, Question, ask
from zero_year.engine.events import Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import name_of
from zero_year.zone import mutations, odds
from zero_year.zone.effects import change_mutation_points
from zero_year.zone.gear import bonus_of, item_name
from zero_year.zone.pool import Pool, Roll, Source, throw
from zero_year.zone.terms import ASK, Cause, PushOrder, Skill, Trigger
from zero_year.zone.trauma import suffer
from zero_year.zone.world import Zone


@define
class Thrown(Event):
    """A pool as it lies on the table."""

    who: Name
    skill: Skill
    sources: tuple[Source, ...]
    dice: Roll
    successes: int
    against: Name | None = None


@stored("pool_rolled")
class PoolRolled(Thrown):
    pass


@stored("pool_pushed")
class PoolPushed(Thrown):
    pass


@stored("gear_broke")
class GearBroke(Setback):
    item: Name


@stored("gear_worn")
class GearWorn(Setback):
    item: Name
    bonus: int


def chance_of(world: Zone, pool: Pool) -> Fact:
    """The forecast of a check, before any push."""
    chance = odds.success(pool.size)
    return Fact("check", who=name_of(world, pool.who), skill=pool.skill, chance=chance)


def check(
    world: Zone,
    pool: Pool,
    *rules: str,
    extras: bool = False,
    enough: int | None = None,
    against: Name | None = None,
) -> Action[int]:
    """Roll a check, offer the push, and return the successes.

    `extras` says that successes past the first are worth something, and so worth a push,
    until there are `enough` of them.
    """
    thrown = _roll(world, pool, rules, against)
    successes = thrown.successes
    wants_more = extras and (enough is None or successes < enough)
    if (wants_more or not successes) and pool.who in world.survivors and thrown.dice.can_push:
        order = world.orders.push
        if order is ASK or (not successes and order is PushOrder.ASK_FAILED):
            pushes = yield _push_question(world, pool, thrown)
        else:
            pushes = not successes and order is PushOrder.SAFE and _is_safe(thrown.dice)
        if pushes:
            successes = _push(world, pool, thrown, rules)
    if successes or pool.who not in world.mutants:
        return successes
    return (yield from _second_wind(world, pool))


def group_check(world: Zone, pools: Sequence[Pool], *rules: str) -> Action[list[int]]:
    """Everyone rolls, and one question settles all the pushes. Returns each one's successes."""
    table = [_roll(world, pool, rules, None) for pool in pools]
    results = [thrown.successes for thrown in table]
    failed = tuple(i for i, thrown in enumerate(table) if not results[i] and thrown.dice.can_push)
    pushers: tuple[int, ...] = ()
    if world.orders.push is PushOrder.SAFE:
        pushers = tuple(i for i in failed if _is_safe(table[i].dice))
    elif failed and world.orders.push is not PushOrder.NEVER:
        pushers = yield from _ask_group(world, pools, table, failed)
    for i in pushers:
        results[i] = _push(world, pools[i], table[i], rules)
    for i, pool in enumerate(pools):
        if not results[i] and pool.who in world.mutants:
            results[i] = yield from _second_wind(world, pool)
    return results


def _roll(world: Zone, pool: Pool, rules: tuple[str, ...], against: Name | None) -> Thrown:
    roll = throw(world.dice, pool.size, "zone.pool", pool.who)
    who = name_of(world, pool.who)
    thrown = PoolRolled(who, pool.skill, pool.sources, roll, roll.successes, against)
    world.emit(thrown, "zone.pool", *rules, *pool.rules)
    return thrown


def _second_wind(world: Zone, pool: Pool) -> Action[int]:
    who = pool.who
    return mutations.trigger(world, who, Trigger.FAILED_CHECK, 0, who, pool.skill)


def _is_safe(roll: Roll) -> bool:
    """No harm is certain, and there is next to no chance of being broken."""
    return 1 not in roll.attribute + roll.gear and len(roll.attribute) >= 3


def _push_question(world: Zone, pool: Pool, thrown: Thrown) -> Question:
    push = Option("push", True, forecast=partial(_push_forecast, world, pool, thrown.dice))
    options = [Option("accept", False, successes=thrown.successes), push]
    return Question("push", options, {"who": thrown.who, "skill": pool.skill}, [thrown])


def _ask_group(
    world: Zone, pools: Sequence[Pool], table: list[Thrown], failed: tuple[int, ...]
) -> Action[tuple[int, ...]]:
    def forecast(pushers: tuple[int, ...]) -> Iterator[Fact]:
        if len(pushers) == 1:
            yield from _push_forecast(world, pools[pushers[0]], table[pushers[0]].dice)
            return
        for i in pushers:
            chances = odds.push_odds(table[i].dice)
            yield Fact("push-brief", who=table[i].who, chance=chances.success, harm=chances.trauma)

    def pushing(verb: str, pushers: tuple[int, ...]) -> Option[tuple[int, ...]]:
        ids, names = [pools[i].who for i in pushers], tuple(table[i].who for i in pushers)
        return Option(verb, pushers, *ids, forecast=partial(forecast, pushers), who=names)

    def some() -> list[Option[tuple[int, ...]]]:
        sizes = range(1, len(failed))
        return [pushing("push_for", group) for n in sizes for group in combinations(failed, n)]

    options: list[Option[tuple[int, ...]]] = [Option("accept_all", ())]
    options += [pushing("push_for", failed), Menu("push_some", some)]
    exhibit = [table[i] for i in failed]
    return (yield from ask("group_push", options, exhibit=exhibit, skill=pools[0].skill))


def _push_forecast(world: Zone, pool: Pool, roll: Roll) -> Iterator[Fact]:
    chances, successes = odds.push_odds(roll), roll.successes
    if successes:
        yield Fact("push-better", chance=chances.better)
    else:
        yield Fact("push-success", chance=chances.success)
    if successes and chances.success < 1 - 1e-9:
        yield Fact("push-undone", chance=1 - chances.success)
    if chances.certain_trauma:
        yield Fact("push-certain", attribute=pool.attribute, amount=chances.certain_trauma)
    elif chances.trauma:
        yield Fact("push-trauma", attribute=pool.attribute, chance=chances.trauma)
    if chances.broken:
        yield Fact("push-broken", chance=chances.broken)
    if pool.gear is not None and chances.gear_harmed:
        item, how = item_name(world, pool.gear), world.house.push_gear
        yield Fact("push-gear", item=item, how=how, chance=chances.gear_harmed)
    if pool.who in world.mutants:
        yield Fact("push-mutant")


def _push(world: Zone, pool: Pool, first: Thrown, rules: tuple[str, ...]) -> int:
    roll = first.dice.pushed(world.dice, pool.who)
    pushed = PoolPushed(first.who, pool.skill, pool.sources, roll, roll.successes, first.against)
    world.emit(pushed, "zone.push", *rules)
    trauma, wear = roll.attribute.count(1), roll.gear.count(1)
    suffer(world, pool.who, pool.attribute, trauma, Cause.PUSH, "zone.push_trauma")
    if wear and pool.gear is not None:
        _harm_gear(world, pool.gear, wear)
    points = trauma + (wear if world.house.mutation_points == "all" else 0)
    change_mutation_points(world, pool.who, points, "zone.mutation_points")
    return pushed.successes


def _harm_gear(world: Zone, gear: int, ones: int) -> None:
    item = world.items[gear]
    if world.house.push_gear == "wear":
        item.wear += min(ones, bonus_of(world, gear))
        if bonus_of(world, gear):
            world.emit(GearWorn(item_name(world, gear), bonus_of(world, gear)), "zone.push_gear")
            return
    item.broken = True
    world.emit(GearBroke(item_name(world, gear)), "zone.push_gear")
