"""The goal that an expedition sets out with. `ark/offers.py` has those on offer."""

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
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.schema.story import GoalKind
from zero_year.zone.state.components import Goal, Threat
from zero_year.zone.state.sectors import distance, sector_name, steps_to_take
from zero_year.zone.state.world import Zone

RULE = "zone.goal"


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


def with_its_fork(world: Zone, landmark: Entity) -> list[Entity]:
    other = world.saga.forks.get(landmark)
    return [landmark, other] if other else [landmark]


def take_the_fork(world: Zone, sector: Entity) -> None:
    """If this is the trail's other way, it becomes the trail, and the two change places."""
    trail, forks = world.ark.trail, world.saga.forks
    if trail and forks.get(trail[0]) == sector and not has_clue(world):
        del forks[trail[0]]
        forks[sector], trail[0] = trail[0], sector


def task_of(world: Zone, goal: Goal) -> Fact:
    if (adventure := aimed(world)) and not is_achieved(world, adventure):
        return task_in(adventure)
    quarry = named("creature", goal.quarry) if goal.quarry else ""
    sector, left = sector_name(world, goal.sector), 1 + len(goal.more)
    return Fact(f"goal-{goal.kind}", sector=sector, creature=quarry, count=goal.count, left=left)


def set_out(world: Zone, goal: Goal) -> None:
    for entity in (goal.sector, *goal.more):
        world.sectors[entity].seen = True
    if days := kind_of(world, goal).days:
        goal.deadline = world.clock.now + days * DAY
    resident = world.threats.get(goal.sector)
    if goal.quarry and not (resident and resident.creature == goal.quarry):
        hunted = kind_of(world, goal).task == "kill"
        world.add(goal.sector, Threat(goal.quarry, goal.count, in_the_way=hunted, seen=True))


def has_failed(world: Zone, goal: Goal) -> bool:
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
    return goal.sector if goal and not goal.done and not has_failed(world, goal) else None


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
    if has_failed(world, goal):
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
    if goal and (goal.done or has_failed(world, goal)):
        world.ark.offers = [offer for offer in world.ark.offers if offer.kind != goal.kind]
    if adventure := aimed(world):
        return goal if is_achieved(world, adventure) else None
    return goal if goal and goal.done else None
