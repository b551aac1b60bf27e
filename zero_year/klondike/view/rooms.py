"""A site as a game master would count it: so many rooms, and so many kinds of hazard."""

from functools import lru_cache
from itertools import product

from zero_year.expedition.compass import At
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.state.components import HotMetal, Sign
from zero_year.klondike.state.floor.plan import is_seen, plan_here, things
from zero_year.klondike.state.world import Klondike

PARTING = {Tile.WALL, Tile.GAP, Tile.LEDGE, Tile.DOOR, Tile.SWING_DOOR, Tile.BARS}
HAZARDS = {Tile.GAP, Tile.LEDGE, Tile.WATER, Tile.GAS, Tile.FIRE, Tile.BOARDS}
SMALLEST_ROOM = 4  # squares of 2 by 2, as in a room of 3 by 3


@lru_cache(maxsize=64)
def _rooms(rows: tuple[str, ...]) -> list[list[At]]:
    """Open floor that hangs together. A doorway or a corridor is too narrow to join two rooms."""
    floor = {
        (x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign not in PARTING
    }
    wide = {(x, y) for x, y in floor if floor.issuperset(product((x, x + 1), (y, y + 1)))}
    rooms = []
    while wide:
        room = [wide.pop()]
        for x, y in room:
            beside = wide & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            wide -= beside
            room += beside
        rooms.append(room)
    return [room for room in rooms if len(room) >= SMALLEST_ROOM]


def extent_seen(world: Klondike) -> tuple[int, int]:
    plan = plan_here(world)
    rooms = sum(any(is_seen(plan, at) for at in room) for room in _rooms(tuple(plan.rows)))
    tiles = {
        sign
        for y, row in enumerate(plan.rows)
        for x, sign in enumerate(row)
        if sign in HAZARDS and is_seen(plan, (x, y))
    }
    signs = any(is_seen(plan, at) for _, at, _ in things(world, Sign))
    restless = world.life is not None and any(one.noticed for one in world.life.distortions)
    metal = any(piece.found for _, _, piece in things(world, HotMetal))
    return max(1, rooms), len(tiles) + (signs or restless) + metal
