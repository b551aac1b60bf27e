"""What things are worth to the Zone's bot. One of the Ark's people is worth 2."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from zero_year.engine.words import Fact
from zero_year.pacing.habits import Habits
from zero_year.pacing.scenes import by_effect
from zero_year.zone.schema.enums import Loot, Supply
from zero_year.zone.view.party_view import ZoneView

EFFECTS = by_effect({
    "harm": -3, "restore": 1, "afflict": -2, "taint": -2, "cleanse": 1, "charge": 0.5, "stock": 0.4,
    "spoil": -0.3, "chart": 0.3, "delay": -0.6, "meet": -5, "gift": 3, "learn": 2, "people": 2,
    "recruit": 5, "store": 0.4, "respite": 2, "lead": 0.5,
    "favour": 1, "hunter": -3, "mutate": 2, "spend": -1, "produce": 3, "outpost": 3, "shake": 4,
})  # fmt: skip
FINDS = {"artifact": 9, "gear": 3, "scrap": 1}
SWINGS: dict[str, Callable[[dict[str, Any]], float]] = {
    "twist": lambda details: -2 if details["bad"] else 2,
    "battle": lambda details: -2 - details["count"],
    "effort": lambda details: -4 if details["later"] >= details["left"] else 0,
    "goes-short": lambda details: -2 * details["people"],
    "scatters": lambda details: -100 if details["sure"] else -10,
    "becomes": lambda details: {"friend": 3, "enemy": -2}.get(details["feeling"], 0),
}
EACH = {
    Loot.WATER: 0.25, Loot.FOOD: 0.25, Loot.MEDICINE: 1.5, Loot.PARTS: 0.4, Loot.RELIC: 9,
    Loot.GEAR: 2.5, Loot.BULLETS: 0.2, Loot.GOAL: 30,
}  # fmt: skip
NEED, RATION_SHORT, LOW_STORES = 12, 1.2, 24


class Style(NamedTuple):
    greed: float  # a factor on loot
    caution: float  # a factor on what may go wrong
    blood: float  # what a fight is worth for its own sake


STYLES = {
    "careful": Style(1, 1, 0),
    "quiet": Style(0.9, 1.6, -4),
    "violent": Style(1, 0.9, 5),
    "greedy": Style(2, 0.7, 0),
}


@lru_cache(maxsize=1024)
def effect_worth(fact: Fact) -> float:
    details: dict[str, Any] = fact.details
    if fact.topic in SWINGS:
        return SWINGS[fact.topic](details)
    each = FINDS[details["what"]] if fact.topic == "effect-find" else EFFECTS.get(fact.topic, 0)
    everyone = "whom" in details and details["whom"].key == "whom-party"
    return float(each * details.get("amount", details.get("hours", 1)) * (3 if everyone else 1))


class Wants:
    """What each kind of loot is worth just now: to the Ark, and to the party on its way."""

    def __init__(self, view: ZoneView, habits: Habits) -> None:
        self.style, pack, stores = STYLES[habits.style], view.pack(), view.stores()
        self.room, self._need = pack.capacity - pack.load, view.need()
        self._each, self._short = dict(EACH), {}
        for loot, supply in ((Loot.WATER, Supply.WATER), (Loot.FOOD, Supply.FOOD)):
            self._short[loot] = max(0, 2 * pack.mouths - pack.supplies[supply])
            self._each[loot] *= 2 if stores.supplies[supply] < LOW_STORES else 1
        if stores.level + view.artifacts_carried() >= stores.road_level:
            self._each[Loot.RELIC] = EACH[Loot.GEAR]

    def is_pressing(self, loot: Loot) -> bool:
        need = self._need
        needed = need is not None and need.loot is loot and need.in_hand < need.amount
        return needed or self._short.get(loot, 0) > 4

    def loss(self, loot: Loot, amount: int) -> float:
        """What it would cost to leave some behind."""
        need = self._need
        needed = need is not None and need.loot is loot and need.in_hand - amount < need.amount
        return self._each[loot] * amount * (0.3 if loot is Loot.GEAR else 1) + NEED * needed

    def of(self, loot: Loot, amount: int, hauled: int = 0) -> float:
        """`hauled` is how much of the same is in the haul already."""
        worth = self._each[loot] * amount * self.style.greed
        worth += RATION_SHORT * min(amount, max(0, self._short.get(loot, 0) - hauled))
        if (need := self._need) and need.loot is loot:
            worth += NEED * min(amount, max(0, need.amount - need.in_hand - hauled)) / need.amount
        return worth
