"""Asking whether to go on, when the crew has halted midway along a route."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.clock import HOUR
from zero_year.engine.words import Fact
from zero_year.klondike.body.fatigue import FORCED_DAY, work_left
from zero_year.klondike.body.radiation import likely_dose
from zero_year.klondike.land.routes import seconds_for
from zero_year.klondike.state.activities import Itinerary, Walk
from zero_year.klondike.state.load import can_move, kg_over
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.forecast import Spent, emission_in, price_of
from zero_year.klondike.travel.field_menu import chores
from zero_year.klondike.travel.journeys import turn_back, walk_on
from zero_year.klondike.travel.rest import rest_options


def on_a_route(world: Klondike, walk: Walk) -> Action[None] | None:
    under_way = walk.done < walk.seconds and walk.hours_met >= walk.done // HOUR
    if under_way and not work_left(world):
        return _halt(world, walk, "hour16" if world.march.forcing else "hour12")
    if under_way and (walk.halted or not can_move(world)):
        return _halt(
            world, walk, walk.halted if can_move(world) else "laden" if kg_over(world) else "stuck"
        )
    walk_on(world, walk)
    return None


def _halt(world: Klondike, walk: Walk, reason: str) -> Action[None]:
    left = walk.seconds - walk.done

    def go_on() -> None:
        walk.halted = ""
        world.march.forcing |= reason == "hour12"

    def onward(seconds: int, beyond: int = 0, *, forced: bool) -> Iterator[Fact]:
        allowed = max(0, FORCED_DAY - world.march.worked) if forced else work_left(world)
        if not allowed:
            yield Fact("not-today", seconds=seconds)
            if dose := round(likely_dose(world, world.ground, seconds / HOUR)):
                yield Fact("ground", ground=world.ground, dose=dose)
            yield from emission_in(world, seconds_for(world, seconds / HOUR))
            return
        price = price_of(world, min(seconds, allowed), Spent.WORKING)
        yield next(price)
        if seconds > allowed:
            yield Fact("stops-short", seconds=seconds - allowed)
        elif beyond:
            yield Fact("then-routes", count=beyond)
        if forced:
            yield Fact("forced")
        yield from price

    moves: list[Option[Deed]] = []
    if can_move(world) and reason != "hour16":
        itinerary = world.doing(Itinerary)
        beyond = len(itinerary.routes) if itinerary else 0
        ahead = partial(onward, left, beyond, forced=reason == "hour12")
        moves.append(
            Option("force_march" if reason == "hour12" else "go_on", go_on, forecast=ahead)
        )
    if can_move(world) and not walk.retreat:
        back = partial(onward, walk.done, forced=False)
        moves.append(Option("turn_back", partial(turn_back, world, walk), forecast=back))
    rests = list(rest_options(world))
    options = [*rests[:1], *moves, *rests[1:]] if reason.startswith("hour") else [*moves, *rests]
    yield from decide("midway", [*options, *chores(world)], reason=reason, over=kg_over(world))
