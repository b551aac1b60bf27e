"""Whether the party can pay the price of an approach or of a trick."""

from collections.abc import Iterable

from zero_year.engine.entities import Entity
from zero_year.zone.schema import effects as fx
from zero_year.zone.state.gear import at_hand, is_medicine, scrap_at_hand
from zero_year.zone.state.world import Zone


def spendable(world: Zone, loot: str) -> list[Entity]:
    if loot == "parts":
        return scrap_at_hand(world)
    return [item for item in at_hand(world) if is_medicine(world, item)]


def _is_lacking(world: Zone, cost: fx.Effect) -> bool:
    match cost:
        case fx.Stock():
            return world.supplies[cost.supply] + cost.amount < 0
        case fx.Spend():
            return len(spendable(world, cost.loot)) < cost.amount
        case fx.Store() if not world.trek.away or world.saga.gate:
            return world.stores[cost.supply] + cost.amount < 0
    return False


def can_pay(world: Zone, price: Iterable[fx.Effect]) -> bool:
    return not any(_is_lacking(world, cost) for cost in price)
