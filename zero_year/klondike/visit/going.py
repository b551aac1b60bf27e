"""The options that lead to one target: the safe way, a way round, and the ways through."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import cast

from zero_year.engine.choices import Along, Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import At, heading
from zero_year.expedition.party import name_of, names_of
from zero_year.klondike.checks.check import chance_of
from zero_year.klondike.life.noise import CLATTER, drawn_by
from zero_year.klondike.life.quickening import rounds_after_lifting
from zero_year.klondike.life.rehearsal import Course
from zero_year.klondike.life.weight import is_heavy
from zero_year.klondike.schema.things import ArtifactKind, ItemKind, SalvageKind
from zero_year.klondike.site.walking import kg_with
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.gear import item_name, kind_of, total
from zero_year.klondike.state.load import load_fact, most_kg
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import is_wanted
from zero_year.klondike.survival.needs import have
from zero_year.klondike.visit import deeds
from zero_year.klondike.visit.dares import Dare, dares, whole_way
from zero_year.klondike.visit.errands import begin, follow
from zero_year.klondike.visit.forecast import awake_along, clock, dose_on, of_course
from zero_year.klondike.visit.ways import AT_HAND, NO_DETOUR, Target, Ways

Options = Iterator[Option[Deed]]


def _sort_of(kind: ItemKind) -> str:
    if isinstance(kind, ArtifactKind | SalvageKind):
        return "artifact" if isinstance(kind, ArtifactKind) else "salvage"
    return "gear" if kind.price else "junk"


def glint_name(world: Klondike, who: Entity, thing: Entity) -> Name:
    """What is known of a find that has not been seen yet."""
    told = is_wanted(world, thing) or thing == world.lives[world.march.place].rumoured
    if told or total(world, who, "appraisal"):
        return item_name(world, thing)
    return named("glint", _sort_of(kind_of(world, thing)))


def _name(ways: Ways, target: Target) -> Name:
    world, thing = ways.world, target.thing
    if not thing or thing in world.members:
        return name_of(world, thing) if thing else named("tile", "exit")
    if thing not in world.items:
        return named("tile", "chart")
    return item_name(world, thing) if target.seen else glint_name(world, ways.who, thing)


def _about(ways: Ways, target: Target) -> Iterator[Fact]:
    world, who, thing = ways.world, ways.who, target.thing
    if thing in world.members and deeds.pit_depth(world, thing):
        yield chance_of(world, deeds.hauling(world, who))
        yield Fact("may-slip")
    elif thing in world.items and _name(ways, target) == item_name(world, thing):
        kind, kg = kind_of(world, thing), kg_with(world, who, thing)
        if (over := kg - most_kg(world, who)) > 0:
            yield Fact("too-heavy", kg=ceil(over))
        elif not ways.known.heavy and is_heavy(world, who, kind.kg):
            yield Fact("makes-heavy")
        sort = "wanted" if ways.is_wanted(target) else _sort_of(kind)
        yield Fact("find", sort=sort, money=kind.price, kg=kind.kg)
        if over <= 0 and (load := load_fact(world, who, kg)).details["penalty"]:
            yield load


def _with(ways: Ways, target: Target, course: Course, beyond: int = 0) -> Iterator[Fact]:
    depth = deeds.pit_depth(ways.world, target.thing) if target.thing in ways.world.members else 0
    onward = (beyond, target.at) if beyond else None
    yield from _quickened(ways, target, of_course(ways, course, onward, max(0, depth - 1)))
    yield from _about(ways, target)


def _quickened(ways: Ways, target: Target, facts: Iterator[Fact]) -> Iterator[Fact]:
    """Lifting the Lodestar shortens the clock, so no more than that can be to spare."""
    if (most := rounds_after_lifting(ways.world, target.thing)) is None:
        yield from facts
        return
    yield Fact("quickens", rounds=most)
    most -= ways.steps_out(target.at)
    for fact in facts:
        is_more = fact.topic == "spare" and cast("int", fact.details["rounds"]) > most
        yield Fact("spare", rounds=most) if is_more else fact


def _safe_option(ways: Ways, target: Target, course: Course) -> Option[Deed]:
    world, thing, name = ways.world, target.thing, _name(ways, target)
    forecast = partial(_with, ways, target, course)
    deed = partial(follow, world, course, thing, "" if thing else "leave")
    if not thing:
        return Along("go_out", deed, forecast=forecast).by(course.steps)
    if thing in world.members:
        verb = "haul" if deeds.pit_depth(world, thing) else "drag"
        return Along(verb, deed, thing, forecast=forecast, who=name).by(course.steps)
    return Along("fetch", deed, thing, forecast=forecast, item=name).by(course.steps)


def _dare_option(ways: Ways, target: Target, dare: Dare) -> Option[Deed]:
    inside = ways.world.doing(Inside)
    then = "wade" if dare.beyond else "" if target.thing else "leave"
    return Along(
        "dare",
        partial(follow, ways.world, dare.course, target.thing, then),
        *(target.thing, dare.how),
        forecast=partial(_with, ways, target, dare.course, dare.beyond),
        how=dare.how,
        what=_name(ways, target),
        leaving=not target.thing,
        aimed=inside is not None and inside.aim == target.thing,
    ).by(dare.course.steps)


def _seek_option(ways: Ways, target: Target, verb: str, how: str, path: list[At]) -> Option[Deed]:
    def forecast() -> Iterator[Fact]:
        signs = sum(at in ways.site.signs for at in path) if how == "sound" else 0
        rounds = len(path) + signs + bool(target.thing)
        yield from _quickened(ways, target, clock(ways, rounds, target.at, about=True))
        yield from awake_along(ways, path)
        if how != "sound" and (obstacle := ways.obstacle_on(path)):
            yield Fact("leads-to", how=obstacle)
        if dose := dose_on(ways, path):
            yield Fact("dose-on-way", dose=dose)
        if signs:
            tested = [at for at in path if at in ways.site.signs]
            heard = {who for at in tested for who in drawn_by(ways.world, at, CLATTER)}
            if drawn := [who for who in sorted(heard) if ways.world.beasts[who].sighted]:
                yield Fact("draws", who=names_of(ways.world, drawn))
            yield Fact("bolts", left=have(ways.world, "bolt"))
        yield from _about(ways, target)

    then = "skirt" if verb == "skirt" else "seek"
    return Along(
        verb,
        partial(begin, ways.world, [], then, at=ways.at, what=how, thing=target.thing),
        target.thing,
        forecast=forecast,
        what=_name(ways, target),
        direction=heading(ways.at, target.at),
        leaving=not target.thing,
    ).by(path)


def going_for(ways: Ways, target: Target) -> Options:
    """Some way to the exit is always priced whole, so that nobody is left going in circles."""
    options = list(_near_ways(ways, target))
    verbs = {option.verb for option in options}
    if not target.thing and not verbs & {"go_out", "dare"} and (dare := whole_way(ways, target)):
        # Heading there first would only be one more question.
        options = [] if dare.course.is_only_airless else options
        options.append(_dare_option(ways, target, dare))
    yield from options


def _near_ways(ways: Ways, target: Target) -> Options:
    """The safe way to something or toward it, and the dangerous ways that are at hand."""
    steps, heads_there = None, False
    if course := ways.safely(target):
        yield _safe_option(ways, target, course)
        steps = len(course.steps)
        path = ways.straight(target) if ways.has_shortcut(target, course) else None
        if path and len(ways.leg(path)) > AT_HAND // 2:
            yield _seek_option(ways, target, "shortcut", "straight", path)
            return
    elif (path := ways.heading(target)) and ways.leg(path):
        yield _seek_option(ways, target, "seek", "", path)
        heads_there = True
        if len(ways.leg(path)) > AT_HAND // 2:
            return
    else:
        for how in ("round", "wide"):
            if (path := ways.round_about(target, how, ways.at)) and ways.leg(path):
                yield _seek_option(ways, target, "skirt", how, path)
                steps, heads_there = len(path) if ways.is_clear(path) else None, True
                break
    if steps is not None and steps <= NO_DETOUR:
        return
    near_signs = ways.dangers["signs"] & ~ways.distorted & ways.frame.within(AT_HAND, ways.at)
    can_sound = near_signs and ways.is_sheltered and have(ways.world, "bolt")
    if can_sound and (path := ways.heading(target, "sound")):
        saves = steps is None or len(path) + NO_DETOUR // 2 < steps
        can_start = path[0] in ways.site.signs or ways.leg(path)
        if saves and can_start and any(at in ways.site.signs for at in path[:AT_HAND]):
            yield _seek_option(ways, target, "sound", "sound", path)
    daring = dares(ways, target, steps)
    yield from (_dare_option(ways, target, dare) for dare in daring)
    if steps is None and not heads_there:
        for how in ("water", "gas", "fire"):
            is_new = ways.dangers[how] and all(dare.how != how for dare in daring)
            if is_new and (path := ways.round_about(target, how, ways.at)) and ways.leg(path):
                yield _seek_option(ways, target, "skirt", how, path)
                return
