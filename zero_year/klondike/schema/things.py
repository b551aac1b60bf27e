"""Items and supplies."""

from typing import Literal

from attrs import frozen

from zero_year.engine.bounds import Invalid, checked, within
from zero_year.engine.effects import Effect, few
from zero_year.expedition.fight import LONG
from zero_year.klondike.schema.enums import Element, Skill, Stat


def _once_each(skills: tuple[Skill, ...]) -> None:
    if len(set(skills)) < len(skills):
        raise Invalid("problem-repeats")


@frozen(kw_only=True)
class Traits:
    """What a worn or carried thing does. All of a prospector's traits add up."""

    bonus: dict[Skill, int] = within(-12, 12, factory=dict)
    stat_bonus: dict[Stat, int] = within(-12, 12, factory=dict)  # to every check on it
    edge: tuple[Skill, ...] = checked(_once_each, default=())  # +d6
    hindrance: tuple[Skill, ...] = checked(_once_each, default=())  # −d6
    armor: int = within(0, 40, default=0)
    full_armor: int = within(0, 40, default=0)  # armor that also covers the whole body
    # Taken off elemental damage, or added if below 0.
    wards: dict[Element, int] = within(-40, 40, factory=dict)
    protection: int = within(0, 10**5, default=0)  # mSv
    radiates: int = within(0, 1000, default=0)  # mSv an hour, before protection
    initiative: int = within(-12, 12, default=0)
    rope: int = within(0, 50, default=0)  # metres of a drop that are climbed, not fallen
    healing: int = within(-6, 12, default=0)  # added to a day's rest
    water: int = within(0, 10, default=0)  # more litres a day
    food: int = within(0, 10, default=0)  # more portions a day
    lure: float = within(-0.9, 5, default=0)  # a share added to the crew's chance of a meeting
    senses: int = within(0, 20, default=0)  # metres within which distortions show themselves
    # These count only in living sites.
    hush: int = within(-10, 10, default=0)  # metres less that footsteps carry
    throw: int = within(-4, 6, default=0)  # metres more
    watch: int = within(-20, 20, default=0)  # rounds fewer, to learn a count
    ballast: int = within(-20, 20, default=0)  # load more, for boards and for what pulls
    surge: int = within(-40, 100, default=0)  # rounds more, before it comes
    filter: int = within(0, 200, default=0)  # rounds more, that a respirator lasts
    wrecking: int = within(0, 6, default=0)  # added to a shove; crates break at once, in silence
    appraisal: int = within(0, 1, default=0)  # glints show what they are
    # And these count only in the game's own campaigns.
    canteen: int = within(0, 50, default=0)  # litres more that the party can fill
    dowsing: int = within(0, 20, default=0)  # litres found at each night's camp
    trade: float = within(-0.9, 1, default=0)  # a share added to what finds fetch
    rumours: int = within(0, 3, default=0)  # more heard at each homecoming
    aid: int = within(0, 3, default=0)  # more dice of first aid that they give


PLAIN = Traits()


@frozen(kw_only=True)
class Weapon:
    dice: int = within(1, 12, default=1)
    reach: int = within(0, LONG, default=0)  # a range step; 0 is melee
    ammo: str = ""  # the supply that a shot spends
    element: Element | None = None  # its harm meets armor and suits as a distortion's does
    on_wound: tuple[Effect, ...] = checked(few, default=())


@frozen(kw_only=True)
class ItemKind:
    kg: float = within(0, 500)
    price: int = within(0, 10**6)
    slot: Literal["none", "weapon", "body", "face", "belt"] = "none"
    weapon: Weapon | None = None
    traits: Traits = PLAIN
    respirator: bool = False
    sealed: bool = False  # it has its own air, in gas and under water, until it is torn
    rings: int = within(0, 10, default=0)  # metres more that its bearer's footsteps carry
    burden: Traits = PLAIN  # on everybody, while it is in the pack
    own: bool = False  # it is sold and found only in the game's own campaigns
    sold: bool = False  # in the shop
    found: float = within(0, 1000, default=0)  # weight among finds of its sort
    from_depth: int = within(0, 50, default=0)  # routes from the camp


@frozen(kw_only=True)
class ArtifactKind(ItemKind):
    """On the belt, its traits work, for good and ill. In the pack it only weighs."""

    slot: Literal["belt"] = "belt"
    found: float = within(0, 1000, default=1)


@frozen(kw_only=True)
class SalvageKind(ItemKind):
    found: float = within(0, 1000, default=1)
    best: bool = False  # heavy, and found only behind a site's last barrier


@frozen(kw_only=True)
class Supply:
    use: Literal["food", "water", "drug", "bolt", "ammo", "flare"]
    grams: int = within(0, 100_000)
    price: int = within(0, 10**6)
    lot: int = within(1, 1000, default=1)  # how many are bought at a time
    protection: int = within(0, 10**5, default=0)  # a drug's
    hours: int = within(0, 1000, default=0)
