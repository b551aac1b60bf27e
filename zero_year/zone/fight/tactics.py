"""What a creature does with its turn: one function for each `tactic` that content can name.

A tactic yields the moves that the creature would like, best first. `foes.py` makes the first that
the rules allow, and asks again while any of the turn is left. If none is allowed, the turn ends.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.zone.schema.enums import Tactic
from zero_year.zone.state.world import Zone


class Move(Enum):
    ADVANCE = auto()  # a step toward the target, unless it is at arm's length already
    FALL_BACK = auto()  # a step away from the nearest enemy, if the field has room
    TAKE_COVER = auto()  # if there is cover here, and the creature is not behind it yet
    PREPARE = auto()  # a bow or a sling that is not ready to shoot
    AIM_AND_SHOOT = auto()  # it takes the whole turn
    ATTACK = auto()  # once a turn, with the target in reach and the weapon ready


@frozen(kw_only=True)
class Turn:
    """How things stand when a creature chooses a move."""

    world: Zone
    who: Entity
    target: Entity
    in_reach: bool  # the target is within the reach of its weapon
    pressed: bool  # an enemy is at arm's length
    has_acted: bool  # this turn's action is spent, and only a maneuver is left
    has_spare_maneuver: bool  # a maneuver now would not cost it its attack


def rush(turn: Turn) -> Iterator[Move]:
    """Close in, and attack."""
    if not turn.in_reach:
        yield Move.ADVANCE
    yield Move.PREPARE
    yield Move.ATTACK


def snipe(turn: Turn) -> Iterator[Move]:
    """Spend a spare maneuver on cover first, and on aiming after that."""
    if not turn.in_reach:
        yield Move.ADVANCE
    yield Move.PREPARE
    if turn.has_spare_maneuver:
        yield Move.TAKE_COVER
    yield Move.AIM_AND_SHOOT
    yield Move.ATTACK


def skirmish(turn: Turn) -> Iterator[Move]:
    """Strike, step back, and stay back until the next turn."""
    if turn.in_reach or not turn.has_acted:
        yield from rush(turn)
    if turn.pressed:
        yield Move.FALL_BACK


def rooted(turn: Turn) -> Iterator[Move]:
    """Attack whatever comes within reach."""
    if turn.in_reach:
        yield from rush(turn)


def guard(costs_next_turn: bool) -> bool:
    """Defend against a blow, but never at the cost of the next turn's attack."""
    return not costs_next_turn


@frozen
class Behaviour:
    take_turn: Callable[[Turn], Iterator[Move]]
    defends: Callable[[bool], bool] | None = None  # asked when it is attacked in melee
    can_move: bool = True  # if not, it stays put even to flee, or to get room for a shot


TACTICS = {
    Tactic.RUSH: Behaviour(rush),
    Tactic.SNIPE: Behaviour(snipe),
    Tactic.SKIRMISH: Behaviour(skirmish),
    Tactic.GUARD: Behaviour(rush, defends=guard),
    Tactic.ROOTED: Behaviour(rooted, can_move=False),
}


def behaviour_of(world: Zone, who: Entity) -> Behaviour:
    return TACTICS[world.creature_kind(who).tactic]
