"""Landmarks, and the trail of clues that leads through them to the far edge."""

from collections.abc import Iterator
from functools import cache, partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import At, Direction
from zero_year.expedition.scenes import open_scene
from zero_year.zone.body import rot
from zero_year.zone.state.activities import Delving
from zero_year.zone.state.components import Landmark
from zero_year.zone.state.sectors import bearing, distance, known_landmark
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.story.effects import apply_story_effects
from zero_year.zone.story.experience import gain_experience

RULE = "zone.map"


@stored("clue_found")
class ClueFound(Boon, Tale):
    clue: Name
    landmark: Name
    direction: Direction
    distance: int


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


def place_landmarks(world: Zone, dice: Dice) -> None:
    """Lay the trail of landmarks east in even strides, and scatter the rest off it."""
    kinds, home = world.content.landmarks, world.sectors[world.home]
    others = dice.shuffled([key for key, kind in kinds.items() if not kind.last], RULE)
    trail = others[: world.house.campaign.trail_length - 1]
    trail.append(dice.pick([key for key, kind in kinds.items() if kind.last], RULE))
    far = world.house.map.width - 1 - home.x
    near = min(far, world.house.ark.goal_distance)
    y = home.y
    for back, key in zip(reversed(range(len(trail))), trail, strict=True):
        x = home.x + far - round((far - near) * back / max(1, len(trail) - 1))
        world.ark.trail.append(
            _place(world, Landmark(key, hidden=True), x, y + dice.between(-3, 3, RULE))
        )
        y = world.sectors[world.ark.trail[-1]].y
    for key in others[len(trail) - 1 :]:
        x = home.x + dice.between(near // 2 + 1, far, RULE)
        _place(world, Landmark(key), x, dice.between(0, world.house.map.height - 1, RULE))


def _place(world: Zone, placed: Landmark, x: int, y: int) -> Entity:
    """Put a landmark on its own terrain near a spot, or else on the nearest fit ground."""
    terrains, every = world.content.landmarks[placed.landmark].terrains, world.content.terrains
    best = None
    for entity in _outward(world.grid[0, 0], world.size, x, y):
        sector = world.sectors[entity]
        if best and (sector.x != x or abs(sector.y - y) > 2):
            break
        fit = sector.rot < rot.FAST and every[sector.terrain].placement not in ("home", "river")
        if fit and entity not in world.landmarks:
            if sector.terrain in terrains:
                best = entity
                break
            best = best or entity
    entity = best or next(e for e in reversed(world.sectors) if e not in world.landmarks)
    world.add(entity, placed)
    return entity


def _outward(first: Entity, size: At, x: int, y: int) -> Iterator[Entity]:
    """Every sector: a spot's own column first, and in each column the nearest rows first."""
    for column in _nearest_first(x, size[0]):
        for row in _nearest_first(y, size[1]):
            yield first + row * size[0] + column


@cache
def _nearest_first(wanted: int, count: int) -> list[int]:
    return sorted(range(count), key=lambda other: abs(other - wanted))


def point_the_way(world: Zone) -> None:
    entity = world.ark.trail[0]
    placed, there = world.landmarks[entity], world.sectors[entity]
    placed.hidden, there.seen = False, True
    clue, name = named("clue", placed.landmark), named("landmark", placed.landmark)
    world.emit(ClueFound(clue, name, bearing(world.here, there), distance(world.here, there)))


def steps_left(world: Zone) -> int:
    """Of the landmark in the party's sector, if it knows of one."""
    placed = known_landmark(world, world.trek.sector)
    return len(world.content.landmarks[placed.landmark].steps) - placed.step if placed else 0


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
    placed.step += 1
    if placed.step < len(kind.steps):
        return
    world.emit(LandmarkDone(name, named("about-landmark", placed.landmark)))
    world.remember("landmark", landmark=name, about=named("about-landmark", placed.landmark))
    gain_experience(world, world.members, 1)
    apply_story_effects(world, () if placed.plundered else kind.reward)
    if kind.last:
        goals.settle(world)
    goals.attempted(world, "landmark")
    if here not in world.ark.trail:
        return
    if world.in_campaign and not kind.last and len(world.ark.trail) > 1:
        world.emit(ClueCarried(), "zone.landmarks")
    else:
        follow_the_clue(world)


def follow_the_clue(world: Zone) -> None:
    world.ark.reached = world.sectors[world.ark.trail.pop(0)].distance
    if world.ark.trail:
        point_the_way(world)
    else:
        world.ending = "won"


def lose_the_clue(world: Zone) -> None:
    """It was lost with the party, so the landmark's last step is to be taken again."""
    if goals.has_clue(world):
        world.landmarks[world.ark.trail[0]].step -= 1
        world.landmarks[world.ark.trail[0]].plundered = True
