"""The mouth of a site: who goes in, with what load, and coming out again."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import carried, held_by
from zero_year.expedition.party import name_of, names_of
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.body.fatigue import FORCED_DAY, WORKING_DAY
from zero_year.klondike.body.time import pass_time
from zero_year.klondike.checks.check import check_for
from zero_year.klondike.schema.enums import UNSKILLED, Skill, Stat
from zero_year.klondike.site.building import build_site
from zero_year.klondike.site.rounds import look_around_site
from zero_year.klondike.state.activities import FallenNoticed, GearingUp, Inside, Trip, WayIn
from zero_year.klondike.state.components import Beast, Breath, Spot
from zero_year.klondike.state.floor.plan import people_inside, plan_here, things
from zero_year.klondike.state.gear import item_name, kind_of, put_away, put_on, share_out
from zero_year.klondike.state.load import as_load, kg_of, load_fact, load_of, most_kg
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import has_key, place_the_wanted
from zero_year.klondike.story.forecast import Spent, price_of
from zero_year.klondike.survival.finds import describe_item


@stored("went_in")
class WentIn(Event):
    who: Name
    site: Name
    load: int


@stored("came_out")
class CameOut(Event):
    who: tuple[Name, ...]


def outside(world: Klondike) -> list[Entity]:
    return [who for who in world.standing if who not in world.spots]


def site_options(world: Klondike) -> Iterator[Option[Deed]]:
    here, able = world.here, outside(world)
    if not here.site or not able:
        return
    rescue = bool(people_inside(world))
    hours = 0 if rescue else world.house.sites.hours
    shut = world.content.sites[here.site].heart and not has_key(world)
    if shut or (world.march.worked + hours * HOUR > FORCED_DAY and not rescue):
        return
    kind = world.content.sites[here.site]

    def facts() -> Iterator[Fact]:
        if hours:
            yield from price_of(world, hours * HOUR, Spent.WORKING)
        yield Fact("barriers", barriers=kind.barriers)
        if world.march.worked + hours * HOUR >= WORKING_DAY:
            yield Fact("past-twelve")

    fittest = max(able, key=lambda who: _fitness(world, who))
    deed = partial(world.begin, GearingUp(fittest))
    yield Option(
        "rescue" if rescue else "enter_site",
        deed,
        forecast=facts,
        site=named("site", here.site),
    )


def _fitness(world: Klondike, who: Entity) -> int:
    athletics = world.prospectors[who].skills.get(Skill.ATHLETICS, UNSKILLED)
    return until_unconscious(world.vitals[who]) + athletics


def gear_up(world: Klondike, gearing: GearingUp) -> Action[None]:
    who = gearing.who

    def ready(one: Entity) -> Iterator[Fact]:
        vitals, load = world.vitals[one], as_load(world, kg_of(world, one))
        jump = check_for(world, one, Skill.ATHLETICS, target=load, laden=False)
        yield load_fact(world, one, kg_of(world, one))
        yield Fact("long-jump", chance=jump.chance)
        yield Fact("breath", rounds=vitals.now[Stat.ENDURANCE])

    def toggles() -> Iterator[Option[Deed]]:
        for item in carried(world):
            kind, holder = kind_of(world, item), world.items[item].holder
            about, name = partial(describe_item, world, item), item_name(world, item)
            if holder == who:
                yield Option(
                    "leave_outside",
                    partial(put_away, world, item, world.party),
                    item,
                    forecast=about,
                    item=name,
                )
            elif (
                kind.slot != "none"
                and holder not in world.spots
                and kg_of(world, who) + kind.kg <= most_kg(world, who)
            ):
                yield Option(
                    "take_along", partial(put_on, world, item, who), item, forecast=about, item=name
                )

    def cancel() -> None:
        world.finish(gearing)
        _dress_again(world)

    options: list[Option[Deed]] = [
        Option(
            "send_in",
            partial(_go_in, world, gearing),
            forecast=partial(ready, who),
            who=name_of(world, who),
        ),
        *(
            Option(
                "send_other",
                partial(setattr, gearing, "who", one),
                one,
                forecast=partial(ready, one),
                who=name_of(world, one),
            )
            for one in outside(world)
            if one != who
        ),
        Menu("loadout", toggles, kg=round(kg_of(world, who))),
        Option("cancel", cancel),
    ]
    yield from decide("gear_up", options, site=named("site", world.here.site))


def _go_in(world: Klondike, gearing: GearingUp) -> None:
    world.finish(gearing)
    who, trip = gearing.who, world.doing(Trip)
    plan = world.plans.get(world.march.place) or build_site(world)
    place_the_wanted(world, plan)
    if trip and not people_inside(world):
        trip.sites += 1
    left = 0 if people_inside(world) else world.house.sites.hours * HOUR
    world.begin(WayIn(who, left))


def find_the_way_in(world: Klondike, way_in: WayIn) -> None:
    who = way_in.who
    if way_in.left and who in world.standing:
        way_in.left -= pass_time(world, way_in.left, working=True)
        return
    world.finish(way_in)
    if who in world.standing:
        world.add(who, Spot(plan_here(world).exit))
        world.begin(Inside(who))
        went_in = WentIn(name_of(world, who), named("site", world.here.site), load_of(world, who))
        world.emit(went_in, "klondike.load")
        look_around_site(world, who)


def come_out(world: Klondike, inside: Inside) -> None:
    world.finish(inside)
    people = [inside.who, *filter(None, [inside.dragging])]
    world.emit(CameOut(names_of(world, people)))
    for who in people:
        for component in (Spot, Breath):
            world.remove(who, component)
        for item in held_by(world, who):
            if item not in world.in_use:
                put_away(world, item, world.party)
    for _, _, beast in things(world, Beast):
        beast.hunting = False
    _dress_again(world)
    world.clock.schedule(0, FallenNoticed())


def _dress_again(world: Klondike) -> None:
    if not people_inside(world):
        for item in held_by(world, world.party):
            if kind_of(world, item).slot != "none":
                share_out(world, item)
