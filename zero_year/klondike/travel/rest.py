"""Camping: a night's sleep, a nap, or sitting up until morning."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil

from zero_year.engine.choices import Deed, Option
from zero_year.engine.clock import HOUR
from zero_year.engine.words import Fact, named
from zero_year.expedition.trip_events import RestBegan
from zero_year.klondike.body.fatigue import LEAST_SLEEP, SOUND_SLEEP, WORKING_DAY, wake
from zero_year.klondike.body.healing import can_heal
from zero_year.klondike.body.radiation import (
    GROUND_TIMES,
    dose_forecast,
    ground_counts,
    with_warning,
)
from zero_year.klondike.body.time import pass_time, sit_up
from zero_year.klondike.land.threats import come_upon, meeting_chance
from zero_year.klondike.state.activities import Sleep, Vigil
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.scenes import chance_upon


def sleep_option(world: Klondike, verb: str, seconds: int) -> Option[Deed]:
    exposed = world.march.away and ground_counts(world, moving=False)

    def forecast() -> Iterator[Fact]:
        yield Fact("takes", seconds=seconds)
        if exposed and GROUND_TIMES[world.ground]:
            yield from dose_forecast(world, world.ground, seconds / HOUR, ceil(seconds / HOUR))
        days = (world.march.rested + seconds) // (world.house.body.rest_hours * HOUR)
        if days and any(can_heal(world.vitals[who]) for who in world.members):
            yield Fact("effect-heal", whom=named("whom", "target"), dice=days)

    option: Option[Deed] = Option(verb, partial(_lie_down, world, seconds), forecast=forecast)
    return with_warning(option, world.ground) if exposed else option


def until_morning(world: Klondike, least: int = 0) -> int:
    return max(least, world.clock.until_hour(world.house.camp.start_hour))


def rest_options(world: Klondike) -> Iterator[Option[Deed]]:
    yield sleep_option(world, "make_camp", until_morning(world, SOUND_SLEEP))
    yield sleep_option(world, "nap", LEAST_SLEEP)
    if world.march.worked >= WORKING_DAY and (seconds := until_morning(world)) >= LEAST_SLEEP:

        def forecast() -> Iterator[Fact]:
            yield Fact("vigil")
            if ground_counts(world, moving=False) and GROUND_TIMES[world.ground]:
                yield from dose_forecast(world, world.ground, seconds / HOUR, ceil(seconds / HOUR))

        vigil: Option[Deed] = Option(
            "vigil", partial(world.begin, Vigil(seconds)), forecast=forecast
        )
        yield with_warning(vigil, world.ground)


def keep_vigil(world: Klondike, vigil: Vigil) -> None:
    """Sit up until morning, which renews the day's hours. Nothing visits a waking camp."""
    if vigil.left:
        vigil.left -= sit_up(world, vigil.left)
    else:
        world.finish(vigil)
        world.march.worked, world.march.forcing = 0, False


def _lie_down(world: Klondike, seconds: int) -> None:
    rest, chance = Sleep(seconds), meeting_chance(world, world.house.routes.camp_meeting)
    if world.march.away and world.dice.chance(chance, "klondike.threat"):
        rest.visited_at = world.dice.between(1, seconds, "klondike.threat")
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
            chance_upon(world, world.house.routes.camp_scene, "camp")
