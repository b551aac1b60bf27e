"""The mouth of a site: who goes in, with what load, and coming out again."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.clock import HOUR, ROUND
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import carried, destroy_item, held_by
from zero_year.expedition.party import name_of, names_of
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.body.fatigue import FORCED_DAY, WORKING_DAY
from zero_year.klondike.body.time import pass_time
from zero_year.klondike.building.living import build_living_site
from zero_year.klondike.building.still import build_still_site
from zero_year.klondike.checks.check import check_for
from zero_year.klondike.hazards.gas import gas_dice
from zero_year.klondike.life.surge import is_under_way, rounds_left, shut_for, start_clock
from zero_year.klondike.life.watching import watch_rounds
from zero_year.klondike.schema.enums import UNSKILLED, Shock, Skill, Stat
from zero_year.klondike.site.rounds import look_around_site
from zero_year.klondike.state.activities import FallenNoticed, GearingUp, Inside, Trip, WayIn
from zero_year.klondike.state.character import remark, shock
from zero_year.klondike.state.components import Beast, Breath, Spot
from zero_year.klondike.state.floor.plan import people_inside, plan_here, things
from zero_year.klondike.state.gear import (
    item_name,
    kind_of,
    put_away,
    put_on,
    sealed_suit,
    share_out,
    total,
    worn,
)
from zero_year.klondike.state.load import as_load, can_wear, kg_of, load_fact, most_kg
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import has_key, place_the_wanted
from zero_year.klondike.story.emissions import wake_lodestar
from zero_year.klondike.story.forecast import Spent, price_of
from zero_year.klondike.story.rumours import rumour_of, take_rumour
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
    hours = _way_in(world) // HOUR
    locked = world.content.sites[here.site].heart and not has_key(world)
    shut = locked or (shut_for(world) and not rescue)
    if shut or (world.march.worked + hours * HOUR > FORCED_DAY and not rescue):
        return
    kind = world.content.sites[here.site]

    def facts() -> Iterator[Fact]:
        if hours:
            yield from price_of(world, hours * HOUR, Spent.WORKING)
        if rumour := rumour_of(world, world.march.place):
            yield rumour
        if is_under_way(world) and not rescue:
            yield Fact("clock-runs", rounds=(rounds_left(world) or 0) - _way_in(world) // ROUND)
        elif world.life and world.life.surge_at and not rescue:
            yield Fact("spoiled")
        elif _is_living(world):
            yield Fact("site-asks", layout="heart" if kind.heart else kind.layout)
        else:
            yield Fact("barriers", barriers=kind.barriers)
        if world.march.worked + hours * HOUR >= WORKING_DAY:
            yield Fact("past-twelve")

    fittest = max(able, key=lambda who: _fitness(world, who))

    def deed() -> None:
        world.begin(gearing := GearingUp(fittest))
        _pick(world, gearing, fittest)

    yield Option(
        "rescue" if rescue else "enter_site",
        deed,
        forecast=facts,
        site=named("site", here.site),
    )


def _is_living(world: Klondike) -> bool:
    """A site that was built still, in an older save, stays so until an emission."""
    if world.march.place in world.plans:
        return world.life is not None
    return world.in_campaign or world.here.living


def _way_in(world: Klondike) -> int:
    """The seconds that it takes to get in."""
    if people_inside(world):
        return 0
    if is_under_way(world):
        return world.house.living.turnaround_rounds * ROUND
    return world.house.sites.hours * HOUR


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
        if _is_living(world):
            sneak = check_for(world, one, Skill.STEALTH).chance
            yield Fact("walker", stealth=sneak, watch=watch_rounds(world, one))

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
                partial(_pick, world, gearing, one),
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
    if world.march.place not in world.plans:
        if _is_living(world):
            build_living_site(world, take_rumour(world))
        else:
            build_still_site(world)
    if not is_under_way(world):
        place_the_wanted(world, plan_here(world))
        if trip and not people_inside(world):
            trip.sites += 1
    if trip and who not in trip.walkers:
        trip.walkers.append(who)
    world.begin(WayIn(who, _way_in(world)))


def _pick(world: Klondike, gearing: GearingUp, who: Entity) -> None:
    """Those who wait outside hand over a respirator, a sealed suit and, for a rescue, a rope."""
    gearing.who = who
    for other in outside(world) if _is_living(world) else ():
        for item in worn(world, other) if other != who else ():
            kind = kind_of(world, item)
            mask = kind.respirator and gas_dice(world, who) > gas_dice(world, other)
            rope = kind.traits.rope and people_inside(world) and not total(world, who, "rope")
            suit = kind.sealed and not world.items[item].broken and not sealed_suit(world, who)
            if (mask or suit or rope) and can_wear(world, who, item):
                put_on(world, item, who)


def find_the_way_in(world: Klondike, way_in: WayIn) -> None:
    who = way_in.who
    if way_in.left and who in world.standing:
        way_in.left -= pass_time(world, way_in.left, working=True)
        return
    world.finish(way_in)
    if who in world.standing:
        world.begin(Inside(who))
        load = as_load(world, kg_of(world, who))
        went_in = WentIn(name_of(world, who), named("site", world.here.site), load)
        world.emit(went_in, "klondike.load")
        if life := world.life:
            start_clock(world, life, who)
            remark(world, who, "in")
        world.add(who, Spot(plan_here(world).exit))
        look_around_site(world, who)


def come_out(world: Klondike, inside: Inside) -> None:
    world.finish(inside)
    people = [inside.who, *filter(None, [inside.dragging])]
    world.emit(CameOut(names_of(world, people)))
    for who in people:
        for component in (Spot, Breath):
            world.remove(who, component)
        for item in held_by(world, who):
            if world.items[item].kind == world.content.tables.junk:
                destroy_item(world, item)
            elif item not in world.in_use:
                put_away(world, item, world.party)
    for _, _, beast in things(world, Beast):
        beast.hunting = False
    if inside.dragging:
        shock(world, inside.dragging, Shock.SAVED)
    elif (rounds_left(world) or 0) < 0:
        shock(world, inside.who, Shock.SURGED)
    else:
        remark(world, inside.who, "up")
    wake_lodestar(world)
    _dress_again(world)
    world.clock.schedule(0, FallenNoticed())


def _dress_again(world: Klondike) -> None:
    if not people_inside(world):
        for item in held_by(world, world.party):
            if kind_of(world, item).slot != "none":
                share_out(world, item)
