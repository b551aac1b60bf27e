"""The passing of time, and what builds up while it passes."""

from zero_year.engine.clock import DAY, ROUND
from zero_year.expedition.party import Mode
from zero_year.zone.body import recovery, rot
from zero_year.zone.state.world import Zone


def pass_time(world: Zone, most: int, *, moving: bool = False, resting: bool = False) -> int:
    """Let up to `most` seconds pass, stopping where anything happens. Returns the seconds."""
    seconds = world.clock.free_for(most)
    rate = rot.exposure_rate(world, world.here.rot, moving=moving)
    if rate:
        seconds = min(seconds, rot.until_next_point(world, rate))
    if resting and recovery.any_in_need(world):
        seconds = min(seconds, recovery.until_recovery(world))
    world.clock.now += seconds
    rot.shed(world, seconds)
    if resting:
        recovery.rest(world, seconds)
    if rate:
        rot.expose(world, seconds, rate)
    return seconds


def pass_round(world: Zone) -> None:
    """Let one round of a fight pass. Whatever falls due during it happens at its end."""
    world.clock.now += ROUND
    rot.shed(world, ROUND)
    rot.expose(world, ROUND, rot.exposure_rate(world, world.here.rot, moving=True))


def day_length(world: Zone) -> int:
    return 2 * DAY if world.ark.mode is Mode.GENTLE else DAY
