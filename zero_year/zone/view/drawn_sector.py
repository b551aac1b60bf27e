"""A sector's spots and its danger, as the party sees them."""

from zero_year.engine.words import named
from zero_year.expedition.pictures import Picture
from zero_year.zone.land.layout import spots_in_sight
from zero_year.zone.search import noise, spots
from zero_year.zone.state.activities import Threshold
from zero_year.zone.state.search import Access, Layout, Search, Spot
from zero_year.zone.state.world import Zone
from zero_year.zone.story.landmarks import steps_left
from zero_year.zone.survival.haul import describe_haul
from zero_year.zone.travel.spot_search import knows_the_danger
from zero_year.zone.view import values


def drawn_sector_of(world: Zone) -> values.DrawnSector | None:
    layout, search = world.layouts.get(world.trek.sector), world.doing(Search)
    if layout is None or not (search or world.doing(Threshold)):
        return None
    known = search.known if search else knows_the_danger(world)
    search = search or Search(0, 0, 0, known)
    return values.DrawnSector(
        signs=tuple(_sign(world, layout, search, *each) for each in spots_in_sight(world, layout)),
        landmark=_landmark_picture(world) if layout.landmark else None,
        danger=_danger(world, layout) if known and noise.has_danger(world) else None,
        safe=not noise.has_danger(world),
        heard=search.heard,
        turns=search.turns,
        last=search.last,
        haul=describe_haul(world, search.haul),
    )


def _sign(world: Zone, layout: Layout, search: Search, number: int, spot: Spot) -> values.Sign:
    kind, access, heart = world.content.spots[spot.kind], spot.access, spots.is_heart(world, spot)
    if (heart and not spots.is_inside(world, layout)) or (
        spot.failed_with is not None and spots.pool_at(world, spot) is None
    ):
        access = Access.SHUT
    amount = spots.amount_at(world, spot, search.turn + 1)
    name, low = named("spot", spot.kind), kind.lies == "low"
    return values.Sign(number, name, kind.picture, spot.loot, amount, access, heart, low)


def _landmark_picture(world: Zone) -> Picture | None:
    steps = world.content.landmarks[world.landmarks[world.trek.sector].landmark].steps
    return world.content.scenes[steps[0]].picture


def _danger(world: Zone, layout: Layout) -> values.Danger:
    threat = world.threats.get(world.trek.sector)
    kind = world.content.creatures[threat.creature] if threat else None
    glyph = kind.glyph if kind else world.content.hazards[world.terrain.hazard].glyph
    name, count = noise.danger_name(world)
    return values.Danger(name, count, glyph, kind.temper if kind else None, layout.steps)


def search_summary_of(world: Zone) -> values.SearchSummary:
    layout, search = world.layouts.get(world.trek.sector), world.doing(Search)
    threat = world.threats.get(world.trek.sector)
    seen = [spot for _, spot in spots_in_sight(world, layout)] if layout else []
    return values.SearchSummary(
        signs=tuple((s.loot, s.amount) for s in seen if s.loot and s.access is Access.OPEN),
        haul=tuple((find.loot, find.amount) for find in search.haul) if search else (),
        landmark=layout is not None and layout.landmark and steps_left(world) > 0,
        turns_left=search.turns - search.turn if search else 0,
        heard=search.heard if search else 0,
        temper=world.content.creatures[threat.creature].temper if threat and threat.seen else None,
    )
