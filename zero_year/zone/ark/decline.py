"""The campaign's clock: each day the Ark eats its stores, and its well takes somebody."""

from functools import lru_cache
from math import ceil

from zero_year.engine.clock import DAY
from zero_year.engine.events import Alarm, Event
from zero_year.engine.stored import stored
from zero_year.expedition.party import Mode
from zero_year.zone.ark.outfit import unpack
from zero_year.zone.ark.roster import at_the_ark
from zero_year.zone.body.time import day_length
from zero_year.zone.schema.enums import Supply
from zero_year.zone.schema.house import Campaign
from zero_year.zone.state.activities import ArkDay
from zero_year.zone.state.components import Ark
from zero_year.zone.state.world import Zone

FORESEEN_DAYS = 99


@stored("ark_dwindled")
class ArkDwindled(Event):
    people: int
    food: int
    water: int


@stored("famine")
class Famine(Alarm):
    days_left: int


@stored("ark_fell")
class ArkFell(Alarm):
    people: int


def _runs_short(ark: Ark, stores: dict[Supply, int], rules: Campaign) -> bool:
    return (
        stores[Supply.FOOD] + ark.yields.get(Supply.FOOD, 0) < rules.food_a_day
        or stores[Supply.WATER] + ark.yields.get(Supply.WATER, 0) < rules.water_a_day
    )


def _live_a_day(ark: Ark, stores: dict[Supply, int], rules: Campaign) -> str:
    """Use up one day's stores and lives. Returns the ending that this brings, if any."""
    short = _runs_short(ark, stores, rules)
    for supply, amount in ark.yields.items():
        stores[supply] += amount
    stores[Supply.FOOD] = max(0, stores[Supply.FOOD] - rules.food_a_day)
    stores[Supply.WATER] = max(0, stores[Supply.WATER] - rules.water_a_day)
    ark.famine = ark.famine + 1 if short else 0
    deaths = 0 if ark.respite else rules.deaths_a_day
    if short:
        deaths += rules.famine_deaths
    ark.people, ark.respite = max(0, ark.people - deaths), max(0, ark.respite - 1)
    if ark.famine >= rules.famine_days:
        return "starved"
    return "dwindled" if ark.people < rules.fewest_people else ""


def days_left(world: Zone) -> int:
    """How long the Ark would last on what is in its stores, if nothing changed."""
    ark, rations = world.ark, (world.stores[Supply.FOOD], world.stores[Supply.WATER])
    state = ark.people, ark.respite, ark.famine
    days = _days_lasted(world.house.campaign, state, tuple(ark.yields.items()), rations)
    first = next((at for at, what in world.clock.agenda if isinstance(what, ArkDay)), 0)
    return max(1, ceil((first - world.clock.now) / DAY)) + (days - 1) * day_length(world) // DAY


@lru_cache(maxsize=256)
def _days_lasted(
    rules: Campaign,
    state: tuple[int, int, int],
    yields: tuple[tuple[Supply, int], ...],
    rations: tuple[int, int],
) -> int:
    """Play the Ark's days out on a copy, until it ends. Cached, as every frame shows it."""
    people, respite, famine = state
    ark = Ark("", Mode.STANDARD, 0, people, yields=dict(yields), respite=respite, famine=famine)
    stores, days = dict.fromkeys(Supply, 0), 1
    stores[Supply.FOOD], stores[Supply.WATER] = rations
    while not _live_a_day(ark, stores, rules) and days < FORESEEN_DAYS:
        days += 1
    return days


def ark_day(world: Zone, due: ArkDay) -> None:
    ark, rules = world.ark, world.house.campaign
    world.clock.schedule(day_length(world), due)
    if world.saga.gate and world.trek.away:  # the lamp is lit, and the People hold on for it
        return
    for who in at_the_ark(world):
        body = world.bodies[who]
        body.now = dict(body.full)
    if not world.trek.away and _runs_short(ark, world.stores, rules):
        unpack(world)  # nobody starves beside a packed bag
        ark.packed = False
    world.ending = _live_a_day(ark, world.stores, rules)
    if world.ending == "dwindled":
        world.emit(ArkFell(ark.people))
    elif ark.famine:
        world.emit(Famine(0 if world.ending else days_left(world)))
        if ark.famine == 1:
            world.remember("famine")
    elif not world.trek.away:
        world.emit(ArkDwindled(ark.people, world.stores[Supply.FOOD], world.stores[Supply.WATER]))
