"""The Company's shop: buying, selling and mending."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil

from zero_year.engine.choices import Deed, Option
from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import carried, destroy_item, held_by
from zero_year.expedition.trip_events import Bought, Haggled, Repaired
from zero_year.klondike.body.fatigue import WORKING_DAY
from zero_year.klondike.camp.office import hours_round
from zero_year.klondike.checks.check import Check, best_check, chance_of, roll
from zero_year.klondike.land.routes import chart, uncharted
from zero_year.klondike.schema.enums import Service, Skill
from zero_year.klondike.schema.things import ArtifactKind, SalvageKind
from zero_year.klondike.state.gear import issue, item_name, kind_of, total
from zero_year.klondike.state.goods import held
from zero_year.klondike.state.load import spare_kg
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.faces import share_off
from zero_year.klondike.survival.finds import describe_kind
from zero_year.klondike.survival.needs import a_day, have, supplies_for
from zero_year.klondike.survival.wells import room_for_water

MONEY = named("supply", "chits")


@stored("cashed_in")
class CashedIn(Boon):
    items: tuple[Name, ...]
    money: int


def _discount(world: Klondike) -> float:
    return world.house.camp.barter_discount if world.ledger.discount else 0.0


def _asking(world: Klondike, price: int) -> int:
    return ceil(price * (1 - _discount(world)) * (1 - share_off(world, Service.SHOP)))


def _buy_supply(world: Klondike, key: str, amount: int) -> None:
    price = _asking(world, world.content.supplies[key].price * amount)
    world.ledger.money -= price
    world.stock[key] = world.stock.get(key, 0) + amount
    world.emit(Bought(named("supply", key), amount, price, MONEY))


def days_needed(world: Klondike, *, spare: bool = True) -> int:
    """The dawns that the contracts seem to need."""
    hours = hours_round(world, *(contract.place for contract in held(world)))
    return ceil(hours * HOUR / WORKING_DAY) - 1 + world.house.camp.kit_spare_days * spare


def kit_lacking(world: Klondike) -> dict[str, int]:
    """What is lacking of a sensible kit, as far as the money goes."""
    supplies, days = world.content.supplies, days_needed(world)
    foods, rules = supplies_for(world, "food"), world.house.camp
    food_days, water_days = (
        days if n < 0 else n for n in (rules.kit_food_days, rules.kit_water_days)
    )
    litres = min(water_days * a_day(world, "water") - have(world, "water"), room_for_water(world))
    wanted = {
        supplies_for(world, "water")[0]: litres,
        foods[len(foods) // 2]: food_days * a_day(world, "food") - have(world, "food"),
    }
    tables = world.content.tables
    lives = world.in_campaign or any(place.living for place in world.places.values())
    for key, amount in (tables.kit | (tables.site_kit if lives else {})).items():
        wanted[key] = amount - world.stock.get(key, 0)
    kit, money, grams = {}, world.ledger.money, max(0, int(spare_kg(world) * 1000))
    for key, amount in wanted.items():
        each = max(supplies[key].price, _asking(world, supplies[key].price))
        amount = min(amount, money // max(1, each), grams // max(1, supplies[key].grams))
        if amount > 0:
            kit[key] = amount
            money -= amount * each
            grams -= amount * supplies[key].grams
    return kit


def kit_options(world: Klondike) -> Iterator[Option[Deed]]:
    def buy() -> None:
        for key, amount in kit.items():
            _buy_supply(world, key, amount)

    if kit := kit_lacking(world):
        price = sum(
            _asking(world, world.content.supplies[key].price * amount)
            for key, amount in kit.items()
        )
        facts = [
            Fact("costs", money=price),
            *(Fact("effect-goods", supply=named("supply", k), amount=n) for k, n in kit.items()),
        ]
        yield Option("buy_kit", buy, forecast=facts)


def supply_options(world: Klondike) -> Iterator[Option[Deed]]:
    for key, supply in world.content.supplies.items():
        fits = supply.use != "water" or supply.lot <= room_for_water(world)
        if fits and (price := _asking(world, supply.price * supply.lot)) <= world.ledger.money:
            facts = [
                Fact("kg", kg=supply.grams * supply.lot / 1000),
                Fact("in-pack", count=world.stock.get(key, 0)),
            ]
            if supply.hours:
                facts.append(Fact("drug", protection=supply.protection, hours=supply.hours))
            deed = partial(_buy_supply, world, key, supply.lot)
            yield Option(
                "buy_rations",
                deed,
                key,
                forecast=facts,
                supply=named("supply", key),
                amount=supply.lot,
                price=price,
            )


def gear_options(world: Klondike) -> Iterator[Option[Deed]]:
    ledger, rules = world.ledger, world.house.camp

    def barter(check: Check) -> None:
        ledger.discount = roll(world, check)
        world.emit(Haggled(_discount(world)))

    def buy(key: str, price: int) -> None:
        ledger.money -= price
        issue(world, key)
        world.emit(Bought(named("item", key), 1, price, MONEY))

    def buy_map(price: int) -> None:
        ledger.money -= price
        chart(world, rules.map_routes)

    def mend(item: Entity, price: int) -> None:
        ledger.money -= price
        world.items[item].broken, world.items[item].wear = False, 0
        world.emit(Repaired(item_name(world, item)))

    if ledger.discount is None and (check := best_check(world, Skill.BARTER)):
        facts = [chance_of(world, check), Fact("off", share=rules.barter_discount)]
        yield Option("haggle", partial(barter, check), forecast=facts)
    for item in carried(world):
        if (world.items[item].broken or world.items[item].wear) and (
            price := _asking(world, rules.repair_price)
        ) <= ledger.money:
            cost = [Fact("costs", money=price)]
            yield Option(
                "repair",
                partial(mend, item, price),
                item,
                forecast=cost,
                item=item_name(world, item),
            )
    if uncharted(world) and (price := _asking(world, rules.map_price)) <= ledger.money:
        shows = [Fact("effect-sketch", amount=rules.map_routes)]
        yield Option(
            "buy",
            partial(buy_map, price),
            "map",
            forecast=shows,
            item=named("tile", "chart"),
            price=price,
        )
    for key, kind in world.content.items.items():
        stocked = kind.sold and (world.in_campaign or not kind.own)
        if stocked and (price := _asking(world, kind.price)) <= ledger.money:
            yield Option(
                "buy",
                partial(buy, key, price),
                key,
                forecast=partial(describe_kind, kind),
                item=named("item", key),
                price=price,
            )


def _bid(world: Klondike, item: Entity) -> int:
    kind = kind_of(world, item)
    if not isinstance(kind, ArtifactKind | SalvageKind):
        return int(kind.price * world.house.camp.resale)
    return round(kind.price * (1 + sum(total(world, who, "trade") for who in world.members)))


def sell_options(world: Klondike) -> Iterator[Option[Deed]]:
    def sell(items: list[Entity]) -> None:
        money = sum(_bid(world, item) for item in items)
        world.ledger.money += money
        world.emit(CashedIn(tuple(item_name(world, item) for item in items), money))
        for item in items:
            destroy_item(world, item)

    spare = [item for item in held_by(world, world.party) if _bid(world, item)]
    salvage = [item for item in spare if isinstance(kind_of(world, item), SalvageKind)]
    if len(salvage) > 1:
        brings = [Fact("pays", money=sum(_bid(world, item) for item in salvage))]
        yield Option("sell_salvage", partial(sell, salvage), forecast=brings, count=len(salvage))
    for item in sorted(spare, key=lambda item: -_bid(world, item)):
        facts = [Fact("pays", money=_bid(world, item)), *describe_kind(kind_of(world, item))]
        yield Option(
            "sell", partial(sell, [item]), item, forecast=facts, item=item_name(world, item)
        )
