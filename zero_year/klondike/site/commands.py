"""What the prospector in a still site can do."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from zero_year.engine.choices import Action, Deed, Menu, Option, Rash
from zero_year.engine.entities import Entity
from zero_year.engine.option_table import OptionTable, menu
from zero_year.engine.words import Detail, Fact, named
from zero_year.expedition.compass import STEPS, At, Direction, heading, steps_between
from zero_year.expedition.components import Side
from zero_year.expedition.items import held_by
from zero_year.expedition.party import name_of
from zero_year.expedition.trip_events import ItemGiven, ItemLeft
from zero_year.klondike.checks.check import chance_of
from zero_year.klondike.fight.opening import open_site_fight
from zero_year.klondike.hazards.fire import dousing
from zero_year.klondike.land.threats import describe_beast
from zero_year.klondike.site.dangers import edge_options, step_options
from zero_year.klondike.site.known_paths import KnownPaths
from zero_year.klondike.site.stalking import pass_round
from zero_year.klondike.site.walking import fetch, kg_with
from zero_year.klondike.state.activities import FallenNoticed, Inside, Roam
from zero_year.klondike.state.floor.plan import (
    ahead,
    can_see,
    lay_down,
    people_inside,
    plan_here,
    sign_at,
    site_index,
    spot_of,
    steps_in,
)
from zero_year.klondike.state.gear import item_name, kind_of, put_away, put_on, weapon_of, worn
from zero_year.klondike.state.load import kg_of, load_fact, most_kg
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import is_wanted
from zero_year.klondike.survival.finds import describe_kind, weight_and_worth


def explore_site(world: Klondike, inside: Inside) -> Action[None] | None:
    who, inside.halted = inside.who, ""
    if inside.dragging not in world.members:
        inside.dragging = None
    if who in world.standing:
        return IN_A_SITE.decide(
            "site", world, inside, KnownPaths(world, who), who=name_of(world, who)
        )
    world.finish(inside)
    world.clock.schedule(0, FallenNoticed())
    return None


def _roam(
    world: Klondike, known: KnownPaths, to: At, then: str = "", direction: Direction = Direction.N
) -> Deed:
    return lambda: world.begin(Roam(known.paths.to(to), then, direction))


def _walk_option(
    world: Klondike, known: KnownPaths, verb: str, to: At, then: str, *ids: int, **details: Detail
) -> Option[Deed]:
    deed = _roam(world, known, to, then)
    return Option(verb, deed, *ids, forecast=partial(known.forecast, to), **details)


def dousing_options(world: Klondike, inside: Inside) -> Iterator[Option[Deed]]:
    if (who := inside.who) in world.burning:
        facts = [chance_of(world, dousing(world, who, rolling=True))]
        roll = partial(pass_round, world, who, rolling=True)
        yield Option("roll_about", roll, forecast=facts)


def attack_options(world: Klondike, inside: Inside) -> Iterator[Option[Deed]]:
    who, at = inside.who, spot_of(world, inside.who)
    for foe, lair, beast in site_index(world).beasts:
        if (
            beast.sighted
            and can_see(world, at, lair.at)
            and steps_in(world, at, lair.at) <= weapon_of(world, who).reach
        ):
            surprise = None if beast.hunting else Side.PARTY
            about = partial(describe_beast, world, foe)
            yield Option(
                "attack_first",
                partial(open_site_fight, world, who, foe, surprise),
                foe,
                forecast=about,
                target=name_of(world, foe),
            )


def _leaving(
    world: Klondike, inside: Inside, known: KnownPaths, *, burdened: bool
) -> Iterator[Option[Deed]]:
    """Offer the way out. The menu lists it first for someone who drags a companion."""
    way_out = plan_here(world).exit
    if burdened == bool(inside.dragging) and known.paths.reaches(way_out):
        yield _walk_option(world, known, "go_out", way_out, "leave")


def _dragging(world: Klondike, inside: Inside, known: KnownPaths) -> Iterator[Option[Deed]]:
    if not inside.dragging:
        for other in people_inside(world):
            if other != inside.who and (edge := known.beside(spot_of(world, other), or_on=True)):
                name = name_of(world, other)
                yield _walk_option(world, known, "drag", edge, "drag", other, who=name)


def letting_go(inside: Inside) -> Iterator[Option[Deed]]:
    if inside.dragging:
        yield Option("let_go", partial(setattr, inside, "dragging", None))


def _fetching(world: Klondike, inside: Inside, known: KnownPaths) -> Iterator[Option[Deed]]:
    for thing, spot in known.finds():
        if known.paths.reaches(spot):
            deed = partial(fetch, world, known, thing)
            name = item_name(world, thing) if thing in world.items else named("tile", "chart")
            about = partial(_fetch_forecast, world, inside.who, thing)
            forecast = partial(known.forecast, spot, about)
            yield Option("fetch", deed, thing, forecast=forecast, item=name)


def _exploring(world: Klondike, _: Inside, known: KnownPaths) -> Iterator[Option[Deed]]:
    if frontier := known.frontier():
        yield _walk_option(world, known, "explore", frontier, "explore")


def _on_the_spot(world: Klondike, inside: Inside, known: KnownPaths) -> Iterator[Option[Deed]]:
    yield Option("stand_still", partial(pass_round, world, inside.who))
    yield Menu("on_my_back", partial(load_options, world, inside.who))
    yield Menu("walk", partial(step_options, world, inside.who))
    yield Menu("travel", partial(_travel_options, world, known))


def _risks(world: Klondike, inside: Inside, known: KnownPaths) -> Iterator[Option[Deed]]:
    """Offer each known danger that leads on, as a walk to its edge and a way to meet it."""
    plan = plan_here(world)
    ways = [
        (edge, direction, option)
        for edge, direction in known.ways()
        for option in edge_options(world, inside.who, edge, direction) or ()
    ]
    # The head of the list must not turn from a bolt into a step, when a bolt finds something.
    for edge, direction, option in sorted(ways, key=lambda way: isinstance(way[2], Rash)):
        at_a_sign = sign_at(world, ahead(edge, direction)) is not None
        yield type(option)(
            "risk",
            _roam(world, known, edge, option.verb, direction),
            *(option.verb, *edge, direction),
            forecast=partial(known.forecast, edge, option.forecast),
            deed=Fact(f"deed-{option.verb}", metres=option.details.get("metres", 0)),
            direction=heading(known.at, ahead(edge, direction)),
            onward=at_a_sign or STEPS[direction][0] == plan.inward,
        )


def _travel_options(world: Klondike, known: KnownPaths) -> Iterator[Option[Deed]]:
    for x, y in known.spots():
        if (x, y) != known.at:
            yield Option(
                "to",
                _roam(world, known, (x, y)),
                *(x, y),
                forecast=partial(known.forecast, (x, y)),
                sector=named("tile", "floor"),
                distance=steps_between(known.at, (x, y)),
                direction=heading(known.at, (x, y)),
            )


def _fetch_forecast(world: Klondike, who: Entity, thing: Entity) -> Iterator[Fact]:
    if thing in world.items:
        if is_wanted(world, thing):
            yield Fact("contracted")
        yield from weight_and_worth(kind_of(world, thing))
        kg = kg_with(world, who, thing)
        over = kg - most_kg(world, who)
        yield Fact("too-heavy", kg=ceil(over)) if over > 0 else load_fact(world, who, kg)


def load_options(world: Klondike, who: Entity) -> Iterator[Option[Deed]]:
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
        yield Option("leave", partial(drop, item), item, forecast=facts, item=name)
        if kind.slot != "none" and item not in worn(world, who):
            yield Option(
                "wear", partial(wear, item), item, forecast=partial(describe_kind, kind), item=name
            )


IN_A_SITE = OptionTable(
    ("roll_about", lambda world, inside, _: dousing_options(world, inside)),
    ("attack_first", lambda world, inside, _: attack_options(world, inside)),
    ("go_out", partial(_leaving, burdened=True)),
    ("drag", _dragging),
    ("fetch", _fetching),
    ("explore", _exploring),
    menu("risks", _risks),
    ("go_out", partial(_leaving, burdened=False)),
    ("let_go", lambda _world, inside, _: letting_go(inside)),
    ("stand_still on_my_back walk travel", _on_the_spot),
)
