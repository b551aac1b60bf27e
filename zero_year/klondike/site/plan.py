"""A site's floor plan: its tiles, what stands on them, and what has been seen of them."""

from functools import lru_cache
from typing import TypeVar

import numpy as np
import tcod

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import STEPS, At, Direction, steps_between
from zero_year.expedition.paths import Grid
from zero_year.klondike.components import FloorPlan, HotMetal, Spot
from zero_year.klondike.terms import Tile
from zero_year.klondike.world import Klondike

C = TypeVar("C")
OPAQUE = (Tile.WALL, Tile.DOOR)
TILES = {tile.value: tile for tile in Tile}


def plan_here(world: Klondike) -> FloorPlan:
    return world.plans[world.march.place]


def tile_at(plan: FloorPlan, at: At) -> Tile:
    (x, y), rows = at, plan.rows
    return TILES[rows[y][x]] if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else Tile.WALL


def set_tile(plan: FloorPlan, at: At, tile: Tile) -> None:
    row = plan.rows[at[1]]
    plan.rows[at[1]] = row[: at[0]] + tile + row[at[0] + 1 :]


def number_of(plan: FloorPlan, at: At) -> int:
    return at[1] * len(plan.rows[0]) + at[0]


def ahead(at: At, direction: Direction, metres: int = 1) -> At:
    dx, dy = STEPS[direction]
    return at[0] + dx * metres, at[1] + dy * metres


def stretch(plan: FloorPlan, at: At, direction: Direction) -> int:
    """For how many metres the tile next to a spot goes on in that direction."""
    tile, metres = tile_at(plan, ahead(at, direction)), 1
    while tile is not Tile.WALL and tile_at(plan, ahead(at, direction, metres + 1)) is tile:
        metres += 1
    return metres


@lru_cache(maxsize=64)
def _tiles(rows: tuple[str, ...], tiles: tuple[Tile, ...]) -> Grid:
    chars = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1)
    wanted = np.zeros(256, np.bool_)
    wanted[[ord(tile) for tile in tiles]] = True
    return wanted[chars]


def where(plan: FloorPlan, *tiles: Tile) -> Grid:
    return _tiles(tuple(plan.rows), tiles).copy()


def spots_in(grid: Grid) -> list[At]:
    rows, columns = grid.nonzero()
    return list(zip(columns.tolist(), rows.tolist(), strict=True))


def as_grid(plan: FloorPlan, bits: int) -> Grid:
    """From a set of tiles that is kept as one bit for each."""
    size = len(plan.rows) * len(plan.rows[0])
    packed = np.frombuffer(bits.to_bytes(-(-size // 8), "little"), np.uint8)
    grid = np.unpackbits(packed, count=size, bitorder="little")
    return grid.view(np.bool_).reshape(len(plan.rows), -1)


def seen(plan: FloorPlan) -> Grid:
    return as_grid(plan, plan.seen)


def is_seen(plan: FloorPlan, at: At) -> bool:
    return bool(plan.seen >> number_of(plan, at) & 1)


def seen_round(plan: FloorPlan, at: At) -> bool:
    """Whether all eight neighbours have been seen. A tile on the plan's border has fewer."""
    width, first = len(plan.rows[0]), number_of(plan, (at[0] - 1, at[1] - 1))
    block = 0b111 | 0b111 << width | 0b111 << 2 * width
    return first < 0 or plan.seen >> first & block == block


@lru_cache(maxsize=1024)
def _field_of_view(rows: tuple[str, ...], at: At, radius: int) -> int:
    algorithm = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    sight = tcod.map.compute_fov(~_tiles(rows, OPAQUE), at[::-1], radius, algorithm=algorithm)
    return int.from_bytes(np.packbits(sight, bitorder="little").tobytes(), "little")


def sight_from(world: Klondike, at: At) -> int:
    return _field_of_view(tuple(plan_here(world).rows), at, world.house.sites.sight)


def can_see(world: Klondike, at: At, spot: At) -> bool:
    return bool(sight_from(world, at) >> number_of(plan_here(world), spot) & 1)


def in_sight(world: Klondike, at: At) -> Grid:
    return as_grid(plan_here(world), sight_from(world, at))


def spot_of(world: Klondike, thing: Entity) -> At:
    return world.spots[thing].at


def things(world: Klondike, kind: type[C]) -> list[tuple[Entity, At, C]]:
    """Whatever in this site has a component of a type, and where it is."""
    table, spots = world.each(kind), world.spots
    here = plan_here(world).things if table else ()
    return [(thing, spots[thing].at, table[thing]) for thing in filter(table.__contains__, here)]


def sign_at(world: Klondike, at: At) -> Entity | None:
    signs, spots = world.signs, world.spots
    for thing in plan_here(world).things:
        if thing in signs and spots[thing].at == at:
            return thing
    return None


def lay_down(world: Klondike, thing: Entity, at: At) -> None:
    world.add(thing, Spot(at))
    plan_here(world).things.append(thing)


def lift(world: Klondike, thing: Entity) -> None:
    world.remove(thing, Spot)
    plan_here(world).things.remove(thing)


def people_inside(world: Klondike) -> list[Entity]:
    return [who for who in world.members if who in world.spots]


def metal_dice(world: Klondike, at: At, *, found_only: bool = False) -> int:
    """The dice of the hottest metal near a spot. It loses one for each metre past the first."""
    dice = [
        metal.dice - max(0, steps_between(at, spot) - 1)
        for _, spot, metal in things(world, HotMetal)
        if metal.found or not found_only
    ]
    return max(dice) if dice else 0
