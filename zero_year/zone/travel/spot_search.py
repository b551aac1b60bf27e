"""The start of a search by spots: what the party sees of it, and going in. `search/` runs it."""

from collections.abc import Iterator

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.zone.checks import perks
from zero_year.zone.land import layout
from zero_year.zone.schema.enums import Loot
from zero_year.zone.state.search import Access, Layout, Search
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals, landmarks, needs
from zero_year.zone.survival.haul import SUPPLY_OF

RATIONS = (Loot.WATER, Loot.FOOD)


def by_spots(world: Zone) -> bool:
    """Whether this sector is searched spot by spot. On a trip from a file, the file says."""
    stop = world.stops.get(world.trek.sector)
    return world.in_campaign if stop is None else stop.spots is not None


def can_search(world: Zone) -> bool:
    return not world.here.explored or (world.in_campaign and landmarks.can_be_entered(world))


def turns_here(world: Zone) -> int:
    rules = world.house.search
    return rules.landmark_turns if landmarks.can_be_entered(world) else rules.turns


def draw_sector(world: Zone) -> None:
    """Lay the sector out, or bring its layout up to date with the goal and the landmark."""
    if not (by_spots(world) and can_search(world)):
        return
    here = world.trek.sector
    laid = world.layouts.get(here)
    if landmarks.can_be_entered(world) and not (laid and laid.landmark):
        laid = layout.lay_out_landmark(world, world.landmarks[here].landmark)
    laid = laid or layout.lay_out_sector(world)
    laid.steps = _steps_off(world, laid)
    laid.spots = [spot for spot in laid.spots if spot.loot is not Loot.GOAL]
    if key := goals.spot_here(world):
        laid.spots.insert(0, layout.new_spot(world, key))
    shut = [spot for spot in laid.spots if spot.access is Access.SHUT or spot.failed_with]
    if shut and perks.OPENS_LOCKS.apply(world, False):
        for spot in shut:
            spot.access, spot.failed_with = Access.OPEN, None


def _steps_off(world: Zone, laid: Layout) -> int:
    settled = laid.landmark and laid.roused_until <= world.clock.now
    return layout.steps_to_a_keeper(world) if settled else laid.steps


def knows_the_danger(world: Zone) -> bool:
    survey, threat = world.surveys.get(world.trek.sector), world.threats.get(world.trek.sector)
    seen = threat.seen if threat else world.here.threat_known
    return seen or bool(survey and survey.success)


def begin_search(world: Zone, back: Entity, work: int) -> None:
    draw_sector(world)
    turn_work = work // world.house.search.turns
    world.begin(Search(back, turn_work, turns_here(world), knows_the_danger(world)))


def search_forecast(world: Zone, *, by_night: bool) -> Iterator[Fact]:
    laid = world.layouts.get(world.trek.sector)
    if laid:
        yield from _signs(world, laid)
    threat = world.threats.get(world.trek.sector)
    if laid is None or not knows_the_danger(world):
        yield Fact("danger-unknown")
    elif threat:
        name, temper = (
            named("creature", threat.creature),
            world.content.creatures[threat.creature].temper,
        )
        yield Fact(
            "danger", danger=name, count=threat.count, steps=_steps_off(world, laid), temper=temper
        )
    elif not (laid.landmark and world.trek.sector in world.outposts):
        yield Fact(
            "hazard", danger=named("danger", world.terrain.hazard), steps=_steps_off(world, laid)
        )
    if by_night:
        yield Fact("by-night")


def is_tempting(world: Zone) -> bool:
    """Whether the sector shows a prize, or rations that the party is short of."""
    laid = world.layouts.get(world.trek.sector)
    if laid is None:
        return False
    short = [loot for loot in RATIONS if world.supplies[SUPPLY_OF[loot]] < len(world.members)]
    special = laid.landmark or world.trek.sector in world.leads or any(_signs(world, laid))
    return special or not {Loot.GOAL, *short}.isdisjoint(_loot_in_sight(world, laid))


def _loot_in_sight(world: Zone, laid: Layout) -> list[Loot]:
    seen = [spot for _, spot in layout.spots_in_sight(world, laid)]
    return [spot.loot for spot in seen if spot.loot and spot.access in (Access.OPEN, Access.SHUT)]


def _signs(world: Zone, laid: Layout) -> Iterator[Fact]:
    loot = _loot_in_sight(world, laid)
    if (wanted := needs.needed(world)) in loot and wanted and needs.still_needed(world):
        yield Fact("has-need", loot=wanted)
    if Loot.RELIC in loot:
        yield Fact("has-relic")
