"""Where sectors are, what they are called, and which of them the party can see."""

from collections.abc import Iterator
from math import atan2, tau

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.zone.components import Sector
from zero_year.zone.terms import STEPS, Direction
from zero_year.zone.world import Zone


def sector_name(world: Zone, entity: Entity) -> Name:
    sector, tables = world.get(entity, Sector), world.content.tables
    if entity == world.home:
        return named("terrain", sector.terrain)
    # The two counts share no factor, so names repeat only after their product, with a number.
    noun = f"place-{sector.terrain}-{sector.name % tables.place_nouns + 1}"
    epithet = f"epithet-{sector.name % tables.epithets + 1}"
    return Name(noun, epithet=epithet, number=sector.namesakes and sector.namesakes + 1)


def neighbours(world: Zone) -> Iterator[tuple[Direction, Entity]]:
    here = world.here
    for direction, (dx, dy) in STEPS.items():
        if entity := world.grid.get((here.x + dx, here.y + dy)):
            yield direction, entity


def distance(one: Sector, other: Sector) -> int:
    return max(abs(one.x - other.x), abs(one.y - other.y))


def bearing(start: Sector, end: Sector) -> Direction:
    clockwise_from_north = atan2(end.x - start.x, start.y - end.y) / tau
    return list(Direction)[round(clockwise_from_north * 8) % 8]


def reveal(world: Zone, radius: int) -> None:
    here, sectors = world.here, world.each(Sector)
    for x in range(here.x - radius, here.x + radius + 1):
        for y in range(here.y - radius, here.y + radius + 1):
            if entity := world.grid.get((x, y)):
                sectors[entity].seen = True


def sight(world: Zone) -> int:
    return 1 if world.is_night() or world.weather.fog else world.house.travel.sight


def look_around(world: Zone) -> None:
    reveal(world, sight(world))
