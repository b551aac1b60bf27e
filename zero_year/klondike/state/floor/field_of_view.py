"""What can be seen from a tile, by tcod's symmetric shadowcasting."""

from tcod.constants import FOV_SYMMETRIC_SHADOWCAST
from tcod.map import compute_fov

from zero_year.expedition.compass import At
from zero_year.expedition.paths import Grid
from zero_year.klondike.state.floor.tile_sets import Tiles, from_grid


class FieldOfView:
    """The fields of view over one floor plan. Each is worked out on first use, and cached."""

    def __init__(self, transparent: Grid, radius: int) -> None:
        self._transparent, self._radius = transparent, radius
        self._cache: dict[At, Tiles] = {}

    def __getitem__(self, at: At) -> Tiles:
        if at not in self._cache:
            x, y = at
            lit = compute_fov(
                self._transparent, (y, x), self._radius, algorithm=FOV_SYMMETRIC_SHADOWCAST
            )
            self._cache[at] = from_grid(lit)
        return self._cache[at]
