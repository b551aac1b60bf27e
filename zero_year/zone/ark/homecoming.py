"""Coming home."""

from zero_year.engine.choices import Action
from zero_year.engine.clock import DAY
from zero_year.engine.events import Event, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.items import held_by, move_all, move_item
from zero_year.expedition.party import Mode, name_of, names_of
from zero_year.expedition.trip_events import CameHome, StraggledIn
from zero_year.zone.ark import folk
from zero_year.zone.ark.outfit import unpack
from zero_year.zone.ark.roster import at_the_ark, call_for_recruits
from zero_year.zone.ark.shower import offer_shower
from zero_year.zone.body.recovery import relieve
from zero_year.zone.body.time import pass_time
from zero_year.zone.body.trauma import save_life
from zero_year.zone.schema.enums import Condition, Supply
from zero_year.zone.state.activities import Bereaved, Expedition, Growing, Homecoming, Straggler
from zero_year.zone.state.components import Broken, Dead, Rot
from zero_year.zone.state.gear import is_scrap
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story import acts, goals, landmarks, needs
from zero_year.zone.story.effects import apply_story_effects
from zero_year.zone.story.experience import gain_experience

A_REAL_TRIP = 4  # crossings, for a party that has done nothing else


@stored("account_given")
class AccountGiven(Tale):
    crossed: int
    explored: int
    fights: int
    artifacts: int
    dead: tuple[Name, ...]


@stored("party_formed")
class PartyFormed(Event):
    who: tuple[Name, ...]


@stored("stepped_in")
class SteppedIn(Event):
    who: tuple[Name, ...]


def come_home(world: Zone, homecoming: Homecoming) -> Action[None]:
    expedition = world.doing(Expedition)
    assert expedition is not None
    world.finish(homecoming)
    world.finish(expedition)
    world.trek.away = False
    # A party that only stepped out of the gate keeps its goal.
    stepped_out = world.in_campaign and world.clock.now == expedition.began
    achieved = None if stepped_out else goals.settle(world)
    _give_account(world, expedition, achieved is not None)
    for who in world.members:
        save_life(world, who)
        if mutant := world.mutants.get(who):
            mutant.locked.clear()
    for condition in (Condition.THIRST, Condition.HUNGER, Condition.COLD):
        relieve(world, world.members, condition)
    need_met = needs.hand_over(world)
    for item in held_by(world, world.party):
        if is_scrap(world, item):
            move_item(world, item, world.storehouse)
    unpack(world)
    experience = 1 if achieved else 0
    if expedition.explored > 1:
        experience += 1
    gain_experience(world, world.members, experience)
    if achieved:
        apply_story_effects(world, goals.kind_of(world, achieved).reward)
    if goals.has_clue(world):
        landmarks.follow_the_clue(world)
    if expedition.crossed or expedition.explored:  # a step out of the gate is no trip
        needs.settle_need(world, met=need_met)
        world.ark.bought.clear()
    if (achieved or expedition.explored) and not world.stops:
        call_for_recruits(world)
        world.ark.discount = None
    world.ark.packed = False
    yield from offer_shower(world, expedition)
    if world.ark.mode is Mode.SINGLE:
        world.ending = "achieved" if achieved else "returned"
        return
    dead = sum(entry.topic == "died" for entry in world.chronicle[expedition.first_entry :])
    if reserves := at_the_ark(world)[:dead]:
        world.members += reserves
        world.emit(SteppedIn(names_of(world, reserves)))
    if world.in_campaign and (achieved or expedition.explored or expedition.crossed >= A_REAL_TRIP):
        _turn_the_page(world, expedition.first_entry)


def _turn_the_page(world: Zone, first_entry: int) -> None:
    """What lasted for one trip ends. Then come the Ark's own event, and the party's growth."""
    saga = world.saga
    saga.twists, saga.tricks, saga.seen_off = [], {}, False
    acts.turn_the_act(world)
    world.begin(Growing())
    if not saga.gate:
        folk.meet_the_party(world, first_entry)


def _give_account(world: Zone, expedition: Expedition, achieved: bool) -> None:
    entries, seconds = world.chronicle[expedition.first_entry :], world.clock.now - expedition.began
    fights = sum(entry.topic.startswith("fight-") for entry in entries)
    artifacts = sum(entry.topic == "artifact" for entry in entries)
    dead = tuple(entry.names["who"][0] for entry in entries if entry.topic == "died")
    world.emit(CameHome(achieved, seconds), "zone.goal")
    world.emit(AccountGiven(expedition.crossed, expedition.explored, fights, artifacts, dead))
    who = names_of(world, world.members)
    world.remember("came-home", who=who, achieved=achieved, seconds=seconds)


def mourn(world: Zone, bereaved: Bereaved) -> None:
    """Leave a lost party's things where it fell, and form a new party or end the game."""
    if world.trek.away:
        world.remember("party-lost", where=sector_name(world, world.trek.sector))
        if bereaved.on_the_exodus:
            world.ending = "scattered"
            return
        move_all(world, world.party, world.trek.sector)
        world.supplies.update(dict.fromkeys(Supply, 0))
        world.move_to(world.home)
        world.trek.away = world.ark.packed = False
        goals.settle(world)
        landmarks.lose_the_clue(world)
        if world.ark.need:
            world.ark.need.found = 0
    if (
        world.clock.expects(Straggler)
        and not world.ark.roster
        and world.ark.mode is not Mode.SINGLE
    ):
        pass_time(world, DAY)
    elif world.ark.mode is Mode.SINGLE or not world.ark.roster:
        world.ending = "lost"
    else:
        world.finish(bereaved)
        world.members[:] = world.ark.roster[: world.house.roster.party]
        world.emit(PartyFormed(names_of(world, world.members)))
        call_for_recruits(world)
        if world.in_campaign:
            entries = enumerate(world.chronicle)
            _turn_the_page(world, max((n for n, e in entries if e.topic == "set-out"), default=0))


def straggle_in(world: Zone, due: Straggler) -> None:
    who, body = due.who, world.bodies[due.who]
    for component in (Dead, Broken):
        world.remove(who, component)
    world.add(who, Rot())
    body.now = dict(body.full)
    world.survivors[who].conditions.clear()
    world.ark.roster.append(who)
    world.emit(StraggledIn(name_of(world, who)))
    world.remember("straggled-in", who=name_of(world, who))
