"""Skill checks: one survivor's roll, or the whole party's, with the offer of a push."""

from __future__ import annotations

from collections.abc import Sequence

from zero_year.engine.choices import Action
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import name_of
from zero_year.zone.checks import mutations, odds
from zero_year.zone.checks.pool import Pool, PoolRolled, Thrown, throw
from zero_year.zone.checks.push import ask_group, is_safe, push_question, push_roll
from zero_year.zone.schema.enums import PushOrder, Trigger
from zero_year.zone.state.world import Zone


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
        if order is PushOrder.ASK or (not successes and order is PushOrder.ASK_FAILED):
            pushes = yield push_question(world, pool, thrown)
        else:
            pushes = not successes and order is PushOrder.SAFE and is_safe(thrown.dice)
        if pushes:
            successes = push_roll(world, pool, thrown, rules)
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
        pushers = tuple(i for i in failed if is_safe(table[i].dice))
    elif failed and world.orders.push is not PushOrder.NEVER:
        pushers = yield from ask_group(world, pools, table, failed)
    for i in pushers:
        results[i] = push_roll(world, pools[i], table[i], rules)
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
    """Offer a mutant the mutations that can save a failed check. Returns the successes."""
    who = pool.who
    return mutations.trigger(world, who, Trigger.FAILED_CHECK, 0, who, pool.skill)
