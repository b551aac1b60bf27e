"""What each perk does: one function for each of the `perks` that content can name.

Talents, artifacts, works, twists and acts all give perks. There is a hook for each value that a
perk can change, and the rule that needs the value passes it through the hook.
"""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.zone.schema.enums import Loot, Perk
from zero_year.zone.state.gear import own_bonuses, shared_bonuses
from zero_year.zone.state.search import Find, Search
from zero_year.zone.state.world import Zone

T = TypeVar("T")
RULE = "zone.talents"
BEST_FIRST = (Loot.RELIC, Loot.GEAR, Loot.MEDICINE, Loot.FOOD, Loot.WATER, Loot.BULLETS, Loot.PARTS)


@stored("perk_applied")
class PerkApplied(Event):
    source: Name
    perk: Perk


def _held(world: Zone, who: Entity | None) -> dict[Perk, Name]:
    """The perks of the party or of one member, each with what gives it. None counts twice."""
    given = [] if who else shared_bonuses(world, world.members)
    for member in [who] if who else world.members:
        given += own_bonuses(world, member)
    return {perk: name for name, bonuses in given for perk in bonuses.perks}


class Hook(Generic[T]):
    """A value that perks can change, and the function with which each of them does it."""

    def __init__(self, changes: dict[Perk, Callable[[Zone, T], T]]) -> None:
        self.changes = changes

    def _steps(self, world: Zone, value: T, who: Entity | None) -> Iterator[tuple[Name, Perk, T]]:
        for perk, source in _held(world, who).items():
            if perk in self.changes and (new := self.changes[perk](world, value)) != value:
                value = new
                yield source, perk, value

    def __call__(self, world: Zone, value: T, who: Entity | None = None) -> T:
        """The value as the perks leave it. Nothing is told, so a forecast can ask."""
        steps = list(self._steps(world, value, who))
        return steps[-1][2] if steps else value

    def apply(self, world: Zone, value: T, who: Entity | None = None) -> T:
        """The same, and each perk that makes a difference is told."""
        for source, perk, changed in self._steps(world, value, who):
            world.emit(PerkApplied(source, perk), RULE)
            value = changed
        return value


def granted(world: Zone, _: bool) -> bool:
    return True


def one_more(world: Zone, number: int) -> int:
    return number + 1


def one_less(world: Zone, number: int) -> int:
    return number - 1


def light_fingers(world: Zone, dice: int) -> int:
    search = world.doing(Search)
    return dice if search and search.turn else dice - 3


def night_work(world: Zone, dice: int) -> int:
    return dice - 2 if world.is_murky() else dice


def tight_fist(world: Zone, kept: list[Find]) -> list[Find]:
    """What the party came for, or else the best of the haul."""
    search, order = world.doing(Search), (Loot.GOAL, *BEST_FIRST)
    return sorted(search.haul, key=lambda find: order.index(find.loot))[:1] if search else kept


def doubled(world: Zone, number: float) -> float:
    return number * 2


def halved(world: Zone, number: float) -> float:
    return number / 2


def safe_camp(world: Zone, chance: float) -> float:
    return 0


def relic_leads(world: Zone, wanted: tuple[Loot, ...]) -> tuple[Loot, ...]:
    return *wanted, Loot.RELIC


def all_at_once(world: Zone, strikers: int) -> int:
    return len(world.members)


NOISE = Hook[int](
    {
        Perk.LIGHT_FINGERS: light_fingers,
        Perk.MUFFLED: one_less,
        Perk.NIGHT_WORK: night_work,
        Perk.LOUD: one_more,
    }
)
DANGER_STEPS = Hook[int]({Perk.DANGER_FAR: one_more, Perk.DANGER_NEAR: one_less})
HEARS_THE_DANGER = Hook[bool]({Perk.EAVESDROP: granted})
OPENS_LOCKS = Hook[bool]({Perk.PICKLOCK: granted})
HAUL_KEPT = Hook[list[Find]]({Perk.TIGHT_FIST: tight_fist})
RELIC_CHANCE = Hook[float]({Perk.MORE_RELICS: doubled})
LEAD_RICHNESS = Hook[float]({Perk.RICH_LEADS: doubled})
LEADS_WANTED = Hook[tuple[Loot, ...]]({Perk.RELIC_LEADS: relic_leads})
SURE_FOOTED = Hook[bool]({Perk.DRY_FOOT: granted})
CAMP_RISK = Hook[float]({Perk.SAFE_CAMP: safe_camp})
GRUDGE_CHANCE = Hook[float]({Perk.GRUDGES: doubled})
FED_BY_A_RATION = Hook[int]({Perk.HALF_MEALS: one_more})
RATION_SHARE = Hook[float]({Perk.FULL_RATIONS: doubled, Perk.SHORT_RATIONS: halved})
SHARE_OF_A_NEED = Hook[float]({Perk.SHORT_WEIGHT: halved})
READS_A_CLUE = Hook[bool]({Perk.CLUE_AT_ONCE: granted})
AMBUSHERS = Hook[int]({Perk.ALL_AT_ONCE: all_at_once})
STRIKES_AGAIN = Hook[bool]({Perk.FOLLOW_THROUGH: granted})
