"""What a creature does with its turn: one function for each `tactic` that content can name.

A tactic yields the moves that the creature would like, best first. `foes.py` makes the first that
the rules allow, and asks again while any of the turn is left. If none is allowed, the turn ends.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.klondike.schema.enums import Tactic
from zero_year.klondike.state.world import Klondike


class Move(Enum):
    ADVANCE = auto()  # a step toward the nearest enemy, unless that is at arm's length already
    FALL_BACK = auto()  # a step away from the nearest enemy, if there is room
    AIM_AND_ATTACK = auto()  # it takes the whole turn
    ATTACK = auto()  # once a turn, with an enemy in reach


@frozen(kw_only=True)
class Turn:
    """How things stand when a creature chooses a move."""

    world: Klondike
    who: Entity
    in_reach: bool  # an enemy is within the reach of its attack
    pressed: bool  # an enemy is at arm's length
    has_acted: bool  # this turn's action is spent, and only a maneuver is left
    has_whole_turn: bool  # nothing of it is spent yet
    holds_someone: bool  # by the throat


def rush(turn: Turn) -> Iterator[Move]:
    """Close in, and attack."""
    if turn.in_reach:
        yield Move.ATTACK
    elif not turn.has_acted:
        yield Move.ADVANCE


def snipe(turn: Turn) -> Iterator[Move]:
    """Spend the maneuver on getting clear of an enemy, or else on aiming."""
    if turn.pressed and turn.has_whole_turn:
        yield Move.FALL_BACK
    yield Move.AIM_AND_ATTACK
    yield from rush(turn)


def skirmish(turn: Turn) -> Iterator[Move]:
    """Bite, and step back."""
    yield from rush(turn)
    if turn.pressed:
        yield Move.FALL_BACK


def rooted(turn: Turn) -> Iterator[Move]:
    """Attack whatever comes within reach."""
    yield Move.ATTACK


def strangle(turn: Turn) -> Iterator[Move]:
    """Get a hold, and then do nothing but keep it."""
    if not turn.holds_someone:
        yield from rush(turn)


@frozen
class Behaviour:
    take_turn: Callable[[Turn], Iterator[Move]]
    stalks: bool = True  # in a site, it comes for a prospector whom it has noticed
    lurks: bool = False  # in a site, it is not seen until it attacks, and so has surprise
    chokes: bool = False  # its hit, or its surprise, is a chokehold and no wound


TACTICS = {
    Tactic.RUSH: Behaviour(rush),
    Tactic.SNIPE: Behaviour(snipe),
    Tactic.SKIRMISH: Behaviour(skirmish),
    Tactic.ROOTED: Behaviour(rooted, stalks=False),
    Tactic.STRANGLE: Behaviour(strangle, lurks=True, chokes=True),
}


def behaviour_of(world: Klondike, who: Entity) -> Behaviour:
    return TACTICS[world.creature_kind(who).tactic]
