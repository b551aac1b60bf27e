"""Terrain, weather, and the traders at the Ark."""

from typing import Literal

from attrs import Factory, frozen

from zero_year.engine.bounds import probability, within
from zero_year.expedition.fight import LONG
from zero_year.expedition.pictures import Picture
from zero_year.zone.schema.enums import Supply
from zero_year.zone.schema.things import MOST_DICE


@frozen(kw_only=True)
class Terrain:
    placement: Literal["home", "core", "outskirts", "river", "bridge", "bank", "scar"]
    glyphs: str
    ascii: str
    colour: tuple[int, int, int]
    picture: Picture | None = None
    hard: bool = False
    water: bool = False
    shelter: bool = False  # a fire can be kept going here
    cover: int = within(0, MOST_DICE, default=0)
    sight: int = within(0, LONG, default=2)  # the range at which fights open
    scrap: int = within(0, MOST_DICE, default=1)  # at most this many pieces
    artifact: float = probability(default=0)
    hazard: str = "collapse"  # the danger of a search where nothing lives


@frozen
class Weather:
    weight: float = within(0, 1000)
    fog: bool = False
    cold: bool = False


@frozen
class Trader:
    likes: tuple[str, ...]
    level: int = 0
    wares: dict[str, int] = Factory(dict)  # item id: the level from which it is sold
    supplies: dict[Supply, int] = Factory(dict)  # the price of a ration
