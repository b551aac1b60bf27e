"""What the crew knows of the routes, and the best way along them."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from heapq import heappop, heappush
from math import ceil, fsum

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.klondike.body.fatigue import WORKING_DAY, work_left
from zero_year.klondike.body.radiation import likely_dose
from zero_year.klondike.checks import odds
from zero_year.klondike.land.guide import guide_check
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.state.activities import Walk
from zero_year.klondike.state.components import Route
from zero_year.klondike.state.world import Klondike

# An hour on this ground is worth so many on clean ground to avoid. Unread ground counts as 2.
DETOUR = {Ground.CLEAN: 1, Ground.RESIDUAL: 1.2, Ground.CONTAMINATED: 3, Ground.HOT: 6}


@stored("routes_charted")
class RoutesCharted(Boon):
    count: int


def routes_from(world: Klondike, place: Entity) -> list[Entity]:
    return [e for e, route in world.routes.items() if place in route.ends and not route.closed]


def other_end(world: Klondike, route: Entity, place: Entity) -> Entity:
    one, other = world.routes[route].ends
    return other if one == place else one


def learn(world: Klondike, entity: Entity, *, read: bool) -> None:
    route = world.routes[entity]
    route.known, route.read = True, route.read or read
    for end in route.ends:
        world.places[end].known = True


def look_around(world: Klondike) -> None:
    """Learn the routes that leave this place. The dosimeter tells the ground of each."""
    world.here.known = world.here.visited = True
    for route in routes_from(world, world.march.place):
        learn(world, route, read=True)


def uncharted(world: Klondike) -> list[Entity]:
    """The routes that a map could show, the nearest to the crew first."""
    places, here = world.places, world.here

    def farness(entity: Entity) -> int:
        ends = (places[end] for end in world.routes[entity].ends)
        return min(abs(end.x - here.x) * 2 + abs(end.y - here.y) for end in ends)

    return sorted((e for e, route in world.routes.items() if not route.read), key=farness)


def chart(world: Klondike, count: int) -> None:
    routes = uncharted(world)[:count]
    for route in routes:
        learn(world, route, read=True)
    world.emit(RoutesCharted(len(routes)), "klondike.map")


def coolest(route: Route) -> float:
    return route.dice * (DETOUR[route.ground] if route.read else 2)


def truly_coolest(route: Route) -> float:
    return route.dice * DETOUR[route.ground]


def quickest(route: Route) -> float:
    return (route.hours or 3.5 * route.dice) + coolest(route) / 100


def find_way(
    world: Klondike,
    start: Entity,
    end: Entity,
    *,
    known: bool = True,
    cost_of: Callable[[Route], float] = coolest,
    without: Container[Entity] = (),
) -> list[Entity] | None:
    """The routes of the best way between two places, or None if there is none.

    With `known` off it may use routes that the crew does not know, as the Company's clerk would.
    """
    exits: defaultdict[Entity, list[tuple[Entity, Entity, float]]] = defaultdict(list)
    for entity, route in world.routes.items():
        if (route.known or not known) and not route.closed and entity not in without:
            one, other = route.ends
            cost = cost_of(route)
            exits[one].append((other, entity, cost))
            exits[other].append((one, entity, cost))
    queue: list[tuple[float, Entity, list[Entity]]] = [(0, start, [])]
    while queue:
        spent, place, way = heappop(queue)
        if place == end:
            return way
        for other, entity, cost in exits.pop(place, ()):
            if other in exits:
                heappush(queue, (spent + cost, other, [*way, entity]))
    return None


def places_along(world: Klondike, start: Entity, way: Iterable[Entity]) -> list[Entity]:
    places = [start]
    for route in way:
        places.append(other_end(world, route, places[-1]))
    return places[1:]


def give_directions(world: Klondike, start: Entity, end: Entity, *, read: bool) -> None:
    """In a campaign the camp knows two ways to a place: the quick one, and the cool one."""
    if read:
        ways = [
            find_way(world, start, end, known=False, cost_of=c) for c in (quickest, truly_coolest)
        ]
    else:
        ways = [find_way(world, start, end) or find_way(world, start, end, known=False)]
    for way in ways:
        for route in way or ():
            learn(world, route, read=read)


def _hours_of_each(world: Klondike, way: Iterable[Entity], *, guided: bool) -> list[float]:
    luck = guide_check(world).chance if guided and world.standing else 0
    return [
        route.hours
        or luck * odds.mean_of(route.dice + 1, 1) + (1 - luck) * odds.mean_of(route.dice)
        for route in map(world.routes.__getitem__, way)
    ]


def likely_hours(world: Klondike, way: Iterable[Entity], *, guided: bool = True) -> float:
    """The mean hours of a way. The Guide's luck counts, unless one must not count on it."""
    return fsum(_hours_of_each(world, way, guided=guided))


def dose_along(world: Klondike, way: list[Entity]) -> float:
    """The mean dose of walking a way, for whoever is worst protected."""
    legs = zip(way, _hours_of_each(world, way, guided=True), strict=True)
    return fsum(likely_dose(world, world.routes[route].ground, hours) for route, hours in legs)


def days_for(world: Klondike, hours: float) -> int:
    """The dawns that would pass in so many more hours of walking."""
    return max(0, ceil((hours * HOUR - work_left(world)) / WORKING_DAY))


def seconds_for(world: Klondike, hours: float) -> int:
    """The time that so many more hours of walking would take, with the nights between."""
    seconds, days = round(hours * HOUR), days_for(world, hours)
    if not days:
        return seconds
    last_day = seconds - work_left(world) - (days - 1) * WORKING_DAY
    return world.clock.until_hour(world.house.camp.start_hour) + (days - 1) * DAY + last_day


def way_home(world: Klondike) -> tuple[list[Entity], float]:
    """The routes home, and their likely hours. From mid-route it goes on or back, as is shorter."""
    walk, start = world.doing(Walk), world.march.place
    ends = [(start, 0.0)]
    if walk:
        ends = [(walk.to, (walk.seconds - walk.done) / HOUR)]
        ends += [] if walk.retreat else [(start, walk.done / HOUR)]
    ways = [(find_way(world, place, world.home) or [], hours) for place, hours in ends]
    return min(((way, hours + likely_hours(world, way)) for way, hours in ways), key=lambda w: w[1])
