"""The commands in a still site that take many steps, and the lifting that both kinds share."""

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.expedition.compass import steps_between
from zero_year.expedition.items import move_item
from zero_year.klondike.land.routes import chart
from zero_year.klondike.site.dangers import edge_options, step
from zero_year.klondike.site.entrance import come_out
from zero_year.klondike.site.known_paths import KnownPaths
from zero_year.klondike.site.stalking import pass_round, quiet_floor, stroll
from zero_year.klondike.state.activities import Inside, Roam
from zero_year.klondike.state.components import Chart
from zero_year.klondike.state.floor.plan import (
    lift,
    people_inside,
    plan_here,
    seen_round,
    site_index,
    spot_of,
)
from zero_year.klondike.state.gear import kind_of
from zero_year.klondike.state.load import as_load, kg_of, load_of, most_kg
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.finds import note_find


def kg_with(world: Klondike, who: Entity, thing: Entity) -> float:
    return kg_of(world, who) + (kind_of(world, thing).kg if thing in world.items else 0)


def can_lift(world: Klondike, who: Entity, thing: Entity) -> bool:
    return kg_with(world, who, thing) <= most_kg(world, who)


def fetch(world: Klondike, known: KnownPaths, thing: Entity) -> None:
    world.begin(Roam(known.paths.to(spot_of(world, thing)), "take", thing=thing))


def take(world: Klondike, who: Entity, thing: Entity) -> None:
    lift(world, thing)
    if world.has(thing, Chart):
        world.despawn(thing)
        chart(world, world.house.camp.map_routes)
    else:
        move_item(world, thing, who)
        note_find(world, thing)
    pass_round(world, who)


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
    """Take step after step of a path, until anything happens or falls due."""
    who, news, site = inside.who, world.news, site_index(world)
    heard, quiet = len(news), quiet_floor(world, site, inside)
    # Exploring looks up a few steps short of its frontier, which it may have seen past by then.
    short = 3 if roam.then == "explore" else 0
    while roam.path and len(news) == heard and not world.clock.is_due():
        if walked := stroll(world, site, who, roam.path[: max(1, len(roam.path) - short)], quiet):
            del roam.path[:walked]
        else:
            step(world, who, roam.path.pop(0))
            if quiet and any(beast.hunting for _, _, beast in site.beasts):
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
    """Head for the next frontier once this one has been seen past, unless that brings a dose."""
    old = roam.path
    if not old or seen_round(plan_here(world), old[-1]):
        known = KnownPaths(world, who)
        frontier = known.frontier()
        path = known.paths.to(frontier) if frontier else []
        refused = known.dose_along(path) and not known.dose_along([known.at, *old])
        roam.path = [] if refused else path


def _pocket(world: Klondike, who: Entity) -> None:
    """Exploring ends by fetching whatever is in reach and adds nothing to the load."""
    known = KnownPaths(world, who)
    for thing, spot in known.finds():
        light = as_load(world, kg_with(world, who, thing)) == load_of(world, who)
        safe = light and can_lift(world, who, thing) and known.paths.reaches(spot)
        if safe and not known.dose_to(spot):
            world.begin(Roam([], "explore"))
            fetch(world, known, thing)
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
            if can_lift(world, who, roam.thing):
                take(world, who, roam.thing)
        case "drag":
            _take_hold(world, inside)
        case verb:
            for option in edge_options(world, who, at, roam.direction) or ():
                if option.verb == verb:
                    return option.value()
    return None
