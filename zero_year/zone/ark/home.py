"""What the party can do at the Ark, and setting out from it."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from zero_year.engine.choices import Action, Deed, Menu, Option
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.option_table import OptionTable, menu
from zero_year.engine.words import named
from zero_year.expedition.adventure import aimed
from zero_year.expedition.party import Mode, names_of
from zero_year.expedition.scenes import memory
from zero_year.expedition.trip_events import SetOut
from zero_year.zone import abilities
from zero_year.zone.ark import exodus, folk, offers, outfit, roster
from zero_year.zone.ark.creation import begin_creating
from zero_year.zone.ark.hand_in import hand_in_options
from zero_year.zone.ark.housekeeping import chore_options
from zero_year.zone.ark.market import market_menus
from zero_year.zone.checks.effects import change_mutation_points
from zero_year.zone.land import leads
from zero_year.zone.schema.enums import Occasion
from zero_year.zone.state.activities import AtHome, Expedition
from zero_year.zone.state.load import free_slots
from zero_year.zone.state.sectors import look_around, sector_name
from zero_year.zone.state.traits import give_traits
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals, needs
from zero_year.zone.story.development import choose_a_work
from zero_year.zone.story.remarks import remark
from zero_year.zone.story.tricks import trick_options
from zero_year.zone.survival.artifacts import study_options
from zero_year.zone.survival.meals import set_out_fresh
from zero_year.zone.survival.pack import pack_menu, take_options
from zero_year.zone.travel.orders import ORDERS
from zero_year.zone.travel.rest import rest_option


def stay_home(world: Zone, _: AtHome) -> Action[None] | None:
    if world.saga.unbuilt:
        return choose_a_work(world)
    if world.in_campaign:
        give_traits(world, world.ark.roster + world.ark.recruits)
    offers.renew_offers(world)
    has_needs = world.in_campaign and world.ark.mode is not Mode.SINGLE and not world.saga.gate
    # The first waits for a goal, since the first screen has the campaign's own story to tell.
    if has_needs and world.ark.need is None and goals.current(world):
        needs.name_a_need(world)
    if not world.ark.packed:
        outfit.pack_kit(world)
    return AT_HOME.decide("home", world, over=max(0, -free_slots(world)))


def _worst_loss(world: Zone) -> int:
    worst = 0
    for who in world.members:
        body = world.bodies[who]
        if body.now != body.full:
            worst = max(worst, *[full - body.now[key] for key, full in body.full.items()])
    return worst


def _resting(world: Zone, *, tired: bool) -> Iterator[Option[Deed]]:
    """Offer a rest until the first morning on which all are well, and one that ends sooner.

    The menu lists this twice: at its head for a `tired` party, and lower down for any other.
    """
    worst = _worst_loss(world)
    if tired == (worst > 0 or world.is_night() or world.until_light_turns() < 4 * HOUR):
        needed = worst * world.house.wellbeing.rest_hours * HOUR - world.trek.rested
        seconds = world.clock.until_hour(world.house.ark.start_hour)
        seconds += max(0, ceil((needed - seconds) / DAY)) * DAY
        yield rest_option(world, "rest_up" if worst else "wait", seconds)
        if worst and needed < seconds:
            yield rest_option(world, "rest", needed)


def _leaving(world: Zone) -> Iterator[Option[Deed]]:
    has_aim = goals.current(world) or not world.ark.offers
    if world.saga.gate and not world.fallen:
        facts = partial(exodus.describe_exodus, world)
        yield Option("lead_out", partial(set_out, world), forecast=facts)
    elif has_aim and not world.fallen and free_slots(world) >= 0:
        kit = partial(outfit.kit_forecast, world)
        yield Option("set_out", partial(set_out, world), forecast=kit)


def _goals(world: Zone) -> Iterator[Option[Deed]]:
    chosen = goals.current(world) is not None
    yield Menu("goals", partial(offers.goal_options, world), chosen=chosen)


def _recruits(world: Zone) -> Iterator[Option[Deed]]:
    return roster.recruit_options(world, partial(begin_creating, world, founding=False))


AT_HOME = OptionTable(
    ("rest_up wait rest", partial(_resting, tired=True)),
    ("set_out lead_out", _leaving),
    ("goals", _goals),
    ("wait", partial(_resting, tired=False)),
    menu("hand_in", hand_in_options),
    menu("study", study_options),
    menu("train", roster.training_options),
    menu("roster", roster.roster_options),
    menu("recruits", _recruits),
    menu("supplies", outfit.supply_options),
    ("housekeeping", chore_options),
    ("selling buying", market_menus),
    menu("workshop", abilities.as_work),
    menu("pack", pack_menu),
    menu("storehouse", take_options),
    ("trick tricks", lambda world: trick_options(world, Occasion.HOME)),
    ORDERS,
)


def set_out(world: Zone) -> None:
    world.ark.expeditions += 1
    world.trek.away = True
    set_out_fresh(world)
    for who in world.members:
        world.rots[who].fresh = False
        if mutant := world.mutants.get(who):
            lacking = max(0, world.house.mutations.starting_points - mutant.points)
            change_mutation_points(world, who, lacking, "zone.mutation_points")
    setting_out = SetOut(names_of(world, world.members), world.ark.expeditions)
    world.trim_log()
    world.emit(setting_out, "zone.goal", "zone.load")
    look_around(world)
    memory(world).lately.clear()
    world.begin(Expedition(world.clock.now, len(world.chronicle)))
    if world.saga.gate:
        exodus.begin_exodus(world, world.saga.gate)
        return
    goal = goals.current(world)
    if goal:
        goals.set_out(world, goal)
        if world.in_campaign:
            folk.see_off(world)
            leads.top_up(world, goal.sector, needs.needed(world))
            remark(world, "out")
    task = (named("purpose-goal", goal.kind),) if goal else ()
    if goal and aimed(world):
        task = (named("purpose", "trip"),)
    where = sector_name(world, goal.sector if goal else world.home)
    world.remember(
        "set-out", number=setting_out.number, who=setting_out.who, task=task, where=where
    )
