"""The goals on offer, and the one that an expedition sets out with."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

from zero_year.engine.choices import Deed, Option
from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Setback, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.adventure import (
    EndReached,
    Staging,
    aimed,
    is_achieved,
    quarry_at,
    task_in,
)
from zero_year.zone.body import rot
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.checks.foresight import describe
from zero_year.zone.land import threats
from zero_year.zone.schema.story import GoalKind
from zero_year.zone.state.components import Goal, Sector, Threat
from zero_year.zone.state.sectors import bearing, distance, ring, sector_name, steps_to_take
from zero_year.zone.state.world import Zone

RULE = "zone.goal"
OFFERS = 3


@stored("goal_reached")
class GoalReached(Boon, Tale):
    sector: Name
    outcome: Name


@stored("sector_surveyed")
class SectorSurveyed(Boon):
    left: int


@stored("goal_missed")
class GoalMissed(Setback):
    pass


@stored("goal_lost")
class GoalLost(Setback, Tale):
    pass


def current(world: Zone) -> Goal | None:
    return world.goals.get(world.party)


def kind_of(world: Zone, goal: Goal) -> GoalKind:
    return world.content.goals[goal.kind]


def is_open(world: Zone, landmark: Entity) -> bool:
    """Whether a landmark can be entered. The last one needs a high enough development level."""
    last = world.content.landmarks[world.landmarks[landmark].landmark].last
    return not last or world.ark.level >= world.house.campaign.road_level


def next_landmark(world: Zone) -> Entity | None:
    trail = world.ark.trail
    return trail[0] if trail and is_open(world, trail[0]) and not has_clue(world) else None


def has_clue(world: Zone) -> bool:
    """Whether the party has finished the trail's landmark, and has yet to bring its clue home."""
    placed = world.landmarks[world.ark.trail[0]] if world.ark.trail else None
    return placed is not None and steps_to_take(world, placed) <= 0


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


def with_its_fork(world: Zone, landmark: Entity) -> list[Entity]:
    other = world.saga.forks.get(landmark)
    return [landmark, other] if other else [landmark]


def take_the_fork(world: Zone, sector: Entity) -> None:
    """If this is the trail's other way, it becomes the trail, and the two change places."""
    trail, forks = world.ark.trail, world.saga.forks
    if trail and forks.get(trail[0]) == sector and not has_clue(world):
        del forks[trail[0]]
        forks[sector], trail[0] = trail[0], sector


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


def task_of(world: Zone, goal: Goal) -> Fact:
    if (adventure := aimed(world)) and not is_achieved(world, adventure):
        return task_in(adventure)
    quarry = named("creature", goal.quarry) if goal.quarry else ""
    sector, left = sector_name(world, goal.sector), 1 + len(goal.more)
    return Fact(f"goal-{goal.kind}", sector=sector, creature=quarry, count=goal.count, left=left)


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


def set_out(world: Zone, goal: Goal) -> None:
    for entity in (goal.sector, *goal.more):
        world.sectors[entity].seen = True
    if days := kind_of(world, goal).days:
        goal.deadline = world.clock.now + days * DAY
    resident = world.threats.get(goal.sector)
    if goal.quarry and not (resident and resident.creature == goal.quarry):
        hunted = kind_of(world, goal).task == "kill"
        world.add(goal.sector, Threat(goal.quarry, goal.count, in_the_way=hunted, seen=True))


def is_late(world: Zone, goal: Goal) -> bool:
    """Whether it can no longer be done."""
    overdue = goal.deadline is not None and world.clock.now > goal.deadline
    return not goal.done and (goal.lost or overdue)


def spot_here(world: Zone) -> str:
    """The kind of spot that holds the goal, if it is to be searched for in this sector."""
    goal = current(world)
    return kind_of(world, goal).spot if goal and destination(world) == world.trek.sector else ""


def forfeit(world: Zone, goal: Goal) -> None:
    goal.lost = True
    world.emit(GoalLost(), RULE)


def destination(world: Zone) -> Entity | None:
    goal = current(world)
    return goal.sector if goal and not goal.done and not is_late(world, goal) else None


def wants_search(world: Zone) -> bool:
    """Whether exploring this sector is what the goal asks for."""
    goal, here = current(world), world.trek.sector
    if stop := world.stops.get(here):
        return stop.explore
    if goal and destination(world) == here:
        return kind_of(world, goal).task in ("explore", "landmark")
    return next_landmark(world) == here


def attempted(world: Zone, *tasks: str) -> None:
    """Advance the goal, if it asks for one of these `tasks` in this sector."""
    goal, here = current(world), world.trek.sector
    if goal is None or goal.done or here not in (goal.sector, *goal.more):
        return
    kind = kind_of(world, goal)
    if kind.task not in tasks:
        return
    if is_late(world, goal):
        world.emit(GoalMissed(), RULE)
    elif goal.more:
        left = [entity for entity in (goal.sector, *goal.more) if entity != here]
        left.sort(key=lambda entity: distance(world.here, world.sectors[entity]))
        goal.sector, *goal.more = left
        world.emit(SectorSurveyed(len(left)), RULE)
    elif aimed(world):  # the file's own goal is judged apart
        goal.done = True
        world.emit(EndReached())
    else:
        goal.done = True
        world.emit(GoalReached(sector_name(world, here), named("done-goal", goal.kind)), RULE)
        apply_all(world, kind.found, Use(world.members[0], world.members[0]))


def is_quarry(world: Zone) -> bool:
    """Whether what lives here is what the party came to kill."""
    goal = current(world)
    hunting = goal is not None and kind_of(world, goal).task == "kill"
    here = world.trek.sector
    return (hunting and destination(world) == here) or bool(quarry_at(world, here))


def is_unmet(world: Zone) -> bool:
    """Whether an expedition file names a goal, and the party has yet to meet it."""
    adventure = aimed(world)
    return adventure is not None and not is_achieved(world, adventure)


def awaited_at(world: Zone) -> Entity | None:
    """The sector where an expedition file's goal can still be met."""
    for entity, staging in world.each(Staging).items() if is_unmet(world) else ():
        hunted = quarry_at(world, entity) and entity in world.threats
        if staging.is_goal and (
            hunted or not world.sectors[entity].walked or (staging.finds and not staging.found)
        ):
            return entity
    return None


def settle(world: Zone) -> Goal | None:
    """Close the party's goal, done or not. Returns it if it was achieved."""
    goal = current(world)
    world.remove(world.party, Goal)
    if goal and (goal.done or is_late(world, goal)):
        world.ark.offers = [offer for offer in world.ark.offers if offer.kind != goal.kind]
    if adventure := aimed(world):
        return goal if is_achieved(world, adventure) else None
    return goal if goal and goal.done else None
