"""Items, and the traits and powers that items, people and creatures share."""

from typing import Literal

from attrs import frozen

from zero_year.engine.bounds import checked, probability, within
from zero_year.engine.effects import few
from zero_year.expedition.fight import LONG
from zero_year.zone.schema.effects import Effect, no_story_effects
from zero_year.zone.schema.enums import Attribute, Occasion, Perk, Skill

MOST_DICE = 20


@frozen
class Bonuses:
    """What an origin, a trait, a talent or a worn item does for as long as one has it."""

    skills: dict[Skill, int] = within(-10, 10, factory=dict)
    armor: int = within(0, MOST_DICE, default=0)
    rot_protection: int = within(0, MOST_DICE, default=0)
    initiative: int = within(-12, 12, default=0)
    carry: int = within(-100, 100, default=0)
    warm: bool = False
    perks: tuple[Perk, ...] = ()


PLAIN = Bonuses()


@frozen
class Weapon:
    damage: int = within(0, MOST_DICE, default=1)
    skill: Skill = Skill.FIGHT
    reach: int = within(0, LONG, default=0)  # 0 is melee
    ammo: Literal["none", "bullets", "prepared"] = "none"
    harms: Attribute = Attribute.STRENGTH
    on_wound: tuple[Effect, ...] = checked(no_story_effects, default=())


@frozen
class Power:
    """Something that a mutant or an artifact does on demand."""

    effects: tuple[Effect, ...] = checked(no_story_effects)
    aim: Literal["none", "foe", "ally"] = "none"
    where: Literal["fight", "camp", "anywhere"] = "anywhere"
    reach: int = within(0, LONG, default=LONG)


@frozen(kw_only=True, eq=False)
class Trick:
    """One more answer to some question, which a talent or an artifact gives."""

    occasion: Occasion
    against: Literal["any", "beasts", "talkers", "thieves"] = "any"  # in an encounter
    check: Skill | None = None
    modifier: int = within(-10, 10, default=0)
    price: tuple[Effect, ...] = checked(few, default=())
    win: tuple[Effect, ...] = checked(few, default=())
    lose: tuple[Effect, ...] = checked(few, default=())
    hours: int = within(0, 1000, default=0)  # until it can be done again; 0 is once a trip


@frozen(kw_only=True)
class ItemKind:
    slots: int = within(0, 2, default=1)
    bonus: int = within(0, MOST_DICE, default=0)  # gear dice
    skills: tuple[Skill, ...] = ()  # what it is a tool for
    weapon: Weapon | None = None
    worn: Literal["body", "cloak", "trinket"] | None = None
    traits: Bonuses = PLAIN
    power: Power | None = None
    charges: int = within(0, 1000, default=0)  # 0: the power works once a day, for ever
    vehicle: bool = False
    price: int = within(0, 1000, default=0)
    found: float = within(0, 1000, default=0)  # weight among finds of its sort
    from_distance: int = within(0, 99, default=0)
    found_broken: float = probability(default=0)

    @property
    def for_campaigns(self) -> bool:
        """Whether it changes rules that a table does not have, and so is never found there."""
        return bool(self.traits.perks)


@frozen(kw_only=True)
class WeaponKind(ItemKind):
    weapon: Weapon


@frozen(kw_only=True)
class ArtifactKind(ItemKind):
    level: int = within(0, 100)
    found: float = within(0, 1000, default=1)
    teaches: tuple[Effect, ...] = checked(few, default=())  # the Ark, when it is handed in
    trick: Trick | None = None

    @property
    def for_campaigns(self) -> bool:
        return bool(self.trick or self.traits.perks)


@frozen(kw_only=True)
class ScrapKind(ItemKind):
    tags: tuple[str, ...] = ()
    found: float = within(0, 1000, default=1)


@frozen
class Recipe:
    """How a Gearhead builds the item with the same id."""

    scrap: int = within(1, 1000)
    hours: int = within(1, 1000)
    level: int = 0
    modifier: int = 0
