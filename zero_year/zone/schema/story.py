"""Scenes, landmarks, goals, and the works that the Ark builds as it develops."""

from typing import Literal

from attrs import frozen

from zero_year.engine.bounds import Invalid, checked, within
from zero_year.expedition import scenes
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.effects import Effect
from zero_year.zone.schema.enums import ROLE_SKILLS, Skill, Supply
from zero_year.zone.schema.things import PLAIN, Bonuses


@frozen
class Needs:
    """What opens an approach. One survivor must have all of it."""

    skill: Skill | None = None  # at level 1 or more
    items: tuple[str, ...] = ()  # any one of them
    origin: str = ""
    mutation: str = ""  # used for one point, with its backlash die
    trait: str = ""
    talent: str = ""
    # These two are the Ark's.
    friend: str = ""  # one of its folk
    work: str = ""


ANYONE = Needs()


@frozen(kw_only=True, eq=False)
class Approach(scenes.Approach):
    needs: Needs = ANYONE
    check: Skill | None = None
    modifier: int = within(-10, 10, default=0)
    worst: bool = False  # everyone has to manage it, so the worst at it rolls

    @property
    def always_open(self) -> bool:
        costly = any(isinstance(effect, fx.Stock | fx.Spend) for effect in self.price)
        return self.needs == ANYONE and self.check not in ROLE_SKILLS and not costly


@frozen(kw_only=True)
class Scene(scenes.Scene):
    approaches: dict[str, Approach] = checked(scenes.playable)
    when: Literal["explore", "travel", "camp", "landmark"] = "travel"  # travel: crossing or not
    light: Literal["any", "day", "night"] = "any"
    terrains: tuple[str, ...] = ()  # none means all
    from_distance: int = within(0, 99, default=0)

    def __attrs_post_init__(self) -> None:
        effects = (e for a in self.approaches.values() for e in a.price + a.win + a.lose)
        if self.when in ("travel", "camp") and any(map(_takes_a_search, effects)):
            raise Invalid("problem-needs-search")


def _takes_a_search(effect: Effect) -> bool:
    if isinstance(effect, fx.Stock):
        return effect.amount > 0 and effect.supply not in (Supply.BULLETS, Supply.TAINTED_WATER)
    return isinstance(effect, fx.Find) and effect.what == "artifact"


@frozen(kw_only=True)
class LandmarkKind:
    steps: tuple[str, ...]  # scenes, in order
    terrains: tuple[str, ...] = ()  # where it stands if it can
    reward: tuple[Effect, ...] = ()
    keeper: str = ""
    keepers: int = within(1, 8, default=1)
    ways: tuple[str, ...] = ()  # spots
    last: bool = False  # it stands at the far edge, and wins the campaign


@frozen(kw_only=True, eq=False)
class GoalKind:
    task: Literal["reach", "explore", "kill", "survey", "landmark", "exodus"]
    farther: int = 0  # than the distance that goals have reached
    sectors: int = within(1, 8, default=1)  # of a survey
    days: int = within(0, 1000, default=0)  # to do it in; 0 is no limit
    guarded: bool = False
    spot: str = ""  # where it lies in a search
    found: tuple[Effect, ...] = ()  # on the spot
    reward: tuple[Effect, ...] = ()  # at home
    weight: float = within(0, 1000, default=1)


@frozen(kw_only=True)
class Work:
    """What the Ark can build on reaching a level. The first of a level is the usual one."""

    level: int = within(1, 1000)
    bonuses: Bonuses = PLAIN  # for the party, from then on
    art: tuple[str, ...] = ()
    colour: tuple[int, int, int] = (200, 190, 160)
    effects: tuple[Effect, ...] = ()
