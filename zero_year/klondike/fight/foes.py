"""Plays a creature's turn: flight first, and then whatever its tactic asks for."""

from zero_year.engine.entities import Entity
from zero_year.expedition.fight import ARMS_LENGTH
from zero_year.klondike.fight import positions
from zero_year.klondike.fight.attack import attack
from zero_year.klondike.fight.chokehold import victim_of
from zero_year.klondike.fight.tactics import Move, Turn, behaviour_of
from zero_year.klondike.schema.enums import Stat
from zero_year.klondike.state.world import Klondike


def beast_acts(world: Klondike, who: Entity) -> None:
    """Spend one part of the turn, or both on an aimed attack."""
    kind, fighter = world.creature_kind(who), world.fighters[who]
    if kind.flees and not world.vitals[who].now[Stat.ENDURANCE]:
        positions.leave(world, who)
        return
    enemies = positions.enemies(world, who)
    gap = positions.gap(world, who, enemies[0])
    turn = Turn(
        world=world,
        who=who,
        in_reach=gap <= kind.attack.reach,
        pressed=gap == ARMS_LENGTH,
        has_acted=fighter.acted,
        has_whole_turn=fighter.parts_left > 1,
        holds_someone=victim_of(world, who) in enemies,
    )
    nearest = [enemy for enemy in enemies if positions.gap(world, who, enemy) == gap]
    for move in behaviour_of(world, who).take_turn(turn):
        if _try(move, turn, nearest):
            return
    fighter.end_turn()


def _try(move: Move, turn: Turn, nearest: list[Entity]) -> bool:
    """Make a move if the rules allow it just now. Returns whether it was made."""
    world, who = turn.world, turn.who
    can_attack = turn.in_reach and not turn.has_acted
    match move:
        case Move.ADVANCE if not turn.pressed:
            return positions.move(world, who, nearest[0])
        case Move.FALL_BACK:
            return positions.move(world, who, nearest[0], away=True)
        case Move.AIM_AND_ATTACK if can_attack and turn.has_whole_turn:
            attack(world, who, world.dice.pick(nearest, "klondike.prey"), aimed=True)
            return True
        case Move.ATTACK if can_attack:
            attack(world, who, world.dice.pick(nearest, "klondike.prey"))
            return True
    return False
