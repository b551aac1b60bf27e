"""What the prospector in a site can do, and the commands that take many steps."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.words import Detail, Fact, named
from zero_year.expedition.compass import STEPS, At, Direction, heading, steps_between
from zero_year.expedition.components import Side
from zero_year.expedition.items import held_by, move_item
from zero_year.expedition.party import name_of
from zero_year.expedition.trip_events import ItemGiven, ItemLeft
from zero_year.klondike.activities import FallenNoticed, Inside, Roam
from zero_year.klondike.beasts import describe_creature
from zero_year.klondike.checks import chance_of
from zero_year.klondike.components import Chart
from zero_year.klondike.contracts import is_wanted
from zero_year.klondike.fight.attack import weapon_of
from zero_year.klondike.fight.field import steps_in
from zero_year.klondike.fight.opening import open_site_fight
from zero_year.klondike.finds import describe_kind, note_find, weight_and_worth
from zero_year.klondike.gear import item_name, kind_of, put_away, put_on, worn
from zero_year.klondike.hazards import dousing
from zero_year.klondike.load import as_load, kg_of, load_fact, load_of, most_kg
from zero_year.klondike.routes import chart
from zero_year.klondike.site.dangers import edge_options, step, step_options
from zero_year.klondike.site.entrance import come_out
from zero_year.klondike.site.lurkers import pass_round, quiet_floor, stroll
from zero_year.klondike.site.plan import (
    ahead,
    can_see,
    interior,
    lay_down,
    lift,
    people_inside,
    plan_here,
    seen_round,
    sign_at,
    spot_of,
)
from zero_year.klondike.site.ways import Lookout
from zero_year.klondike.world import Klondike


def explore_site(world: Klondike, inside: Inside) -> Action[None]:
    who, inside.halted = inside.who, ""
    if inside.dragging not in world.members:
        inside.dragging = None
    if who not in world.standing:
        world.finish(inside)
        world.clock.schedule(0, FallenNoticed())
        return
    lookout = Lookout(world, who)
    options: list[Option[Deed]] = []
    if who in world.burning:
        facts = [chance_of(world, dousing(world, who, rolling=True))]
        options.append(
            Option("roll_about", partial(pass_round, world, who, rolling=True), forecast=facts.copy)
        )
    options += _commands(world, inside, lookout)
    options += [
        Option("stand_still", partial(pass_round, world, who)),
        Menu("on_my_back", partial(_load_options, world, who)),
        Menu("walk", partial(step_options, world, who)),
        Menu("travel", partial(_travel_options, world, lookout)),
    ]
    yield from decide("site", options, who=name_of(world, who))


def _roam(
    world: Klondike, lookout: Lookout, to: At, then: str = "", direction: Direction = Direction.N
) -> Deed:
    return lambda: world.begin(Roam(lookout.paths.to(to), then, direction))


def _walk_option(
    world: Klondike, lookout: Lookout, verb: str, to: At, then: str, *ids: int, **details: Detail
) -> Option[Deed]:
    deed = _roam(world, lookout, to, then)
    return Option(verb, deed, *ids, forecast=partial(lookout.forecast, to), **details)


def _commands(world: Klondike, inside: Inside, lookout: Lookout) -> Iterator[Option[Deed]]:
    who, way_out = inside.who, plan_here(world).exit
    for foe, lair, beast in interior(world).beasts:
        if (
            beast.sighted
            and can_see(world, lookout.at, lair.at)
            and steps_in(world, lookout.at, lair.at) <= weapon_of(world, who).reach
        ):
            surprise = None if beast.hunting else Side.PARTY
            about = partial(describe_creature, world.content.creatures[beast.kind])
            yield Option(
                "attack_first",
                partial(open_site_fight, world, who, foe, surprise),
                foe,
                forecast=about,
                target=name_of(world, foe),
            )
    leave = [_walk_option(world, lookout, "go_out", way_out, "leave")]
    leave *= lookout.paths.reaches(way_out)
    if inside.dragging:
        yield from leave
    for other in people_inside(world):
        if (
            other != who
            and not inside.dragging
            and (edge := lookout.beside(spot_of(world, other), or_on=True))
        ):
            yield _walk_option(
                world, lookout, "drag", edge, "drag", other, who=name_of(world, other)
            )
    for thing, spot in lookout.finds():
        if lookout.paths.reaches(spot):
            deed = partial(_fetch, world, lookout, thing)
            name = item_name(world, thing) if thing in world.items else named("tile", "chart")
            forecast = partial(lookout.forecast, spot, partial(_fetch_forecast, world, who, thing))
            yield Option("fetch", deed, thing, forecast=forecast, item=name)
    if frontier := lookout.frontier():
        yield _walk_option(world, lookout, "explore", frontier, "explore")
    yield Menu("risks", partial(_risks, world, who, lookout))
    if inside.dragging is None:
        yield from leave
    else:
        yield Option("let_go", partial(setattr, inside, "dragging", None))


def _risks(world: Klondike, who: Entity, lookout: Lookout) -> Iterator[Option[Deed]]:
    """Each way on: walk to its edge, and meet it."""
    plan = plan_here(world)
    for edge, direction in lookout.ways():
        for option in edge_options(world, who, edge, direction) or ():
            onward = STEPS[direction][0] == plan.inward or bool(
                sign_at(world, ahead(edge, direction))
            )
            yield Option(
                "risk",
                _roam(world, lookout, edge, option.verb, direction),
                *(option.verb, *edge, direction),
                forecast=partial(lookout.forecast, edge, option.forecast),
                deed=Fact(f"deed-{option.verb}", metres=option.details.get("metres", 0)),
                direction=heading(lookout.at, ahead(edge, direction)),
                onward=onward,
            )


def _travel_options(world: Klondike, lookout: Lookout) -> Iterator[Option[Deed]]:
    for x, y in lookout.spots():
        if (x, y) != lookout.at:
            yield Option(
                "to",
                _roam(world, lookout, (x, y)),
                *(x, y),
                forecast=partial(lookout.forecast, (x, y)),
                sector=named("tile", "floor"),
                distance=steps_between(lookout.at, (x, y)),
                direction=heading(lookout.at, (x, y)),
            )


def _kg_with(world: Klondike, who: Entity, thing: Entity) -> float:
    return kg_of(world, who) + (kind_of(world, thing).kg if thing in world.items else 0)


def _can_lift(world: Klondike, who: Entity, thing: Entity) -> bool:
    return _kg_with(world, who, thing) <= most_kg(world, who)


def _fetch_forecast(world: Klondike, who: Entity, thing: Entity) -> Iterator[Fact]:
    if thing in world.items:
        if is_wanted(world, thing):
            yield Fact("contracted")
        yield from weight_and_worth(kind_of(world, thing))
        kg = _kg_with(world, who, thing)
        over = kg - most_kg(world, who)
        yield Fact("too-heavy", kg=ceil(over)) if over > 0 else load_fact(world, who, kg)


def _fetch(world: Klondike, lookout: Lookout, thing: Entity) -> None:
    world.begin(Roam(lookout.paths.to(spot_of(world, thing)), "take", thing=thing))


def _take(world: Klondike, who: Entity, thing: Entity) -> None:
    lift(world, thing)
    if world.has(thing, Chart):
        world.despawn(thing)
        chart(world, world.house.camp.map_routes)
    else:
        move_item(world, thing, who)
        note_find(world, thing)
    pass_round(world, who)


def _load_options(world: Klondike, who: Entity) -> Iterator[Option[Deed]]:
    def drop(item: Entity) -> None:
        put_away(world, item, world.march.place)
        lay_down(world, item, spot_of(world, who))
        world.emit(ItemLeft(item_name(world, item)), "klondike.load")

    def wear(item: Entity) -> None:
        put_on(world, item, who)
        world.emit(ItemGiven(name_of(world, who), item_name(world, item)))
        pass_round(world, who)

    for item in held_by(world, who):
        kind, name = kind_of(world, item), item_name(world, item)
        facts = [Fact("kg", kg=kind.kg), load_fact(world, who, kg_of(world, who) - kind.kg)]
        yield Option("leave", partial(drop, item), item, forecast=facts.copy, item=name)
        if kind.slot != "none" and item not in worn(world, who):
            yield Option(
                "wear", partial(wear, item), item, forecast=partial(describe_kind, kind), item=name
            )


def roam_on(world: Klondike, roam: Roam) -> Action[None] | None:
    inside = world.doing(Inside)
    assert inside is not None
    who = inside.who
    if who not in world.standing or (inside.halted and not roam.bold):
        world.finish(roam)
    elif roam.path and steps_between(spot_of(world, who), roam.path[0]) != 1:
        world.finish(roam)  # a fight has taken them off it
    elif roam.path:
        _walk(world, inside, roam)
    else:
        world.finish(roam)
        return _arrive(world, inside, roam)
    return None


def _walk(world: Klondike, inside: Inside, roam: Roam) -> None:
    """Step after step, until anything happens or falls due."""
    who, news, site = inside.who, world.news, interior(world)
    heard, quiet = len(news), quiet_floor(world, site, inside)
    # Exploring looks up a few steps short of its frontier, which it may have seen past by then.
    short = 3 if roam.then == "explore" else 0
    while roam.path and len(news) == heard and not world.clock.is_due():
        if walked := stroll(world, site, who, roam.path[: max(1, len(roam.path) - short)], quiet):
            del roam.path[:walked]
        else:
            step(world, who, roam.path.pop(0))
            if any(beast.hunting for _, _, beast in site.beasts):
                quiet = 0
        if who in world.unconscious:
            return
        if roam.bold:  # there is no stopping in here to be asked
            _take_hold(world, inside)
        elif inside.halted:
            return
        elif short and len(roam.path) <= short:
            _explore_on(world, who, roam)


def _explore_on(world: Klondike, who: Entity, roam: Roam) -> None:
    """It heads for another frontier as soon as it has seen past this one, but not into a dose."""
    old = roam.path
    if not old or seen_round(plan_here(world), old[-1]):
        lookout = Lookout(world, who)
        frontier = lookout.frontier()
        path = lookout.paths.to(frontier) if frontier else []
        refused = lookout.dose_along(path) and not lookout.dose_along([lookout.at, *old])
        roam.path = [] if refused else path


def _pocket(world: Klondike, who: Entity) -> None:
    """Exploring ends by fetching whatever is in reach and adds nothing to the load."""
    lookout = Lookout(world, who)
    for thing, spot in lookout.finds():
        light = as_load(world, _kg_with(world, who, thing)) == load_of(world, who)
        safe = light and _can_lift(world, who, thing) and lookout.paths.reaches(spot)
        if safe and not lookout.dose_to(spot):
            world.begin(Roam([], "explore"))
            _fetch(world, lookout, thing)
            return


def _take_hold(world: Klondike, inside: Inside) -> None:
    at = spot_of(world, inside.who)
    for other in people_inside(world):
        if other != inside.who and steps_between(at, spot_of(world, other)) <= 1:
            inside.dragging = inside.dragging or other


def _arrive(world: Klondike, inside: Inside, roam: Roam) -> Action[None] | None:
    who, at = inside.who, spot_of(world, inside.who)
    match roam.then:
        case "":
            pass
        case "explore":
            _pocket(world, who)
        case "leave":
            come_out(world, inside)
        case "take":
            if _can_lift(world, who, roam.thing):
                _take(world, who, roam.thing)
        case "drag":
            _take_hold(world, inside)
        case verb:
            for option in edge_options(world, who, at, roam.direction) or ():
                if option.verb == verb:
                    return option.value()
    return None
