"""What the wagons eat, and what an answer to a crisis would mean for them."""

from collections.abc import Iterator, Mapping

from zero_year.engine.words import Fact, named
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.enums import Supply
from zero_year.zone.schema.story import Approach
from zero_year.zone.state.activities import Exodus
from zero_year.zone.state.world import Zone


def eaten_in_a_day(world: Zone) -> dict[Supply, int]:
    rules = world.house.campaign
    return {Supply.FOOD: rules.food_a_day, Supply.WATER: rules.water_a_day}


def hungry_days(world: Zone, stores: Mapping[Supply, int], days: int) -> int:
    """On how many of the next `days` the stores would not go round."""
    fed = (stores[supply] // eaten for supply, eaten in eaten_in_a_day(world).items() if eaten)
    return max(0, days - min(fed, default=days))


def takes_an_effort(approach: Approach) -> bool:
    """Works and friends would answer every crisis, so the People can call on only a few."""
    return bool(approach.needs.work or approach.needs.friend)


def _stores_after(world: Zone, effects: tuple[fx.Effect, ...]) -> dict[Supply, int]:
    stores = dict(world.stores)
    for effect in effects:
        if isinstance(effect, fx.Store):
            stores[effect.supply] = max(0, stores[effect.supply] + effect.amount)
    return stores


def _left_tomorrow(world: Zone, exodus: Exodus, effects: tuple[fx.Effect, ...]) -> int:
    """The People who would see the next crisis, or the far side of the gate."""
    people = world.ark.people + sum(e.amount for e in effects if isinstance(e, fx.People))
    days = min(1, len(exodus.stages) - exodus.reached)
    hungry = hungry_days(world, _stores_after(world, effects), days)
    return people - hungry * world.house.campaign.famine_deaths


def foresee_crisis(world: Zone, exodus: Exodus, approach: Approach) -> Iterator[Fact]:
    stage, won = exodus.stages[exodus.reached - 1], approach.price + approach.win
    at_best = at_worst = _left_tomorrow(world, exodus, won)
    if approach.check:
        at_worst = _left_tomorrow(world, exodus, approach.price + approach.lose)
    if takes_an_effort(approach):
        yield Fact("effort", left=exodus.efforts, later=len(exodus.stages) - exodus.reached)
    if fx.Battle() in won and stage.creature:
        foes, lost = named("creature", stage.creature), world.house.arc.lost_battle
        yield Fact("battle", creature=foes, count=stage.foes, people=lost)
        at_worst = min(at_worst, at_best - lost)
    days = len(exodus.stages) - exodus.reached
    before = hungry_days(world, world.stores, days)
    if (more := hungry_days(world, _stores_after(world, won), days) - before) > 0:
        yield Fact("goes-short", people=more * world.house.campaign.famine_deaths)
    if min(at_worst, at_best) < exodus.fewest:
        yield Fact("scatters", sure=at_best < exodus.fewest)
