"""Standing orders, which answer routine questions for the player."""

from functools import partial

from zero_year.engine.choices import Deed, Menu, Option
from zero_year.engine.option_table import Row
from zero_year.zone.schema.enums import PushOrder
from zero_year.zone.state.world import Zone


def _orders_menu(world: Zone, *_: object) -> list[Option[Deed]]:
    return [Menu("orders", partial(_order_options, world), order=world.orders.push)]


ORDERS: Row = "orders", _orders_menu


def _order_options(world: Zone) -> list[Option[Deed]]:
    orders = world.orders
    options: list[Option[Deed]] = [
        Option("order_push", partial(setattr, orders, "push", order), order, order=order)
        for order in PushOrder
        if order is not orders.push
    ]
    for switch in ("ask_defend", "ask_after_blow"):
        on = not getattr(orders, switch)
        options.append(Option(f"order_{switch}", partial(setattr, orders, switch, on), on=on))
    return options
