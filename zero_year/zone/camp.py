"""What the party can do while it stands in a sector, or when something has made it halt."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.game import System
from zero_year.engine.repertoire import Repertoire, menu
from zero_year.engine.words import Fact
from zero_year.expedition.party import name_of
from zero_year.zone import goals, landmarks, legs, pace, threats, travel
from zero_year.zone.activities import (
    EXPLORE,
    RETREAT,
    Delay,
    Expedition,
    Homecoming,
    Journey,
    Leg,
    Rest,
    Timed,
    Tinkering,
)
from zero_year.zone.artifacts import study_options
from zero_year.zone.checks import chance_of
from zero_year.zone.kit import kits_carried
from zero_year.zone.load import can_carry_the_fallen, free_slots, settle_load
from zero_year.zone.meals import feed_the_needy, tainted_options, water_options
from zero_year.zone.mutations import mutation_options
from zero_year.zone.orders import ORDERS
from zero_year.zone.pack import pack_menu, take_options, uses_of
from zero_year.zone.pool import best_pool
from zero_year.zone.repair import work_options
from zero_year.zone.rest import rest_options, sleep_options
from zero_year.zone.sectors import sector_name
from zero_year.zone.terms import SCOUTING, Cause
from zero_year.zone.trauma import kill
from zero_year.zone.world import Zone


def stand_in_sector(world: Zone, _: Expedition) -> Action[None] | None:
    feed_the_needy(world)
    if world.ark.way_back == "none" and goals.destination(world) is None:
        world.move_to(world.home)
        world.begin(Homecoming())
        return None
    if free_slots(world) < 0:
        settle_load(world)
        return None
    topic = "gate" if world.trek.sector == world.home else "sector"
    return IN_A_SECTOR.decide(topic, world, sector=sector_name(world, world.trek.sector))


def _hunt(world: Zone) -> Iterator[Option[Deed]]:
    if (quarry := world.threats.get(world.trek.sector)) and goals.is_quarry(world):
        yield Option("hunt_down", partial(threats.meet_resident, world, quarry))


def _to_goal(world: Zone) -> Iterator[Option[Deed]]:
    goal = goals.destination(world)
    if goal is not None and goal != world.trek.sector and can_carry_the_fallen(world):
        yield travel.journey_option(world, "to_goal", goal)


def _search(world: Zone, *, sought: bool) -> Iterator[Option[Deed]]:
    """A search comes before the way home only while there is something to look for."""
    seeking = goals.destination(world) is not None or goals.wants_search(world)
    if sought == seeking and not world.here.explored and can_carry_the_fallen(world):
        yield _explore_option(world)


def _go_in(world: Zone) -> Iterator[Option[Deed]]:
    if world.trek.sector == world.home:
        yield Option("go_in", partial(world.begin, Homecoming()))


def _go_home(world: Zone) -> Iterator[Option[Deed]]:
    if world.trek.sector != world.home and can_carry_the_fallen(world):
        yield travel.journey_option(world, "go_home", world.home)


def _other_ways(world: Zone) -> Iterator[Option[Deed]]:
    if can_carry_the_fallen(world):
        landmark = goals.next_landmark(world) if goals.destination(world) is None else None
        if landmark is not None and landmark != world.trek.sector:
            yield travel.journey_option(world, "follow_trail", landmark)
        yield Menu("walk", partial(travel.step_options, world))
        yield Menu("travel", partial(travel.journey_options, world, walked=True))
        yield Menu("head_for", partial(travel.journey_options, world, walked=False))


def _explore_option(world: Zone) -> Option[Deed]:
    here = world.trek.sector

    def forecast() -> Iterator[Fact]:
        yield from legs.forecast(world, here, EXPLORE)
        if here not in world.surveys and (scout := best_pool(world, SCOUTING)):
            yield chance_of(world, scout)

    return Option("explore", partial(legs.explore, world, here), forecast=forecast)


def power_options(world: Zone) -> list[Option[Deed]]:
    """The mutations and the items that would do some good outside a fight."""
    return [option for who in world.standing for option in mutation_options(world, who)] + [
        option
        for kit in kits_carried(world)
        for item in kit.powers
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
            forecast=lambda: [Fact("for-good")],
            who=name_of(world, who),
        )
        for who in world.fallen
    ]


def unless_halted(system: System) -> System:
    """Run an activity's system, or ask what to do about whatever interrupted it."""

    def step(world: Zone, activity: Timed) -> Action[None] | None:
        on_the_way = isinstance(activity, Leg) and activity.done < activity.work
        if on_the_way and not can_carry_the_fallen(world):
            activity.halted = "stuck"
        if activity.halted and _is_worth_asking(world, activity):
            return _halt(world, activity)
        activity.halted = ""
        return system(world, activity)

    return step


def _is_worth_asking(world: Zone, activity: Timed) -> bool:
    if not world.trek.away:
        return False
    if isinstance(activity, Leg):
        if activity.done >= activity.work:
            legs.end_journey(world)  # the sector's own question comes next
            return False
        return activity.gait is not RETREAT or activity.halted == "stuck"
    if isinstance(activity, Delay):
        return False  # the party chose it, and there is no half of it
    # Rest is the cure for most things, so only a danger to the camp itself wakes the party.
    return activity.halted in ("rot", "fight", "broken", "dying") and bool(
        getattr(activity, "left", 0)
    )


def _go_on(activity: Timed) -> None:
    activity.halted = ""


def _halt(world: Zone, activity: Timed) -> Action[None]:
    if isinstance(activity, Leg):
        if activity.halted == "stuck" and can_carry_the_fallen(world):
            activity.halted = "ready"
        yield from ON_A_LEG.decide("halt", world, reason=activity.halted)
    else:
        assert isinstance(activity, Rest | Tinkering)
        seconds = activity.left
        options: list[Option[Deed]] = [
            Option(
                "go_on",
                partial(_go_on, activity),
                forecast=lambda: [Fact("takes", seconds=seconds)],
            ),
            Option("break_off", partial(world.finish, activity)),
        ]
        yield from decide("halt", options, reason=activity.halted)
    feed_the_needy(world)


def _leg_options(world: Zone) -> list[Option[Deed]]:
    leg = world.doing(Leg)
    if leg is None or not can_carry_the_fallen(world):
        return []

    def onward() -> list[Fact]:
        return [Fact("takes", seconds=pace.estimate(world, leg.gait, leg.work - leg.done)[0])]

    def finish_here() -> None:
        legs.end_journey(world)
        _go_on(leg)

    options: list[Option[Deed]] = [Option("go_on", partial(_go_on, leg), forecast=onward)]
    if (journey := world.doing(Journey)) and journey.path:
        options.append(Option("stop_after", finish_here, forecast=onward))
    if leg.gait is not RETREAT:
        rules = ["zone.rot_exposure"] if leg.halted == "rot" else []
        back = partial(legs.turn_back, world, leg, *rules)
        option = Option("turn_back", back, forecast=lambda: [Fact("takes", seconds=leg.walked)])
        # Enter must not march the party on into Rot that may kill it.
        options.insert(0 if leg.halted == "rot" else len(options), option)
    return options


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
IN_A_SECTOR = Repertoire(
    ("delve", landmarks.delve_options),
    ("hunt_down", _hunt),
    ("to_goal", _to_goal),
    ("explore", partial(_search, sought=True)),
    ("go_in", _go_in),
    ("go_home", _go_home),
    ("explore", partial(_search, sought=False)),
    ("follow_trail walk travel head_for", _other_ways),
    *CHORES,
    menu("repairs", work_options),
    ORDERS,
)
ON_A_LEG = Repertoire(("go_on stop_after turn_back", _leg_options), *CHORES)
