"""Gaining and losing supplies and money."""

from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.klondike.state.world import Klondike


@stored("goods_changed")
class GoodsChanged(Event):
    supply: Name
    amount: int


@stored("money_changed")
class MoneyChanged(Event):
    amount: int
    money: int


def change_money(world: Klondike, amount: int) -> None:
    if amount := max(amount, -world.ledger.money):
        world.ledger.money += amount
        world.emit(MoneyChanged(amount, world.ledger.money))


def change_stock(world: Klondike, supply: str, amount: int, *rules: str) -> None:
    if amount := max(amount, -world.stock.get(supply, 0)):
        world.stock[supply] = world.stock.get(supply, 0) + amount
        world.emit(GoodsChanged(named("supply", supply), amount), *rules)
