"""The course of a search: choosing a spot for each turn, and leaving."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.clock import DAY
from zero_year.engine.words import Fact, named
from zero_year.zone.body import rot
from zero_year.zone.land import hunters, pace
from zero_year.zone.schema.enums import Loot, Occasion
from zero_year.zone.search import danger, noise, spots
from zero_year.zone.search.effects import secure_haul
from zero_year.zone.state.activities import Encounter, Gait, Walk
from zero_year.zone.state.components import Lead, Survey, Threat
from zero_year.zone.state.load import can_carry_the_fallen, settle_load
from zero_year.zone.state.search import Access, Exit, Layout, Search, Spot
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals, landmarks
from zero_year.zone.story.tricks import trick_options
from zero_year.zone.survival.forecast import price_of, toll_of
from zero_year.zone.travel import encounter
from zero_year.zone.travel.cross_and_explore import after_exploring
from zero_year.zone.travel.turning_back import retreat, retreat_seconds

KEEPER_SETTLES = 2 * DAY  # after a visit, so that a night at the door does not do it


def search_on(world: Zone, search: Search) -> Action[None] | None:
    layout = world.layouts[world.trek.sector]
    if search.exit is Exit.WALKED_OUT:
        return _finish(world, search)
    if search.exit is not Exit.NONE or not can_carry_the_fallen(world):
        _leave(world, search)
    elif search.at is not None:
        spot, search.at = layout.spots[search.at], None
        return spots.work(world, search, spot)
    elif search.noise:
        noise.roll_noise(world, search)
        search.noise = 0
    elif layout.steps <= 0 and noise.has_danger(world):
        return danger.arrive(world, search)
    elif search.turn >= search.turns:
        _leave(world, search)
    else:
        spots.let_time_tell(world, search)
        return decide("search", _options(world, search), turn=search.turn + 1, turns=search.turns)
    return None


def _options(world: Zone, search: Search) -> list[Option[Deed]]:
    open_spots = list(spots.workable(world, search))
    room, toll = spots.room_beside_the_haul(world, search), cache(partial(_toll, world, search))
    offer = partial(_spot_option, world, search, room, toll)
    options = [offer(*each) for each in open_spots]
    if noise.has_danger(world):
        if slow := [each for each in open_spots if _can_creep(world, search, each[1])]:
            options.append(Menu("creep", lambda: [offer(*each, softly=True) for each in slow]))
        options += trick_options(world, Occasion.SEARCH)
        options += _storming(world)
    # With no turn spent, leaving would be a way past a threat for nothing.
    if search.turn or not open_spots:
        leave, facts = partial(_leave, world, search), partial(_leaving_forecast, world, search)
        options.append(Option("leave_search", leave, forecast=facts, empty=not search.haul))
        options += _backing_out(world, search)
    return options


def _can_creep(world: Zone, search: Search, spot: Spot) -> bool:
    has_time = world.content.spots[spot.kind].turns < search.turns - search.turn
    return has_time and noise.noise_of(world, search, spot) > noise.QUIETEST


def _toll(world: Zone, search: Search, turns: int) -> list[Fact]:
    """What the time of so many turns brings, which is the same for every spot."""
    seconds, _ = pace.estimate(world, Gait.EXPLORE, turns * search.turn_work)
    return [fact for fact in toll_of(world, [(world.here, seconds)]) if fact.topic != "meals"]


def _spot_option(
    world: Zone,
    search: Search,
    room: float,
    toll: Callable[[int], list[Fact]],
    number: int,
    spot: Spot,
    *,
    softly: bool = False,
) -> Option[Deed]:
    turns = world.content.spots[spot.kind].turns + softly

    def go() -> None:
        search.at = search.last = number
        if noise.has_danger(world):
            search.noise = noise.noise_of(world, search, spot, softly=softly, told=True)
        search.turn += turns
        _spend(world, search, turns * search.turn_work)

    def forecast() -> Iterator[Fact]:
        yield from spots.spot_forecast(world, search, spot, room, softly=softly)
        yield from toll(turns)

    return Option("spot", go, number, forecast=forecast, what=named("spot", spot.kind))


def _spend(world: Zone, search: Search, work: int) -> None:
    share = work / (search.turn_work * world.house.search.turns)
    walk = Walk(Gait.EXPLORE, search.back, work, share=share)
    walk.warned_of_rot, walk.slowed = search.warned_of_rot, search.slowed
    world.begin(walk)


def _storming(world: Zone) -> Iterator[Option[Deed]]:
    """A landmark's keeper can be attacked, which is the one way in that never shuts."""
    threat, layout = world.threats.get(world.trek.sector), world.layouts[world.trek.sector]
    if threat and layout.landmark and not spots.is_inside(world, layout):
        meeting = Encounter(threat.creature, threat.count, False, resident=True, met=True)
        yield encounter.ambush_option(world, meeting, "storm")


def _way_out(world: Zone, search: Search) -> int:
    """The work of leaving: a crossing, unless that would outlast the whole search."""
    done, whole = search.turn * search.turn_work, search.turns * search.turn_work
    crossing = pace.work_for(world, world.here, Gait.CROSS)
    return max(0, crossing - done, min(crossing, whole - done))


def _goal_is_left(world: Zone) -> bool:
    layout = world.layouts[world.trek.sector]
    return any(spot.loot is Loot.GOAL and spot.access is Access.OPEN for spot in layout.spots)


def _price_of_going(world: Zone, seconds: int) -> Iterator[Fact]:
    if _goal_is_left(world):
        yield Fact("goal-lost")
    yield from price_of(world, [(world.here, seconds)])


def _leaving_forecast(world: Zone, search: Search) -> Iterator[Fact]:
    seconds, _ = pace.estimate(world, Gait.EXPLORE, _way_out(world, search))
    yield from _price_of_going(world, seconds)
    yield Fact("far-side")


def _backing_out(world: Zone, search: Search) -> Iterator[Option[Deed]]:
    """In fast Rot, the short way back may be worth more than getting across."""
    if search.back != world.trek.sector and rot.known_level(world.here) >= rot.FAST:
        forecast = partial(_price_of_going, world, retreat_seconds(world, search.walked))
        yield Option("back_out", partial(setattr, search, "exit", Exit.BACK), forecast=forecast)


def _leave(world: Zone, search: Search) -> None:
    retreats = search.exit is Exit.BACK and search.back != world.trek.sector
    secure_haul(world, search)
    if retreats:
        _close(world, search)
        world.surveys[world.trek.sector] = Survey(search.known, 0)
        retreat(world, search.back, retreat_seconds(world, search.walked))
        settle_load(world)
        return
    walks = search.exit is not Exit.BACK and can_carry_the_fallen(world)
    search.exit = Exit.WALKED_OUT
    if walks and (work := _way_out(world, search)):
        _spend(world, search, work)


def _close(world: Zone, search: Search) -> None:
    """The search is over for good. Only a landmark can be tried again."""
    here, layout = world.trek.sector, world.layouts[world.trek.sector]
    world.finish(search)
    world.here.explored = True
    world.remove(here, Lead)
    if (goal := goals.current(world)) and goals.spot_here(world):
        goals.forfeit(world, goal)
    threat, lair = world.threats.get(here), world.content.tables.lair
    robbed = any(spot.kind == lair and spot.access is Access.DONE for spot in layout.spots)
    wronged = threat if robbed and not goals.is_quarry(world) else None
    if wronged and hunters.may_rouse(world, wronged.creature, wronged.count, "robbed"):
        world.remove(here, Threat)
    if layout.landmark and landmarks.steps_left(world):
        layout.roused_until = world.clock.now + KEEPER_SETTLES
        layout.steps = max(1, layout.steps)
    else:
        world.remove(here, Layout)


def _finish(world: Zone, search: Search) -> Action[None]:
    again = world.here.explored
    _close(world, search)
    return after_exploring(world, search.walked, spot_by_spot=True, again=again)
