"""The parameters of each effect that content can name. `story/effects.py` says what they do."""

from typing import Literal

from attrs import frozen

from zero_year.engine.bounds import within
from zero_year.engine.effects import Effect
from zero_year.klondike.schema.enums import Element


@frozen(kw_only=True)
class OnSomeone(Effect):
    whom: Literal["target", "party", "anyone"] = "target"


@frozen(kw_only=True)
class Hurt(OnSomeone):
    do = "hurt"
    dice: int = within(1, 12, default=1)
    armor: bool = False  # whether armor is subtracted
    element: Element | None = None  # it meets armor and suits as a distortion does


@frozen(kw_only=True)
class Gas(OnSomeone):
    """A minute of breathing gas."""

    do = "gas"


@frozen(kw_only=True)
class Heal(OnSomeone):
    do = "heal"
    dice: int = within(1, 12, default=1)


@frozen(kw_only=True)
class Irradiate(OnSomeone):
    """d6 × `times` mSv, less protection."""

    do = "irradiate"
    times: int = within(1, 5000, default=10)


@frozen(kw_only=True)
class Ignite(OnSomeone):
    do = "ignite"


@frozen(kw_only=True)
class Corrode(OnSomeone):
    """Damages a respirator."""

    do = "corrode"


@frozen(kw_only=True)
class Tear(OnSomeone):
    """Tears a sealed suit."""

    do = "tear"


@frozen(kw_only=True)
class Tumble(OnSomeone):
    """A fall."""

    do = "tumble"
    metres: int = within(1, 100)


@frozen(kw_only=True)
class Distort(OnSomeone):
    """As if entering a distortion."""

    do = "distort"
    distortion: str


@frozen(kw_only=True)
class Smother(OnSomeone):
    """Caught unprepared, with no air for some rounds."""

    do = "smother"
    rounds: int = within(1, 30)


@frozen(kw_only=True)
class Tire(OnSomeone):
    """Fatigue."""

    do = "tire"


@frozen
class Goods(Effect):
    """Supplies gained, or lost if the amount is negative."""

    do = "goods"
    supply: str
    amount: int = within(-1000, 1000)


@frozen
class Money(Effect):
    do = "money"
    amount: int = within(-(10**6), 10**6)


@frozen
class Find(Effect):
    do = "find"
    what: Literal["artifact", "gear", "salvage"]
    amount: int = within(1, 20, default=1)


@frozen
class Gift(Effect):
    do = "gift"
    item: str


@frozen
class Sketch(Effect):
    """A map of some routes that the crew does not know, the nearest first."""

    do = "sketch"
    amount: int = within(1, 100, default=3)


@frozen
class Meet(Effect):
    """An encounter begins."""

    do = "meet"
    creature: str
    count: int = within(1, 8, default=1)
    surprised: bool = False


@frozen
class Defer(Effect):
    """Every payment of the debt falls due some days later, or sooner if the amount is negative."""

    do = "defer"
    amount: int = within(-10, 30)


@frozen(kw_only=True)
class OfACampaign(Effect):
    """These do nothing at a table, and a scene that has one is not drawn there."""


@frozen(kw_only=True)
class Favour(OfACampaign):
    do = "favour"
    face: str
    amount: int = within(-3, 3, default=1)


@frozen(kw_only=True)
class Rival(OfACampaign):
    """The rival crew loses some hours, or gains them if the amount is negative."""

    do = "rival"
    hours: int = within(-48, 48)


@frozen(kw_only=True)
class Rumour(OfACampaign):
    do = "rumour"


@frozen(kw_only=True)
class Mark(OfACampaign):
    """Rewrites the trait of whoever made the attempt."""

    do = "mark"
    trait: str


@frozen(kw_only=True)
class Experience(OfACampaign):
    """For whoever made the attempt."""

    do = "experience"
    amount: int = within(1, 5, default=1)
