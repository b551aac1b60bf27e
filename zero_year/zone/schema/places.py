"""Terrain, weather, and the traders at the Ark."""

from typing import Literal

from attrs import Factory, field, frozen
from attrs.validators import ge, le

from zero_year.zone.schema.things import DICE, RANGE
from zero_year.zone.terms import Supply

PROBABILITY = [ge(0), le(1)]


@frozen(kw_only=True)
class Terrain:
    placement: Literal["home", "core", "outskirts", "river", "bridge", "bank", "scar"]
    glyphs: str
    ascii: str
    colour: tuple[int, int, int]
    hard: bool = False
    water: bool = False
    shelter: bool = False  # a fire can be kept going here
    cover: int = field(default=0, validator=DICE)
    sight: int = field(default=2, validator=RANGE)  # the range at which fights open
    scrap: int = field(default=1, validator=DICE)  # at most this many pieces
    artifact: float = field(default=0, validator=PROBABILITY)


@frozen
class Weather:
    weight: float = field(validator=ge(0))
    fog: bool = False
    cold: bool = False


@frozen
class Trader:
    likes: tuple[str, ...]
    level: int = 0
    wares: dict[str, int] = Factory(dict)  # item id: the level from which it is sold
    supplies: dict[Supply, int] = Factory(dict)  # the price of a ration
