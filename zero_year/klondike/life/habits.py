"""What a distortion does each round: a pair of functions for each `habit` that content can name.

They roll no dice and touch nobody, so a forecast can run them ahead on a copy.
"""

from collections.abc import Callable
from typing import NamedTuple

from zero_year.expedition.compass import CLOCKWISE, At, Direction, steps_between
from zero_year.klondike.schema.enums import Habit
from zero_year.klondike.schema.places import DistortionKind
from zero_year.klondike.state.components import Restless
from zero_year.klondike.state.floor.flood_fill import FloodFill
from zero_year.klondike.state.floor.plan import ahead
from zero_year.klondike.state.floor.terrain import Terrain
from zero_year.klondike.state.floor.tile_sets import Tiles

Tiling = Callable[[Terrain, Restless, DistortionKind, int], Tiles]


def stay(terrain: Terrain, one: Restless, _kind: DistortionKind, _round: int) -> Tiles:
    return terrain.frame.tile(one.at)


def in_sight(terrain: Terrain, one: Restless, kind: DistortionKind, _round: int) -> Tiles:
    return terrain.exposed(one.at, kind.reach)


def until_beat(one: Restless, kind: DistortionKind, round: int) -> int:
    """In how many rounds it next beats: 1 is the round that is about to be played."""
    if kind.habit is Habit.GROW:
        return (one.since - round - 1) % kind.period + 1
    return (-round - one.phase - 1) % kind.period + 1


def pulse(terrain: Terrain, one: Restless, kind: DistortionKind, round: int) -> Tiles:
    """On its count, strike all that it can see. A pillar or a door is shelter."""
    return (stay if (round + one.phase) % kind.period else in_sight)(terrain, one, kind, round)


def _opposite(direction: Direction) -> Direction:
    return CLOCKWISE[CLOCKWISE.index(direction) - 4]


def _is_on_track(terrain: Terrain, one: Restless, kind: DistortionKind, at: At) -> bool:
    fits = terrain.frame.tile(at) & terrain.clear & terrain.frame.inner
    return fits != 0 and steps_between(at, one.home) <= kind.reach


def drift(terrain: Terrain, one: Restless, kind: DistortionKind, _round: int) -> Tiles:
    """Go to and fro along a line, and take a round to turn."""
    was, onward = one.at, ahead(one.at, one.heading)
    if _is_on_track(terrain, one, kind, onward):
        one.at = onward
    else:
        one.heading = _opposite(one.heading)
    return terrain.frame.tile(was) | terrain.frame.tile(one.at)


def track(terrain: Terrain, one: Restless, kind: DistortionKind, _round: int) -> Tiles:
    tiles = terrain.frame.tile(one.at)
    for direction in (one.heading, _opposite(one.heading)):
        at = one.at
        while _is_on_track(terrain, one, kind, at := ahead(at, direction)):
            tiles |= terrain.frame.tile(at)
    return tiles


def _way(terrain: Terrain, start: At, end: At) -> tuple[At, ...]:
    flood = FloodFill(terrain.frame, start, terrain.clear & terrain.frame.inner)
    return tuple(flood.to(end)) if flood.reaches(end) else ()


def call(terrain: Terrain, one: Restless, kind: DistortionKind, round: int, noise: At) -> None:
    """Send a follower toward a noise, as far as it ever strays."""
    way = _way(terrain, one.at, noise)
    beyond = (n for n, at in enumerate(way) if steps_between(at, one.home) > kind.reach)
    one.path = way[: next(beyond, len(way))]
    one.since = round + len(one.path)


def follow(terrain: Terrain, one: Restless, kind: DistortionKind, round: int) -> Tiles:
    """Go to the last noise, stay there a while, and go home."""
    was = one.at
    if not one.path and was != one.home and round > one.since + kind.period:
        one.path = _way(terrain, was, one.home)
    if one.path:
        one.at, one.path = one.path[0], one.path[1:]
    return terrain.frame.tile(was) | terrain.frame.tile(one.at)


def haunt(terrain: Terrain, one: Restless, _kind: DistortionKind, _round: int) -> Tiles:
    """Where a follower will go if it hears nothing more."""
    end = one.path[-1] if one.path else one.at
    home = _way(terrain, end, one.home) if end != one.home else ()
    return terrain.frame.of((one.at, *one.path, *home))


def grow(terrain: Terrain, one: Restless, kind: DistortionKind, round: int) -> Tiles:
    """Gain a metre all round on each count, and keep it."""
    return terrain.earshot(one.at, max(0, min(kind.reach, (round - one.since) // kind.period)))


def full_grown(terrain: Terrain, one: Restless, kind: DistortionKind, _round: int) -> Tiles:
    return terrain.earshot(one.at, kind.reach)


class Behaviour(NamedTuple):
    act: Tiling  # plays a round, and returns the tiles that it strikes
    range: Tiling  # all that it may ever strike, as things stand
    body: Tiling = stay  # what strikes whoever steps on it, between beats
    plain: bool = False  # one look tells all, and there is no count to learn


HABITS = {
    Habit.STILL: Behaviour(stay, stay, plain=True),
    Habit.PULSE: Behaviour(pulse, in_sight),
    Habit.DRIFT: Behaviour(drift, track),
    Habit.PULL: Behaviour(pulse, in_sight),  # its beat drags the light in, and spares the heavy
    Habit.FOLLOW: Behaviour(follow, haunt, plain=True),
    Habit.GROW: Behaviour(grow, full_grown, body=grow, plain=True),
    Habit.FUME: Behaviour(stay, stay, plain=True),  # its harm is in the gas that it gives off
}
