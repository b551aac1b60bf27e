"""The menu of what the party can do while it stands in a sector."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.option_table import OptionTable, menu
from zero_year.engine.words import Fact
from zero_year.expedition.adventure import notice_the_prize
from zero_year.expedition.party import name_of
from zero_year.zone import abilities
from zero_year.zone.body.trauma import kill
from zero_year.zone.checks.mutations import mutation_options
from zero_year.zone.checks.pool import best_pool
from zero_year.zone.checks.skill_check import chance_of
from zero_year.zone.land import threats
from zero_year.zone.land.forks import branch_options, branches
from zero_year.zone.schema.enums import Cause, Occasion, Skill
from zero_year.zone.state.activities import Expedition, Gait, Homecoming
from zero_year.zone.state.kit import kits_carried
from zero_year.zone.state.load import can_carry_the_fallen, free_slots, settle_load
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals, landmarks
from zero_year.zone.story.tricks import trick_options
from zero_year.zone.survival.artifacts import one_of_each, study_options
from zero_year.zone.survival.meals import feed_the_needy, tainted_options, water_options
from zero_year.zone.survival.pack import pack_menu, take_options, uses_of
from zero_year.zone.travel.cross_and_explore import explore, walk_forecast
from zero_year.zone.travel.journeys import (
    journey_option,
    journey_options,
    look_over,
    step_options,
    way_option,
)
from zero_year.zone.travel.orders import ORDERS
from zero_year.zone.travel.rest import camp_options, is_camp_due, rest_options, sleep_options
from zero_year.zone.travel.spot_search import can_search
from zero_year.zone.travel.ways import bound_for, ways


def stand_in_sector(world: Zone, _: Expedition) -> Action[None] | None:
    feed_the_needy(world)
    notice_the_prize(world)
    if world.saga.gate or (world.ark.way_back == "none" and _is_at_the_end(world)):
        world.move_to(world.home)
        world.begin(Homecoming())
        return None
    if free_slots(world) < 0:
        settle_load(world)
        return None
    if branches(world):
        return decide("fork", list(branch_options(world)))
    topic = "gate" if world.trek.sector == world.home else "sector"
    return IN_A_SECTOR.decide(topic, world, sector=sector_name(world, world.trek.sector))


def _is_at_the_end(world: Zone) -> bool:
    return goals.destination(world) is None and not is_camp_due(world)


def _hunt(world: Zone) -> Iterator[Option[Deed]]:
    if (quarry := world.threats.get(world.trek.sector)) and goals.is_quarry(world):
        yield Option("hunt_down", partial(threats.meet_resident, world, quarry))


def _to_goal(world: Zone) -> Iterator[Option[Deed]]:
    goal = goals.destination(world)
    if goal is not None and goal != world.trek.sector and can_carry_the_fallen(world):
        yield journey_option(world, "to_goal", goal)


def _search(world: Zone, *, sought: bool) -> Iterator[Option[Deed]]:
    """Offer to explore. The menu lists this before the way home only if something is `sought`."""
    seeking = goals.destination(world) is not None or goals.wants_search(world)
    if sought == seeking and can_search(world) and can_carry_the_fallen(world):
        yield _explore_option(world)


def _go_in(world: Zone) -> Iterator[Option[Deed]]:
    if world.trek.sector == world.home:
        yield Option("go_in", partial(world.begin, Homecoming()))


def _go_home(world: Zone) -> Iterator[Option[Deed]]:
    if world.trek.sector != world.home and can_carry_the_fallen(world):
        yield journey_option(world, "go_home", world.home)


def _ways(world: Zone, *, homeward: bool) -> Iterator[Option[Deed]]:
    """The menu lists these twice, so that they stand beside the usual way to the same place."""
    if homeward == (bound_for(world) == world.home) and can_carry_the_fallen(world):
        yield from (way_option(world, way) for way in ways(world))


def _other_ways(world: Zone) -> Iterator[Option[Deed]]:
    if can_carry_the_fallen(world):
        landmark = goals.next_landmark(world) if goals.destination(world) is None else None
        if landmark is not None and landmark != world.trek.sector:
            yield journey_option(world, "follow_trail", landmark)
        yield Menu("walk", partial(step_options, world))
        yield Menu("travel", partial(journey_options, world, walked=True))
        yield Menu("head_for", partial(journey_options, world, walked=False))


def _explore_option(world: Zone) -> Option[Deed]:
    here = world.trek.sector

    def forecast() -> Iterator[Fact]:
        yield from walk_forecast(world, here, Gait.EXPLORE)
        if here not in world.surveys and (scout := best_pool(world, Skill.SCOUTING)):
            yield chance_of(world, scout)

    deed = partial(look_over, world) if world.in_campaign else partial(explore, world, here)
    return Option("explore", deed, forecast=forecast)


def power_options(world: Zone) -> list[Option[Deed]]:
    """The mutations and the items that would do some good outside a fight."""
    return [option for who in world.standing for option in mutation_options(world, who)] + [
        option
        for item in one_of_each(world, (i for kit in kits_carried(world) for i in kit.powers))
        for option in uses_of(world, item)
    ]


def _abandon(world: Zone) -> Iterator[Option[Deed]]:
    if not can_carry_the_fallen(world):
        yield Menu("abandon", partial(_abandon_options, world))


def _abandon_options(world: Zone) -> list[Option[Deed]]:
    return [
        Option(
            "abandon_one",
            partial(kill, world, who, Cause.ABANDONED),
            who,
            forecast=[Fact("for-good")],
            who=name_of(world, who),
        )
        for who in world.fallen
    ]


CHORES = (
    ("sleep", sleep_options),
    ("rest", rest_options),
    ("take_tainted", tainted_options),
    ("fill_up", water_options),
    menu("study", study_options),
    menu("powers", power_options),
    menu("pack", pack_menu),
    menu("lying_here", take_options),
    ("abandon", _abandon),
)
IN_A_SECTOR = OptionTable(
    ("sleep", camp_options),
    ("delve", landmarks.delve_options),
    ("hunt_down", _hunt),
    ("to_goal", _to_goal),
    ("quick_way known_way by_lead", partial(_ways, homeward=False)),
    ("explore", partial(_search, sought=True)),
    ("go_in", _go_in),
    ("go_home", _go_home),
    ("quick_way known_way by_lead", partial(_ways, homeward=True)),
    ("explore", partial(_search, sought=False)),
    ("follow_trail walk travel head_for", _other_ways),
    *CHORES,
    ("trick tricks", lambda world: trick_options(world, Occasion.FIELD)),
    menu("repairs", abilities.as_work),
    ORDERS,
)
