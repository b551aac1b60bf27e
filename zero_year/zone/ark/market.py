"""Selling scrap to buyers with tastes, and buying with bullets."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from zero_year.engine.choices import Deed, Menu, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Detail, Fact, Name, named
from zero_year.expedition.items import destroy_item
from zero_year.expedition.trade import whim
from zero_year.expedition.trip_events import Bought
from zero_year.zone import abilities
from zero_year.zone.ark.outfit import pack_bought, transfer
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.gear import at_hand, is_artifact, is_damaged, is_scrap, issue, item_name
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.descriptions import describe_kind

MONEY = named("supply", Supply.BULLETS)
RATIONS_AT_A_TIME = 4


@stored("sold")
class Sold(Boon):
    item: Name
    buyer: Name
    bullets: int


class Offer(NamedTuple):
    item: Entity
    buyer: str
    bullets: int


def _traders(world: Zone) -> list[str]:
    return [key for key, trader in world.content.traders.items() if trader.level <= world.ark.level]


def purse(world: Zone) -> int:
    return world.stores[Supply.BULLETS] + world.supplies[Supply.BULLETS]


def pay(world: Zone, bullets: int) -> None:
    transfer(world, Supply.BULLETS, min(0, world.stores[Supply.BULLETS] - bullets))
    world.stores[Supply.BULLETS] -= bullets


def offer(world: Zone, buyer: str, item: Entity) -> int:
    """What a buyer would give. Scrap that suits no taste of theirs is mostly worth nothing."""
    kind, trader = world.items[item].kind, world.content.traders[buyer]
    price = world.content.items[kind].price
    if not is_scrap(world, item):
        return price // 3 if trader.wares and not is_damaged(world, item) else 0
    fancy = whim(world.ark.seed, buyer, kind)
    liked = any(tag in trader.likes for tag in world.content.scrap[kind].tags)
    return round(price * (0.5 + 1.5 * fancy if liked else max(0, 2 * fancy - 1.2)))


def best_offers(world: Zone) -> list[Offer]:
    """Each thing that somebody wants, with its best buyer. Gear in use is not for sale."""
    offers = []
    for item in at_hand(world):
        if not is_artifact(world, item) and world.items[item].holder not in world.members:
            bids = {buyer: offer(world, buyer, item) for buyer in _traders(world)}
            if any(bids.values()):
                buyer = max(bids, key=bids.__getitem__)
                offers.append(Offer(item, buyer, bids[buyer]))
    return sorted(offers, key=lambda entry: -entry.bullets)


def sell(world: Zone, offers: list[Offer]) -> None:
    for item, buyer, bullets in offers:
        rules = ["zone.scrap"] if is_scrap(world, item) else []
        world.emit(Sold(item_name(world, item), named("trader", buyer), bullets), *rules)
        world.stores[Supply.BULLETS] += bullets
        destroy_item(world, item)


def _bids(world: Zone, item: Entity) -> Iterator[Fact]:
    bids = [(offer(world, buyer, item), buyer) for buyer in _traders(world)]
    for bullets, buyer in sorted(bids, reverse=True):
        yield Fact("bid", buyer=named("trader", buyer), bullets=bullets)


def sell_options(world: Zone) -> list[Option[Deed]]:
    offers = best_offers(world)
    options: list[Option[Deed]] = [
        Option(
            "sell",
            partial(sell, world, [Offer(item, buyer, bullets)]),
            item,
            forecast=partial(_bids, world, item),
            item=item_name(world, item),
        )
        for item, buyer, bullets in offers
    ]
    scrap = [entry for entry in offers if is_scrap(world, entry.item)]
    if len(scrap) > 1:
        facts = [
            Fact("brings", bullets=sum(entry.bullets for entry in scrap)),
            Fact("scrap-builds"),
        ]
        sell_all = partial(sell, world, scrap)
        options.insert(0, Option("sell_all", sell_all, forecast=facts, count=len(scrap)))
    return options


def _buy_item(world: Zone, kind: str, bullets: int) -> None:
    pay(world, bullets)
    issue(world, kind)
    world.emit(Bought(named("item", kind), 1, bullets, MONEY))


def buy_rations(world: Zone, supply: Supply, bullets: int, amount: int = RATIONS_AT_A_TIME) -> None:
    pay(world, bullets)
    world.stores[supply] += amount
    world.emit(Bought(named("supply", supply), amount, bullets, MONEY))


def _buy_for_the_trip(world: Zone, supply: Supply, bullets: int) -> None:
    buy_rations(world, supply, bullets)
    pack_bought(world, supply, RATIONS_AT_A_TIME)


def _ration_options(world: Zone, trader: str, supply: Supply, price: int) -> Iterator[Option[Deed]]:
    """In a campaign the Ark spares little from its stores, so it matters whom they are for."""
    terms: dict[str, Detail] = {"supply": supply, "amount": RATIONS_AT_A_TIME, "price": price}
    if world.in_campaign:
        buy = partial(_buy_for_the_trip, world, supply, price)
        yield Option("buy_for_trip", buy, trader, supply, forecast=[Fact("to-pack")], **terms)
    buy = partial(buy_rations, world, supply, price)
    facts = [Fact("to-stores")] if world.in_campaign else []
    yield Option("buy_rations", buy, trader, supply, forecast=facts, **terms)


def _asking(world: Zone, price: int) -> int:
    return max(1, round(price * (1 - abilities.discount(world))))


def ration_prices(world: Zone) -> dict[Supply, int]:
    """Of one lot of each supply that is on sale."""
    stalls = (world.content.traders[key].supplies for key in _traders(world))
    return {
        supply: _asking(world, each * RATIONS_AT_A_TIME)
        for stall in stalls
        for supply, each in stall.items()
    }


def buy_options(world: Zone) -> list[Option[Deed]]:
    asking = partial(_asking, world)
    options = list(abilities.at_the_market(world))
    for key in _traders(world):
        trader = world.content.traders[key]
        for supply, each in trader.supplies.items():
            if (price := asking(each * RATIONS_AT_A_TIME)) <= purse(world):
                options += _ration_options(world, key, supply, price)
        for ware, level in trader.wares.items():
            kind = world.content.items[ware]
            if level <= world.ark.level and (price := asking(kind.price)) <= purse(world):
                buy = partial(_buy_item, world, ware, price)
                about = partial(describe_kind, kind, kind.bonus)
                name = named("item", ware)
                options.append(
                    Option("buy", buy, key, ware, forecast=about, item=name, price=price)
                )
    return options


def market_menus(world: Zone) -> list[Option[Deed]]:
    return [
        Menu("selling", partial(sell_options, world)),
        Menu("buying", partial(buy_options, world), bullets=purse(world)),
    ]
