"""The maneuvers, the same for survivors and for creatures."""

from zero_year.engine.entities import Entity
from zero_year.expedition.components import TURN_PARTS
from zero_year.expedition.fight_events import Maneuvered
from zero_year.expedition.items import move_item
from zero_year.expedition.party import name_of
from zero_year.zone.state.gear import give, item_name
from zero_year.zone.state.positions import battlefield, place, shift_initiative, wield
from zero_year.zone.state.world import Zone


def spend(world: Zone, who: Entity, maneuver: str, rule: str, item: Entity | None = None) -> None:
    world.fighters[who].spend_maneuver()
    name = None if item is None else item_name(world, item)
    world.emit(Maneuvered(name_of(world, who), maneuver, name), rule, "zone.turn")
    stance = world.stances[who]
    stance.maneuvers += 1
    if stance.maneuvers == TURN_PARTS:
        shift_initiative(world, who, world.house.fights.hustle_initiative)


def move(world: Zone, who: Entity, step: int, *, closer: bool) -> None:
    place(world, who, world.fighters[who].lane + step)
    spend(world, who, "advance" if closer else "fall_back", "zone.move")


def stand_up(world: Zone, who: Entity) -> None:
    world.stances[who].down = False
    spend(world, who, "stand_up", "zone.move")


def cover_here(world: Zone, who: Entity) -> int:
    return battlefield(world).cover[world.fighters[who].lane]


def take_cover(world: Zone, who: Entity) -> None:
    world.stances[who].covered = True
    spend(world, who, "take_cover", "zone.take_cover")


def prepare_shot(world: Zone, who: Entity) -> None:
    world.stances[who].prepared = True
    spend(world, who, "prepare_shot", "zone.prepare_shot")


def ready_weapon(world: Zone, who: Entity, weapon: Entity) -> None:
    wield(world, who, weapon)
    spend(world, who, "ready_weapon", "zone.ready_weapon", weapon)


def take_weapon(world: Zone, who: Entity, weapon: Entity) -> None:
    """Take a weapon out of the shared pack. It still has to be readied."""
    if give(world, weapon, who) == world.bodies[who].in_hand:
        wield(world, who, None)
    spend(world, who, "take_item", "zone.take_item", weapon)


def lying_here(world: Zone, who: Entity) -> list[Entity]:
    lane = world.fighters[who].lane
    return [item for item, where in battlefield(world).lying.items() if where == lane]


def pick_up(world: Zone, who: Entity, weapon: Entity) -> None:
    del battlefield(world).lying[weapon]
    if who not in world.survivors:
        move_item(world, weapon, who)
    elif world.items[weapon].holder != who:
        give(world, weapon, who)
    wield(world, who, weapon)
    spend(world, who, "pick_up", "zone.pick_up", weapon)
