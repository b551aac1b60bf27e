"""The row of sectors of a trip from a file. At a fork, the way that is chosen is laid anew."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.adventure import Staging
from zero_year.zone.state.components import Goal, Sector, Stop, Threat
from zero_year.zone.state.sectors import ruin_name
from zero_year.zone.state.world import Zone


@stored("planned_sector")
class Planned:
    sector: Sector
    stop: Stop
    staging: Staging
    threat: Threat | None


@stored("forks")
class Forks:
    """The ways that are still open, each from the gate. It is a component of the Ark's sector."""

    ways: list[list[Planned]]


def lay_way(world: Zone, after: Entity, way: list[Planned]) -> None:
    for entity in [entity for entity in world.sectors if entity > after]:
        world.despawn(entity)
    for entity, planned in enumerate(way, after + 1):
        for component in (planned.sector, planned.stop, planned.staging, planned.threat):
            if component:
                world.add(entity, component)


def aim_for_the_end(world: Zone) -> None:
    last = next(reversed(world.sectors))
    world.add(
        world.party,
        Goal(last, "planned_search" if world.stops[last].explore else "planned_crossing"),
    )


def branches(world: Zone) -> list[list[list[Planned]]]:
    """The open ways, grouped by the sector that follows this one, if they part here."""
    forks, x = world.find(world.home, Forks), world.here.x
    by_next: dict[int, list[list[Planned]]] = {}
    for way in forks.ways if forks else ():
        if len(way) > x:
            by_next.setdefault(way[x].sector.name, []).append(way)
    return list(by_next.values()) if len(by_next) > 1 else []


def branch_options(world: Zone) -> Iterator[Option[Deed]]:
    tables, x = world.content.tables, world.here.x
    for ways in branches(world):
        sector, title = ways[0][x].sector, ways[0][x].stop.name
        name = ruin_name(sector.terrain, sector.name, tables.place_nouns, tables.epithets)
        facts = [Fact("terrain", terrain=named("terrain", sector.terrain))]
        if world.content.terrains[sector.terrain].hard:
            facts.append(Fact("hard-terrain"))
        facts.append(Fact("new-sectors", count=min(map(len, ways)) - x))
        take = partial(_take, world, ways)
        yield Option(
            "branch", take, sector.name, forecast=facts, place=Name(text=title) if title else name
        )


def _take(world: Zone, ways: list[list[Planned]]) -> None:
    lay_way(world, world.trek.sector, ways[0][world.here.x :])
    world.add(world.home, Forks(ways))
    world.bind()
    aim_for_the_end(world)
