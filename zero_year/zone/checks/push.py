"""Pushing a roll: the question, its odds, the reroll, and its cost in trauma and gear."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from zero_year.engine.choices import Action, Forecast, Menu, Option, Question, ask
from zero_year.engine.events import Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.zone.body.trauma import suffer
from zero_year.zone.checks import odds
from zero_year.zone.checks.effects import change_mutation_points
from zero_year.zone.checks.pool import Pool, PoolPushed, Roll, Thrown
from zero_year.zone.schema.enums import Cause, Extra
from zero_year.zone.state.gear import bonus_of, item_name
from zero_year.zone.state.world import Zone


@stored("gear_broke")
class GearBroke(Setback):
    item: Name


@stored("gear_worn")
class GearWorn(Setback):
    item: Name
    bonus: int


def is_safe(roll: Roll) -> bool:
    """Whether a push is sure of no harm yet, and has next to no chance of breaking the roller."""
    return 1 not in roll.attribute + roll.gear and len(roll.attribute) >= 3


def is_futile(roll: Roll, saves: int | None) -> bool:
    """Whether a push cannot succeed, or costs more trauma on average than its success saves."""
    if saves is None:
        return not odds.push_odds(roll).success
    cost = roll.attribute.count(1) + roll.loose.attribute * odds.SIX
    return cost >= saves * odds.push_odds(roll).success


def push_question(
    world: Zone, pool: Pool, thrown: Thrown, extra: Extra | None, failure: Forecast = ()
) -> Question:
    push = Option("push", True, forecast=partial(push_forecast, world, pool, thrown.dice, extra))
    brings = () if thrown.successes else failure
    options = [Option("accept", False, forecast=brings, successes=thrown.successes), push]
    return Question("push", options, {"who": thrown.who, "skill": pool.skill}, [thrown])


def ask_group(
    world: Zone,
    pools: Sequence[Pool],
    table: list[Thrown],
    may: tuple[int, ...],
    likeliest: tuple[int, ...],
    failure: Forecast,
) -> Action[tuple[int, ...]]:
    def forecast(pushers: tuple[int, ...]) -> Iterator[Fact]:
        if len(pushers) == 1:
            yield from push_forecast(world, pools[pushers[0]], table[pushers[0]].dice, Extra.CARRY)
            return
        for i in pushers:
            chances = odds.push_odds(table[i].dice)
            yield Fact("push-brief", who=table[i].who, chance=chances.better, harm=chances.trauma)

    def pushing(verb: str, pushers: tuple[int, ...]) -> Option[tuple[int, ...]]:
        ids, names = [pools[i].who for i in pushers], tuple(table[i].who for i in pushers)
        return Option(verb, pushers, *ids, forecast=partial(forecast, pushers), who=names)

    def some() -> list[Option[tuple[int, ...]]]:
        groups = (group for n in range(len(may)) for group in combinations(may, n + 1))
        return [pushing("push_for", group) for group in groups if group != likeliest]

    options: list[Option[tuple[int, ...]]] = [Option("accept_all", (), forecast=failure)]
    options += [pushing("push_for", likeliest), Menu("push_some", some)]
    exhibit = [table[i] for i in (*likeliest, *(i for i in may if i not in likeliest))]
    return (yield from ask("group_push", options, exhibit=exhibit, skill=pools[0].skill))


def push_forecast(world: Zone, pool: Pool, roll: Roll, extra: Extra | None) -> Iterator[Fact]:
    chances, successes = odds.push_odds(roll), roll.successes
    if successes:
        yield Fact("push-better", chance=chances.better)
        if extra:
            yield Fact("extra", extra=extra)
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
    if extra is Extra.QUIET:
        yield Fact("push-noise")
    if pool.who in world.mutants:
        yield Fact("push-mutant")


def push_roll(world: Zone, pool: Pool, first: Thrown, rules: tuple[str, ...]) -> int:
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
