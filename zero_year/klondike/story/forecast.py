"""The price of time. Whatever spends it gets its forecast here.

Meals, lacks and sleep are rehearsed: the rules themselves run on an understudy of the world. The
dose depends on dice, so it is reckoned.
"""

from collections.abc import Iterator
from copy import copy
from enum import Enum, auto
from math import ceil

from zero_year.engine.clock import HOUR
from zero_year.engine.words import Fact, named
from zero_year.expedition.party import Mode, names_of
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.body.fatigue import Fatigued, sleep
from zero_year.klondike.body.healing import can_heal, healing_forecast
from zero_year.klondike.body.radiation import (
    GRAVE,
    GROUND_TIMES,
    could_be_grave,
    ground_counts,
    likely_dose,
    likely_to_sicken,
)
from zero_year.klondike.land.routes import find_way, likely_hours
from zero_year.klondike.schema.enums import PHYSICAL, Ground
from zero_year.klondike.state.activities import Dawn, Lack, Walk
from zero_year.klondike.state.components import Prospector, Vitals
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.debt import is_ruinous, next_payment
from zero_year.klondike.story.emissions import burst_within, until_emission
from zero_year.klondike.story.rival import race
from zero_year.klondike.survival import needs


class Spent(Enum):
    WORKING = auto()
    SLEEPING = auto()
    WAKING = auto()  # neither work nor sleep
    TREKKING = auto()  # days of work, with a night's sleep between them


def price_of(world: Klondike, seconds: int, how: Spent) -> Iterator[Fact]:
    """How long a stay on this ground takes, and what it brings."""
    yield Fact("takes", seconds=seconds)
    if world.march.away:
        ground, rolls = _ground(world, how), (world.march.exposed + seconds) // HOUR
        if GROUND_TIMES[ground] or likely_dose(world, ground, rolls):
            yield Fact("ground", ground=world.ground, dose=round(likely_dose(world, ground, rolls)))
        if is_grave(world, seconds, how):
            yield Fact("grave-dose", dose=GRAVE)
        yield from sickness(world, ground, rolls)
    yield from toll_of(world, seconds, how)


def _ground(world: Klondike, how: Spent) -> Ground:
    counts = world.march.away and ground_counts(world, moving=how is Spent.WORKING)
    return world.ground if counts else Ground.CLEAN


def sickness(world: Klondike, ground: Ground, hours: float) -> Iterator[Fact]:
    if sick := [who for who in world.members if likely_to_sicken(world, who, ground, hours)]:
        yield Fact("sickens", who=names_of(world, sick))


def is_grave(world: Klondike, seconds: int, how: Spent) -> bool:
    burst = burst_within(world, seconds) if world.doing(Walk) else 0
    return could_be_grave(world, _ground(world, how), ceil(seconds / HOUR), burst)


def emission_in(world: Klondike, seconds: int, *, on_a_route: bool = False) -> Iterator[Fact]:
    if (wait := until_emission(world)) is not None and wait <= seconds and world.march.away:
        exposed = world.doing(Walk) is not None or on_a_route
        yield Fact("emission", seconds=wait, times=world.house.trips.emission_times * exposed)


def _race_left(world: Klondike, how: Spent) -> int:
    """A sleep loses the race if the walk that is left after it cannot be done in time."""
    contract, walk = race(world), world.doing(Walk)
    if contract is None or how is not Spent.SLEEPING:
        return 0
    way = find_way(world, walk.to if walk else world.march.place, contract.place) or ()
    return round(likely_hours(world, way) * HOUR) + (walk.seconds - walk.done if walk else 0)


def toll_of(
    world: Klondike, seconds: int, how: Spent, *, on_a_route: bool = False
) -> Iterator[Fact]:
    """All that time brings but the dose, the gravest first."""
    now, ledger = world.clock.now, world.ledger
    if ledger.mode is not Mode.SINGLE and ledger.due <= now + seconds:
        amount = next_payment(world)
        if is_ruinous(world):
            yield Fact("ruin", seconds=ledger.due - now)
        elif amount:
            yield Fact("payment", money=amount, short=max(0, amount - ledger.money))
    yield from emission_in(world, seconds, on_a_route=on_a_route)
    if (contract := race(world)) and contract.rival_at <= now + seconds + _race_left(world, how):
        yield Fact("rival-first", seconds=contract.rival_at - now)
    known = [due for due in world.clock.agenda if isinstance(due[1], Dawn | Lack)]
    if how is Spent.SLEEPING or (known and known[0][0] <= now + seconds):
        trial = _understudy(world)
        trial.clock.agenda = known
        _rehearse(trial, now + seconds, how)
        yield from (lacks := list(_lacks(trial, now)))
        if how is Spent.SLEEPING:
            yield from _recovery(world, trial, seconds)
        food, water = (needs.have(world, use) - needs.have(trial, use) for use in ("food", "water"))
        if (food or water) and not lacks:  # a warning has the room
            yield Fact("eats", food=food, litres=water)


def _understudy(world: Klondike) -> Klondike:
    def twin(prospector: Prospector) -> Prospector:
        other = copy(prospector)
        other.fatigue, other.dues = other.fatigue.copy(), other.dues.copy()
        return other

    def tough(vitals: Vitals) -> Vitals:
        """Damage is rolled, so a rehearsal can say when it comes, but not whom it fells."""
        return Vitals(vitals.full, dict.fromkeys(PHYSICAL, 10**6))

    trial = world.understudy()
    trial.march, trial.stock = copy(world.march), world.stock.copy()
    trial.prospectors = trial.recast(Prospector, world.members, twin)
    trial.vitals = trial.recast(Vitals, world.members, tough)
    return trial


def _rehearse(trial: Klondike, end: int, how: Spent) -> None:
    clock = trial.clock
    if how is Spent.TREKKING:
        trial.march.sleep_due = end + 1
    while (due := clock.pop_due()) or clock.now < end:
        if isinstance(due, Dawn):
            needs.dawn(trial, due)
        elif isinstance(due, Lack):
            needs.run_out(trial, due)
        elif due is None:
            seconds = clock.free_for(end - clock.now)
            clock.now += seconds
            if how is Spent.SLEEPING:
                sleep(trial, seconds)


def _lacks(trial: Klondike, now: int) -> Iterator[Fact]:
    """The worst that each lack does, and when it first does that."""
    worst: dict[str, tuple[int, Fact]] = {}
    for second, event, _ in trial.news:
        if isinstance(event, DamageTaken):
            cause, rank = event.cause.value, 2
            fact = Fact("lack-harms", lack=event.cause, seconds=second - now)
        elif isinstance(event, Fatigued):
            cause, rank = event.cause.value, 1
            fact = Fact("tires", cause=event.cause, seconds=second - now)
        elif isinstance(event, needs.WentWithout):
            cause, rank, fact = event.lack.value, 0, Fact("runs-out", lack=event.lack)
        else:
            continue
        if cause not in worst or worst[cause][0] < rank:
            worst[cause] = rank, fact
    yield from (fact for _, fact in sorted(worst.values(), key=lambda one: -one[0]))


def _recovery(world: Klondike, trial: Klondike, seconds: int) -> Iterator[Fact]:
    if tired := [who for who in world.members if world.prospectors[who].fatigue]:
        yield Fact("refreshes", all=not any(trial.prospectors[who].fatigue for who in tired))
    period = world.house.body.rest_hours * HOUR
    if days := (world.march.rested + seconds) // period:
        yield from healing_forecast(world, world.members, days, named("whom", "target"))
    elif any(can_heal(world.vitals[who]) for who in world.members):
        yield Fact("heals-later", seconds=period - world.march.rested - seconds)
