"""The price of time. Whatever spends it gets its forecast here.

Meals, lacks, recovery and deaths are rehearsed: the rules themselves run on an understudy of the
world. Rot and cold depend on dice, so they are reckoned, from what the party knows.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import accumulate, islice
from math import ceil, fsum
from typing import TypeAlias

from zero_year.engine.choices import Action
from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.party import name_of
from zero_year.zone.body import rot
from zero_year.zone.body.recovery import BLOCKS, ConditionBegan, any_in_need, relieve
from zero_year.zone.body.time import pass_time
from zero_year.zone.body.trauma import BeganDying, Broke, TraumaSuffered
from zero_year.zone.checks import odds
from zero_year.zone.land.hunters import foresee_hunters
from zero_year.zone.land.outposts import CacheOpened, open_cache
from zero_year.zone.schema.enums import Attribute, Condition, Supply
from zero_year.zone.state.activities import Chill, Death, Lack, Mealtime
from zero_year.zone.state.components import Body, Broken, Dying, Outpost, Rot, Sector, Survivor
from zero_year.zone.state.world import Zone
from zero_year.zone.survival import meals
from zero_year.zone.survival.weather import is_warm

PAST_COUNTING = 30  # damage beyond which the figure tells a player nothing more

Stay: TypeAlias = tuple[Sector, int]  # so many seconds in a sector


def price_of(
    world: Zone, stays: Sequence[Stay], *, resting: bool = False, fire: bool = False
) -> Iterator[Fact]:
    """How long it takes, and then what it brings, the gravest first."""
    yield Fact("takes", seconds=sum(seconds for _, seconds in stays))
    yield from toll_of(world, stays, resting=resting, fire=fire)


def toll_of(
    world: Zone, stays: Sequence[Stay], *, resting: bool = False, fire: bool = False
) -> Iterator[Fact]:
    now, seconds = world.clock.now, sum(seconds for _, seconds in stays)
    for who, dying in world.dying.items():
        if dying.second <= now + seconds:
            yield Fact("dies", who=name_of(world, who), seconds=dying.second - now)
    yield from _rot(world, stays, moving=not resting)
    if world.hunters:
        yield from foresee_hunters(world, stays)
    known = [due for due in world.clock.agenda if isinstance(due[1], Mealtime | Lack | Death)]
    if (known and known[0][0] <= now + seconds) or (resting and any_in_need(world)):
        trial = _understudy(world)
        trial.clock.agenda = known
        if fire:
            relieve(trial, trial.members, Condition.COLD)
        if world.outposts and len(stays) > 1:
            _call_at_outposts(trial, stays)
        _rehearse(trial, now + seconds, resting=resting)
        yield from _lacks(trial, now)
        if resting:
            yield from _recovery(world, trial)
        yield from _rations(world, trial)
    if world.trek.away and world.weather.cold:
        yield from _cold(world, now + seconds, fire=fire)


def _understudy(world: Zone) -> Zone:
    trial, people = world.understudy(), world.members.copy()
    trial.members, trial.supplies, trial.trek = people, world.supplies.copy(), copy(world.trek)
    trial.here = copy(world.here)
    trial.here.rot = 0
    trial.bodies = trial.recast(Body, people, lambda b: Body(b.full, b.now.copy(), b.skills))
    trial.survivors = trial.recast(Survivor, people, copy)
    for survivor in trial.survivors.values():
        survivor.conditions, survivor.dues = survivor.conditions.copy(), survivor.dues.copy()
    trial.rots = trial.recast(Rot, people, copy)
    trial.dying = trial.recast(Dying, people, copy)
    trial.incapacitated = trial.broken = trial.recast(Broken, people, copy)
    return trial


def _rehearse(trial: Zone, end: int, *, resting: bool) -> None:
    """Let the time pass. Nobody takes a tainted ration, and nobody wakes by luck."""
    doomed = {who: dying.second for who, dying in trial.dying.items()}
    while (due := trial.clock.pop_due()) or trial.clock.now < end:
        match due:
            case None:
                pass_time(trial, end - trial.clock.now, resting=resting)
            case Mealtime():
                _decline(meals.mealtime(trial, due))
            case Lack():
                _decline(meals.run_out(trial, due))
            case Death(who=who) if doomed.get(who) == trial.clock.now:
                trial.members.remove(who)


def _call_at_outposts(trial: Zone, stays: Sequence[Stay]) -> None:
    """Rehearse a journey up to the last outpost on it, whose caches may feed the party."""
    trial.stores = trial.stores.copy()
    trial.outposts = trial.recast(Outpost, list(trial.outposts), copy)
    ends = accumulate((seconds for _, seconds in stays), initial=trial.clock.now)
    for (sector, _), end in zip(stays, islice(ends, 1, None), strict=True):
        if (entity := trial.grid[sector.x, sector.y]) in trial.outposts:
            _rehearse(trial, end, resting=False)
            open_cache(trial, entity)


def _decline(action: Action[None]) -> None:
    with suppress(StopIteration):
        next(action)
        while True:
            action.send(False)


def _lacks(trial: Zone, now: int) -> Iterator[Fact]:
    """The worst that each lack does, and when it first does that."""
    worst: dict[str, Fact] = {}
    for second, event, _ in trial.news:
        if isinstance(event, ConditionBegan):
            begins = Fact("lack-begins", lack=event.condition, seconds=second - now)
            worst.setdefault(event.condition, begins)
        elif isinstance(event, TraumaSuffered):
            lack = Condition(event.cause)
            if lack not in worst or worst[lack].topic == "lack-begins":
                worst[lack] = Fact("lack-harms", lack=lack, seconds=second - now)
    for kind, topic in ((BeganDying, "lack-kills"), (Broke, "lack-breaks")):
        if victims := [event.who for _, event, _ in trial.news if type(event) is kind]:
            yield Fact(topic, who=tuple(dict.fromkeys(victims)))
            break
    yield from worst.values()


def _recovery(world: Zone, trial: Zone) -> Iterator[Fact]:
    lost = regained = 0
    blocks: list[Condition] = []
    for who in trial.members:
        body, then = world.bodies[who], trial.bodies[who].now
        for attribute, full in body.full.items():
            lost += full - body.now[attribute]
            regained += max(0, then[attribute] - body.now[attribute])
            if then[attribute] < full:
                blocks += [c for c in trial.survivors[who].conditions if attribute in BLOCKS[c]]
    if regained:
        yield Fact("recovers", points=regained, lost=lost)
    if blocks and lost:
        yield Fact("blocked", by=tuple(dict.fromkeys(blocks)))


def _rations(world: Zone, trial: Zone) -> Iterator[Fact]:
    food, water = (world.supplies[s] - trial.supplies[s] for s in (Supply.FOOD, Supply.WATER))
    for _, event, _ in trial.news:
        if isinstance(event, CacheOpened):
            food, water = food + event.food, water + event.water
    if food or water:
        yield Fact("meals", food=food, water=water)
    short = (event.supply for _, event, _ in trial.news if isinstance(event, meals.RanShort))
    for supply in dict.fromkeys(short):
        yield Fact("runs-short", supply=supply)


def _rot(world: Zone, stays: Sequence[Stay], *, moving: bool) -> Iterator[Fact]:
    """The points from ground that is known to be bad, and the mean damage to the worst off."""
    bad = [(sector, seconds) for sector, seconds in stays if rot.known_level(sector) >= rot.FAST]
    exposure = sum(
        seconds * rot.exposure_rate(world, rot.known_level(sector), moving=moving)
        for sector, seconds in bad
    )
    if exposure and world.members:
        # The fraction that carries over is a secret, so a part of a point counts as a whole.
        points = ceil(exposure / rot.POINT)
        harm = max(_rot_damage(world, who, points) for who in world.members)
        sure = all(sector.rot_read or sector.gauged for sector, _ in bad)
        weakest = min(world.bodies[who].now[Attribute.STRENGTH] for who in world.members)
        deadly, past_counting = harm > max(1, weakest), harm > PAST_COUNTING
        yield Fact(
            "rot",
            points=points,
            maybe=exposure < rot.POINT,
            damage=harm,
            sure=sure,
            deadly=deadly,
            past_counting=past_counting,
        )


def _rot_damage(world: Zone, who: Entity, points: int) -> float:
    held, gets_in = world.rots[who].points, 1 - odds.at_least(1, rot.protection(world, who))
    # Before the nth point, a share of the others has got in. The dice grow evenly with that.
    first, step = rot.dice_for_point(world, held + 1), rot.dice_for_point(world, 2) - 1
    return fsum(gets_in * (first + step * n * gets_in) for n in range(points)) / 6


def _cold(world: Zone, end: int, *, fire: bool) -> Iterator[Fact]:
    if fire:
        yield Fact("fire")
    elif not all(is_warm(world, who) for who in world.members):
        period = world.house.wellbeing.cold_check_hours * HOUR
        for second, due in world.clock.agenda:
            if isinstance(due, Chill) and second <= end:
                yield Fact("cold", checks=1 + (end - second) // period)
