"""The first morning of a game."""

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.events import Tale
from zero_year.engine.setup import Setup, Written
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.components import Party
from zero_year.expedition.party import Mode, names_of
from zero_year.expedition.scenes import SceneMemory
from zero_year.klondike.body.radiation import band_of, schedule_sickness
from zero_year.klondike.camp.crew import begin_signing_on, call_for_hands
from zero_year.klondike.camp.gate import overhear
from zero_year.klondike.files import expedition
from zero_year.klondike.files.party import spawn_party
from zero_year.klondike.land.mapgen import generate_map
from zero_year.klondike.land.routes import look_around
from zero_year.klondike.state.activities import Dawn, InCamp
from zero_year.klondike.state.components import Ledger, March
from zero_year.klondike.state.gear import issue
from zero_year.klondike.state.prospectors import sign_on, spawn_prospector
from zero_year.klondike.state.world import Klondike, find_home
from zero_year.klondike.story.debt import interval, last_due, set_due


@stored("indebted")
class Indebted(Tale):
    contracts: int
    days: int


@stored("started_as")
class StartedAs(Tale):
    about: Name


def set_up(world: Klondike, dice: Dice, setup: Setup, written: Written) -> None:
    rules = world.house.camp
    if trip := written.trip:
        ends = expedition.lay_out(world, trip, setup.seed)
    else:
        generate_map(world, dice)
    ledger = Ledger(setup.seed, Mode(setup.mode), rules.money)
    ledger.way_back = trip.way_back if trip else ""
    world.spawn(Party(), March(find_home(world)), ledger, SceneMemory())
    world.bind()
    hour = trip.hour if trip else rules.start_hour
    # A crew that has walked in from the Zone goes on counting its days.
    world.clock.now = (setup.past[-1].day if setup.past else 0) * DAY + hour * HOUR
    world.clock.schedule(world.clock.until_hour(rules.start_hour), Dawn())
    look_around(world)
    world.begin(InCamp())
    if ledger.mode is not Mode.SINGLE:
        set_due(world, interval(world))
        world.emit(Indebted(rules.contracts_for_key, (last_due(world) - world.clock.now) // DAY))
    if written.party:
        spawn_party(world, written.party, setup.carried)
    elif setup.create:
        begin_signing_on(world, founding=True)
    else:
        _sign_on_the_ready(world)
    if setup.past:
        world.remember("crossed", who=names_of(world, world.members))
    if setup.party is None or setup.carried:
        for kind in world.content.tables.first_gear:
            issue(world, kind)
    if not trip:
        call_for_hands(world)
    if world.in_campaign:
        _begin_the_campaign(world)
    if trip:
        expedition.depart(world, trip, ends)


def _sign_on_the_ready(world: Klondike) -> None:
    sheets = world.content.prospectors
    own = {key: sheet for key, sheet in sheets.items() if sheet.start == world.house.start}
    for key, sheet in (own or {key: s for key, s in sheets.items() if not s.start}).items():
        who = spawn_prospector(world, named("name", key), sheet)
        sign_on(world, who, sheet.gear or None)
        world.prospectors[who].dose = sheet.dose
        if band_of(sheet.dose):
            schedule_sickness(world, who)


def _begin_the_campaign(world: Klondike) -> None:
    key, ledger = world.house.start, world.ledger
    start = world.content.starts[key]
    ledger.money = ledger.money if start.money is None else start.money
    ledger.favours |= start.favours
    for kind in start.gear:
        issue(world, kind)
    if key != next(iter(world.content.starts)):
        world.emit(StartedAs(named("about-start", key)), "klondike.starts")
    overhear(world)
