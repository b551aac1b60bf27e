"""The map as the party knows it: its sectors, the ways across it, and who is on the trail."""

from zero_year.engine.entities import Entity
from zero_year.engine.words import named
from zero_year.expedition.compass import At
from zero_year.expedition.items import held_by
from zero_year.zone.land.hunters import hunter_name
from zero_year.zone.land.leads import describe_lead
from zero_year.zone.land.routes import Route
from zero_year.zone.state.sectors import known_landmark, sector_name, steps_to_take
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.meals import meals_within
from zero_year.zone.travel.ways import ways
from zero_year.zone.view import values


def at(world: Zone, entity: Entity) -> At:
    return world.sectors[entity].x, world.sectors[entity].y


def place_of(world: Zone, x: int, y: int) -> values.Place | None:
    entity = world.grid.get((x, y))
    if entity is None or not (sector := world.sectors[entity]).seen:
        return None
    threat, lead = world.threats.get(entity), world.leads.get(entity)
    return values.Place(
        at=(x, y),
        name=sector_name(world, entity),
        terrain=named("terrain", sector.terrain),
        kind=world.content.terrains[sector.terrain],
        home=entity == world.home,
        walked=sector.walked,
        explored=sector.explored,
        rot=sector.rot if sector.rot_read else None,
        sickening=sector.sickening,
        threat=(named("creature", threat.creature), threat.count)
        if threat and threat.seen
        else None,
        has_items=bool(held_by(world, entity)),
        landmark=_has_steps_left(world, entity),
        outpost=entity in world.outposts,
        lead=(lead.loot, tuple(describe_lead(world, entity))) if lead else None,
    )


def sector_summary_of(world: Zone) -> values.SectorSummary:
    here, entity = world.here, world.trek.sector
    threat, survey = world.threats.get(entity), world.surveys.get(entity)
    return values.SectorSummary(
        (here.x, here.y),
        entity == world.home,
        here.rot if here.rot_read else 0,
        here.sickening,
        threat is not None and threat.seen,
        entity in world.landmarks and _has_steps_left(world, entity),
        survey.spare if survey else 0,
        entity in world.leads,
        entity in world.layouts,
    )


def _has_steps_left(world: Zone, entity: Entity) -> bool:
    placed = known_landmark(world, entity)
    return placed is not None and steps_to_take(world, placed) > 0


def way_of(world: Zone, route: Route) -> values.Way:
    path = tuple(at(world, entity) for entity in route.path)
    return values.Way(path, route.seconds, meals_within(world, route.seconds))


def ways_of(world: Zone) -> dict[tuple[str, tuple[int | str, ...]], values.Way]:
    return {
        (way.verb, at(world, way.lead) if way.lead else ()): way_of(world, way.route)
        for way in ways(world)
    }


def pursuers_of(world: Zone) -> list[values.Pursuer]:
    return [
        values.Pursuer(hunter_name(h), named("creature", h.creature), h.count, at(world, h.sector))
        for h in world.hunters.values()
    ]
