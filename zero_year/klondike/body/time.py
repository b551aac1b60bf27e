"""The passing of time, and what builds up while it passes."""

from zero_year.engine.clock import HOUR, ROUND
from zero_year.klondike.body.fatigue import WORKING_DAY, begin_work, sleep
from zero_year.klondike.body.healing import rest_a_day
from zero_year.klondike.body.radiation import an_hour_passes
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.world import Klondike


def pass_time(world: Klondike, most: int, *, working: bool) -> int:
    """Let up to `most` seconds of work or sleep pass, stopping where anything happens."""
    march, day_of_rest = world.march, world.house.body.rest_hours * HOUR
    seconds = world.clock.free_for(most)
    if march.away:
        seconds = min(seconds, max(0, HOUR - march.exposed))
    if working:
        begin_work(world, seconds)
    else:
        seconds = min(seconds, day_of_rest - march.rested)
    world.clock.now += seconds
    _expose(world, seconds, moving=working)
    if not working:
        sleep(world, seconds)
        days, march.rested = divmod(march.rested + seconds, day_of_rest)
        if days:
            rest_a_day(world)
    return seconds


def sit_up(world: Klondike, most: int) -> int:
    """Let up to `most` seconds pass that are neither work nor sleep. Returns the seconds."""
    seconds = min(world.clock.free_for(most), max(0, HOUR - world.march.exposed))
    world.clock.now += seconds
    world.march.unbroken = 0
    _expose(world, seconds, moving=False)
    return seconds


def tick_round(world: Klondike) -> None:
    """Let one whole round pass. It is work only in a site: a route's hours include its fights."""
    world.clock.now += ROUND
    world.march.unbroken = 0
    if world.doing(Inside):
        count_as_work(world, ROUND)


def count_as_work(world: Klondike, seconds: int) -> None:
    """Count seconds that have just passed in a site toward the day's work and dose."""
    begin_work(world, seconds)
    _expose(world, seconds, moving=True)


def uneventful_seconds(world: Klondike) -> int:
    """How long the crew can work before anything is due, a dose is rolled, or it tires."""
    march = world.march
    return min(world.clock.free_for(HOUR - 1 - march.exposed), max(0, WORKING_DAY - march.worked))


def _expose(world: Klondike, seconds: int, *, moving: bool) -> None:
    march = world.march
    if march.away:
        march.exposed += seconds
        if march.exposed >= HOUR:
            march.exposed %= HOUR
            an_hour_passes(world, moving=moving)
