"""Who stands where in a fight, and the things that can be done to a fighter."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.components import Side
from zero_year.expedition.fight import LONG
from zero_year.expedition.fight_events import LeftFight
from zero_year.expedition.party import name_of
from zero_year.zone.state.components import Battlefield
from zero_year.zone.state.gear import item_name
from zero_year.zone.state.world import Zone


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
    (ground,) = world.each(Battlefield).values()
    return ground


def present(world: Zone, side: Side) -> list[Entity]:
    """Those of a side who are still on the field, standing or fallen."""
    dead, fighters = world.dead, world.fighters.items()
    return [who for who, f in fighters if f.side is side and not f.fled and who not in dead]


def up(world: Zone, side: Side) -> list[Entity]:
    return [who for who in present(world, side) if who not in world.broken]


def enemies(world: Zone, who: Entity) -> list[Entity]:
    """The standing enemies, nearest first."""
    me, gaps, down = world.fighters.get(who), {}, world.broken
    if me is None:
        return []
    for other, fighter in world.fighters.items():
        if fighter.side is not me.side and not fighter.fled and other not in down:
            gaps[other] = abs(fighter.lane - me.lane)
    return sorted(gaps, key=gaps.__getitem__) if len(gaps) > 1 else [*gaps]


def clamp(lane: int) -> int:
    return max(0, min(LONG, lane))


def place(world: Zone, who: Entity, lane: int) -> None:
    world.fighters[who].lane = clamp(lane)
    world.stances[who].covered = False


def shift_initiative(world: Zone, who: Entity, amount: int) -> None:
    fighter = world.fighters[who]
    fighter.initiative += amount
    shifted = InitiativeShifted(name_of(world, who), amount, fighter.initiative)
    world.emit(shifted, "zone.initiative_shift")


def knock_down(world: Zone, who: Entity) -> None:
    stance = world.stances[who]
    if not stance.down:
        stance.down, stance.covered = True, False
        world.emit(KnockedDown(name_of(world, who)))
        shift_initiative(world, who, world.house.fights.knocked_down_initiative)


def disarm(world: Zone, who: Entity) -> None:
    body = world.bodies[who]
    if body.in_hand is not None:
        world.emit(Disarmed(name_of(world, who), item_name(world, body.in_hand)))
        drop_weapon(world, who)


def drop_weapon(world: Zone, who: Entity) -> None:
    """Lay a fighter's weapon on the field. It stays theirs, so winners get their gear back."""
    if (weapon := world.bodies[who].in_hand) is not None:
        battlefield(world).lying[weapon] = world.fighters[who].lane
        wield(world, who, None)


def wield(world: Zone, who: Entity, item: Entity | None) -> None:
    world.bodies[who].in_hand = item
    world.stances[who].prepared = False


def leave(world: Zone, who: Entity, *rules: str) -> None:
    world.fighters[who].fled = True
    world.emit(LeftFight(name_of(world, who)), *rules)
