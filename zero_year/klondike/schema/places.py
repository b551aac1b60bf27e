"""Sites and their distortions, traps, scenes and contracts."""

from typing import Literal

from attrs import Factory, field, frozen

from zero_year.engine.bounds import checked, probability, within
from zero_year.engine.effects import Effect
from zero_year.expedition import scenes
from zero_year.expedition.pictures import Picture
from zero_year.klondike.schema import effects as fx
from zero_year.klondike.schema.enums import Barrier, Element, Habit, Skill, Stat


@frozen(kw_only=True)
class DistortionKind:
    element: Element
    dice: int = within(1, 12, default=3)
    effects: tuple[Effect, ...] = ()  # if it does damage; fire sets its victim alight by itself
    gas: bool = False  # it is what fills a passage with gas
    habit: Habit = Habit.STILL
    reach: int = within(1, 10, default=4)  # metres that it strikes, strays, grows or fumes
    period: int = within(2, 60, default=4)  # rounds from one beat to the next
    weight: float = within(0, 1000, default=1)
    from_depth: int = within(0, 50, default=0)

    @property
    def living_habit(self) -> Habit:
        return Habit.FUME if self.gas else self.habit


@frozen(kw_only=True)
class SiteKind:
    layout: Literal["rooms", "caves", "hall", "yard", "tunnels", "stacks"]
    barriers: tuple[Barrier, ...] = field()
    walls: str  # the glyphs that they are drawn with
    colour: tuple[int, int, int]
    picture: Picture | None = None
    height: int = within(13, 20, default=13)
    parts: int = within(2, 3, default=3)
    metres: tuple[int, int] = (3, 6)  # the depth of its gaps and drops
    wet: bool = False  # there is water at the bottom of its gaps
    hot_metal: int = within(0, 6, default=0)  # pieces
    lairs: float = probability(default=0.4)  # the chance of a creature in each inner part
    elements: tuple[Element, ...] = ()  # of its distortions; none means all
    heart: bool = False

    @barriers.validator
    def _some(self, _: object, barriers: tuple[Barrier, ...]) -> None:
        if not barriers:
            raise ValueError("a site needs a barrier")


@frozen(kw_only=True)
class GroundKind:
    """How the open land looks, by how hot it is."""

    picture: Picture
    glyphs: str  # scattered underfoot in a fight


@frozen(kw_only=True)
class TrapKind:
    effects: tuple[Effect, ...]
    from_depth: int = within(0, 50, default=0)


@frozen
class Needs:
    """What opens an approach. One prospector must have all of it."""

    skill: Skill | None = None
    items: tuple[str, ...] = ()  # any one of them
    background: str = ""
    trait: str = ""
    knack: str = ""


@frozen(kw_only=True, eq=False)
class Approach(scenes.Approach):
    needs: Needs = Factory(Needs)
    check: Skill | None = None
    stat: Stat | None = None  # a check on a characteristic alone
    target: int = within(2, 20, default=8)
    worst: bool = False  # everyone has to manage it, so the worst at it rolls

    @property
    def always_open(self) -> bool:
        costly = any(isinstance(effect, fx.Goods | fx.Money) for effect in self.price)
        return self.needs == Needs() and not costly


@frozen(kw_only=True)
class Scene(scenes.Scene):
    approaches: dict[str, Approach] = checked(scenes.playable)
    when: Literal["route", "camp", "home", "rival", "lodestar"] = "route"
    from_depth: int = within(0, 50, default=0)

    @property
    def needs_a_campaign(self) -> bool:
        """Whether it needs what only the game's own campaigns have."""
        effects = (e for way in self.approaches.values() for e in way.price + way.win + way.lose)
        return any(isinstance(effect, fx.OfACampaign) for effect in effects)


@frozen(kw_only=True)
class ContractKind:
    task: Literal["reach", "deliver", "fetch", "heart"]
    item: str = ""  # to deliver, or to fetch from behind the site's last barrier
    pay: int = within(0, 10**6, default=0)
    pay_a_route: int = within(0, 10**6, default=0)
    farther: int = within(-5, 5, default=0)
