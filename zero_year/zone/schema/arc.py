"""What gives a campaign its arc: starts, acts, the Ark's folk, homecomings and crises."""

from typing import Literal

from attrs import Factory, frozen

from zero_year.engine.bounds import Invalid, checked, within
from zero_year.expedition import scenes
from zero_year.expedition.pictures import Picture
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.effects import Effect
from zero_year.zone.schema.enums import Cue, Supply
from zero_year.zone.schema.story import Approach
from zero_year.zone.schema.things import PLAIN, Bonuses


@frozen(kw_only=True)
class Person:
    """One of the Ark's folk."""

    picture: Picture | None = None
    gift: tuple[Effect, ...]  # to a party of friends, as it sets out


@frozen(kw_only=True)
class Reckoning(scenes.Scene):
    """A scene that comes of what the player has done. All of its conditions must hold."""

    approaches: dict[str, Approach] = checked(scenes.playable)
    host: str = ""  # the one of the folk whose scene it is
    feeling: Literal["any", "friend", "enemy"] = "any"  # the host's
    cue: Cue | None = None
    after: tuple[str, ...] = ()  # any one of these was chosen, each as "scene.approach"
    built: str = ""
    unbuilt: str = ""
    from_act: int = within(1, 3, default=1)

    def __attrs_post_init__(self) -> None:
        if not any(map(_needs_no_stores, self.approaches.values())):
            raise Invalid("problem-no-way")


def _needs_no_stores(approach: Approach) -> bool:
    return approach.always_open and not any(isinstance(e, fx.Store) for e in approach.price)


@frozen(kw_only=True)
class Crisis(Reckoning):
    last: bool = False  # it comes at the gate

    @property
    def is_mild(self) -> bool:
        """Whether none of its sure ways costs more than one life."""
        sure = (way for way in self.approaches.values() if way.always_open and not way.check)
        losses = (e for way in sure for e in way.win if isinstance(e, fx.People))
        return all(effect.amount >= -1 for effect in losses)


@frozen(kw_only=True)
class Change:
    """What a start, a rung of the ladder or an act does to the rest of a campaign."""

    bonuses: Bonuses = PLAIN  # for the party
    effects: tuple[Effect, ...] = ()  # at once


@frozen(kw_only=True)
class Act(Change):
    act: int = within(2, 3)
    weather: dict[str, float] = Factory(dict)  # weights, in place of the usual
    road: str = ""  # the terrain that swallows a stretch of the party's road


@frozen(kw_only=True)
class Start(Change):
    survivors: tuple[str, ...]
    stores: dict[Supply, int] = Factory(dict)  # in place of the usual
    gear: tuple[str, ...] = ()
