"""Finds the next steps toward a target, and pockets what is worth having on the way."""

from zero_year.expedition.compass import At, heading, steps_between
from zero_year.klondike.hazards.breath import breath_left
from zero_year.klondike.hazards.gas import filter_left
from zero_year.klondike.life.noise import CLATTER, drawn_by, make_noise
from zero_year.klondike.life.rehearsal import Course
from zero_year.klondike.life.surge import rounds_left
from zero_year.klondike.life.weight import is_heavy
from zero_year.klondike.schema.enums import Stat
from zero_year.klondike.site.dangers import throw_bolt
from zero_year.klondike.site.walking import can_lift, kg_with
from zero_year.klondike.state.activities import Errand, Inside
from zero_year.klondike.state.gear import kind_of
from zero_year.klondike.state.load import as_load, load_of, penalty_at
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.needs import have
from zero_year.klondike.visit.dares import dares
from zero_year.klondike.visit.errands import follow
from zero_year.klondike.visit.forecast import dose_on
from zero_year.klondike.visit.ways import Target, Ways

MOST_LEGS = 40
IN_PASSING = 7  # rounds that are spent unasked, to fetch something light
A_ROUND = 15  # chits, that a detour must earn
SLACK = 6  # steps by which a way may turn out longer, and be walked unasked
SLIGHT_DOSE = 5  # mSv that are taken unasked
LAST_CALL = 3  # rounds to spare, at which wandering stops to ask


def is_light(ways: Ways, target: Target) -> bool:
    """Whether a find is worth having, and changes nothing for whoever picks it up."""
    world, who = ways.world, ways.who
    if target.thing not in world.items:
        return target.thing not in world.members
    load = as_load(world, kg_with(world, who, target.thing))
    return (
        bool(kind_of(world, target.thing).price or ways.is_wanted(target))
        and can_lift(world, who, target.thing)
        and is_heavy(world, who, kind_of(world, target.thing).kg) == ways.known.heavy
        and penalty_at(world, who, load) == penalty_at(world, who, load_of(world, who))
    )


def _go_on(world: Klondike, errand: Errand, steps: list[At]) -> None:
    if steps and errand.legs < MOST_LEGS:
        _again(world, errand, steps)


def _again(world: Klondike, errand: Errand, steps: list[At], *, after: int = 0) -> None:
    """Take an errand up again, once something else has taken so many rounds."""
    round = world.lives[world.march.place].round + after
    aim = errand.then, errand.at, errand.what, errand.thing
    world.begin(
        Errand(
            steps.copy(),
            round,
            *aim,
            legs=errand.legs + 1,
            distance=errand.distance if steps else 0,
        )
    )


def _pocket(ways: Ways, errand: Errand, most: int) -> bool:
    """Fetch the nearest light find, and then carry on. Returns whether there was one."""
    for target in ways.targets():
        near = target.seen and steps_between(ways.at, target.at) < most
        if near and is_light(ways, target) and errand.legs < MOST_LEGS:
            course = ways.safely(target)
            longest = min(most, _worth_rounds(ways, target) if errand.thing else most)
            if course and len(course.steps) <= longest and _costs_nothing(ways, course, target):
                _again(ways.world, errand, [], after=len(course.steps))
                follow(ways.world, course, target.thing)
                return True
    return False


def _worth_rounds(ways: Ways, target: Target) -> int:
    """How far it is worth turning aside for a find, on the way to something else."""
    if target.thing not in ways.world.items or ways.is_wanted(target):
        return IN_PASSING
    return kind_of(ways.world, target.thing).price // A_ROUND


def _costs_nothing(ways: Ways, course: Course, target: Target) -> bool:
    late = _is_late(ways, len(course.steps), target.at)
    return not late and dose_on(ways, course.steps) <= SLIGHT_DOSE


def _is_late(ways: Ways, rounds: int, at: At) -> bool:
    left = rounds_left(ways.world)
    return left is not None and left - rounds - ways.steps_out(at) < LAST_CALL


def explore(world: Klondike, inside: Inside, errand: Errand) -> None:
    ways = Ways(world, inside.who)
    if not _pocket(ways, errand, 3 * IN_PASSING) and not _is_late(ways, 0, ways.at):
        _go_on(world, errand, ways.frontier())


def seek(world: Klondike, inside: Inside, errand: Errand) -> None:
    """Take the next leg toward a target. Once it is in reach, only a light one is taken unasked."""
    ways, inside.aim = Ways(world, inside.who), errand.thing
    target = next((t for t in (*ways.targets(), ways.exit) if t.thing == errand.thing), None)
    if target is None or (target.thing and _pocket(ways, errand, IN_PASSING)):
        return
    course = ways.safely(target)
    if course and errand.what == "straight" and ways.has_shortcut(target, course):
        course = None
    if course:
        if not target.thing:
            follow(world, course, then="leave")
        elif is_light(ways, target) and _costs_nothing(ways, course, target):
            follow(world, course, target.thing)
    elif path := _way(ways, target, errand):
        if len(path) >= errand.distance > 0 and errand.what != "sound":
            return  # the way has turned out much longer, which is worth a second thought
        errand.distance = min(len(path) + SLACK, (errand.distance or 10**6) - 1)
        if steps := ways.leg(path):
            _go_on(world, errand, steps)
        elif errand.what == "sound":
            _sound(ways, errand, path[0])


def wade(world: Klondike, inside: Inside, errand: Errand) -> None:
    """Go on through gas or water whose end was not in sight, while the breath or the mask holds."""
    ways = Ways(world, inside.who)
    target = ways.aim
    if target and inside.who in world.breaths and not ways.safely(target):
        for _, course, beyond in dares(ways, target, None):
            can_end = (
                _could_turn_back(ways, course)
                if beyond
                else not target.thing or is_light(ways, target)
            )
            if course.is_only_airless and can_end:
                then = "wade" if beyond else "" if target.thing else "leave"
                follow(world, course, target.thing, then)
                return
    errand.then = "seek"
    seek(world, inside, errand)


def _could_turn_back(ways: Ways, course: Course) -> bool:
    """Whether there would be air enough to come all the way back from the end of a course."""
    world, who, further = ways.world, ways.who, course.swims + course.gassed
    left = breath_left(world, who)
    come = world.vitals[who].now[Stat.ENDURANCE] - left
    return come + 2 * further <= left + (0 if course.swims else filter_left(world, who))


def _way(ways: Ways, target: Target, errand: Errand) -> list[At] | None:
    if errand.then == "skirt":
        return ways.round_about(target, errand.what, errand.at)
    return ways.heading(target, errand.what)


def _sound(ways: Ways, errand: Errand, at: At) -> None:
    world = ways.world
    can_throw = ways.is_sheltered and have(world, "bolt")
    if at in ways.site.signs and can_throw and errand.legs < MOST_LEGS:
        # Whatever comes to look is worth a second thought.
        if not any(world.beasts[who].sighted for who in drawn_by(world, at, CLATTER)):
            _again(world, errand, [], after=1)
        make_noise(world, at, CLATTER)
        throw_bolt(world, ways.who, heading(ways.at, at))


def take_all(world: Klondike, inside: Inside, errand: Errand) -> None:
    _pocket(Ways(world, inside.who), errand, 2 * IN_PASSING)
