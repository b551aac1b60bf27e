"""What a driver may read of any game. Each rulebook's view adds its own methods to these."""

from collections.abc import Sequence
from typing import Any, Protocol

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, Name


@frozen
class PartySummary:
    """The party at a glance."""

    away: bool
    alive: int
    health: float  # as a share of all that it could be
    exposure: int  # the most Rot, or the highest dose


@frozen
class TripSummary:
    """How a trip from an expedition file stands."""

    wanted: Name | None  # its goal, until that is met
    prize: Name | None  # its goal, if that is an item
    hunting: bool  # the creature to defeat is in this place
    camp: bool  # the file has the party sleep here
    routs: int


@frozen
class Thing:
    """An item, a mutation or an injury: its name, what it is, and what it does."""

    name: Name
    about: Name
    facts: tuple[Fact, ...]
    holder: Name | None = None


@frozen
class Card:
    """What the party has come upon: a scene, or some creatures."""

    name: Name
    text: Name
    count: int = 0  # of creatures


@frozen
class Merit:
    """A part of the score."""

    what: str
    count: int
    points: int


class Moment(Protocol):
    @property
    def day(self) -> int: ...

    @property
    def second(self) -> int:
        """The second of the day."""

    @property
    def away(self) -> bool:
        """Whether the party is away from home."""


class Member(Protocol):
    @property
    def id(self) -> Entity: ...

    @property
    def name(self) -> Name: ...


class View(Protocol):
    """Copies of what the party knows, and nothing that it does not."""

    def moment(self) -> Moment: ...

    def members(self) -> Sequence[Member]: ...

    def headcount(self) -> int: ...

    def summary(self) -> PartySummary: ...

    def bullets(self) -> int: ...

    def trip_summary(self) -> TripSummary | None: ...

    def outlook(self) -> object | None:
        """Where the campaign stands, or None in a single expedition."""

    def lore(self) -> Sequence[Thing]:
        """The creatures that the party has met, and the items that it has had."""

    def card(self) -> Card | None: ...

    def picture(self, name: Name) -> Any:
        """The character art of the entry with this name, or None."""

    def merits(self) -> Sequence[Merit]:
        """Of a game that has ended."""

    def party_file(self) -> dict[str, Any]: ...
