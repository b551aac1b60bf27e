"""A trip as a game master writes it down: sectors in a row, leading away from the Ark."""

from functools import partial
from typing import NamedTuple

from attrs import evolve

from zero_year.engine.words import Fact, named
from zero_year.expedition.adventure import Bout, begin_adventure
from zero_year.expedition.components import Side
from zero_year.expedition.files.forms import Form
from zero_year.expedition.files.trips import Land, Place, Trip, read_trip
from zero_year.zone.ark.home import set_out
from zero_year.zone.ark.outfit import pack_kit
from zero_year.zone.fight.opening import open_fight
from zero_year.zone.land.forks import Forks, Planned, aim_for_the_end, lay_way
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.enums import Attribute, Supply
from zero_year.zone.state.activities import Encounter, WeatherTurns
from zero_year.zone.state.components import Sector, Stop, Threat
from zero_year.zone.state.gear import issue
from zero_year.zone.state.sectors import ruin_name
from zero_year.zone.state.world import Zone

MOST_SECTORS, MOST_SPOTS = 40, 6


class Ground(NamedTuple):
    terrain: str
    rot: int
    spots: tuple[str, ...] | None


def read_expedition(content: Content, form: Form) -> Trip[Ground]:
    form.for_rulebook("zone")
    ground, hour = partial(_read_ground, content), content.house.ark.start_hour
    trip = evolve(
        read_trip(form, content, ("sectors", MOST_SECTORS), ground, list(Supply), hour),
        weather=form.one_of("weather", "weather", content.weather, ""),
        vehicle=_vehicle(content, form) if form.flag("vehicle") else "",
    )
    form.done()
    return trip


def _read_ground(content: Content, form: Form, number: int) -> Land[Ground]:
    terrains = [key for key, terrain in content.terrains.items() if terrain.placement != "home"]
    terrain, rot = form.one_of("terrain", "terrain", terrains), form.number("rot", 0, 3, 1)
    spots, tables = _spots(content, form), content.tables
    if spots is not None and form.flag("must_fight"):
        form.refuse("fight-in-a-search", "must_fight")
    form.ignore("klondike-only", "dice", "ground", "site", "plan", "trap")
    name = ruin_name(terrain, number, tables.place_nouns, tables.epithets)
    facts = [Fact("terrain", terrain=named("terrain", terrain)), Fact("desk-rot", level=rot)]
    if terrain and content.terrains[terrain].hard:
        facts.append(Fact("hard-terrain"))
    if spots:
        facts.append(Fact("desk-spots", spots=tuple(named("spot", key) for key in spots)))
    return Land(Ground(terrain, rot, spots), name, tuple(facts), setting=(("terrain", terrain),))


def _spots(content: Content, form: Form) -> tuple[str, ...] | None:
    """The game's own spots come into a trip only where the file asks: by id, or `[]` for any."""
    if not form.has("spots"):
        return None
    ordinary = [key for key, kind in content.spots.items() if kind.weight and not kind.shut]
    spots, _ = form.some_of("spots", "spot", ordinary)
    if len(spots) + sum(bool(content.spots[key].opens) for key in spots) > MOST_SPOTS:
        form.refuse("too-many", "spots", limit=MOST_SPOTS)
    return tuple(dict.fromkeys(spots))


def _vehicle(content: Content, form: Form) -> str:
    if not (key := next((key for key, kind in content.tools.items() if kind.vehicle), "")):
        form.refuse("no-vehicle", "vehicle")
    return key


def _planned(trip: Trip[Ground], place: Place[Ground], x: int, seed: str) -> Planned:
    (terrain, rot, spots), (foes, staging) = place.land.own, trip.staged(place, seed)
    return Planned(
        Sector(x, 0, terrain, rot, place.number, x, seen=True),
        Stop(place.title, place.action == "explore", place.foes.by_chance, place.scene, spots),
        staging,
        Threat(*foes, in_the_way=True) if foes else None,
    )


def lay_out(world: Zone, trip: Trip[Ground], seed: str) -> None:
    terrains = world.content.terrains
    home = next(key for key, terrain in terrains.items() if terrain.placement == "home")
    gate = world.spawn(Sector(0, 0, home, 0, 0, 0))
    ways = [[_planned(trip, place, x, seed) for x, place in enumerate(way, 1)] for way in trip.ways]
    world.last_entity += max(map(len, ways))  # the row's entities must follow one another
    lay_way(world, gate, ways[0])
    if len(ways) > 1:
        world.add(gate, Forks(ways))


def depart(world: Zone, trip: Trip[Ground]) -> None:
    """The trip begins at the gate, with what the file says is in the pack."""
    world.ark.way_back = trip.way_back
    aim_for_the_end(world)
    if trip.weather:
        world.sky.weather = trip.weather
        world.clock.cancel(WeatherTurns())
    if trip.vehicle:
        issue(world, trip.vehicle)
    pack_kit(world)
    # A setting that gives the days of food or water outranks the file, so that it can be swept.
    days = {
        Supply.FOOD: world.house.ark.kit_food_days,
        Supply.WATER: world.house.ark.kit_water_days,
    }
    for key, amount in trip.supplies.items():
        if days.get(Supply(key), -1) < 0:
            world.supplies[Supply(key)] = amount
    for who in world.standing if trip.wounds else ():
        now = world.bodies[who].now
        now[Attribute.STRENGTH] = max(1, now[Attribute.STRENGTH] - trip.wounds)
    begin_adventure(world, trip.adventure())
    set_out(world)
    if trip.only_fight:
        _go_straight_to_the_fight(world, trip.ways[0][0].surprise)


def _go_straight_to_the_fight(world: Zone, surprise: str) -> None:
    world.move_to(world.grid[1, 0])
    threat, sides = world.threats[world.trek.sector], {side.value: side for side in Side}
    world.begin(Bout())
    meeting = Encounter(threat.creature, threat.count, surprised=False, resident=True, met=True)
    open_fight(world, meeting, sides.get(surprise))
