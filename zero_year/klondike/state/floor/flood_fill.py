"""A lazy flood fill over bit sets: it spreads a ring at a time, only as far as it is asked."""

from functools import cache

from zero_year.expedition.compass import At
from zero_year.klondike.state.floor.tile_sets import Frame, Tiles

DETOUR = 12  # steps that are worth taking to stay off one shunned tile


@cache
def _sides(width: int) -> tuple[dict[Tiles, int], Tiles]:
    """A table from each set of a tile's neighbours to the one to step to, and the full set."""
    sides: dict[Tiles, int] = {0: 0}
    for side in (width + 1, width - 1, 1 - width, -1 - width, width, -width, 1, -1):
        sides |= {others | 1 << width + 1 + side: side for others in sides}
    return sides, max(sides)


class FloodFill:
    """The cheapest ways from one tile to all others. Ring n is the tiles that cost n to reach.

    The plan must have a wall round it. A door is entered only from its inner side, which is one
    step `inward` along its row.
    """

    def __init__(
        self,
        frame: Frame,
        start: At,
        floor: Tiles,
        shunned: Tiles = 0,
        doors: Tiles = 0,
        inward: int = 1,
        detour: int = DETOUR,
    ) -> None:
        self._frame, self._shunned, self._doors, self._inward = frame, shunned, doors, inward
        self._detour = detour
        self._rings = [frame.tile(start)]
        self._floor = floor | doors | self._rings[0]
        self._dry = floor & ~self._rings[0]
        self._shut = doors & ~self._rings[0]
        self._due: dict[int, Tiles] = {}  # shunned tiles, by the ring that they will join
        self._settled = self._rings[0]
        self._lengths = {start: 0}

    def _spread(self, wanted: Tiles) -> None:
        """Add rings until one has a wanted tile, or there is nowhere left to go."""
        rings, due, dry, shut = self._rings, self._due, self._dry, self._shut
        width, shunned, ring = self._frame.width, self._shunned, rings[-1]
        handles = shut << 1 if self._inward > 0 else shut >> 1
        while ring or due:
            row = ring | ring << 1 | ring >> 1
            wet = (row | row << width | row >> width) & dry
            dry ^= wet
            if handles and (held := ring & handles):
                opened = held >> 1 if self._inward > 0 else held << 1
                wet, shut = wet | opened, shut ^ opened
            if shunned:
                if late := wet & shunned:
                    due[len(rings) - 1 + self._detour] = late
                wet = wet ^ late | due.pop(len(rings), 0)
            rings.append(ring := wet)
            if ring & wanted:
                break
        self._dry, self._shut = dry, shut
        self._settled = self._floor ^ dry ^ shut ^ sum(due.values())

    @property
    def reached(self) -> Tiles:
        if self._rings[-1] or self._due:
            self._spread(0)
        return self._settled

    def _first_ring_with(self, wanted: Tiles) -> int | None:
        if self._settled & wanted:
            for number, ring in enumerate(self._rings):
                if ring & wanted:
                    return number
        if wanted & self._floor:
            self._spread(wanted)
        return len(self._rings) - 1 if self._rings[-1] & wanted else None

    def reaches(self, at: At) -> bool:
        tile = self._frame.tile(at)
        return self._settled & tile != 0 or self.nearest(tile) is not None

    def nearest(self, wanted: Tiles) -> At | None:
        number = self._first_ring_with(wanted)
        if number is None:
            return None
        at = self._frame.first(self._rings[number] & wanted)
        self._lengths[at] = number
        return at

    def length(self, at: At) -> int:
        """The cost of the way to a tile, which must be one that can be reached."""
        if at not in self._lengths:
            self.nearest(self._frame.tile(at))
        return self._lengths[at]

    def to(self, at: At) -> list[At]:
        """The steps to a tile, traced back from it. Straight ones win, to avoid zigzags."""
        width, rings, shunned, doors = self._frame.width, self._rings, self._shunned, self._doors
        sides, block = _sides(width)
        number, left, steps = at[1] * width + at[0], self.length(at), []
        odd, corner = shunned | doors, width + 1
        while left:
            steps.append((number % width, number // width))
            left -= 1
            if odd and odd >> number & 1:
                if doors >> number & 1:
                    number += self._inward
                    continue
                left -= self._detour - 1
            near = rings[left] << corner >> number  # the neighbours are now its lowest bits
            number += sides[near & block]
        return steps[::-1]
