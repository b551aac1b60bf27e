"""Emissions: they close routes, move the hot ground, and fill the sites again."""

from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Tale
from zero_year.engine.stored import stored
from zero_year.expedition.items import destroy_item
from zero_year.klondike.body.radiation import irradiate
from zero_year.klondike.land.routes import find_way, give_directions, learn, look_around
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.state.activities import EmissionDue, Walk
from zero_year.klondike.state.components import ComingEmission, FloorPlan, Life
from zero_year.klondike.state.goods import held
from zero_year.klondike.state.world import Klondike

RULE = "klondike.emissions"
AIMED_AT_MOST = 2  # emissions that go for the Lodestar's way home
GROUNDS = tuple(Ground)


@stored("emission_struck")
class EmissionStruck(Alarm):
    caught: bool  # on a route
    closed: int  # of the routes that the crew knows
    heated: int


@stored("lodestar_woke")
class LodestarWoke(Tale):
    hours: int


def coming(world: Klondike) -> ComingEmission | None:
    return world.find(world.party, ComingEmission)


def until_emission(world: Klondike) -> int | None:
    return emission.due - world.clock.now if (emission := coming(world)) else None


def burst_within(world: Klondike, seconds: int) -> int:
    """The most that an emission could give to a party that is on a route for so long."""
    wait = until_emission(world)
    return 6 * world.house.trips.emission_times if wait is not None and wait <= seconds else 0


def has_lodestar(world: Klondike) -> bool:
    hearts = (kind.item for kind in world.content.contracts.values() if kind.task == "heart")
    return world.in_campaign and any(item in world.kits[world.party].by_kind for item in hearts)


def _is_whole(world: Klondike, without: list[Entity]) -> bool:
    """Whether every place could be reached from the camp, without these routes."""
    ends = [route.ends for entity, route in world.routes.items() if entity not in without]
    reached = {world.home}
    while more := {b for one in ends for a, b in (one, one[::-1]) if a in reached} - reached:
        reached |= more
    return len(reached) == len(world.places)


def expect_emission(world: Klondike) -> None:
    """Decide the next one. Known routes close more often, and the Lodestar's way most."""
    rules, dice, chased = world.house.trips, world.dice, has_lodestar(world)
    if chased:
        delay = rules.lodestar_hours * HOUR
    else:
        delay = (
            dice.between(24 * max(1, rules.emission_days - 1), 24 * (rules.emission_days + 1), RULE)
            * HOUR
        )
    before = coming(world)
    aimed = (before.aimed if before else 0) + chased
    hunted = chased and aimed <= AIMED_AT_MOST
    way = (find_way(world, world.march.place, world.home) or [])[2:] if hunted else []
    weights = {
        entity: 1000.0 if entity in way else 3.0 if route.known else 1.0
        for entity, route in world.routes.items()
        if not route.closed
    }
    closes: list[Entity] = []
    while weights and len(closes) < rules.closed_routes:
        del weights[route := dice.weighted(weights, RULE)]
        closes += [route] if _is_whole(world, [*closes, route]) else []
    coolish = [
        e
        for e in weights
        if world.routes[e].ground is not Ground.HOT and not world.routes[e].heated
    ]
    heats = dice.shuffled(coolish, RULE)[: rules.heated_routes]
    world.add(world.party, ComingEmission(world.clock.now + delay, closes, heats, aimed))
    if hunted:  # the Lodestar's needle shows the way round
        for route in (
            find_way(world, world.march.place, world.home, known=False, without=closes) or ()
        ):
            learn(world, route, read=True)
    world.clock.cancel(EmissionDue())
    world.clock.schedule(delay, EmissionDue())


def wake_lodestar(world: Klondike) -> None:
    """Once it is out of the Heart, the emissions come after it."""
    if has_lodestar(world) and not any(entry.topic == "lodestar" for entry in world.chronicle):
        world.remember("lodestar")
        world.emit(LodestarWoke(world.house.trips.lodestar_hours), "klondike.heart")
        expect_emission(world)


def strike(world: Klondike, _: EmissionDue) -> None:
    emission, walk = world.get(world.party, ComingEmission), world.doing(Walk)
    for entity, route in world.routes.items():
        shift = (entity in emission.heats) - route.heated
        route.ground, route.heated = GROUNDS[GROUNDS.index(route.ground) + shift], shift > 0
        # The route underfoot stays open, or there would be no way off it.
        route.closed = entity in emission.closes and not (walk and walk.route == entity)
    known = [
        [e for e in routes if world.routes[e].known] for routes in (emission.closes, emission.heats)
    ]
    world.emit(EmissionStruck(walk is not None, *map(len, known)), RULE)
    if walk:
        irradiate(world, world.members.copy(), 1, world.house.trips.emission_times, RULE)
    world.ledger.emissions += 1
    _refill_sites(world)
    if world.march.away:
        look_around(world)
        for start in (world.march.place, *([walk.to] if walk else [])):
            for end in (world.home, *(contract.place for contract in held(world))):
                give_directions(world, start, end, read=False)
    expect_emission(world)


def _refill_sites(world: Klondike) -> None:
    """Every site but this one is made anew, and what lay in it is gone."""
    for place in [place for place in world.plans if place != world.march.place]:
        for thing in world.plans[place].things:
            if thing in world.items:
                destroy_item(world, thing)
            else:
                world.despawn(thing)
        world.remove(place, FloorPlan)
        world.remove(place, Life)
    world.site_index = None
