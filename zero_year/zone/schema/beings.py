"""Survivors' origins, roles, mutations and injuries, and the creatures they meet."""

from typing import Literal

from attrs import Factory, frozen

from zero_year.engine.bounds import Invalid, checked, one_cell, span, within
from zero_year.expedition.pictures import Picture, Portrait
from zero_year.zone.schema.effects import Effect, no_story_effects
from zero_year.zone.schema.enums import (
    Ability,
    Attribute,
    Flees,
    Intent,
    Loot,
    Prey,
    Shock,
    Skill,
    Supply,
    Tactic,
    Temper,
    Trigger,
)
from zero_year.zone.schema.things import MOST_DICE, PLAIN, Bonuses, Power, Trick, Weapon

# The budget of a new survivor.
ATTRIBUTE_POINTS, WORST_ATTRIBUTE, BEST_ATTRIBUTE, BEST_KEY_ATTRIBUTE = 14, 2, 4, 5
SKILL_POINTS, BEST_SKILL = 10, 3
ENHANCING = (Trigger.MELEE_HIT, Trigger.RANGED_HIT, Trigger.FAILED_CHECK)
PLANNED = (Intent.MAUL, Intent.AIM, Intent.DREAD, Intent.GUARD, Intent.HOWL, Intent.SNATCH)
# Food, clean water and artifacts are found only by exploring.
CARRIED, MOST_HELD = (Loot.MEDICINE, Loot.PARTS, Loot.GEAR, Loot.BULLETS), 40


@frozen
class Origin:
    hours_to_shed_rot: int = within(1, 1000)
    mutates: bool = False
    traits: Bonuses = PLAIN


@frozen(eq=False)
class Role:
    attribute: Attribute
    skill: Skill
    abilities: tuple[Ability, ...] = ()  # for anyone who has the skill, in this role or not
    favours: tuple[Skill, ...] = ()
    gear: tuple[str, ...] = ()
    picture: Picture | None = None

    def most(self, attribute: Attribute) -> int:
        return BEST_KEY_ATTRIBUTE if attribute is self.attribute else BEST_ATTRIBUTE


@frozen(eq=False)
class Mutation:
    power: Power
    backfire: tuple[Effect, ...]  # what it means to suffer this effect oneself
    trigger: Trigger | None = None
    skills: tuple[Skill, ...] = ()  # the checks whose failure triggers it
    most_points: int = within(1, 10, default=3)

    @property
    def sort(self) -> str:
        if self.trigger is None:
            return "active"
        return "enhancing" if self.trigger in ENHANCING else "reactive"


@frozen
class Injury:
    rolls: tuple[int, ...]  # on 2d6
    days: int = within(1, 1000)
    lethal_minutes: int = 0  # it kills after d6 times this, unless tended
    traits: Bonuses = PLAIN


@frozen(kw_only=True, eq=False)
class TalentKind:
    role: str = ""  # with none, anyone may learn it
    bonuses: Bonuses = PLAIN
    trick: Trick | None = None


@frozen(kw_only=True, eq=False)
class TraitKind:
    bonuses: Bonuses = PLAIN
    born: bool = False  # a new survivor may have it
    comes_of: Shock | None = None
    lasting: bool = False  # nothing rewrites it


@frozen
class Toll:
    supply: Supply
    each: int = within(1, 1000)


def _has_some(attributes: dict[Attribute, int]) -> None:
    if not any(attributes.values()) or not all(0 <= n <= MOST_DICE for n in attributes.values()):
        raise Invalid("problem-attributes", names=", ".join(Attribute), high=MOST_DICE)


def _all_four(attributes: dict[Attribute, int]) -> dict[Attribute, int]:
    """One that a creature does not have is 0, and cannot be harmed."""
    return {key: attributes.get(key, 0) for key in Attribute}


def _plannable(intents: tuple[Intent, ...]) -> None:
    if not set(intents) <= set(PLANNED):
        raise Invalid("problem-only", names=", ".join(PLANNED))


def _carriable(holds: dict[Loot, int]) -> None:
    if not set(holds) <= set(CARRIED):
        raise Invalid("problem-only", names=", ".join(CARRIED))
    if not all(1 <= amount <= MOST_HELD for amount in holds.values()):
        raise Invalid("problem-range", low="1", high=str(MOST_HELD))


@frozen(kw_only=True)
class CreatureKind:
    glyph: str = checked(one_cell)
    picture: Portrait = Factory(Portrait)
    attributes: dict[Attribute, int] = checked(_has_some, converter=_all_four)
    skills: dict[Skill, int] = within(0, MOST_DICE, factory=dict)
    attack: Weapon = Factory(Weapon)
    carries: str = ""  # a weapon that it uses instead, and can be made to drop
    armor: int = within(0, MOST_DICE, default=0)
    initiative: int = within(-12, 12, default=0)
    tactic: Tactic = Tactic.RUSH
    prey: Prey = Prey.NEAREST
    flees: Flees = Flees.NEVER
    # These two fall on whoever is at arm's length.
    on_fall: tuple[Effect, ...] = checked(no_story_effects, default=())
    each_round: tuple[Effect, ...] = checked(no_story_effects, default=())
    when_struck: tuple[Effect, ...] = checked(no_story_effects, default=())  # on whoever hit it
    victory: Literal["kill", "rob", "leave"] = "leave"
    count: tuple[int, int] = span(1, 8, default=(1, 1))
    from_distance: int = within(0, 99, default=0)
    to_distance: int = within(0, 99, default=99)
    terrains: tuple[str, ...] = ()  # none means all
    weight: float = within(0, 1000, default=1)
    nocturnal: bool = False
    keen: int = within(-10, 10, default=0)  # dice that it takes from a Sneak check
    talks: bool = False
    fearless: bool = False
    toll: Toll | None = None
    bullets: int = within(0, 100, default=0)  # each of them carries up to this many
    # These four are for the game's own campaigns.
    hearing: int = within(-3, 3, default=0)  # noise dice, where it is a search's danger
    temper: Temper = Temper.THIEF
    intents: tuple[Intent, ...] = checked(_plannable, default=())
    holds: dict[Loot, int] = checked(_carriable, factory=lambda: {Loot.PARTS: 2})  # one of them


@frozen(kw_only=True)
class Sheet:
    """A survivor as written down, before they exist in a world."""

    origin: str
    role: str
    attributes: dict[Attribute, int]
    skills: dict[Skill, int]
    mutations: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    trait: str = ""
    talents: tuple[str, ...] = ()
