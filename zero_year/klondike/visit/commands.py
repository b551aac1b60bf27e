"""What can be done in a living site: go for something, deal with an obstacle, or leave."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Menu, Option
from zero_year.engine.option_table import OptionTable, menu
from zero_year.engine.words import Fact, named
from zero_year.expedition.compass import At, heading, steps_between
from zero_year.expedition.party import name_of
from zero_year.klondike.life.rehearsal import Course, stay
from zero_year.klondike.life.surge import rounds_left
from zero_year.klondike.site import commands as still
from zero_year.klondike.site.stalking import pass_round
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.visit import deeds, obstacles, throws
from zero_year.klondike.visit.errands import begin, follow
from zero_year.klondike.visit.forecast import of_course, perils
from zero_year.klondike.visit.going import Options, going_for
from zero_year.klondike.visit.seeking import IN_PASSING, is_light
from zero_year.klondike.visit.ways import AT_HAND, NO_DETOUR, Target, Ways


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
            for option in going_for(ways, target):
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
        obstacles.waits,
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
        yield from going_for(ways, ways.exit)


def _on_the_spot(world: Klondike, inside: Inside, ways: Ways) -> Options:
    def waiting() -> Iterator[Fact]:
        return perils(ways, stay(ways.known, [], 1))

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
    ("wait_out watch risk smash wedge fall_on", _obstacles),
    (f"fetch drag haul {GOING}", partial(_aims, now=True)),
    ("take_all", _taking_all),
    (f"go_out {GOING}", partial(_leaving, first=False)),
    menu("elsewhere", partial(_aims, now=False)),
    ("explore", _exploring),
    ("let_go", lambda world, inside, _: still.letting_go(inside)),
    ("throws stand_still on_my_back walk travel throw_at", _on_the_spot),
)
