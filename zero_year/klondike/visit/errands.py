"""Carries out a command of many rounds in a living site, and stops it when something changes."""

from collections.abc import Callable

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.compass import At, Direction, heading, steps_between
from zero_year.expedition.party import name_of
from zero_year.klondike.hazards.breath import breath_left
from zero_year.klondike.hazards.gas import filter_left
from zero_year.klondike.life.known_dangers import KnownDangers
from zero_year.klondike.life.noise import CLATTER, drawn_by, make_noise
from zero_year.klondike.life.rehearsal import Course
from zero_year.klondike.life.surge import rounds_left
from zero_year.klondike.life.weight import is_heavy
from zero_year.klondike.schema.enums import Stat, Tile
from zero_year.klondike.site.commands import attack_options
from zero_year.klondike.site.dangers import edge_options, step, throw_bolt
from zero_year.klondike.site.entrance import come_out
from zero_year.klondike.site.stalking import pass_round
from zero_year.klondike.site.walking import can_lift, kg_with
from zero_year.klondike.state.activities import Errand, Inside
from zero_year.klondike.state.floor.plan import plan_here, site_index, spot_of, tile_at
from zero_year.klondike.state.gear import kind_of
from zero_year.klondike.state.load import as_load, load_of, penalty_at
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.needs import have
from zero_year.klondike.visit import deeds
from zero_year.klondike.visit.dares import dares
from zero_year.klondike.visit.forecast import dose_on
from zero_year.klondike.visit.missiles import missiles, throw
from zero_year.klondike.visit.ways import Target, Ways

MOST_LEGS = 40
IN_PASSING = 7  # rounds that are spent unasked, to fetch something light
A_ROUND = 15  # chits, that a detour must earn
SLACK = 6  # steps by which a way may turn out longer, and be walked unasked
SLIGHT_DOSE = 5  # mSv that are taken unasked
LAST_CALL = 3  # rounds to spare, at which wandering stops to ask


@stored("broke_off")
class BrokeOff(Event):
    who: Name


def begin(
    world: Klondike,
    steps: list[At],
    then: str = "",
    *,
    at: At = (0, 0),
    what: str = "",
    thing: Entity = 0,
    take_at: int = -1,
) -> None:
    round = world.lives[world.march.place].round
    world.begin(Errand(steps.copy(), round, then, at, what, thing, take_at))


def follow(world: Klondike, course: Course, thing: Entity = 0, then: str = "") -> None:
    if then and (inside := world.doing(Inside)):
        inside.aim = thing
    begin(world, course.steps, then, thing=thing, take_at=course.take_at)


def run_errand(world: Klondike, errand: Errand) -> Action[None] | None:
    inside = world.doing(Inside)
    assert inside is not None
    who, life = inside.who, world.lives[world.march.place]
    while errand.steps:
        if _must_stop(world, inside, errand):
            world.finish(errand)
            _break_off(world, inside, errand)
            return None
        sighted, at = _sighted(world), errand.steps.pop(0)
        errand.round += 1
        if len(errand.steps) == errand.take_at:
            deeds.pick_up(world, inside, errand.thing)
        elif at == spot_of(world, who):
            deeds.stand_still(world, who)
        else:
            step(world, who, at)
        if world.fighters or world.clock.is_due() or who not in world.standing:
            return None
        if _sighted(world) > sighted and _is_calm(world, who):  # a sleeper: think again
            inside.halted = inside.halted or ("" if errand.then in AGAIN else "creature")
            errand.steps = []
        elif _can_replan(world, inside, errand):
            inside.halted, errand.steps = "", []
    world.finish(errand)
    upset = inside.halted or inside.owed or life.round != errand.round
    if errand.then == "leave" and who in world.standing and not inside.owed:
        if spot_of(world, who) == plan_here(world).exit:
            come_out(world, inside)
    elif errand.then and who in world.standing and not upset:
        return ON_ARRIVAL[errand.then](world, inside, errand)
    else:
        _break_off(world, inside, errand)
    return None


def _break_off(world: Klondike, inside: Inside, errand: Errand) -> None:
    """Say so, if it was to end in a deed or if nothing else tells why it has stopped."""
    is_walk = errand.then in ("", "leave", "wade", *AGAIN)
    unexplained = errand.steps and not any(isinstance(event, Alarm) for _, event, _ in world.news)
    if (unexplained or not is_walk) and inside.who in world.standing:
        world.emit(BrokeOff(name_of(world, inside.who)))


def _can_replan(world: Klondike, inside: Inside, errand: Errand) -> bool:
    """Whether what has just been noticed only calls for finding the way anew."""
    if inside.halted not in ("distortion", "metal") or errand.then not in AGAIN:
        return False
    ways = Ways(world, inside.who)
    return _is_calm(world, inside.who) and dose_on(ways, errand.steps) <= SLIGHT_DOSE


def _sighted(world: Klondike) -> int:
    return sum(beast.sighted for _, _, beast in site_index(world).beasts)


def _is_calm(world: Klondike, who: Entity) -> bool:
    known = KnownDangers(world, who)
    return not (known.uneasy & ~known.overheard) & known.site.frame.tile(known.at)


def _must_stop(world: Klondike, inside: Inside, errand: Errand) -> bool:
    """An alarm does not stop anybody under water or between two beats, unless worse lies ahead."""
    who, onward = inside.who, errand.steps[0]
    if who not in world.standing or inside.owed:
        return True
    out_of_step = world.lives[world.march.place].round != errand.round
    if out_of_step or steps_between(spot_of(world, who), onward) > 1:
        return True
    site = site_index(world)
    blocked = any(spot.at == onward for _, spot, _ in site.beasts)
    if blocked or tile_at(site.plan, onward) is Tile.GAP:
        return True
    if not inside.halted:
        return False
    threatened = KnownDangers(world, who).threatened & site.frame.tile(onward)
    return bool(threatened) or _is_calm(world, who)


def is_light(ways: Ways, target: Target) -> bool:
    """Whether a find is worth having, and changes nothing for whoever picks it up."""
    world, who = ways.world, ways.who
    if target.thing not in world.items:
        return target.thing not in world.members
    load = as_load(world, kg_with(world, who, target.thing))
    return (
        bool(kind_of(world, target.thing).price or ways.is_wanted(target))
        and can_lift(world, who, target.thing)
        and is_heavy(world, who, ways.kg_of(target)) == ways.known.heavy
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


def _explore(world: Klondike, inside: Inside, errand: Errand) -> None:
    ways = Ways(world, inside.who)
    if not _pocket(ways, errand, 3 * IN_PASSING) and not _is_late(ways, 0, ways.at):
        _go_on(world, errand, ways.frontier())


def _seek(world: Klondike, inside: Inside, errand: Errand) -> None:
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


def _wade(world: Klondike, inside: Inside, errand: Errand) -> None:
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
    _seek(world, inside, errand)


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


def _take_all(world: Klondike, inside: Inside, errand: Errand) -> None:
    _pocket(Ways(world, inside.who), errand, 2 * IN_PASSING)


def _throw(world: Klondike, inside: Inside, errand: Errand) -> None:
    for missile in missiles(world, inside.who):
        if missile.key == errand.what:
            throw(world, inside.who, missile, errand.at)
            pass_round(world, inside.who)
            return


def _lure(world: Klondike, inside: Inside, errand: Errand) -> None:
    """Throw, and stand still until whatever it draws has got there."""
    _throw(world, inside, errand)
    beasts = site_index(world).beasts
    walks = [steps_between(spot.at, errand.at) for _, spot, beast in beasts if beast.called_to]
    if walks and inside.who in world.standing and not world.fighters:
        begin(world, [spot_of(world, inside.who)] * min(CLATTER, max(walks) + 1))


def _attack(world: Klondike, inside: Inside, errand: Errand) -> Action[None] | None:
    attacks = (option for option in attack_options(world, inside) if option.ids == (errand.thing,))
    return next((option.value() for option in attacks), None)


def _at_the_edge(world: Klondike, inside: Inside, errand: Errand) -> Action[None] | None:
    verb, _, direction = errand.what.partition(" ")
    at = spot_of(world, inside.who)
    options = edge_options(world, inside.who, at, Direction(direction)) or ()
    return next((option.value() for option in options if option.verb == verb), None)


ON_ARRIVAL: dict[str, Callable[[Klondike, Inside, Errand], Action[None] | None]] = {
    "explore": _explore,
    "seek": _seek,
    "skirt": _seek,
    "wade": _wade,
    "take_all": _take_all,
    "throw": _throw,
    "lure": _lure,
    "attack": _attack,
    "edge": _at_the_edge,
    "smash": lambda world, inside, errand: deeds.smash(world, inside.who, errand.at),
    "wedge": lambda world, inside, errand: deeds.wedge(world, inside.who, errand.at),
}
AGAIN = ("explore", "seek", "skirt")  # these find their way anew after each leg
