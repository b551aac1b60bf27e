"""Rumours at the gate: those that are overheard on coming home, and those that are paid for."""

from collections.abc import Iterator

from zero_year.engine.choices import Deed, Option
from zero_year.engine.words import Fact
from zero_year.klondike.schema.enums import Service
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.faces import asking
from zero_year.klondike.story.rumours import MOST_RUMOURS, can_hear, hear_rumour, rumours


def overhear(world: Klondike) -> None:
    for _ in range(1 + sum(total(world, who, "rumours") for who in world.members)):
        hear_rumour(world)


def rumour_options(world: Klondike) -> Iterator[Option[Deed]]:
    price = asking(world, Service.RUMOURS, world.house.trips.rumour_price)

    def buy() -> None:
        world.ledger.money -= price
        hear_rumour(world)

    if len(rumours(world)) < MOST_RUMOURS and price <= world.ledger.money and can_hear(world):
        yield Option("buy_rumour", buy, forecast=[Fact("costs", money=price)])
