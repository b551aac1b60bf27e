"""The drawn rooms that are mixed into living sites, and the legend of every drawing."""

from typing import Literal

from attrs import frozen

from zero_year.engine.bounds import Invalid, checked, within
from zero_year.expedition.pictures import rows_of
from zero_year.klondike.schema.enums import Tile

SIGN, DISTORTION, METAL, FIND, BEAST, CHART = ":O&$c?"
PRIZE, JUNK, FIRST, SECOND = "*oAB"
WIDTH, HEIGHT = 13, 7
MOUTH = 0, HEIGHT // 2
# A piece may be mirrored, so it has none of the tiles that lead one way.
_LEGEND = {*Tile, SIGN, METAL, FIND, BEAST, PRIZE, JUNK, FIRST, SECOND} - {*"<v+"}


def _room(plan: str) -> None:
    rows = rows_of(plan)
    chars = "".join(rows)
    if len(rows) == HEIGHT and all(len(row) == WIDTH for row in rows):
        rim = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        shut = rim.count(Tile.WALL) == len(rim) - 1 and rows[MOUTH[1]][0] != Tile.WALL
        if shut and chars.count(PRIZE) == 1 and set(chars) <= _LEGEND:
            return
    raise Invalid("problem-set-piece", width=WIDTH, height=HEIGHT)


@frozen(kw_only=True)
class SetPiece:
    plan: str = checked(_room)
    prize: Literal["artifact", "best", "gear"] = "best"
    # The kinds that may stand on `A`, and on `B`. One is drawn for each letter.
    first: tuple[str, ...] = ()
    second: tuple[str, ...] = ()
    sites: tuple[str, ...] = ()  # where it is three times as likely
    weight: float = within(0, 1000, default=1)
    from_depth: int = within(0, 50, default=0)

    def __attrs_post_init__(self) -> None:
        if (FIRST in self.plan and not self.first) or (SECOND in self.plan and not self.second):
            raise Invalid("problem-set-piece", width=WIDTH, height=HEIGHT)
