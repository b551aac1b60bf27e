"""The food, water and bullets that a scout's stunts turn up."""

from math import ceil

from zero_year.engine.choices import Action
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.zone.checks.pool import best_pool
from zero_year.zone.checks.skill_check import brings, check
from zero_year.zone.schema.enums import Extra, Skill, Stunt, Supply
from zero_year.zone.state.load import note_found
from zero_year.zone.state.world import Zone

FORAGE = {Stunt.FOOD: Supply.FOOD, Stunt.WATER: Supply.WATER, Stunt.BULLETS: Supply.BULLETS}


@stored("foraged")
class Foraged(Boon):
    supply: Supply
    amount: int


@stored("food_sorted")
class FoodSorted(Boon):
    amount: int


def forage(world: Zone, supply: Supply) -> Action[None]:
    amount = world.dice.d6("zone.forage")
    if supply is Supply.FOOD and world.dice.chance(world.house.finds.tainted_food, "zone.forage"):
        supply = Supply.TAINTED_FOOD
    world.supplies[supply] += amount
    note_found(world, supply, amount)
    world.emit(Foraged(supply, amount), "zone.forage")
    if supply is Supply.TAINTED_FOOD and (pool := best_pool(world, Skill.ZONE_LORE)):
        each = world.house.finds.rations_per_success
        successes = yield from check(
            world,
            pool,
            "zone.forage",
            extra=Extra.RATIONS,
            enough=ceil(amount / each),
            failure=brings("sort"),
        )
        if clean := min(amount, successes * each):
            world.supplies[Supply.TAINTED_FOOD] -= clean
            world.supplies[Supply.FOOD] += clean
            note_found(world, Supply.FOOD, clean)
            world.emit(FoodSorted(clean), "zone.forage")
