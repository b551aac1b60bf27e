"""How a game can end."""

from attrs import frozen

from zero_year.engine.bounds import within
from zero_year.expedition.pictures import Poster


@frozen(kw_only=True)
class EndingKind:
    picture: Poster
    points: int = within(0, 10**4, default=0)
