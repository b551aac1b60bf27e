"""A site's floor plan: its tiles, what stands on them, and what has been seen of them."""

from typing import TypeVar

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import STEPS, At, Direction, steps_between
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.state.components import FloorPlan, Spot
from zero_year.klondike.state.floor.index import SiteIndex
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.world import Klondike

C = TypeVar("C")
TILES = {tile.value: tile for tile in Tile}


def plan_here(world: Klondike) -> FloorPlan:
    return world.plans[world.march.place]


def site_index(world: Klondike) -> SiteIndex:
    """The index of the site here. It is cached until the crew enters another, or a tile changes."""
    plan = plan_here(world)
    if world.site_index is None or world.site_index.plan is not plan:
        world.site_index = index_site(world, plan)
    return world.site_index


def index_site(world: Klondike, plan: FloorPlan) -> SiteIndex:
    site = SiteIndex(plan, world.house.sites.sight)
    for thing in plan.things:
        _note(world, site, thing)
    return site


def _note(world: Klondike, site: SiteIndex, thing: Entity) -> None:
    spot = world.spots[thing]
    if thing in world.signs:
        site.signs[spot.at] = thing
        site.signed |= site.frame.tile(spot.at)
    elif thing in world.beasts:
        site.beasts.append((thing, spot, world.beasts[thing]))
    elif thing in world.metals:
        site.metals.append((spot.at, world.metals[thing]))
    else:
        site.finds.append((thing, spot.at))


def tile_at(plan: FloorPlan, at: At) -> Tile:
    (x, y), rows = at, plan.rows
    return TILES[rows[y][x]] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else Tile.WALL


def set_tile(world: Klondike, at: At, tile: Tile) -> None:
    (x, y), rows = at, plan_here(world).rows
    rows[y] = rows[y][:x] + tile + rows[y][x + 1 :]
    world.site_index = None


def set_tiles(world: Klondike, tiles: Tiles, tile: Tile) -> None:
    for at in list(site_index(world).frame.spots(tiles)):
        set_tile(world, at, tile)


def number_of(plan: FloorPlan, at: At) -> int:
    return at[1] * len(plan.rows[0]) + at[0]


def ahead(at: At, direction: Direction, metres: int = 1) -> At:
    dx, dy = STEPS[direction]
    return at[0] + dx * metres, at[1] + dy * metres


def stretch(plan: FloorPlan, at: At, direction: Direction) -> int:
    """For how many metres the barrier next to a spot goes on in that direction."""
    (dx, dy), (x, y), rows = STEPS[direction], ahead(at, direction), plan.rows
    tile, metres = rows[y][x], 1
    while rows[y + dy * metres][x + dx * metres] == tile:  # at the latest, the outer wall ends it
        metres += 1
    return metres


def is_seen(plan: FloorPlan, at: At) -> bool:
    return bool(plan.seen >> number_of(plan, at) & 1)


def seen_round(plan: FloorPlan, at: At) -> bool:
    """Whether all eight neighbours have been seen. A tile on the plan's border has fewer."""
    width, first = len(plan.rows[0]), number_of(plan, (at[0] - 1, at[1] - 1))
    block = 0b111 | 0b111 << width | 0b111 << 2 * width
    return first < 0 or plan.seen >> first & block == block


def can_see(world: Klondike, at: At, spot: At) -> bool:
    site = site_index(world)
    return site.sight[at] & site.frame.tile(spot) != 0


def spot_of(world: Klondike, thing: Entity) -> At:
    return world.spots[thing].at


def things(world: Klondike, kind: type[C]) -> list[tuple[Entity, At, C]]:
    """Whatever in this site has a component of a type, and where it is."""
    table, spots = world.each(kind), world.spots
    here = plan_here(world).things if table else ()
    return [(thing, spots[thing].at, table[thing]) for thing in filter(table.__contains__, here)]


def sign_at(world: Klondike, at: At) -> Entity | None:
    return site_index(world).signs.get(at)


def lay_down(world: Klondike, thing: Entity, at: At) -> None:
    site = site_index(world)
    world.add(thing, Spot(at))
    site.plan.things.append(thing)
    _note(world, site, thing)


def lift(world: Klondike, thing: Entity) -> None:
    site = site_index(world)
    at = world.spots.pop(thing).at
    site.plan.things.remove(thing)
    if thing in world.signs:
        del site.signs[at]
        site.signed ^= site.frame.tile(at)
    site.beasts = [beast for beast in site.beasts if beast[0] != thing]
    site.finds = [find for find in site.finds if find[0] != thing]


def people_inside(world: Klondike) -> list[Entity]:
    return [who for who in world.members if who in world.spots]


def metal_dice(world: Klondike, at: At, *, found_only: bool = False) -> int:
    """The dice of the hottest metal near a spot. It loses one for each metre past the first."""
    hottest = 0
    for spot, metal in site_index(world).metals:
        if metal.found or not found_only:
            dice = metal.dice - (steps_between(at, spot) or 1) + 1
            hottest = max(hottest, dice)
    return hottest


def steps_in(world: Klondike, one: At, other: At) -> int:
    metres, rules = steps_between(one, other), world.house.sites
    return sum(metres > limit for limit in (1, rules.near_metres, rules.short_metres))
