"""What the game's own campaigns add to the Zone: spots, dangers, leads, needs and ground."""

from typing import Literal

from attrs import frozen

from zero_year.engine.bounds import Invalid, checked, one_cell, within
from zero_year.engine.effects import few
from zero_year.expedition.pictures import Sprite
from zero_year.zone.schema.effects import Effect, no_story_effects
from zero_year.zone.schema.enums import Loot, Skill, Timing


@frozen(kw_only=True, eq=False)
class SpotKind:
    picture: Sprite | None = None
    terrains: tuple[str, ...] = ()  # none means all
    weight: float = within(0, 1000, default=1)
    loot: Loot | None = None
    amount: int = within(1, 40, default=1)
    noise: int = within(1, 8, default=3)  # dice
    turns: int = within(1, 2, default=1)
    timing: Timing = Timing.STEADY
    lies: Literal["level", "low", "open"] = "level"  # low floods, and open is louder by day
    check: Skill | None = None
    modifier: int = within(-10, 10, default=0)
    anyway: bool = False  # a failed check still brings the loot
    tools: tuple[str, ...] = ()  # any one of them takes off a noise die
    price: tuple[Effect, ...] = checked(few, default=())
    win: tuple[Effect, ...] = checked(few, default=())
    lose: tuple[Effect, ...] = checked(few, default=())
    opens: str = ""  # a shut spot, which comes to the sector with this one
    shut: bool = False

    def __attrs_post_init__(self) -> None:
        if self.weight and self.loot in (None, Loot.GOAL):
            raise Invalid("problem-no-loot")


@frozen(kw_only=True)
class Hazard:
    """The danger of a sector where nothing lives."""

    glyph: str = checked(one_cell)
    caught: tuple[Effect, ...]
    buries: bool = False  # a failed run loses the haul too


@frozen(kw_only=True)
class LeadKind:
    loot: tuple[Loot, ...]
    days: int = within(0, 100, default=0)  # until it goes stale; 0 is never


@frozen(kw_only=True)
class NeedKind:
    loot: Loot
    amount: int = within(1, 40)
    met: tuple[Effect, ...]
    missed: tuple[Effect, ...]


@frozen(kw_only=True)
class GroundKind:
    """Something to use in a fight."""

    terrains: tuple[str, ...]
    effects: tuple[Effect, ...] = checked(no_story_effects)
    hits: Literal["all", "one", "friends"] = "all"  # of those in its lane
    check: Skill | None = None
    modifier: int = within(-10, 10, default=0)
