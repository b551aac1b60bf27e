"""The goals on offer at the Ark: dealing them, and choosing one."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.zone.body import rot
from zero_year.zone.checks.foresight import describe
from zero_year.zone.land import threats
from zero_year.zone.schema.story import GoalKind
from zero_year.zone.state.components import Goal, Sector
from zero_year.zone.state.sectors import bearing, distance, ring
from zero_year.zone.state.world import Zone
from zero_year.zone.story.goals import (
    RULE,
    kind_of,
    next_landmark,
    take_the_fork,
    task_of,
    with_its_fork,
)

OFFERS = 3


def renew_offers(world: Zone) -> None:
    """Top up the goals on offer. Old ones stay, so stepping out and back deals no new ones."""
    if world.ark.way_back:
        return
    if world.saga.gate:
        world.ark.offers = []
        world.add(world.party, Goal(world.saga.gate, _key_of(world, "exodus")))
        return
    offers = [goal for goal in world.ark.offers if _still_stands(world, goal)]
    kinds, landmark = world.content.goals, next_landmark(world)
    ahead = [] if landmark is None else with_its_fork(world, landmark)
    most = OFFERS + len(ahead[1:])
    if not set(ahead) <= {goal.sector for goal in offers}:
        errands = [goal for goal in offers if goal.sector not in ahead]
        trail = _key_of(world, "landmark")
        offers = [*(Goal(sector, trail) for sector in ahead), *errands[: OFFERS - 1]]
    lacking = len(offers) < most
    weights = {key: kind.weight for key, kind in kinds.items() if kind.weight} if lacking else {}
    while len(offers) < most and weights:
        key = world.dice.weighted(weights, RULE)
        del weights[key]
        if all(goal.kind != key for goal in offers) and (goal := _draw(world, key, offers)):
            offers.append(goal)
    world.ark.offers = offers


def _key_of(world: Zone, task: str) -> str:
    return next(key for key, kind in world.content.goals.items() if kind.task == task)


def _still_stands(world: Zone, goal: Goal) -> bool:
    task, sector = kind_of(world, goal).task, world.sectors[goal.sector]
    if task == "landmark":
        return goal.sector in (*world.ark.trail, *world.saga.forks.values())
    return not sector.explored


def _draw(world: Zone, key: str, others: list[Goal]) -> Goal | None:
    kind, taken = world.content.goals[key], [goal.sector for goal in others]
    # Errands follow the trail out, at half its pace.
    first = world.house.ark.goal_distance
    wanted = max(2, max(first, (first + world.ark.reached) // 2) + kind.farther)
    home = world.sectors[world.home]
    free = next(_free_rings(world, home, wanted, taken), [])
    if not free:
        return None
    eastward = [entity for entity in free if world.sectors[entity].x > home.x]
    goal = Goal(world.dice.pick(eastward or free, RULE), key)
    there = world.sectors[goal.sector]
    rings = _free_rings(world, there, 2, [goal.sector, *taken])
    nearby = (entity for free in rings for entity in world.dice.dealt(free, RULE))
    goal.more = list(islice(nearby, kind.sectors - 1))
    if len(goal.more) < kind.sectors - 1:
        return None
    if kind.guarded or kind.task == "kill":
        drawn = threats.draw_creatures(world, there)
        if drawn is None:
            return None
        goal.quarry, goal.count = drawn
    return goal


def _free_rings(
    world: Zone, centre: Sector, wanted: int, taken: list[Entity]
) -> Iterator[list[Entity]]:
    """The sectors that could hold a goal: at the wanted distance, then one off it, and so on."""
    sectors, terrains = world.sectors, world.content.terrains
    for miss in range(wanted + max(world.size)):
        if free := [
            entity
            for radius in sorted({wanted - miss, wanted + miss})
            for entity in ring(world, centre, radius)
            if not (sector := sectors[entity]).entered
            and sector.rot < rot.FAST
            and terrains[sector.terrain].placement != "river"
            and entity not in taken
            and entity not in world.landmarks
        ]:
            yield free


def goal_options(world: Zone) -> Iterator[Option[Deed]]:
    for goal in world.ark.offers:
        there = world.sectors[goal.sector]
        yield Option(
            "goal",
            partial(choose, world, goal),
            *(goal.kind, there.x, there.y),
            forecast=partial(_forecast, world, goal),
            task=task_of(world, goal),
            distance=distance(world.here, there),
            direction=bearing(world.here, there),
        )


def _forecast(world: Zone, goal: Goal) -> Iterator[Fact]:
    kind = kind_of(world, goal)
    if kind.task == "landmark":
        last = len(world.ark.trail) == 1
        place = world.content.landmarks[world.landmarks[goal.sector].landmark]
        yield Fact(("opens-the-road" if world.in_campaign else "wins") if last else "next-clue")
        if world.in_campaign and place.keeper and goal.sector not in world.outposts:
            yield Fact("guards", creature=named("creature", place.keeper), count=place.keepers)
        if last:
            return
        if world.ark.trail[0] in world.saga.forks:  # the two ways differ in these
            yield from map(describe, place.reward[1:])
    if kind.days:
        yield Fact("deadline", days=kind.days)
    if kind.guarded:
        guards = "guards" if world.in_campaign else "will-meet"
        yield Fact(guards, creature=named("creature", goal.quarry), count=goal.count)
    yield from _rewards(kind)


@lru_cache(maxsize=64)
def _rewards(kind: GoalKind) -> list[Fact]:
    return [describe(effect) for effect in kind.found + kind.reward]


def choose(world: Zone, offer: Goal) -> None:
    take_the_fork(world, offer.sector)
    world.add(
        world.party,
        Goal(offer.sector, offer.kind, False, offer.more.copy(), offer.quarry, offer.count),
    )
