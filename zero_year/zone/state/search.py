"""The spots of a sector, and how a search of them stands."""

from enum import StrEnum

from attrs import Factory

from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.zone.schema.enums import Loot


@stored("find")
class Find:
    """Loot that is not in the pack yet."""

    loot: Loot
    amount: int
    item: str = ""  # the kind of a relic or of gear


class Access(StrEnum):
    OPEN = "open"
    SHUT = "shut"  # until another spot opens it or, for a way in, the party brings something new
    DONE = "done"
    GONE = "gone"


@stored("search_spot")
class Spot:
    kind: str
    loot: Loot | None
    amount: int
    access: Access = Access.OPEN
    worked: int = 0
    failed_with: int | None = None  # for a way in: the dice of the try that failed


@stored("layout")
class Layout:
    """A sector's spots. It is made when the party first comes, and lasts until the search."""

    spots: list[Spot]
    steps: int  # between the danger and the party
    landmark: bool = False  # a landmark's lasts until the landmark is done
    roused_until: int = 0  # the second at which a keeper has settled again


class Exit(StrEnum):
    NONE = "none"
    ONWARD = "onward"
    BACK = "back"
    WALKED_OUT = "walked_out"


@stored("search")
class Search:
    """Working a sector's spots. The time of each turn is a `Walk` on top of this."""

    back: Entity
    turn_work: int
    turns: int
    known: bool  # what the danger is, and how near
    turn: int = 0  # those used
    at: int | None = None  # the spot that is being worked
    last: int | None = None  # and the one that was
    noise: int = 0  # the dice of that spot, until they are rolled
    haul: list[Find] = Factory(list)
    heard: int = 0  # the steps that the danger has taken
    hush: int = 0  # dice off all noise
    snared: bool = False
    getaway: bool = False
    forcing: bool = False  # the next check succeeds with no roll
    scared: bool = False  # the danger has been driven back once
    walked: int = 0  # seconds
    # These two pass from each turn's walk to the next, so that neither is told twice.
    warned_of_rot: bool = False
    slowed: bool = False
    exit: Exit = Exit.NONE
