"""What a game starts from."""

from typing import Any, NamedTuple

from attrs import Factory, frozen

from zero_year.engine.chronicle import Entry
from zero_year.engine.words import Name


@frozen
class Carried:
    """What a person keeps of an earlier campaign, and a party file cannot say."""

    name: Name
    marks: tuple[Name, ...]


@frozen
class Setup:
    """What a game starts from. With the choices made, it is enough to replay the game."""

    rulebook: str
    seed: str
    mode: str
    settings: dict[str, str] = Factory(dict)
    party: dict[str, Any] | None = None  # a party file's data, in place of the ready party
    expedition: dict[str, Any] | None = None  # an expedition file's data, in place of a map
    packs: tuple[dict[str, Any], ...] = ()  # the data of each file of the content packs
    create: bool = False  # the player makes the party first
    carried: tuple[Carried, ...] = ()  # one for each of `party`, from an earlier campaign
    past: tuple[Entry, ...] = ()  # the chronicle of the campaign that the party comes from


class Written(NamedTuple):
    """A setup's party and expedition files, as its rulebook has read them. Games share them."""

    party: Any = None
    trip: Any = None
