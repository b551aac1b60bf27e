"""How much water a crew can fill in a campaign, and where."""

from zero_year.engine.entities import Entity
from zero_year.expedition.trade import whim
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.load import spare_kg
from zero_year.klondike.state.stock import change_stock
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.needs import have, make_up, supplies_for

RULE = "klondike.water"


def has_well(world: Klondike, place: Entity) -> bool:
    dug = whim(world.ledger.seed, "well", str(place)) < world.house.trips.well_share
    return dug and world.in_campaign and place != world.home


def room_for_water(world: Klondike) -> int:
    """The litres that could still be filled. At a table there is no limit but the load."""
    if not world.in_campaign:
        return 10**6
    each = world.house.trips.litres_a_head
    return max(
        0, sum(each + total(world, who, "canteen") for who in world.members) - have(world, "water")
    )


def fill(world: Klondike, most: int = 10**6) -> None:
    """The thirsty drink first, and then the flasks are topped up again."""
    for _ in range(2):
        litres = min(most, room_for_water(world), max(0, int(spare_kg(world))))
        change_stock(world, supplies_for(world, "water")[0], litres, RULE)
        make_up(world)
        most -= litres


def dowse(world: Klondike) -> None:
    if litres := sum(total(world, who, "dowsing") for who in world.standing):
        fill(world, litres)
