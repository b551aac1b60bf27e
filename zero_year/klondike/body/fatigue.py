"""The working day, sleep and Fatigue."""

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import names_of
from zero_year.klondike.schema.enums import Tiring
from zero_year.klondike.state.world import Klondike

WORKING_DAY, FORCED_DAY = 12 * HOUR, 16 * HOUR
LEAST_SLEEP, SOUND_SLEEP = 4 * HOUR, 8 * HOUR
HUNGRY_AT = 3  # days


@stored("fatigued")
class Fatigued(Setback):
    who: tuple[Name, ...]
    cause: Tiring


@stored("refreshed")
class Refreshed(Boon):
    who: tuple[Name, ...]


def tire(world: Klondike, people: list[Entity], cause: Tiring, *rules: str) -> None:
    if new := [who for who in people if cause not in world.prospectors[who].fatigue]:
        for who in new:
            world.prospectors[who].fatigue.append(cause)
        world.emit(Fatigued(names_of(world, new), cause), "klondike.fatigue", *rules)


def _dawns(world: Klondike) -> int:
    return (world.clock.now - world.house.camp.start_hour * HOUR) // DAY


def work_left(world: Klondike) -> int:
    return max(0, (FORCED_DAY if world.march.forcing else WORKING_DAY) - world.march.worked)


def begin_work(world: Klondike, seconds: int) -> None:
    """Count work before it is done, since Fatigue comes with the start of hour thirteen."""
    march = world.march
    march.workday = _dawns(world)
    march.worked += seconds
    march.unbroken = 0
    if march.worked > WORKING_DAY:
        march.forcing = True
        tire(world, world.members, Tiring.MARCH, "klondike.forced_march", "klondike.day")


def sleep(world: Klondike, seconds: int) -> None:
    march = world.march
    march.slept += seconds
    march.unbroken += seconds
    if march.dozed >= LEAST_SLEEP and march.woke < world.clock.now - seconds:
        march.dozed = 0
    march.dozed, march.woke = march.dozed + seconds, world.clock.now
    if march.dozed >= LEAST_SLEEP:
        march.sleep_due = world.clock.now + DAY
    # Only a night renews the day's hours, even a broken one: no sleep does before the next dawn.
    if max(march.slept, march.unbroken) >= LEAST_SLEEP and _dawns(world) > march.workday:
        march.worked, march.forcing = 0, False
    if march.unbroken >= SOUND_SLEEP:
        _refresh(world)


def wake(world: Klondike) -> None:
    """End a sleep. A nap still counts toward the next one, but a sound sleep is used up."""
    if world.march.unbroken >= SOUND_SLEEP:
        world.march.unbroken = 0


def _refresh(world: Klondike) -> None:
    refreshed = []
    for who in world.members:
        prospector = world.prospectors[who]
        if prospector.fatigue:
            lasting = {
                Tiring.THIRST: prospector.dry_days,
                Tiring.HUNGER: prospector.hungry_days >= HUNGRY_AT,
            }
            prospector.fatigue = [cause for cause in prospector.fatigue if lasting.get(cause)]
            if not prospector.fatigue:
                refreshed.append(who)
    if refreshed:
        world.emit(Refreshed(names_of(world, refreshed)), "klondike.sleep")
