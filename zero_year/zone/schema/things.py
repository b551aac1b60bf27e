"""Items, and the traits and powers that items, people and creatures share."""

from typing import Literal

from attrs import Factory, field, frozen
from attrs.validators import ge, le

from zero_year.expedition.fight import LONG
from zero_year.zone.schema.effects import Effect
from zero_year.zone.terms import Attribute, Skill

DICE = [ge(0), le(20)]
RANGE = [ge(0), le(LONG)]


@frozen
class Traits:
    """What an origin, an injury or a worn item does for as long as one has it."""

    skills: dict[Skill, int] = Factory(dict)
    armor: int = field(default=0, validator=DICE)
    rot_protection: int = field(default=0, validator=DICE)
    initiative: int = 0
    carry: int = 0
    warm: bool = False


@frozen
class Weapon:
    damage: int = field(default=1, validator=DICE)
    skill: Skill = Skill.FIGHT
    reach: int = field(default=0, validator=RANGE)  # 0 is melee
    ammo: Literal["none", "bullets", "prepared"] = "none"
    harms: Attribute = Attribute.STRENGTH
    on_wound: tuple[Effect, ...] = ()


@frozen
class Power:
    """Something that a mutant or an artifact does on demand."""

    effects: tuple[Effect, ...]
    aim: Literal["none", "foe", "ally"] = "none"
    where: Literal["fight", "camp", "anywhere"] = "anywhere"
    reach: int = field(default=LONG, validator=RANGE)


@frozen(kw_only=True)
class ItemKind:
    slots: int = field(default=1, validator=[ge(0), le(2)])
    bonus: int = field(default=0, validator=DICE)  # gear dice
    skills: tuple[Skill, ...] = ()  # what it is a tool for
    weapon: Weapon | None = None
    worn: Literal["body", "cloak", "trinket"] | None = None
    traits: Traits = Factory(Traits)
    power: Power | None = None
    charges: int = field(default=0, validator=ge(0))  # 0: the power works once a day, for ever
    vehicle: bool = False
    price: int = field(default=0, validator=ge(0))
    found: float = field(default=0, validator=ge(0))  # weight among finds of its sort
    from_distance: int = 0
    found_broken: float = field(default=0, validator=[ge(0), le(1)])


@frozen(kw_only=True)
class ArtifactKind(ItemKind):
    level: int = field(validator=ge(0))
    found: float = field(default=1, validator=ge(0))


@frozen(kw_only=True)
class ScrapKind(ItemKind):
    tags: tuple[str, ...] = ()
    found: float = field(default=1, validator=ge(0))


@frozen
class Recipe:
    """How a Gearhead builds the item with the same id."""

    scrap: int = field(validator=ge(1))
    hours: int = field(validator=ge(1))
    level: int = 0
    modifier: int = 0
