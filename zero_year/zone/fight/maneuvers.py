"""The maneuvers, the same for survivors and for creatures."""

from zero_year.engine.entities import Entity
from zero_year.expedition.fight import TURN_PARTS, Fighter
from zero_year.expedition.fight_events import Maneuvered
from zero_year.expedition.items import Item, move_item
from zero_year.expedition.party import name_of
from zero_year.zone.components import Body, Stance, Survivor
from zero_year.zone.fight.field import battlefield, place, shift_initiative, wield
from zero_year.zone.gear import give, item_name
from zero_year.zone.world import Zone


def spend(world: Zone, who: Entity, maneuver: str, rule: str, item: Entity | None = None) -> None:
    world.get(who, Fighter).spend_maneuver()
    name = None if item is None else item_name(world, item)
    world.emit(Maneuvered(name_of(world, who), maneuver, name), rule, "zone.turn")
    stance = world.get(who, Stance)
    stance.maneuvers += 1
    if stance.maneuvers == TURN_PARTS:
        shift_initiative(world, who, world.house.fights.hustle_initiative)


def move(world: Zone, who: Entity, step: int, *, closer: bool) -> None:
    place(world, who, world.get(who, Fighter).lane + step)
    spend(world, who, "advance" if closer else "fall_back", "zone.move")


def stand_up(world: Zone, who: Entity) -> None:
    world.get(who, Stance).down = False
    spend(world, who, "stand_up", "zone.move")


def cover_here(world: Zone, who: Entity) -> int:
    return battlefield(world).cover[world.get(who, Fighter).lane]


def take_cover(world: Zone, who: Entity) -> None:
    world.get(who, Stance).covered = True
    spend(world, who, "take_cover", "zone.take_cover")


def prepare_shot(world: Zone, who: Entity) -> None:
    world.get(who, Stance).prepared = True
    spend(world, who, "prepare_shot", "zone.prepare_shot")


def ready_weapon(world: Zone, who: Entity, weapon: Entity) -> None:
    wield(world, who, weapon)
    spend(world, who, "ready_weapon", "zone.ready_weapon", weapon)


def take_weapon(world: Zone, who: Entity, weapon: Entity) -> None:
    """Out of the shared pack. It still has to be readied."""
    if give(world, weapon, who) == world.get(who, Body).in_hand:
        wield(world, who, None)
    spend(world, who, "take_item", "zone.take_item", weapon)


def lying_here(world: Zone, who: Entity) -> list[Entity]:
    lane = world.get(who, Fighter).lane
    return [item for item, where in battlefield(world).lying.items() if where == lane]


def pick_up(world: Zone, who: Entity, weapon: Entity) -> None:
    del battlefield(world).lying[weapon]
    if not world.has(who, Survivor):
        move_item(world, weapon, who)
    elif world.get(weapon, Item).holder != who:
        give(world, weapon, who)
    wield(world, who, weapon)
    spend(world, who, "pick_up", "zone.pick_up", weapon)
