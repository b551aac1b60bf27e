"""What the party can do at the Ark, and setting out from it."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.words import named
from zero_year.expedition.party import names_of
from zero_year.expedition.scenes import memory
from zero_year.expedition.trip_events import SetOut
from zero_year.zone import goals
from zero_year.zone.activities import AtHome, Expedition
from zero_year.zone.ark import outfit, roster
from zero_year.zone.ark.creation import begin_creating
from zero_year.zone.ark.development import hand_in_options
from zero_year.zone.ark.market import market_menus
from zero_year.zone.artifacts import study_options
from zero_year.zone.effects import change_mutation_points
from zero_year.zone.load import free_slots
from zero_year.zone.orders import orders_menu
from zero_year.zone.pack import pack_menu, take_options
from zero_year.zone.repair import work_options
from zero_year.zone.rest import rest_option
from zero_year.zone.sectors import look_around, sector_name
from zero_year.zone.world import Zone


def stay_home(world: Zone, _: AtHome) -> Action[None]:
    goals.renew_offers(world)
    if not world.ark.packed:
        outfit.pack_kit(world)
    free = free_slots(world)
    make_one = partial(begin_creating, world, founding=False)
    options = [
        *_leaving_or_resting(world, free >= 0),
        Menu("hand_in", partial(hand_in_options, world)),
        Menu("study", partial(study_options, world)),
        Menu("train", partial(roster.training_options, world)),
        Menu("roster", partial(roster.roster_options, world)),
        Menu("recruits", partial(roster.recruit_options, world, make_one)),
        Menu("supplies", partial(outfit.supply_options, world)),
        *market_menus(world),
        Menu("workshop", partial(work_options, world)),
        Menu("pack", partial(pack_menu, world)),
        Menu("storehouse", partial(take_options, world)),
        orders_menu(world),
    ]
    yield from decide("home", options, over=max(0, -free))


def _leaving_or_resting(world: Zone, can_carry: bool) -> Iterator[Option[Deed]]:
    bodies = [world.bodies[who] for who in world.members]
    hurt = [body for body in bodies if body.now != body.full]
    worst = max([0] + [body.full[key] - body.now[key] for body in hurt for key in body.full])
    needed = worst * world.house.wellbeing.rest_hours * HOUR - world.trek.rested
    seconds = world.clock.until_hour(world.house.ark.start_hour)
    seconds += max(0, -(-(needed - seconds) // DAY)) * DAY
    rest = rest_option(world, "rest_up" if worst else "wait", seconds)
    tired = worst or world.is_night() or world.until_light_turns() < 4 * HOUR
    if tired:
        yield rest
    goal = goals.current(world)
    if (goal or not world.ark.offers) and not world.fallen and can_carry:
        kit = partial(outfit.kit_forecast, world)
        yield Option("set_out", partial(set_out, world), forecast=kit)
    yield Menu("goals", partial(goals.goal_options, world), chosen=goal is not None)
    if not tired:
        yield rest


def set_out(world: Zone) -> None:
    world.ark.expeditions += 1
    world.trek.away = True
    world.trek.slept = max(world.trek.slept, world.house.wellbeing.sleep_hours * HOUR)
    for who in world.members:
        if mutant := world.mutants.get(who):
            lacking = max(0, world.house.mutations.starting_points - mutant.points)
            change_mutation_points(world, who, lacking, "zone.mutation_points")
    setting_out = SetOut(names_of(world, world.members), world.ark.expeditions)
    world.emit(setting_out, "zone.goal", "zone.load")
    look_around(world)
    memory(world).lately.clear()
    world.begin(Expedition(world.clock.now, len(world.chronicle)))
    goal = goals.current(world)
    if goal:
        goals.set_out(world, goal)
    task = (named("purpose-goal", goal.kind),) if goal else ()
    where = sector_name(world, goal.sector if goal else world.home)
    world.remember(
        "set-out", number=setting_out.number, who=setting_out.who, task=task, where=where
    )
