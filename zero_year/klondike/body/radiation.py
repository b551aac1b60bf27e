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
from zero_year.klondike.schema.enums import Cause, Ground, Stat
from zero_year.klondike.state.activities import SicknessDue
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
        names = names_of(world, list(gains))
        world.emit(Irradiated(dice, times, names, tuple(gains.values())), *rules)
    else:
        world.emit(RadiationStopped(dice, times), *rules)
    for who, gain in gains.items():
        add_dose(world, who, gain)


def add_dose(world: Klondike, who: Entity, amount: int) -> None:
    prospector = world.prospectors[who]
    before = band_of(prospector.dose)
    prospector.dose += amount
    if (band := band_of(prospector.dose)) and band != before:
        world.emit(BandEntered(name_of(world, who), prospector.dose), "klondike.sickness")
        if band.dose >= BANDS[2].dose:
            world.interrupt("dose")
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


def dose_forecast(world: Klondike, ground: Ground, hours: float, most_hours: int) -> Iterator[Fact]:
    """The likely dose of whoever is worst protected, and a warning if the worst case is grave."""
    times, likely, worst = GROUND_TIMES[ground], 0.0, 0
    if not times:
        yield Fact("ground", ground=ground, dose=0)
        return
    for who in world.members:
        prospector, bare = world.prospectors[who], total(world, who, "protection")
        drugged = min(most_hours, max(0, prospector.drug_until - world.clock.now) // HOUR)
        shields = [protection(world, who)] * drugged + [bare] * (most_hours - drugged)
        mean, most = _doses(times, total(world, who, "radiates"), tuple(shields), ceil(hours))
        likely = max(likely, mean * hours)
        worst = max(worst, most and prospector.dose + most)
    yield Fact("ground", ground=ground, dose=round(likely))
    if worst >= GRAVE:
        yield Fact("grave-dose", dose=GRAVE)


@lru_cache(maxsize=2048)
def _doses(times: int, glow: int, shields: tuple[int, ...], hours: int) -> tuple[float, int]:
    """The mean dose an hour over the first `hours`, and the most that all the hours could give.

    `shields` is the protection in each hour. The result is cached.
    """
    gains = (max(0, face * times - shield) for shield in shields[:hours] for face in range(1, 7))
    most = sum(max(0, 6 * times - shield) + max(0, glow - shield) for shield in shields)
    return sum(gains) / 6 / hours, most


def with_warning(option: Option[Deed], ground: Ground) -> Option[Deed]:
    """Wrap an option in a confirmation, if it could bring a grave dose."""
    if GROUND_TIMES[ground] and "grave-dose" in option.facts:
        anyway: Option[Deed] = Option("anyway", option.value, forecast=option.forecast)
        return Menu(
            option.verb, lambda: [anyway], *option.ids, forecast=option.forecast, **option.details
        )
    return option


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
