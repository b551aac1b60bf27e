"""The menu of what the crew can do at a place."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.adventure import staging_of
from zero_year.expedition.party import name_of, names_of
from zero_year.klondike.body.damage import kill
from zero_year.klondike.body.fatigue import FORCED_DAY, WORKING_DAY, work_left
from zero_year.klondike.body.radiation import drug_options
from zero_year.klondike.checks.check import bare_chance, check_for
from zero_year.klondike.land.guide import GUIDE_TARGET, guide
from zero_year.klondike.land.routes import find_way, other_end, routes_from
from zero_year.klondike.schema.enums import Cause, Skill
from zero_year.klondike.site.entrance import site_options
from zero_year.klondike.state.activities import Returning, Trip
from zero_year.klondike.state.floor.plan import people_inside
from zero_year.klondike.state.load import can_move, kg_over
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import destination, open_contracts
from zero_year.klondike.story.staged import is_a_fork, lead_on, onward_from
from zero_year.klondike.survival.pack import pack_menu, take_options
from zero_year.klondike.travel.journeys import way_option
from zero_year.klondike.travel.rest import rest_options
from zero_year.klondike.travel.ways import other_ways, usual_way


def at_a_place(world: Klondike, _: Trip) -> Action[None]:
    if people_inside(world):
        yield from decide(
            "fallen_inside",
            [*site_options(world), *_abandon(world, people_inside(world))],
            who=names_of(world, people_inside(world)),
        )
        return
    lead_on(world)
    camp_is_due = staging_of(world, world.march.place).camp
    if world.ledger.way_back == "none" and destination(world) is None and not camp_is_due:
        world.march.place = world.home
        world.begin(Returning())
        return
    here, goal = world.march.place, destination(world)
    rests, sites = list(rest_options(world)), list(site_options(world))
    walks = list(_walks(world, goal)) if can_move(world) and world.march.worked < FORCED_DAY else []
    inviting = any(c.place == here for c in open_contracts(world)) or here not in world.plans
    options = [*sites, *walks, *rests] if inviting else [*walks[:1], *sites, *walks[1:], *rests]
    if (
        not work_left(world)
        or world.march.worked >= WORKING_DAY
        or (camp_is_due and not (sites and inviting))
    ):
        options = [rests[0], *(option for option in options if option is not rests[0])]
    if here == world.home:
        options.append(Option("go_in", partial(world.begin, Returning())))
    yield from decide(
        "place",
        [*options, *chores(world)],
        place=world.place_name(),
        over=kg_over(world),
        home=here == world.home,
    )


def _walks(world: Klondike, goal: Entity | None) -> Iterator[Option[Deed]]:
    here = world.march.place
    other = next((contract.place for contract in open_contracts(world)[1:]), None)
    bound_for = next((end for end in (other, goal) if end and end != here), world.home)
    for route in onward_from(world, here) if is_a_fork(world, here) else ():
        if not world.routes[route].walked:
            yield way_option(world, "branch", [route], ahead := world.routes[route].ends[1], ahead)
    for verb, end in (("to_goal", goal), ("to_second", other), ("go_home", world.home)):
        if end and (way := usual_way(world, end)):
            yield way_option(world, verb, way, end)
            if end == bound_for and world.in_campaign:
                yield from other_ways(world, way, end)

    def routes() -> Iterator[Option[Deed]]:
        for route in routes_from(world, here):
            yield way_option(world, "route", [route], end := other_end(world, route, here), end)

    def farther() -> Iterator[Option[Deed]]:
        for end, place in world.places.items():
            if place.known and (way := find_way(world, here, end)):
                yield way_option(world, "route", way, end, end)

    yield Menu("routes", routes)
    yield Menu("journey", farther)


def chores(world: Klondike) -> Iterator[Option[Deed]]:
    yield from drug_options(world)
    yield Menu("pack", partial(pack_menu, world))
    yield Menu("lying_here", partial(take_options, world))
    yield guide_menu(world)
    if len(world.fallen) > len(world.standing):
        yield from _abandon(world, world.fallen)


def guide_menu(world: Klondike) -> Option[Deed]:
    def candidates() -> Iterator[Option[Deed]]:
        for who in world.standing:
            checks = (
                check_for(world, who, Skill.NAVIGATION, target=GUIDE_TARGET),
                check_for(world, who, Skill.VIGILANCE),
            )
            facts = [bare_chance(check) for check in checks]
            deed = partial(setattr, world.march, "guide", who)
            yield Option("pick", deed, who, forecast=facts, what=name_of(world, who))

    return Menu("guide", candidates, who=name_of(world, guide(world)))


def _abandon(world: Klondike, people: list[Entity]) -> list[Option[Deed]]:
    options: list[Option[Deed]] = [
        Option(
            "abandon_one",
            partial(kill, world, who, Cause.ABANDONED),
            who,
            forecast=[Fact("for-good")],
            who=name_of(world, who),
        )
        for who in people
    ]
    return [Menu("abandon", lambda: options)]
