"""Noticing a distortion, and learning its count by watching it or by a bolt."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import At
from zero_year.klondike.life.habits import HABITS, until_beat
from zero_year.klondike.life.hazards import hazards_here
from zero_year.klondike.life.noise import CRUNCH
from zero_year.klondike.schema.enums import Habit, Skill
from zero_year.klondike.state.components import Restless
from zero_year.klondike.state.floor.plan import plan_here
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.world import Klondike

RULE = "klondike.habits"
LEAST_WATCH, WATCH_METRES = 2, 4


@stored("habit_noticed")
class HabitNoticed(Alarm):
    distortion: Name
    about: Name


@stored("habit_learned")
class HabitLearned(Boon):
    distortion: Name
    habit: Habit
    period: int


@stored("beat_shown")
class BeatShown(Event):
    distortion: Name
    habit: Habit
    rounds: int


def notice(world: Klondike, at: At) -> None:
    """A distortion scars all the floor that it can reach, so seeing any of that is enough."""
    hazards = hazards_here(world)
    seen = plan_here(world).seen & hazards.terrain.frame.within(world.house.sites.sight, at)
    for one in hazards.life.distortions:
        if one.noticed:
            continue
        kind = hazards.kinds[one.kind]
        signs = hazards.range_of(one) | hazards.fumes(one)
        if kind.habit is Habit.FOLLOW:
            signs |= hazards.terrain.earshot(one.at, CRUNCH)
        if signs & seen:
            met = any(
                other.noticed and other.kind == one.kind for other in hazards.life.distortions
            )
            one.noticed, one.learned = True, HABITS[kind.living_habit].plain
            if not met and one.kind not in world.ledger.habits:
                about = named("about-distortion", one.kind)
                world.emit(HabitNoticed(named("distortion", one.kind), about), RULE)
                world.interrupt("distortion")
            if one.learned:
                _remember(world, one.kind)


def _remember(world: Klondike, kind: str) -> None:
    if kind not in world.ledger.habits:
        world.ledger.habits.append(kind)


def watch_rounds(world: Klondike, who: Entity) -> int:
    science = world.prospectors[who].skills.get(Skill.SCIENCE, -1) + 1
    return max(LEAST_WATCH, world.house.living.watch_rounds - science - total(world, who, "watch"))


def watch_left(world: Klondike, who: Entity, one: Restless) -> int:
    """It is quicker for a kind whose count has been learned before."""
    rounds = watch_rounds(world, who)
    if one.kind in world.ledger.habits:
        rounds -= rounds // 3
    return max(1, max(LEAST_WATCH, rounds) - one.watched)


def watch(world: Klondike, who: Entity) -> None:
    """A round of standing still counts for every distortion whose ground is in sight."""
    hazards = hazards_here(world)
    for one in hazards.life.distortions:
        if one.noticed and not one.learned and is_in_view(world, world.spots[who].at, one):
            one.learned = watch_left(world, who, one) == 1
            one.watched += 1
            if one.learned:
                kind, name = hazards.kinds[one.kind], named("distortion", one.kind)
                world.emit(HabitLearned(name, kind.habit, kind.period), RULE)
    for one in hazards.life.distortions:
        if one.learned:
            _remember(world, one.kind)


def is_in_view(world: Klondike, at: At, one: Restless) -> bool:
    hazards = hazards_here(world)
    return hazards.terrain.exposed(at, WATCH_METRES) & hazards.range_of(one) != 0


def show_beat(world: Klondike, one: Restless) -> None:
    """A bolt shows what a distortion will do up to its next beat, and nothing after that."""
    hazards = hazards_here(world)
    kind, round = hazards.kinds[one.kind], hazards.life.round + 1  # the throw's own round
    rounds = kind.period if kind.habit is Habit.DRIFT else until_beat(one, kind, round)
    one.noticed, one.shown_until = True, round + rounds
    world.emit(BeatShown(named("distortion", one.kind), kind.habit, rounds), RULE)
