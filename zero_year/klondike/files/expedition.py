"""A trip as a game master writes it down: routes that lead away from the camp, each to a place."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.adventure import Bout, begin_adventure
from zero_year.expedition.components import Side
from zero_year.expedition.files import trips
from zero_year.expedition.files.forms import Form
from zero_year.expedition.files.numbers import read_count
from zero_year.expedition.files.trips import Land, Trip, read_trip
from zero_year.klondike.building.drawn import Drawing, build_drawn, drawing_facts, read_drawing
from zero_year.klondike.camp.home import set_out
from zero_year.klondike.camp.shop import kit_lacking
from zero_year.klondike.fight.opening import open_route_fight
from zero_year.klondike.land.routes import learn
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.enums import Ground, Stat
from zero_year.klondike.schema.set_pieces import BEAST
from zero_year.klondike.state.activities import Meeting
from zero_year.klondike.state.components import Place, Planned, Route
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.effects import describe
from zero_year.klondike.story.staged import lead_on, planned_for

MOST_ROUTES, MOST_DICE = 20, 6


class Stretch(NamedTuple):
    """A route, and the place at its end."""

    dice: int
    ground: Ground
    end_ground: Ground
    site: str
    trap: str
    living: bool
    drawing: Drawing | None


def read_expedition(content: Content, form: Form) -> Trip[Stretch]:
    form.for_rulebook("klondike")
    stretch, hour = partial(_read_stretch, content), content.house.camp.start_hour
    trip = read_trip(form, content, ("routes", MOST_ROUTES), stretch, content.supplies, hour)
    form.ignore("zone-only", "weather", "vehicle")
    form.done()
    return trip


def _read_dice(form: Form) -> int:
    written = form.value("dice")
    count = read_count(written)
    return form.whole(
        "dice", count.dice if count and count[::2] == (0, 6) else written, 1, MOST_DICE
    )


def _read_stretch(content: Content, form: Form, number: int) -> Land[Stretch]:
    dice, living = _read_dice(form), form.flag("living")
    ground, there = (
        Ground(form.one_of(field, "ground", list(Ground), "clean"))
        for field in ("ground", "end_ground")
    )
    needs_site = living or form.has("plan")
    site = form.one_of("site", "site", content.sites, None if needs_site else "")
    trap = form.one_of("trap", "trap", content.traps, "")
    drawing = read_drawing(content, form, living=living) if form.has("plan") else None
    if drawing is None:
        form.ignore("needs-plan", "metres", "distortion", "creature", "rounds")
    form.ignore("zone-only", "terrain", "rot", "spots")
    facts = [Fact("desk-route", dice=dice, ground=ground)]
    if there is not Ground.CLEAN:
        facts.append(Fact("desk-end-ground", ground=there))
    for kind, key in (("trap", trap), ("site", site)):
        if key:
            facts.append(Fact(f"desk-{kind}", what=named(kind, key)))
    details = list(drawing_facts(content, drawing)) if drawing else []
    if trap:
        details.append(Fact("desk-sprung", facts=tuple(map(describe, content.traps[trap].effects))))
    lurkers = (drawing.creature,) if drawing and BEAST in "".join(drawing.rows) else ()
    name = named(
        "spot",
        "heart"
        if site and content.sites[site].heart
        else str(number % content.tables.place_names + 1),
    )
    stretch = Stretch(dice, ground, there, site, trap, living, drawing)
    return Land(
        stretch, name, tuple(facts), lurkers, tuple(drawing.rows if drawing else ()), tuple(details)
    )


def _spawn_place(world: Klondike, trip: Trip[Stretch], place: trips.Place[Stretch]) -> Entity:
    """Places at one depth stand in a column, so that the branches of a fork lie side by side."""
    depths = {
        one.number: max(way.index(one) + 1 for way in trip.ways if one in way)
        for way in trip.ways
        for one in way
    }
    depth, own = depths[place.number], place.land.own
    column = [number for number, other in depths.items() if other == depth]
    y = (
        100 * (column.index(place.number) + 1) // (len(column) + 1)
        if column[1:]
        else 30 + 40 * (depth % 2)
    )
    x = 100 * depth // max(depths.values())
    return world.spawn(
        Place(
            x,
            y,
            depth,
            place.number,
            own.end_ground,
            own.site,
            title=place.title,
            living=own.living,
        )
    )


def lay_out(world: Klondike, trip: Trip[Stretch], seed: str) -> list[Entity]:
    """Returns the places at which its ways end."""
    entities: dict[trips.Place[Stretch] | None, Entity] = {
        None: world.spawn(Place(0, 50, 0, 0, Ground.CLEAN))
    }
    legs = dict.fromkeys(leg for way in trip.ways for leg in pairwise((None, *way)))
    for before, place in legs:
        assert place is not None
        own, (foes, staging) = place.land.own, trip.staged(place, seed)
        is_new = place not in entities
        if is_new:
            entities[place] = _spawn_place(world, trip, place)
            world.add(entities[place], staging)
        route = world.spawn(Route((entities[before], entities[place]), own.dice, own.ground))
        if not place.foes.by_chance or place.scene or own.trap:
            world.add(route, Planned(*(foes or ("", 0)), place.scene, own.trap))
        learn(world, route, read=True)
        if own.drawing and is_new:
            build_drawn(world, entities[place], own.drawing, trip.adventure().items, seed)
    return list(dict.fromkeys(entities[way[-1]] for way in trip.ways))


def depart(world: Klondike, trip: Trip[Stretch], ends: list[Entity]) -> None:
    """The trip begins outside the camp, with what the file says is in the pack."""
    adventure, rules, supplies = trip.adventure(), world.house.camp, world.content.supplies
    adventure.ends = ends
    begin_adventure(world, adventure)
    lead_on(world)
    # A setting that gives the days of food or water outranks the file, so that it can be swept.
    kit_days = {"food": rules.kit_food_days, "water": rules.kit_water_days}
    given = {key: n for key, n in trip.supplies.items() if kit_days.get(supplies[key].use, -1) < 0}
    uses = {supplies[key].use for key in given}
    kit = {key: n for key, n in kit_lacking(world).items() if supplies[key].use not in uses}
    world.stock.update(kit | given)
    for who in world.standing if trip.wounds else ():
        _wound(world.vitals[who].now, trip.wounds)
    set_out(world)
    if trip.only_fight:
        _go_straight_to_the_fight(world, trip.ways[0][0].surprise)


def _wound(now: dict[Stat, int], amount: int) -> None:
    """As damage falls, but nobody is knocked out by it."""
    higher = max((Stat.STRENGTH, Stat.DEXTERITY), key=now.__getitem__)
    whole = all(now[stat] for stat in (Stat.STRENGTH, Stat.DEXTERITY))
    first = min(amount, now[Stat.ENDURANCE] - (not whole))
    now[Stat.ENDURANCE] -= first
    now[higher] = max(1, now[higher] - (amount - first))


def _go_straight_to_the_fight(world: Klondike, surprise: str) -> None:
    world.march.place = next(iter(world.routes.values())).ends[1]
    planned, sides = planned_for(world, world.march.place)[0], {side.value: side for side in Side}
    world.begin(Bout())
    meeting = Meeting(planned.creature, planned.count, surprised=False, met=True, staged=True)
    open_route_fight(world, meeting, sides.get(surprise))
