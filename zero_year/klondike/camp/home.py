"""What the crew can do in camp, setting out, and coming back or not."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.clock import DAY
from zero_year.engine.events import Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.adventure import aimed, is_achieved
from zero_year.expedition.items import move_all
from zero_year.expedition.party import Mode, name_of, names_of
from zero_year.expedition.scenes import memory, open_scene
from zero_year.expedition.trip_events import CameHome, PartyLost, SetOut, StraggledIn
from zero_year.klondike.body.damage import kill
from zero_year.klondike.body.fatigue import SOUND_SLEEP
from zero_year.klondike.body.healing import can_heal
from zero_year.klondike.body.time import pass_time
from zero_year.klondike.camp.clinic import treatment_options
from zero_year.klondike.camp.crew import call_for_hands, crew_options
from zero_year.klondike.camp.gate import overhear, rumour_options
from zero_year.klondike.camp.office import contract_options, renew_offers, second_options
from zero_year.klondike.camp.shop import (
    days_needed,
    gear_options,
    kit_options,
    sell_options,
    supply_options,
)
from zero_year.klondike.camp.training import gain_experience, training_options
from zero_year.klondike.land.routes import give_directions
from zero_year.klondike.schema.enums import Cause, Skill
from zero_year.klondike.state.activities import (
    AllUnconscious,
    BackFromTheDead,
    InCamp,
    Returning,
    Trip,
)
from zero_year.klondike.state.character import give_traits
from zero_year.klondike.state.components import Contract, Gone, Prospector, Unconscious, Vitals
from zero_year.klondike.state.floor.plan import people_inside
from zero_year.klondike.state.goods import held
from zero_year.klondike.state.load import (
    burden,
    can_move,
    kg_over,
    load_fact,
    load_of,
    penalty_at,
)
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import (
    current,
    hand_back,
    is_done,
    second,
    settle,
    start_contracts,
)
from zero_year.klondike.story.effects import apply_all
from zero_year.klondike.story.emissions import coming, expect_emission
from zero_year.klondike.story.rumours import rumours
from zero_year.klondike.story.scenes import chance_upon
from zero_year.klondike.survival.needs import a_day, feed_at_camp, have, set_out_fresh
from zero_year.klondike.survival.pack import pack_menu, take_options
from zero_year.klondike.travel.field_menu import guide_menu
from zero_year.klondike.travel.rest import sleep_option, until_morning


@stored("trip_account")
class TripAccount(Tale):
    routes: int
    sites: int
    fights: int
    dead: tuple[Name, ...]


def stay_in_camp(world: Klondike, _: InCamp) -> Action[None]:
    if not world.members:
        yield from decide(
            "no_crew",
            [*crew_options(world), Option("give_up", partial(setattr, world, "ending", "lost"))],
        )
        return
    renew_offers(world)
    give_traits(world, [*world.members, *world.ledger.hands])
    if world.in_campaign and coming(world) is None:
        expect_emission(world)
    contract = current(world)
    hurt = any(can_heal(world.vitals[who]) > 2 for who in world.members)
    tired = world.march.worked or any(world.prospectors[who].fatigue for who in world.members)
    seconds = until_morning(world, SOUND_SLEEP if tired else 0)
    rest = sleep_option(world, "rest_day" if hurt else "wait", seconds)
    options: list[Option[Deed]] = [rest] if hurt or tired else []
    if contract or not world.ledger.offers:
        options += kit_options(world)
        if not world.fallen and can_move(world):
            options.append(
                Option("set_out", partial(set_out, world), forecast=partial(_kit_forecast, world))
            )
    options += [
        Menu("contracts", partial(contract_options, world), chosen=contract is not None),
        Menu("second_contract", partial(second_options, world), chosen=second(world) is not None),
        *([] if hurt or tired else [rest]),
        Menu("selling", partial(sell_options, world)),
        Menu("supplies", partial(supply_options, world)),
        Menu("shop", partial(gear_options, world)),
        Menu("clinic", partial(treatment_options, world)),
        Menu("training", partial(training_options, world)),
        *rumour_options(world),
        Menu("crew", partial(crew_options, world)),
        *([guide_menu(world)] if world.standing else []),
        Menu("pack", partial(pack_menu, world)),
        Menu("lying_here", partial(take_options, world)),
    ]
    yield from decide("camp", options, over=kg_over(world) if world.standing else 0)


def _kit_forecast(world: Klondike) -> Iterator[Fact]:
    if not any(Skill.NAVIGATION in world.prospectors[who].skills for who in world.members):
        yield Fact("no-guide")
    for use in ("water", "food"):
        yield Fact(
            "days-of", supply=named("supply", use), days=have(world, use) // a_day(world, use)
        )
    if world.in_campaign and current(world):
        yield Fact("needs-days", days=days_needed(world, spare=False))
    worst = min(world.members, key=lambda who: penalty_at(world, who, load_of(world, who)))
    yield load_fact(world, worst, burden(world, worst))


def set_out(world: Klondike) -> None:
    march, contract, who = world.march, current(world), names_of(world, world.members)
    world.ledger.trips += 1
    march.away = True
    set_out_fresh(world)
    start_contracts(world)
    for place in rumours(world):
        give_directions(world, world.home, place, read=True)
    memory(world).lately.clear()
    world.trim_log()
    world.emit(SetOut(who, world.ledger.trips), "klondike.load")
    world.begin(Trip(world.clock.now, len(world.chronicle)))
    task = (named("purpose-contract", contract.kind),) if contract else ()
    if contract and (contract.item or aimed(world)):
        task = (named("purpose", "trip"),)
    where = world.place_name(contract.place if contract else None)
    world.remember("set-out", number=world.ledger.trips, who=who, task=task, where=where)


def come_back(world: Klondike, _: Returning) -> None:
    trip = world.doing(Trip)
    assert trip is not None
    world.activities = [InCamp()]
    world.march.away = False
    entries = world.chronicle[trip.first_entry :]
    seconds = world.clock.now - trip.began
    done, adventure = current(world), aimed(world)
    achieved = (
        is_achieved(world, adventure) if adventure else done is not None and is_done(world, done)
    )
    world.emit(CameHome(achieved, seconds))
    fights = sum(entry.topic.startswith("fight-") for entry in entries)
    dead = tuple(entry.names["who"][0] for entry in entries if entry.topic == "died")
    world.emit(TripAccount(trip.routes, trip.sites, fights, dead))
    fulfilled = settle(world, walked=trip.routes > 0)
    done = next((contract for contract in fulfilled if not contract.second), None)
    world.remember(
        "came-home", who=names_of(world, world.members), achieved=achieved, seconds=seconds
    )
    for who in world.members:
        feed_at_camp(world, who)
    if trip.routes:
        world.ledger.discount = None
        call_for_hands(world)
    if world.ledger.mode is Mode.SINGLE:
        world.ending = "achieved" if achieved else "returned"
    elif done and world.content.contracts[done.kind].task == "heart":
        world.ending = "won"
    elif world.in_campaign and trip.routes:
        _be_welcomed(world, trip, fulfilled, mourning=bool(dead))


def _be_welcomed(world: Klondike, trip: Trip, fulfilled: list[Contract], *, mourning: bool) -> None:
    twists = [world.content.twists[contract.twist] for contract in fulfilled if contract.twist]
    for twist in twists:
        apply_all(world, twist.reward, world.members[0])
    gain_experience(world, trip, achieved=bool(fulfilled))
    if fulfilled or trip.sites:  # news is traded for news
        overhear(world)
    if scene := next((twist.scene for twist in twists if twist.scene), ""):
        open_scene(world, scene)
    elif not mourning:  # the camp keeps its jokes for another day
        chance_upon(world, world.house.trips.home_scene, "home")


def lie_unconscious(world: Klondike, lying: AllUnconscious) -> None:
    """Pass time with the whole crew down. Those in a site are lost, and the rest may wake."""
    for who in people_inside(world):
        kill(world, who, Cause.ABANDONED)
    if world.standing:
        world.finish(lying)
    elif world.members and not world.march.away:
        world.finish(lying)  # the camp looks after its own
    elif world.members:
        pass_time(world, DAY, working=False)
    elif world.march.away:
        _lose_crew(world)
    elif world.ledger.mode is Mode.GENTLE:
        pass_time(world, DAY, working=False)
    else:
        world.finish(lying)


def _lose_crew(world: Klondike) -> None:
    world.emit(PartyLost())
    world.remember("party-lost", where=world.place_name())
    move_all(world, world.party, world.march.place)
    world.stock.clear()
    for contract in held(world):
        hand_back(world, contract)
    world.march.place, world.march.away = world.home, False
    world.activities = [InCamp(), AllUnconscious()]
    if world.ledger.mode is Mode.SINGLE:
        world.ending = "lost"


def come_back_from_the_dead(world: Klondike, due: BackFromTheDead) -> None:
    who = due.who
    if world.march.away:  # they wait in camp for the others
        world.clock.schedule(DAY, due)
        return
    for component in (Gone, Unconscious):
        world.remove(who, component)
    full, old = world.vitals[who].full, world.prospectors[who]
    world.add(who, Vitals(full, dict(full)))
    new = world.add(who, Prospector(old.background, old.skills, marks=old.marks))
    new.trait, new.knacks, new.experience = old.trait, old.knacks, old.experience
    world.members.append(who)
    world.emit(StraggledIn(name_of(world, who)))
    world.remember("straggled-in", who=name_of(world, who))
