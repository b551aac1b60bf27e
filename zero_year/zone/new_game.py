"""The first morning of a game."""

from attrs import evolve

from zero_year.engine.clock import HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.events import Event, Tale
from zero_year.engine.setup import Setup, Written
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.components import Party
from zero_year.expedition.party import Mode
from zero_year.expedition.scenes import SceneMemory
from zero_year.zone.ark.creation import begin_creating
from zero_year.zone.ark.roster import call_for_recruits
from zero_year.zone.body.time import day_length
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.files import expedition, party
from zero_year.zone.land.mapgen import generate_sectors
from zero_year.zone.land.trail import place_landmarks
from zero_year.zone.schema.effects import Produce
from zero_year.zone.schema.enums import PushOrder, Supply
from zero_year.zone.state.activities import ArkDay, AtHome, Mealtime, WeatherTurns
from zero_year.zone.state.components import Ark, Orders, Sector, Sky, Supplies, Trek
from zero_year.zone.state.gear import issue
from zero_year.zone.state.saga import Saga
from zero_year.zone.state.survivors import enlist, spawn_stranger, spawn_survivor
from zero_year.zone.state.world import Zone, find_home
from zero_year.zone.story import landmarks
from zero_year.zone.story.development import works_at
from zero_year.zone.survival.weather import expect_chill


@stored("founded")
class Founded(Event):
    level: int


@stored("start_told")
class StartTold(Tale):
    about: Name


def set_up(world: Zone, dice: Dice, setup: Setup, written: Written) -> None:
    content, house, clock = world.content, world.house, world.clock
    if planned := written.trip:
        expedition.lay_out(world, planned, setup.seed)
    else:
        world.spawn_each(Sector, generate_sectors(content, dice))
    home = find_home(world)
    gate = world.sectors[home]
    gate.seen = gate.entered = gate.walked = gate.explored = True
    gate.rot_read = gate.threat_known = True
    world.spawn(Party(), Trek(home), Orders(), Supplies())
    world.spawn(Sky(next(iter(content.weather))))
    ark = Ark(setup.seed, Mode(setup.mode), house.ark.level, house.campaign.people)
    world.spawn(ark, Supplies(), SceneMemory(), Saga())
    world.bind()
    start = content.starts[house.start]
    world.stores.update(start.stores or content.tables.first_stores)
    clock.now = (planned.hour if planned else house.ark.start_hour) * HOUR
    clock.schedule(clock.until_hour(house.wellbeing.meal_hour), Mealtime())
    clock.schedule(house.travel.weather_hours * HOUR // 2, WeatherTurns())
    expect_chill(world)  # it lapses if it is warm
    world.begin(AtHome())
    if ark.mode is not Mode.SINGLE:
        clock.schedule(day_length(world) - HOUR, ArkDay())
        place_landmarks(world, dice)
        world.emit(Founded(house.campaign.road_level))
        landmarks.point_the_way(world)
    _gather_party(world, dice, setup, written)
    for level in range(1, ark.level + 1):
        for key in works_at(content, level)[:1]:
            world.saga.works.append(key)
            for effect in content.works[key].effects:
                if isinstance(effect, Produce):
                    ark.yields[effect.supply] = ark.yields.get(effect.supply, 0) + effect.amount
    if world.in_campaign:
        world.orders.push = PushOrder.ASK_USEFUL
        _set_the_problem(world)
    if planned:
        expedition.depart(world, planned)


def _set_the_problem(world: Zone) -> None:
    """What the start and the ladder do on the first morning."""
    house, content = world.house, world.content
    start, name = content.starts[house.start], named("start", house.start)
    if start.effects or start.gear:
        world.emit(StartTold(named("about-start", house.start)), "zone.starts")
    world.remember("start", start=name, about=named("about-start", house.start), rung=house.rung)
    for kind in start.gear:
        issue(world, kind)
        for who in world.ark.roster:
            world.survivors[who].understands.append(kind)
    for change in (start, *list(content.rungs.values())[: house.rung]):
        apply_all(world, change.effects, Use(world.party, world.party))


def _gather_party(world: Zone, dice: Dice, setup: Setup, written: Written) -> None:
    """A trip from a file begins at the gate and ends there, so it has no use for reserves."""
    if written.party:
        party.spawn_party(world, written.party)
    elif setup.create:
        world.stores[Supply.BULLETS] += (
            world.house.roster.reserves * world.house.roster.recruit_bullets
        )
        begin_creating(world, founding=True)
    else:
        for key in world.content.starts[world.house.start].survivors:
            sheet = world.content.survivors[key]
            sheet = sheet if world.in_campaign else evolve(sheet, trait="")
            world.ark.roster.append(spawn_survivor(world, named("name", key), sheet))
        world.members[:] = world.ark.roster[: world.house.roster.party]
        for _ in range(0 if written.trip else world.house.roster.reserves):
            enlist(world, spawn_stranger(world, dice))
    if setup.party is None:
        for kind in world.content.tables.first_gear:
            issue(world, kind)
    if not written.trip:
        call_for_recruits(world)
