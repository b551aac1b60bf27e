"""Housekeeping in one step: sell the spare scrap, and buy what the Ark's stores are short of."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.zone.ark import market
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.gear import is_scrap, kind_of, scrap_at_hand
from zero_year.zone.state.kit import slot_of
from zero_year.zone.state.world import Zone
from zero_year.zone.story.wagons import eaten_in_a_day


class Chores(NamedTuple):
    sales: list[market.Offer]
    purchases: dict[Supply, tuple[int, int]]  # the rations, and their price

    @property
    def any(self) -> bool:
        return bool(self.sales or self.purchases)


def plan_chores(world: Zone, water_used: int = 0) -> Chores:
    """The workshop keeps some scrap, and the guns some bullets. Spare arms go only for rations."""
    rules = world.house.arc
    spare = max(0, len(scrap_at_hand(world)) - rules.kept_scrap)
    offers = market.best_offers(world)
    sales = [offer for offer in offers if is_scrap(world, offer.item)][:spare]
    money = market.purse(world) + sum(offer.bullets for offer in sales) - rules.kept_bullets
    arms = (offer for offer in offers if _is_spare_gear(world, offer.item))
    prices = market.ration_prices(world)
    eaten = eaten_in_a_day(world)
    short = {
        supply: eaten[supply] * rules.stocked_days - world.stores[supply] - world.supplies[supply]
        for supply in eaten
        if supply in prices
    }
    if Supply.WATER in short:
        short[Supply.WATER] += water_used
    purchases: dict[Supply, tuple[int, int]] = {}
    while short and short[supply := max(short, key=short.__getitem__)] > 0:
        if prices[supply] > money:
            if (offer := next(arms, None)) is None:
                break
            sales.append(offer)
            money += offer.bullets
            continue
        rations, paid = purchases.get(supply, (0, 0))
        purchases[supply] = rations + market.RATIONS_AT_A_TIME, paid + prices[supply]
        short[supply] -= market.RATIONS_AT_A_TIME
        money -= prices[supply]
    return Chores(sales, purchases)


def _is_spare_gear(world: Zone, item: Entity) -> bool:
    return slot_of(kind_of(world, item)) is not None


def describe_chores(chores: Chores) -> Iterator[Fact]:
    if chores.sales:
        bullets = sum(offer.bullets for offer in chores.sales)
        yield Fact("sells", count=len(chores.sales), bullets=bullets)
    for supply, (amount, bullets) in chores.purchases.items():
        yield Fact("buys", supply=supply, amount=amount, bullets=bullets)


def do_chores(world: Zone, chores: Chores) -> None:
    market.sell(world, chores.sales)
    for supply, (amount, bullets) in chores.purchases.items():
        market.buy_rations(world, supply, bullets, amount)


def chore_options(world: Zone) -> Iterator[Option[Deed]]:
    if world.in_campaign and (chores := plan_chores(world)).any:
        facts = partial(describe_chores, chores)
        yield Option("housekeeping", partial(do_chores, world, chores), forecast=facts, wash=False)
