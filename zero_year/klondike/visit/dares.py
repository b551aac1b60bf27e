"""The ways to a target that lead through a danger, each rehearsed for its price."""

from itertools import takewhile
from typing import NamedTuple

from zero_year.klondike.life.rehearsal import Course, rehearse
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.visit.ways import AT_HAND, WORTH_A_RISK, Target, Ways


class Dare(NamedTuple):
    how: str  # the sort of danger
    course: Course
    beyond: int  # the steps that are left after it, if it only goes past the danger


def dares(ways: Ways, target: Target, safe_steps: int | None) -> list[Dare]:
    """A way through each sort of danger that is at hand, if no safe way is nearly as short."""
    near = ways.frame.within(AT_HAND, ways.at)
    sorts = [sort for sort, tiles in ways.dangers.items() if tiles & near]
    tries = [(sort, ways.floor_with(sort)) for sort in sorts]
    if ways.free & ways.known.timed & near:
        tries.append(("distortion", ways.free))
    dares: dict[str, Dare] = {}
    for how, floor in tries:
        if how not in dares and (dare := _dare(ways, target, how, floor, safe_steps)):
            dares.setdefault(dare.how, dare)
    if not dares and safe_steps is None and (sorts or ways.known.bodies & near):
        for floor in (ways.floor_with(*ways.dangers), ways.ground):
            if dare := _dare(ways, target, "", floor, safe_steps):
                return [dare]
    return list(dares.values())


def whole_way(ways: Ways, target: Target) -> Dare | None:
    """The least bad walk to something that has been seen, however far off its dangers are."""
    sorts = [sort for sort, tiles in ways.dangers.items() if tiles]
    floors = [ways.free, *map(ways.floor_with, sorts), ways.floor_with(*sorts), ways.ground]
    courses = filter(None, (ways.whole(target, floor) for floor in dict.fromkeys(floors)))
    course = min(courses, key=lambda course: course.trouble, default=None)
    return Dare(_worst(course), course, 0) if course and course.trouble else None


def _dare(
    ways: Ways, target: Target, how: str, floor: Tiles, safe_steps: int | None
) -> Dare | None:
    hoped, tile = ways.unseen if how in ("", "distortion") else ways.hoped, ways.frame.tile
    path = ways.path(floor, target.goal) if target.seen else None
    if path is None:
        solid = ways.site.terrain.crates | ways.site.terrain.gaps | ways.known.beasts
        path = ways.through(target, floor | hoped) or ways.path(floor | hoped | solid, target.goal)
    if path is None or (safe_steps is not None and len(path) + WORTH_A_RISK > safe_steps):
        return None
    bad = ways.dangers.get(how, 0) if floor != ways.free else 0
    bad = bad or ways.known.uneasy
    first = next((n for n, at in enumerate([ways.at, *path]) if tile(at) & bad), None)
    seen = list(takewhile(lambda at: tile(at) & ways.seen & (floor | ways.site.doors), path))
    if first is None or first > min(AT_HAND, len(seen)):
        return None
    if len(seen) == len(path) and target.seen:
        course, beyond = ways.whole(target, floor), 0
    else:
        calm = (n for n in range(first, len(seen)) if tile(seen[n]) & ways.calm)
        part = seen[: next(calm, len(seen)) + 1]
        course, beyond = rehearse(ways.known, part), len(path) - len(part) + 1
    if course is None or not course.steps:
        return None
    exposed = tile(course.steps[-1]) & ways.known.uneasy
    if exposed and len(seen) < len(path) and tile(path[len(seen)]) & ways.seen:
        return None  # it would end in the danger, with another obstacle in front
    return (
        Dare(_worst(course) or "distortion", course, beyond) if course.trouble or exposed else None
    )


def _worst(course: Course) -> str:
    """The sort of danger that a course is named after."""
    sorts = {
        "signs": course.signs,
        "distortion": course.struck or course.chanced,
        "fire": course.burns or course.flashed,
        "boards": course.falls,
        "water": course.swims,
        "gas": course.gassed,
        "creature": course.sneaks,
    }
    return next((sort for sort, met in sorts.items() if met), "")
