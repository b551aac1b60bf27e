"""Where sectors are, what they are called, and which of them the party can see."""

from collections.abc import Iterator
from functools import lru_cache

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import STEPS, At, Direction, heading, steps_between
from zero_year.zone.state.components import Landmark, Sector
from zero_year.zone.state.world import Zone


def sector_name(world: Zone, entity: Entity) -> Name:
    sector, tables = world.sectors[entity], world.content.tables
    if not sector.distance:
        return named("terrain", sector.terrain)
    if entity in world.stops and (text := world.stops[entity].name):
        return Name(text=text)
    if entity in world.landmarks and (placed := known_landmark(world, entity)):
        return named("landmark", placed.landmark)
    return ruin_name(sector.terrain, sector.name, tables.place_nouns, tables.epithets)


@lru_cache(maxsize=4096)
def ruin_name(terrain: str, name: int, nouns: int, epithets: int) -> Name:
    """A sector's name, made from its number as a noun with an epithet. It is cached.

    The two counts share no factor, so a name repeats only after their product, and then gets a
    number.
    """
    noun, epithet, namesakes = name % nouns + 1, name % epithets + 1, name // (nouns * epithets)
    number = namesakes and namesakes + 1
    return Name(f"place-{terrain}-{noun}", epithet=f"epithet-{epithet}", number=number)


def known_landmark(world: Zone, entity: Entity) -> Landmark | None:
    """The landmark in a sector. One on the trail is just another ruin until a clue names it."""
    placed = world.landmarks.get(entity)
    return placed if placed and not placed.hidden and world.sectors[entity].seen else None


def steps_to_take(world: Zone, placed: Landmark) -> int:
    return len(world.content.landmarks[placed.landmark].steps) - placed.step


def neighbours(world: Zone) -> Iterator[tuple[Direction, Entity]]:
    here = world.here
    for direction, (dx, dy) in STEPS.items():
        if entity := world.grid.get((here.x + dx, here.y + dy)):
            yield direction, entity


def distance(one: Sector, other: Sector) -> int:
    return steps_between((one.x, one.y), (other.x, other.y))


def bearing(start: Sector, end: Sector) -> Direction:
    return heading((start.x, start.y), (end.x, end.y))


def ring(world: Zone, centre: Sector, radius: int) -> tuple[Entity, ...]:
    """The sectors at just this distance."""
    return _between(world.grid[0, 0], world.size, (centre.x, centre.y), radius, radius)


@lru_cache(maxsize=4096)
def _between(first: Entity, size: At, centre: At, least: int, most: int) -> tuple[Entity, ...]:
    xs, ys = (
        range(max(0, c - most), min(n, c + most + 1)) for c, n in zip(centre, size, strict=True)
    )
    return tuple(
        first + y * size[0] + x for y in ys for x in xs if steps_between(centre, (x, y)) >= least
    )


def reveal(world: Zone, radius: int) -> None:
    here, sectors = world.here, world.sectors
    if world.seen_from.get(world.trek.sector, -1) >= radius:
        return
    world.seen_from[world.trek.sector] = radius
    for entity in _between(world.grid[0, 0], world.size, (here.x, here.y), 0, radius):
        sectors[entity].seen = True


def sight(world: Zone) -> int:
    return 1 if world.is_murky() else world.house.travel.sight


def look_around(world: Zone) -> None:
    reveal(world, sight(world))
