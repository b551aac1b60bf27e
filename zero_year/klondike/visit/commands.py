"""What the prospector in a living site can do: go for something, deal with an obstacle, or leave."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from zero_year.engine.choices import Action, Along, Deed, Menu, Option
from zero_year.engine.entities import Entity
from zero_year.engine.option_table import OptionTable, menu
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import At, heading, steps_between
from zero_year.expedition.party import name_of
from zero_year.klondike.checks.check import chance_of
from zero_year.klondike.life.rehearsal import Course, rehearse
from zero_year.klondike.life.surge import rounds_left
from zero_year.klondike.life.weight import is_heavy
from zero_year.klondike.schema.things import ArtifactKind, ItemKind, SalvageKind
from zero_year.klondike.site import commands as still
from zero_year.klondike.site.stalking import pass_round
from zero_year.klondike.site.walking import kg_with
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.gear import item_name, kind_of, total
from zero_year.klondike.state.load import load_fact, most_kg
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import is_wanted
from zero_year.klondike.survival.needs import have
from zero_year.klondike.visit import deeds, obstacles, throws
from zero_year.klondike.visit.errands import IN_PASSING, begin, follow, is_light
from zero_year.klondike.visit.forecast import clock, of_course, perils
from zero_year.klondike.visit.ways import AT_HAND, NO_DETOUR, Dare, Target, Ways

Options = Iterator[Option[Deed]]


def take_a_turn(world: Klondike, inside: Inside) -> Action[None] | None:
    who = inside.who
    if not world.life or who not in world.standing:
        return still.explore_site(world, inside)
    if inside.owed:
        inside.owed -= 1
        pass_round(world, who)
        return None
    inside.halted = ""
    if inside.dragging not in world.members:
        inside.dragging = None
    return IN_A_LIVING_SITE.decide(
        "visit", world, inside, Ways(world, who), who=name_of(world, who)
    )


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
    yield from of_course(ways, course, (beyond, target.at) if beyond else None)
    yield from _about(ways, target)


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
    then = "seek" if dare.beyond else "" if target.thing else "leave"
    return Along(
        "dare",
        partial(follow, ways.world, dare.course, target.thing, then),
        *(target.thing, dare.how),
        forecast=partial(_with, ways, target, dare.course, dare.beyond),
        how=dare.how,
        what=_name(ways, target),
        aimed=inside is not None and inside.aim == target.thing,
    ).by(dare.course.steps)


def _seek_option(ways: Ways, target: Target, verb: str, how: str, path: list[At]) -> Option[Deed]:
    def forecast() -> Iterator[Fact]:
        signs = sum(at in ways.site.signs for at in path) if how == "sound" else 0
        yield from clock(ways, len(path) + signs + bool(target.thing), target.at, about=True)
        if signs:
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
    ).by(path)


def _going_for(ways: Ways, target: Target) -> Options:
    """The safe way to something or toward it, and the dangerous ways that are at hand."""
    steps, heads_there = None, False
    if course := ways.safely(target):
        yield _safe_option(ways, target, course)
        steps = len(course.steps)
        if ways.has_shortcut(target, course) and (path := ways.straight(target)):
            if len(ways.leg(path)) > AT_HAND // 2:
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
    if near_signs and have(ways.world, "bolt") and (path := ways.heading(target, "sound")):
        saves = steps is None or len(path) + NO_DETOUR // 2 < steps
        if saves and any(at in ways.site.signs for at in path[:AT_HAND]):
            yield _seek_option(ways, target, "sound", "sound", path)
    dares = ways.dares(target, steps)
    yield from (_dare_option(ways, target, dare) for dare in dares)
    if steps is None and not heads_there:
        for how in ("water", "gas", "fire"):
            is_new = ways.dangers[how] and all(dare.how != how for dare in dares)
            if is_new and (path := ways.round_about(target, how, ways.at)) and ways.leg(path):
                yield _seek_option(ways, target, "skirt", how, path)
                return


def _is_listed(ways: Ways, inside: Inside, target: Target) -> bool:
    world, thing = ways.world, target.thing
    if thing in world.members:
        out_of_reach = deeds.pit_depth(world, thing) and not deeds.has_rope(world, ways.who, thing)
        return not inside.dragging and not out_of_reach
    is_junk = thing in world.items and world.items[thing].kind == world.content.tables.junk
    near = steps_between(ways.at, target.at) <= AT_HAND
    return not is_junk or (near and ways.safely(target) is not None)


def _matters_now(ways: Ways, inside: Inside, target: Target) -> bool:
    """While the prospector is on the way to something, the far things are folded away."""
    world, thing = ways.world, target.thing
    if thing == inside.aim or thing in world.members:
        return True
    if target.seen and steps_between(ways.at, target.at) <= AT_HAND // 2:
        return True
    under_way = inside.aim == 0 or inside.aim in world.spots
    if under_way or ways.is_wanted(target):
        return not under_way
    far = steps_between(ways.at, target.at) + ways.steps_out(target.at)
    return (
        thing in ways.known.hazards.life.glints and far <= (rounds_left(world) or far) + NO_DETOUR
    )


def _aims(_world: Klondike, inside: Inside, ways: Ways, *, now: bool) -> Options:
    """A way past one danger is offered once, for the first of the things that lie beyond it."""
    offered: set[str] = set()
    for target in sorted(ways.targets(), key=lambda target: target.thing != inside.aim):
        if _is_listed(ways, inside, target) and _matters_now(ways, inside, target) == now:
            for option in _going_for(ways, target):
                past = option.details.get("how") or option.verb
                if past not in offered or steps_between(ways.at, target.at) <= AT_HAND:
                    yield option
                if option.verb in ("dare", "sound"):
                    offered.add(past)


def _taking_all(world: Klondike, _: Inside, ways: Ways) -> Options:
    near = (t for t in ways.targets() if t.seen and steps_between(ways.at, t.at) < IN_PASSING)
    light = [
        t
        for t in near
        if is_light(ways, t) and (c := ways.safely(t)) and len(c.steps) <= 2 * IN_PASSING
    ]
    if len(light) > 1:
        yield Option("take_all", partial(begin, world, [], "take_all"), count=len(light))


def _obstacles(_world: Klondike, _: Inside, ways: Ways) -> Options:
    for offer in (
        obstacles.watches,
        obstacles.leaps,
        obstacles.smashes,
        obstacles.wedges,
        obstacles.assaults,
    ):
        # What is of no help toward the present aim can still be done by stepping at it.
        yield from (o for o in offer(ways) if o.details.get("onward", True) or ways.is_penned_in)


def _exploring(world: Klondike, _: Inside, ways: Ways) -> Options:
    if steps := ways.frontier():
        yield Option("explore", partial(begin, world, steps, "explore"))


def _leaving(_world: Klondike, inside: Inside, ways: Ways, *, first: bool) -> Options:
    """It is listed first for someone who is leaving already, or who drags a companion."""
    if first == (bool(inside.dragging) or inside.aim == 0):
        yield from _going_for(ways, ways.exit)


def _on_the_spot(world: Klondike, inside: Inside, ways: Ways) -> Options:
    def waiting() -> Iterator[Fact]:
        return perils(ways, rehearse(ways.known, [ways.at], waits=False))

    yield Menu("throws", partial(throws.suggested, ways))
    yield Option("stand_still", partial(deeds.stand_still, world, inside.who), forecast=waiting)
    yield Menu("on_my_back", partial(still.load_options, world, inside.who))
    yield Menu("walk", partial(obstacles.steps, ways))
    yield Menu("travel", partial(_travel_options, ways))
    yield Menu("throw_at", partial(throws.anywhere, ways))


def _travel_options(ways: Ways) -> Options:
    def course_to(at: At) -> Course:
        path = ways.flood(ways.free).to(at)
        return ways.to_calm(ways.frame.tile(at)) or Course(ways.leg(path))

    def go(at: At) -> None:
        follow(ways.world, course_to(at))

    def forecast(at: At) -> Iterator[Fact]:
        return of_course(ways, course_to(at))

    for at in ways.frame.spots(ways.flood(ways.free).reached & ways.calm):
        if at != ways.at:
            yield Option(
                "to",
                partial(go, at),
                *at,
                forecast=partial(forecast, at),
                sector=named("tile", "floor"),
                distance=steps_between(ways.at, at),
                direction=heading(ways.at, at),
            )


GOING = "seek skirt shortcut sound dare"
IN_A_LIVING_SITE = OptionTable(
    ("roll_about", lambda world, inside, _: still.dousing_options(world, inside)),
    ("attack_first", lambda world, inside, _: still.attack_options(world, inside)),
    (f"go_out {GOING}", partial(_leaving, first=True)),
    ("watch risk smash wedge fall_on", _obstacles),
    (f"fetch drag haul {GOING}", partial(_aims, now=True)),
    ("take_all", _taking_all),
    (f"go_out {GOING}", partial(_leaving, first=False)),
    menu("elsewhere", partial(_aims, now=False)),
    ("explore", _exploring),
    ("let_go", lambda world, inside, _: still.letting_go(inside)),
    ("throws stand_still on_my_back walk travel throw_at", _on_the_spot),
)
