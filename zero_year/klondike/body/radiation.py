"""Dose, protection, the hot ground and radiation sickness."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from zero_year.engine.choices import Deed, Menu, Option
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Event, Routine, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import name_of, names_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.checks.check import check_for, roll
from zero_year.klondike.schema.enums import Cause, Ground, Shock, Stat
from zero_year.klondike.state.activities import SicknessDue
from zero_year.klondike.state.character import shock
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.world import Klondike


class Band(NamedTuple):
    dose: int  # from which it applies
    target: int
    dice: int
    interval_dice: int
    unit: int


BANDS = (
    Band(100, 5, 1, 1, 7 * DAY),
    Band(200, 6, 1, 2, DAY),
    Band(600, 7, 2, 1, DAY),
    Band(1000, 8, 3, 1, HOUR),
    Band(10_001, 12, 6, 0, HOUR),
)
THRESHOLDS = [band.dose for band in BANDS]
GROUND_TIMES = {Ground.CLEAN: 0, Ground.RESIDUAL: 1, Ground.CONTAMINATED: 10, Ground.HOT: 20}
GRAVE = 1000  # the dose that the player is warned of


@stored("irradiated")
class Irradiated(Setback):
    dice: tuple[int, ...]
    times: int
    who: tuple[Name, ...]
    gains: tuple[int, ...]
    lessened: bool = False  # by someone's protection


@stored("radiation_stopped")
class RadiationStopped(Routine):
    dice: tuple[int, ...]
    times: int


@stored("artifact_glows")
class ArtifactGlows(Setback):
    who: Name
    gain: int


@stored("band_entered")
class BandEntered(Alarm):
    who: Name
    dose: int
    band: int = 0  # the dose from which it applies


@stored("drug_taken")
class DrugTaken(Event):
    who: tuple[Name, ...]
    protection: int
    hours: int


def band_of(dose: int) -> Band | None:
    return BANDS[bisect(THRESHOLDS, dose) - 1] if dose >= THRESHOLDS[0] else None


def next_threshold(dose: int) -> int | None:
    return THRESHOLDS[bisect(THRESHOLDS, dose)] if dose < THRESHOLDS[-1] else None


def protection(world: Klondike, who: Entity) -> int:
    prospector = world.prospectors[who]
    drugged = prospector.drug and prospector.drug_until >= world.clock.now
    drug = world.content.supplies[prospector.drug].protection if drugged else 0
    return total(world, who, "protection") + drug


def irradiate(world: Klondike, people: list[Entity], count: int, times: int, rule: str) -> None:
    """Roll one dose for all these people, and give it to each, less their protection."""
    dice = world.dice.roll(count, rule)
    dose, gains = sum(dice) * times, {}
    for who in people:
        if (gain := dose - protection(world, who)) > 0:
            gains[who] = gain
    rules = dict.fromkeys((rule, "klondike.dose"))
    if gains:
        names, lessened = names_of(world, list(gains)), min(gains.values()) < dose
        world.emit(Irradiated(dice, times, names, tuple(gains.values()), lessened), *rules)
    else:
        world.emit(RadiationStopped(dice, times), *rules)
    for who, gain in gains.items():
        add_dose(world, who, gain)


def add_dose(world: Klondike, who: Entity, amount: int) -> None:
    prospector = world.prospectors[who]
    before = band_of(prospector.dose)
    prospector.dose += amount
    if (band := band_of(prospector.dose)) and band != before:
        world.emit(
            BandEntered(name_of(world, who), prospector.dose, band.dose), "klondike.sickness"
        )
        if band.dose >= BANDS[2].dose:
            world.interrupt("dose")
            shock(world, who, Shock.SICKENED)
        sicken(world, SicknessDue(who))


def schedule_sickness(world: Klondike, who: Entity) -> Band:
    band = band_of(world.prospectors[who].dose)
    assert band is not None
    interval = world.dice.roll(band.interval_dice, "klondike.sickness.interval", who)
    world.clock.cancel(SicknessDue(who))
    world.clock.schedule((sum(interval) or 1) * band.unit, SicknessDue(who))
    return band


def sicken(world: Klondike, due: SicknessDue) -> None:
    who, band = due.who, schedule_sickness(world, due.who)
    check = check_for(world, who, Stat.ENDURANCE, target=band.target, laden=False)
    if not roll(world, check, "klondike.sickness"):
        roll_damage(world, who, band.dice, Cause.RADIATION, "klondike.sickness")


def ground_counts(world: Klondike, *, moving: bool) -> bool:
    return moving or world.house.hot_ground == "always"


def an_hour_passes(world: Klondike, *, moving: bool) -> None:
    if (times := GROUND_TIMES[world.ground]) and ground_counts(world, moving=moving):
        irradiate(world, world.members.copy(), 1, times, "klondike.hot_ground")
    for who in world.members.copy():
        if (glow := total(world, who, "radiates")) and (gain := glow - protection(world, who)) > 0:
            world.emit(ArtifactGlows(name_of(world, who), gain), "klondike.dose")
            add_dose(world, who, gain)


def _doses_of(world: Klondike, who: Entity, times: int, hours: int) -> tuple[float, int]:
    bare, drug_until = total(world, who, "protection"), world.prospectors[who].drug_until
    drugged = min(hours, max(0, drug_until - world.clock.now + world.march.exposed) // HOUR)
    glow = total(world, who, "radiates")
    mean, most = _an_hour(times, glow, bare)
    shielded_mean, shielded_most = _an_hour(times, glow, protection(world, who))
    return (
        (shielded_mean * drugged + mean * (hours - drugged)) / hours,
        shielded_most * drugged + most * (hours - drugged),
    )


@lru_cache(maxsize=2048)
def _an_hour(times: int, glow: int, shield: int) -> tuple[float, int]:
    """The mean dose of an hour, and the most."""
    gains = [max(0, face * times - shield) + max(0, glow - shield) for face in range(1, 7)]
    return sum(gains) / 6, gains[-1]


def likely_dose(world: Klondike, ground: Ground, hours: float) -> float:
    """The mean dose of whoever is worst protected."""
    times, whole = GROUND_TIMES[ground], max(1, ceil(hours))
    return hours * max(_doses_of(world, who, times, whole)[0] for who in world.members)


def likely_to_sicken(world: Klondike, who: Entity, ground: Ground, hours: float) -> bool:
    """Whether a check is to be expected: on entering a band, or in one that has them hourly."""
    dose = world.prospectors[who].dose
    gain = hours * _doses_of(world, who, GROUND_TIMES[ground], max(1, ceil(hours)))[0]
    return hours >= 1 and (dose >= GRAVE or band_of(round(dose + gain)) != band_of(dose))


def could_be_grave(world: Klondike, ground: Ground, most_hours: int, burst: int = 0) -> bool:
    """A `burst` is the most that one more roll could give."""
    times = GROUND_TIMES[ground]
    for who in world.members if (times and most_hours) or burst else ():
        most = _doses_of(world, who, times, most_hours)[1] if times and most_hours else 0
        most += max(0, burst - total(world, who, "protection"))
        if most and world.prospectors[who].dose + most >= GRAVE:
            return True
    return False


def with_warning(option: Option[Deed], *, grave: bool) -> Option[Deed]:
    """Wrap an option in a confirmation, if it could bring a grave dose."""
    if not grave:
        return option
    anyway: Option[Deed] = Option("anyway", option.value, forecast=option.forecast)
    return Menu(
        option.verb, lambda: [anyway], *option.ids, forecast=option.forecast, **option.details
    )


def drug_options(world: Klondike) -> Iterator[Option[Deed]]:
    unshielded = [w for w in world.members if world.prospectors[w].drug_until <= world.clock.now]

    def take(key: str, people: list[Entity]) -> None:
        drug = world.content.supplies[key]
        world.stock[key] -= len(people)
        for who in people:
            prospector = world.prospectors[who]
            prospector.drug, prospector.drug_until = key, world.clock.now + drug.hours * HOUR
        world.emit(DrugTaken(names_of(world, people), drug.protection, drug.hours), "klondike.dose")

    unshielded.sort(key=lambda who: -world.prospectors[who].dose)
    for key, drug in world.content.supplies.items():
        if drug.use == "drug" and (people := unshielded[: world.stock.get(key, 0)]):
            facts = [Fact("drug", protection=drug.protection, hours=drug.hours)]
            what, deed = named("supply", key), partial(take, key, people)
            yield Option("take_drug", deed, key, forecast=facts, what=what, count=len(people))
