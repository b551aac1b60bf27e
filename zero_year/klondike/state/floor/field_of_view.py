"""Fields of view over one floor plan."""

import numpy as np
from tcod import ffi, lib
from tcod.constants import FOV_SYMMETRIC_SHADOWCAST

from zero_year.expedition.compass import At
from zero_year.expedition.paths import Grid
from zero_year.klondike.state.floor.tile_sets import Tiles


class FieldOfView(dict[At, Tiles]):
    """What can be seen from each spot, worked out when it is first asked for.

    It keeps one libtcod map. `tcod.map.compute_fov` makes a new one for each call, which is three
    quarters of its time.
    """

    def __init__(self, clear: Grid, radius: int) -> None:
        self._radius, self._spare = radius, -clear.size % 8
        self._map = ffi.gc(lib.TCOD_map_new(*clear.shape[::-1]), lib.TCOD_map_delete)
        cells = np.frombuffer(ffi.buffer(self._map.cells, 3 * clear.size), np.bool_)
        cells[::3] = clear.ravel()  # a cell is three flags: clear, walkable and lit
        self._lit_backwards = cells[::-3]

    def __missing__(self, at: At) -> Tiles:
        lib.TCOD_map_compute_fov(self._map, *at, self._radius, True, FOV_SYMMETRIC_SHADOWCAST)
        bits = np.packbits(self._lit_backwards.copy())  # it packs a strided array slowly
        lit = self[at] = int.from_bytes(bits.tobytes()) >> self._spare
        return lit
