"""Camping: a night's sleep, a nap, or sitting up until morning."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.words import Fact
from zero_year.expedition.trip_events import RestBegan
from zero_year.klondike.body.fatigue import LEAST_SLEEP, SOUND_SLEEP, WORKING_DAY, wake
from zero_year.klondike.body.radiation import (
    with_warning,
)
from zero_year.klondike.body.time import pass_time, sit_up
from zero_year.klondike.land.threats import come_upon, meeting_chance
from zero_year.klondike.state.activities import Sleep, Vigil, Walk
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.emissions import until_emission
from zero_year.klondike.story.forecast import Spent, is_grave, price_of
from zero_year.klondike.story.scenes import chance_upon
from zero_year.klondike.story.staged import leave_the_camp
from zero_year.klondike.survival.wells import dowse


def _stay(world: Klondike, verb: str, deed: Deed, seconds: int, how: Spent) -> Option[Deed]:
    def forecast() -> Iterator[Fact]:
        yield from price_of(world, seconds, how)
        if how is Spent.WAKING:
            yield Fact("vigil")

    return with_warning(Option(verb, deed, forecast=forecast), grave=is_grave(world, seconds, how))


def sleep_option(world: Klondike, verb: str, seconds: int) -> Option[Deed]:
    return _stay(world, verb, partial(_lie_down, world, seconds), seconds, Spent.SLEEPING)


def until_morning(world: Klondike, least: int = 0) -> int:
    return max(least, world.clock.until_hour(world.house.camp.start_hour))


def rest_options(world: Klondike) -> Iterator[Option[Deed]]:
    yield sleep_option(world, "make_camp", until_morning(world, SOUND_SLEEP))
    yield sleep_option(world, "nap", LEAST_SLEEP)
    wait = until_emission(world)
    if wait is not None and wait < WORKING_DAY and not world.doing(Walk):
        yield _stay(
            world, "sit_out", partial(world.begin, Vigil(wait, renews=False)), wait, Spent.WAKING
        )
    if world.march.worked >= WORKING_DAY and (seconds := until_morning(world)) >= LEAST_SLEEP:
        yield _stay(world, "vigil", partial(world.begin, Vigil(seconds)), seconds, Spent.WAKING)


def keep_vigil(world: Klondike, vigil: Vigil) -> None:
    """Sit up until morning, which renews the day's hours. Nothing visits a waking camp."""
    if vigil.left:
        vigil.left -= sit_up(world, vigil.left)
    else:
        world.finish(vigil)
        if vigil.renews:
            world.march.worked, world.march.forcing = 0, False


def _lie_down(world: Klondike, seconds: int) -> None:
    rest, chance = (
        Sleep(seconds, is_night=seconds >= SOUND_SLEEP),
        meeting_chance(world, world.house.routes.camp_meeting),
    )
    if world.march.away and world.dice.chance(chance, "klondike.threat"):
        rest.visited_at = world.dice.between(1, seconds, "klondike.threat")
    if rest.is_night:
        leave_the_camp(world)
    rules = ["klondike.sleep"]
    if world.march.worked >= WORKING_DAY:
        rules.append("klondike.day")
    world.emit(RestBegan(seconds), *rules)
    world.begin(rest)


def keep_sleeping(world: Klondike, rest: Sleep) -> None:
    if rest.left == rest.visited_at:
        rest.visited_at = None
        come_upon(world)
    elif rest.left and rest.halted not in ("dose", "fled"):
        rest.halted = ""  # or a lesser alarm would hide the next
        rest.left -= pass_time(world, rest.left - (rest.visited_at or 0), working=False)
    else:
        world.finish(rest)
        wake(world)
        if world.march.away and not rest.left:
            if rest.is_night:
                dowse(world)
            chance_upon(world, world.house.routes.camp_scene, "camp")
