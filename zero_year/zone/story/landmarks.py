"""Landmarks, and the trail of clues that leads through them to the far edge."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import Direction
from zero_year.expedition.scenes import open_scene
from zero_year.zone.checks import perks
from zero_year.zone.state.activities import Delving
from zero_year.zone.state.components import Landmark
from zero_year.zone.state.search import Exit, Search
from zero_year.zone.state.sectors import bearing, distance, known_landmark, steps_to_take
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.story.effects import apply_story_effects
from zero_year.zone.story.experience import gain_experience


@stored("clue_found")
class ClueFound(Boon, Tale):
    clue: Name
    landmark: Name
    direction: Direction
    distance: int
    fork: bool = False


@stored("lamp_lit")
class LampLit(Boon, Tale):
    pass


@stored("landmark_done")
class LandmarkDone(Boon, Tale):
    landmark: Name
    about: Name


@stored("clue_carried")
class ClueCarried(Tale):
    pass


@stored("landmark_shut")
class LandmarkShut(Alarm):
    landmark: Name
    level: int


def point_the_way(world: Zone) -> None:
    for fork, entity in enumerate(goals.with_its_fork(world, world.ark.trail[0])):
        placed, there = world.landmarks[entity], world.sectors[entity]
        placed.hidden, there.seen = False, True
        clue, name = named("clue", placed.landmark), named("landmark", placed.landmark)
        way = bearing(world.here, there), distance(world.here, there)
        world.emit(ClueFound(clue, name, *way, fork=bool(fork)))


def steps_left(world: Zone) -> int:
    """Of the landmark in the party's sector, if it knows of one."""
    placed = known_landmark(world, world.trek.sector)
    return steps_to_take(world, placed) if placed else 0


def can_be_entered(world: Zone) -> bool:
    return steps_left(world) > 0 and goals.is_open(world, world.trek.sector)


def describe_step(world: Zone) -> Fact:
    placed = world.landmarks[world.trek.sector]
    steps = len(world.content.landmarks[placed.landmark].steps)
    return Fact("step", step=placed.step + 1, steps=steps)


def _unfinished_landmark(world: Zone) -> Landmark | None:
    unfinished = steps_left(world) and world.here.explored and world.standing
    return world.landmarks[world.trek.sector] if unfinished else None


def on_explored(world: Zone) -> None:
    if placed := _unfinished_landmark(world):
        if not goals.is_open(world, world.trek.sector):
            level = world.house.campaign.road_level
            world.emit(LandmarkShut(named("landmark", placed.landmark), level))
        elif not world.in_campaign:  # there, its steps are turns of the search
            take_a_step(world, placed)


def delve_options(world: Zone) -> Iterator[Option[Deed]]:
    placed = None if world.in_campaign else _unfinished_landmark(world)
    if placed and goals.is_open(world, world.trek.sector):
        yield Option("delve", partial(take_a_step, world, placed), forecast=[describe_step(world)])


def take_a_step(world: Zone, placed: Landmark) -> None:
    world.begin(Delving())
    open_scene(world, world.content.landmarks[placed.landmark].steps[placed.step])


def step_taken(world: Zone, delving: Delving) -> None:
    world.finish(delving)
    here = world.trek.sector
    placed = world.landmarks[here]
    kind, name = world.content.landmarks[placed.landmark], named("landmark", placed.landmark)
    if placed.step + 1 == len(kind.steps):
        goals.take_the_fork(world, here)
    placed.step += 1
    if placed.step < len(kind.steps):
        return
    world.emit(LandmarkDone(name, named("about-landmark", placed.landmark)))
    world.remember("landmark", landmark=name, about=named("about-landmark", placed.landmark))
    gain_experience(world, world.members, 1)
    apply_story_effects(world, () if placed.plundered else kind.reward)
    if kind.last and not world.in_campaign:
        goals.settle(world)
    goals.attempted(world, "landmark")
    if here not in world.ark.trail:
        return
    must_go_home = world.in_campaign and not kind.last and len(world.ark.trail) > 1
    if must_go_home and not perks.READS_A_CLUE.apply(world, False):
        world.emit(ClueCarried(), "zone.landmarks")
    else:
        follow_the_clue(world)


def follow_the_clue(world: Zone) -> None:
    done = world.ark.trail.pop(0)
    world.ark.reached = world.sectors[done].distance
    if other := world.saga.forks.pop(done, None):
        world.remember("skipped", landmark=named("landmark", world.landmarks[other].landmark))
    if world.ark.trail:
        point_the_way(world)
    elif world.in_campaign:
        _light_the_lamp(world, done)
    else:
        world.ending = "won"


def _light_the_lamp(world: Zone, gate: Entity) -> None:
    """The gate is open, so the search is over, and the party goes back for the People."""
    world.saga.gate = gate
    world.emit(LampLit(), "zone.exodus")
    if search := world.doing(Search):
        search.back, search.exit = gate, Exit.BACK


def lose_the_clue(world: Zone) -> None:
    """It was lost with the party, so the landmark's last step is to be taken again."""
    if goals.has_clue(world):
        world.landmarks[world.ark.trail[0]].step -= 1
        world.landmarks[world.ark.trail[0]].plundered = True
