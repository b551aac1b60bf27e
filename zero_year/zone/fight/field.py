"""Who stands where in a fight, and the things that can be done to a fighter."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.fight import LONG, Fighter, Side, range_between
from zero_year.expedition.fight_events import LeftFight
from zero_year.expedition.party import name_of
from zero_year.zone.components import Battlefield, Body, Broken, Dead, Stance
from zero_year.zone.gear import item_name
from zero_year.zone.world import Zone


@stored("initiative_shifted")
class InitiativeShifted(Event):
    who: Name
    amount: int
    initiative: int


@stored("knocked_down")
class KnockedDown(Event):
    who: Name


@stored("disarmed")
class Disarmed(Event):
    who: Name
    item: Name


def battlefield(world: Zone) -> Battlefield:
    return world.get(world.owner(Battlefield), Battlefield)


def present(world: Zone, side: Side) -> list[Entity]:
    """Those of a side who are still on the field, standing or fallen."""
    return [
        who
        for who, fighter in world.each(Fighter).items()
        if fighter.side is side and not fighter.fled and not world.has(who, Dead)
    ]


def up(world: Zone, side: Side) -> list[Entity]:
    return [who for who in present(world, side) if not world.has(who, Broken)]


def enemies(world: Zone, who: Entity) -> list[Entity]:
    """The standing enemies, nearest first."""
    fighter = world.find(who, Fighter)
    if fighter is None:
        return []
    other = Side.FOES if fighter.side is Side.PARTY else Side.PARTY
    return sorted(up(world, other), key=lambda enemy: range_between(world, who, enemy))


def clamp(lane: int) -> int:
    return max(0, min(LONG, lane))


def place(world: Zone, who: Entity, lane: int) -> None:
    world.get(who, Fighter).lane = clamp(lane)
    world.get(who, Stance).covered = False


def shift_initiative(world: Zone, who: Entity, amount: int) -> None:
    fighter = world.get(who, Fighter)
    fighter.initiative += amount
    shifted = InitiativeShifted(name_of(world, who), amount, fighter.initiative)
    world.emit(shifted, "zone.initiative_shift")


def knock_down(world: Zone, who: Entity) -> None:
    stance = world.get(who, Stance)
    if not stance.down:
        stance.down, stance.covered = True, False
        world.emit(KnockedDown(name_of(world, who)))
        shift_initiative(world, who, world.house.fights.knocked_down_initiative)


def disarm(world: Zone, who: Entity) -> None:
    body = world.get(who, Body)
    if body.in_hand is not None:
        world.emit(Disarmed(name_of(world, who), item_name(world, body.in_hand)))
        drop_weapon(world, who)


def drop_weapon(world: Zone, who: Entity) -> None:
    """It keeps its holder while it lies there, so the winners get their own gear back."""
    if (weapon := world.get(who, Body).in_hand) is not None:
        battlefield(world).lying[weapon] = world.get(who, Fighter).lane
        wield(world, who, None)


def wield(world: Zone, who: Entity, item: Entity | None) -> None:
    world.get(who, Body).in_hand = item
    world.get(who, Stance).prepared = False


def leave(world: Zone, who: Entity, *rules: str) -> None:
    world.get(who, Fighter).fled = True
    world.emit(LeftFight(name_of(world, who)), *rules)
