"""Prospectors' backgrounds, and the creatures that they meet."""

from typing import Literal

from attrs import Factory, frozen

from zero_year.engine.bounds import checked, one_cell, span, within
from zero_year.expedition.pictures import Picture, Portrait
from zero_year.klondike.schema.enums import Skill, Stat, Tactic
from zero_year.klondike.schema.things import Weapon


@frozen(kw_only=True)
class Background:
    skills: dict[Skill, int]
    gear: tuple[str, ...] = ()
    picture: Picture | None = None


@frozen(kw_only=True)
class Sheet:
    """A prospector as written down, before they exist in a world."""

    background: str
    stats: dict[Stat, int]
    skills: dict[Skill, int] = Factory(dict)  # none means those of the background
    gear: tuple[str, ...] = ()
    trait: str = ""
    knacks: tuple[str, ...] = ()
    dose: int = within(0, 100_000, default=0)
    start: str = ""  # the one whose party they are in; none is the usual start


@frozen(kw_only=True)
class CreatureKind:
    glyph: str = checked(one_cell)
    picture: Portrait = Factory(Portrait)
    strength: int = within(1, 40)
    dexterity: int = within(1, 40)
    endurance: int = within(1, 40)
    skill: int = within(-3, 8, default=0)  # of its attack
    attack: Weapon = Factory(Weapon)
    armor: int = within(0, 30, default=0)
    tactic: Tactic = Tactic.RUSH
    flees: bool = False  # once its Endurance is gone
    victory: Literal["kill", "rob", "leave"] = "leave"
    where: Literal["routes", "sites", "anywhere"] = "anywhere"  # in a site it is always alone
    count: tuple[int, int] = span(1, 8, default=(1, 1))
    from_depth: int = within(0, 50, default=0)
    to_depth: int = within(0, 99, default=99)
    weight: float = within(0, 1000, default=1)
    keen: int = within(-6, 6, default=0)  # taken from a Stealth check
    toll: int = within(0, 10**5, default=0)  # buys each of them off; they can be talked to
    # These three count only in living sites.
    wary: bool = False  # it keeps out of hazards, opens doors and takes no bait
    proof: tuple[Literal["fire", "acid", "shock", "force", "frost", "gas"], ...] = ()
    trail: Literal["none", "fire", "gas", "water"] = "none"  # what it leaves where it has walked
    bounty: int = within(0, 10**5, default=0)  # money that each is worth
