"""Skill checks: one survivor's roll, or the whole party's, with the offer of a push."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from zero_year.engine.choices import Action, Forecast
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import name_of, names_of
from zero_year.zone.checks import mutations, odds
from zero_year.zone.checks.pool import Pool, PoolRolled, Thrown, throw
from zero_year.zone.checks.push import ask_group, is_futile, is_safe, push_question, push_roll
from zero_year.zone.schema.enums import Extra, PushOrder, Trigger
from zero_year.zone.state.world import Zone

# These have events of their own, which say more.
TOLD_ELSEWHERE = Extra.STUNT, Extra.PARRY, Extra.POINT, Extra.RATIONS, Extra.DISCOUNT


@stored("extras_applied")
class ExtrasApplied(Boon):
    count: int
    extra: Extra


@stored("carried_through")
class CarriedThrough(Boon):
    who: Name
    helped: tuple[Name, ...]


def chance_of(world: Zone, pool: Pool) -> Fact:
    """The forecast of a check, before any push."""
    chance = odds.success(pool.size)
    return Fact("check", who=name_of(world, pool.who), skill=pool.skill, chance=chance)


def bare_chance(pool: Pool) -> Fact:
    """As `chance_of`, without naming the roller."""
    return Fact("chance", skill=pool.skill, chance=odds.success(pool.size))


def brings(what: str) -> list[Fact]:
    """What a failure brings, for a check whose stakes are always the same."""
    return [Fact("stake-fail", what=what)]


class Result(NamedTuple):
    successes: int
    thrown: Thrown  # the first throw
    pushed: bool


def check(
    world: Zone,
    pool: Pool,
    *rules: str,
    extra: Extra | None = None,
    enough: int | None = None,
    against: Name | None = None,
    failure: Forecast = (),
    saves: int | None = None,
) -> Action[int]:
    """Roll a check, offer the push, and return the successes.

    `extra` says what the caller does with successes past the first. They are worth a push until
    there are `enough` of them. `failure` says what a failure brings, and `saves` is the trauma
    that a success is worth, if that is all it is worth.
    """
    result = yield from roll_check(
        world,
        pool,
        *rules,
        extra=extra,
        enough=enough,
        against=against,
        failure=failure,
        saves=saves,
    )
    return result.successes


def push_order(world: Zone) -> PushOrder:
    """While a fight plays itself, nothing is asked and nothing is risked."""
    order = world.orders.push
    return PushOrder.NEVER if world.orders.fighting_on and order is not PushOrder.SAFE else order


def _is_asked(
    order: PushOrder, thrown: Thrown, extra: Extra | None, enough: int | None, saves: int | None
) -> bool:
    if order is not PushOrder.ASK_USEFUL:
        return order is PushOrder.ASK or (order is PushOrder.ASK_FAILED and not thrown.successes)
    if thrown.successes:  # only where one more would fell a foe or stop a blow, at no sure cost
        decisive = extra in (Extra.STUNT, Extra.PARRY) and enough == thrown.successes + 1
        return decisive and is_safe(thrown.dice)
    return not is_futile(thrown.dice, saves)


def roll_check(
    world: Zone,
    pool: Pool,
    *rules: str,
    extra: Extra | None = None,
    enough: int | None = None,
    against: Name | None = None,
    failure: Forecast = (),
    saves: int | None = None,
    later: bool = False,
) -> Action[Result]:
    """As `check`, for a rule that needs to know how the dice fell, or offers the push `later`."""
    thrown = _roll(world, pool, rules, against)
    successes, pushes = thrown.successes, False
    wants_more = extra and (enough is None or successes < enough)
    if (wants_more or not successes) and pool.who in world.survivors and thrown.dice.can_push:
        order = push_order(world)
        if not later and _is_asked(order, thrown, extra, enough, saves):
            pushes = yield push_question(world, pool, thrown, extra, failure)
        else:
            pushes = not successes and order is PushOrder.SAFE and is_safe(thrown.dice)
        if pushes:
            successes = push_roll(world, pool, thrown, rules)
    if not successes and pool.who in world.mutants:
        successes = yield from _second_wind(world, pool)
    used = (successes if enough is None else min(successes, enough)) - 1
    if extra and used > 0 and extra not in TOLD_ELSEWHERE:
        world.emit(ExtrasApplied(used, extra), "zone.extra_successes")
    return Result(successes, thrown, pushes)


def group_check(
    world: Zone,
    pools: Sequence[Pool],
    *rules: str,
    failure: Forecast = (),
    saves: int | None = None,
) -> Action[list[Entity]]:
    """Everyone rolls, and each extra success carries a companion. Returns those who still fail.

    One question settles all the pushes, and none is asked if everybody gets through.
    """
    table = [_roll(world, pool, rules, None) for pool in pools]
    results = [thrown.successes for thrown in table]
    if sum(results) < len(pools):
        for i in (yield from _pushers(world, pools, table, failure, saves)):
            results[i] = push_roll(world, pools[i], table[i], rules)
    failed = [pool for pool, successes in zip(pools, results, strict=True) if not successes]
    failed.sort(key=lambda pool: min(world.bodies[pool.who].now.values()))  # the weakest first
    for thrown, successes in zip(table, results, strict=True):
        if helped := [pool.who for pool in failed[: max(0, successes - 1)]]:
            del failed[: len(helped)]
            world.emit(CarriedThrough(thrown.who, names_of(world, helped)), "zone.extra_successes")
    unsaved = []
    for pool in pools:
        if pool in failed and not (
            pool.who in world.mutants and (yield from _second_wind(world, pool))
        ):
            unsaved.append(pool.who)
    return unsaved


def _pushers(
    world: Zone, pools: Sequence[Pool], table: list[Thrown], failure: Forecast, saves: int | None
) -> Action[tuple[int, ...]]:
    """The places at the table of those who push, by the standing order or by choice."""
    order = world.orders.push
    able = tuple(i for i, thrown in enumerate(table) if thrown.dice.can_push)
    failed = tuple(i for i in able if not table[i].successes)
    if order is PushOrder.SAFE:
        return tuple(i for i in failed if is_safe(table[i].dice))
    if order is PushOrder.ASK_USEFUL:
        failed = tuple(i for i in failed if not is_futile(table[i].dice, saves))
    may = able if order is PushOrder.ASK else () if order is PushOrder.NEVER else failed
    return (yield from ask_group(world, pools, table, may, failed or may, failure)) if may else ()


def _roll(world: Zone, pool: Pool, rules: tuple[str, ...], against: Name | None) -> Thrown:
    roll = throw(world.dice, pool.size, "zone.pool", pool.who)
    who = name_of(world, pool.who)
    thrown = PoolRolled(who, pool.skill, pool.sources, roll, roll.successes, against)
    world.emit(thrown, "zone.pool", *rules, *pool.rules)
    return thrown


def _second_wind(world: Zone, pool: Pool) -> Action[int]:
    """Offer a mutant the mutations that can save a failed check. Returns the successes."""
    who = pool.who
    return mutations.trigger(world, who, Trigger.FAILED_CHECK, 0, who, pool.skill)
