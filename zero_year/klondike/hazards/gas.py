"""Breathing gas, with or without a respirator."""

from zero_year.engine.clock import MINUTE
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.hazards.harm import damage_gear
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.state.gear import respirator, sealed_suit, total
from zero_year.klondike.state.world import Klondike

GAS_DICE, LEAKING_GAS_DICE = 3, 1


@stored("gas_stopped")
class GasStopped(Boon):
    who: Name


def gas_dice(world: Klondike, who: Entity) -> int:
    mask = respirator(world, who)
    if sealed_suit(world, who):
        return 0
    if mask is None:
        return GAS_DICE
    return LEAKING_GAS_DICE if world.items[mask].broken else 0


def filter_left(world: Klondike, who: Entity) -> int:
    """The rounds of gas that someone's respirator will still stop, in a living site."""
    mask = respirator(world, who)
    if mask is None or world.items[mask].broken:
        return 0
    lasts = world.house.living.filter_rounds + total(world, who, "filter")
    return max(1, lasts - world.items[mask].wear)


def _wear_filter(world: Klondike, who: Entity) -> None:
    if (left := filter_left(world, who)) and (mask := respirator(world, who)):
        world.items[mask].wear += 1
        if left == 1:
            damage_gear(world, mask, "klondike.elements")


def inhale(world: Klondike, who: Entity) -> None:
    prospector = world.prospectors[who]
    if world.clock.now >= prospector.gassed_until:
        prospector.gassed_until = world.clock.now + MINUTE
        gas_a_minute(world, who)
    if world.life:
        _wear_filter(world, who)


def gas_a_minute(world: Klondike, who: Entity) -> None:
    if dice := gas_dice(world, who):
        roll_damage(world, who, dice, Cause.GAS, "klondike.gas")
    else:
        world.emit(GasStopped(name_of(world, who)), "klondike.gas")
