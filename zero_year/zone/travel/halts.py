"""Asking whether to go on, when something has interrupted a walk or a stay in one place."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.option_table import OptionTable
from zero_year.engine.rulebook import System
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact
from zero_year.expedition.scenes import InScene
from zero_year.zone.land import pace
from zero_year.zone.land.routes import new_ground, stays_along
from zero_year.zone.schema.enums import Condition
from zero_year.zone.state.activities import Delay, Gait, Journey, Rest, Timed, Tinkering, Walk
from zero_year.zone.state.load import can_carry_the_fallen
from zero_year.zone.state.search import Search
from zero_year.zone.state.world import Zone
from zero_year.zone.story import scenes
from zero_year.zone.survival.forecast import price_of
from zero_year.zone.survival.meals import feed_the_needy
from zero_year.zone.survival.repair import work_price
from zero_year.zone.travel.field_menu import CHORES
from zero_year.zone.travel.rest import rest_price
from zero_year.zone.travel.turning_back import end_journey, retreat_price, turn_back

T = TypeVar("T", bound=Timed)
CAN_WAIT = ("dusk", *Condition)  # turning back would mend none of these


@stored("journey_paused")
class JourneyPaused(Event):
    reason: str


def unless_halted(system: System[Zone, T]) -> System[Zone, T]:
    """Run an activity's system, or ask what to do about whatever interrupted it."""

    def step(world: Zone, activity: T) -> Action[None] | None:
        on_the_way = isinstance(activity, Walk) and activity.done < activity.work
        if on_the_way and not can_carry_the_fallen(world) and not world.doing(Search):
            activity.halted = "stuck"
        if activity.halted and _is_worth_asking(world, activity):
            return _halt(world, activity)
        activity.halted = ""
        return system(world, activity)

    return step


def _is_worth_asking(world: Zone, activity: Timed) -> bool:
    if not world.trek.away:
        return False
    if isinstance(activity, Walk):
        if world.doing(Search):  # its own question is never far off
            return activity.halted == "rot" and activity.done < activity.work
        mended = activity.halted == "broken" and world.broken.keys().isdisjoint(world.members)
        can_wait = world.in_campaign and (mended or activity.halted in CAN_WAIT)
        if activity.done >= activity.work or can_wait:
            _pause(world, activity.halted)  # the sector's own question comes next
            return False
        return activity.gait is not Gait.RETREAT or activity.halted == "stuck"
    if isinstance(activity, Delay):
        return activity.halted == "rot" and activity.left > 0
    # Rest is the cure for most things, so only a danger to the camp itself wakes the party.
    return activity.halted in ("rot", "fight", "broken", "dying") and bool(
        getattr(activity, "left", 0)
    )


def _pause(world: Zone, reason: str) -> None:
    if (journey := world.doing(Journey)) and journey.path:
        world.emit(JourneyPaused(reason), *["zone.questions"] * world.in_campaign)
    end_journey(world)


def _go_on(activity: Timed) -> None:
    activity.halted = ""


def _halt(world: Zone, activity: Timed) -> Action[None]:
    if isinstance(activity, Walk):
        if activity.halted == "stuck" and can_carry_the_fallen(world):
            activity.halted = "ready"
        yield from MID_WALK.decide("halt", world, reason=activity.halted)
    else:
        go_on = partial(_go_on, activity)
        options: list[Option[Deed]] = [
            Option("go_on", go_on, forecast=partial(_price_of_staying, world, activity)),
            _breaking_off(world, activity),
        ]
        if activity.halted == "rot":
            options.reverse()
        yield from decide("halt", options, reason=activity.halted)
    feed_the_needy(world)


def _price_of_staying(world: Zone, activity: Timed) -> Iterator[Fact]:
    if isinstance(activity, Rest):
        return rest_price(world, activity.left)
    if isinstance(activity, Tinkering):
        return work_price(world, activity)
    assert isinstance(activity, Delay)
    return price_of(world, [(world.here, activity.left)])


def _breaking_off(world: Zone, activity: Timed) -> Option[Deed]:
    def stop() -> None:
        world.finish(activity)
        if isinstance(activity, Delay):
            scenes.give_up(world)

    scene_waits = world.doing(InScene) is not None
    wasted = isinstance(activity, Tinkering) or scene_waits
    return Option("break_off", stop, forecast=[Fact("forfeits")] if wasted else ())


def _walk_options(world: Zone) -> list[Option[Deed]]:
    walk = world.doing(Walk)
    if walk is None or (world.doing(Search) is None and not can_carry_the_fallen(world)):
        return []

    journey = world.doing(Journey)
    beyond = journey.path if journey else []

    def onward(path: list[Entity]) -> Iterator[Fact]:
        seconds, _ = pace.estimate(world, walk.gait, walk.work - walk.done)
        yield from price_of(world, [(world.here, seconds), *stays_along(world, path)])
        yield from new_ground(world, path)

    def finish_here() -> None:
        end_journey(world)
        _go_on(walk)

    options: list[Option[Deed]] = [
        Option("go_on", partial(_go_on, walk), forecast=partial(onward, beyond))
    ]
    if beyond:
        options.append(Option("stop_after", finish_here, forecast=partial(onward, [])))
    if walk.gait is not Gait.RETREAT:
        rules = ["zone.rot_exposure"] if walk.halted == "rot" else []
        back = partial(turn_back, world, walk, *rules)
        option = Option("turn_back", back, forecast=partial(retreat_price, world, walk))
        # Enter must not march the party on into Rot that may kill it.
        options.insert(0 if walk.halted == "rot" else len(options), option)
    return options


MID_WALK = OptionTable(("go_on stop_after turn_back", _walk_options), *CHORES)
