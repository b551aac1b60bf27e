"""What the game's own campaigns add: the camp's faces, twists, knacks, traits and starts."""

from typing import Literal

from attrs import Factory, frozen

from zero_year.engine.bounds import checked, within
from zero_year.engine.effects import Effect, few
from zero_year.expedition.pictures import Picture
from zero_year.klondike.schema.enums import Service, Shock
from zero_year.klondike.schema.things import PLAIN, Traits


@frozen(kw_only=True)
class Face:
    """Someone who keeps a building, sets contracts, and remembers how they went."""

    service: Service
    building: str
    picture: Picture | None = None


@frozen(kw_only=True)
class Twist:
    """The small print of a contract."""

    tasks: tuple[Literal["reach", "deliver", "fetch"], ...] = ("reach", "deliver", "fetch")
    pay: float = within(0, 10, default=1)  # times the usual
    hurried: bool = False  # half the pay, unless the crew comes straight back
    fragile: bool = False  # half the pay, if anybody passes out or falls while it is carried
    burden: Traits = PLAIN  # on everybody, while the goods are in the pack
    reward: tuple[Effect, ...] = checked(few, default=())
    scene: str = ""  # it opens in camp, once the contract is fulfilled
    weight: float = within(0, 1000, default=1)


@frozen(kw_only=True)
class Knack:
    traits: Traits


@frozen(kw_only=True)
class TraitKind:
    """A prospector's one mark of character."""

    traits: Traits
    born: bool = False
    comes_of: Shock | None = None
    lasting: bool = False  # nothing rewrites it


@frozen(kw_only=True)
class Start:
    money: int | None = None  # in place of the house's
    gear: tuple[str, ...] = ()
    favours: dict[str, int] = Factory(dict)
    debt: float = within(0, 10, default=1)  # times each payment
