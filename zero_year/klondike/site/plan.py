"""A site's floor plan: its tiles, what stands on them, and what has been seen of them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar

import numpy as np
import tcod
from numpy.typing import NDArray

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import STEPS, At, Direction, steps_between
from zero_year.klondike.components import FloorPlan, HotMetal, Sign, Spot
from zero_year.klondike.terms import Tile
from zero_year.klondike.world import Klondike

C = TypeVar("C")
Grid = NDArray[np.bool_]  # indexed [y, x]
OPAQUE = (Tile.WALL, Tile.DOOR)


def plan_here(world: Klondike) -> FloorPlan:
    return world.get(world.march.place, FloorPlan)


def tile_at(plan: FloorPlan, at: At) -> Tile:
    x, y = at
    inside = 0 <= y < len(plan.rows) and 0 <= x < len(plan.rows[0])
    return Tile(plan.rows[y][x]) if inside else Tile.WALL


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
    return np.array([[char in tiles for char in row] for row in rows])


def where(plan: FloorPlan, *tiles: Tile) -> Grid:
    return _tiles(tuple(plan.rows), tiles).copy()


def seen(plan: FloorPlan) -> Grid:
    size = len(plan.rows) * len(plan.rows[0])
    packed = np.frombuffer(plan.seen.to_bytes(-(-size // 8), "little"), np.uint8)
    return (
        np.unpackbits(packed, count=size, bitorder="little")
        .astype(bool)
        .reshape(len(plan.rows), -1)
    )


def is_seen(plan: FloorPlan, at: At) -> bool:
    return bool(plan.seen >> number_of(plan, at) & 1)


def in_sight(world: Klondike, at: At) -> Grid:
    clear = ~where(plan_here(world), *OPAQUE)
    return tcod.map.compute_fov(
        clear, at[::-1], world.house.sites.sight, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    )


def remember_sight(plan: FloorPlan, sight: Grid) -> None:
    plan.seen |= int.from_bytes(np.packbits(sight.ravel(), bitorder="little").tobytes(), "little")


def spot_of(world: Klondike, thing: Entity) -> At:
    return world.get(thing, Spot).at


def things(world: Klondike, kind: type[C]) -> Iterator[tuple[Entity, At, C]]:
    """Whatever in this site has a component of a type, and where it is."""
    table, spots = world.each(kind), world.each(Spot)
    for entity in plan_here(world).things.copy():
        if entity in table:
            yield entity, spots[entity].at, table[entity]


def sign_at(world: Klondike, at: At) -> Entity | None:
    return next((entity for entity, spot, _ in things(world, Sign) if spot == at), None)


def lay_down(world: Klondike, thing: Entity, at: At) -> None:
    world.add(thing, Spot(at))
    plan_here(world).things.append(thing)


def lift(world: Klondike, thing: Entity) -> None:
    world.remove(thing, Spot)
    plan_here(world).things.remove(thing)


def people_inside(world: Klondike) -> list[Entity]:
    return [who for who in world.members if world.has(who, Spot)]


def metal_dice(world: Klondike, at: At, *, found_only: bool = False) -> int:
    """The dice of the hottest metal near a spot. It loses one for each metre past the first."""
    pieces = (one for one in things(world, HotMetal) if one[2].found or not found_only)
    return max(
        (metal.dice - max(0, steps_between(at, spot) - 1) for _, spot, metal in pieces), default=0
    )


class Paths:
    """The shortest ways from one spot, over tiles that cost so much to enter. 0 is impassable."""

    def __init__(self, cost: NDArray[np.int32], start: At) -> None:
        self.distance = tcod.path.maxarray(cost.shape, dtype=np.int32)
        self.distance[start[::-1]] = 0
        tcod.path.dijkstra2d(self.distance, cost, 100, 101, out=self.distance)
        self.reached: Grid = self.distance < np.iinfo(np.int32).max

    def reaches(self, at: At) -> bool:
        return bool(self.reached[at[::-1]])

    def length(self, at: At) -> int:
        return int(self.distance[at[::-1]])

    def to(self, at: At) -> list[At]:
        steps = tcod.path.hillclimb2d(self.distance, at[::-1], True, True).tolist()
        return [(x, y) for y, x in reversed(steps[:-1])]
