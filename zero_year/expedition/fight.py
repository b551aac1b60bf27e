"""The fight frame: turn order, the action budget and range steps. A rulebook does the rest."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, Protocol, TypeVar

from attrs import Factory

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.events import Secret
from zero_year.engine.stored import stored
from zero_year.expedition.components import Side
from zero_year.expedition.world import PartyWorld

W_contra = TypeVar("W_contra", bound=PartyWorld, contravariant=True)

ARMS_LENGTH, NEAR, SHORT, LONG = range(4)


@stored("fight")
class Fight:
    field: Entity  # the rulebook keeps the ground, cover and dropped things on it
    order: list[Entity] = Factory(list)
    turn: int = 0
    round: int = 0


@stored("turn_ended")
class TurnEnded(Secret):
    pass


class FightRules(Protocol[W_contra]):
    def rank(self, world: W_contra, who: Entity) -> tuple[int, ...]:
        """The higher rank acts first."""

    def begin_round(self, world: W_contra, fight: Fight) -> None: ...

    def act(self, world: W_contra, who: Entity) -> Action[None]:
        """Spend at least one part of a fighter's turn."""

    def conclude(self, world: W_contra, fight: Fight) -> None: ...


def range_between(world: PartyWorld, one: Entity, other: Entity) -> int:
    return abs(world.fighters[one].lane - world.fighters[other].lane)


def toward(world: PartyWorld, who: Entity, other: Entity) -> int:
    """The step, -1 or 1, that leads toward another fighter. In one lane it leads forward."""
    mine, theirs = world.fighters[who], world.fighters[other]
    if mine.lane == theirs.lane:
        return 1 if mine.side is Side.PARTY else -1
    return 1 if theirs.lane > mine.lane else -1


def has_lane(lane: int) -> bool:
    return 0 <= lane <= LONG


def _both_sides_stand(world: PartyWorld) -> bool:
    side = None
    for who, fighter in world.fighters.items():
        if fighter.side is not side and not fighter.fled and who not in world.incapacitated:
            if side:
                return True
            side = fighter.side
    return False


def run_fight(world: W_contra, fight: Fight, rules: FightRules[W_contra]) -> Action[None] | None:
    """Do the next short piece of a fight."""
    fighters, order, incapacitated = world.fighters, fight.order, world.incapacitated
    if not _both_sides_stand(world):
        world.finish(fight)
        rules.conclude(world, fight)
        return None
    while fight.round and fight.turn < len(order):
        who = order[fight.turn]
        if who not in incapacitated and not fighters[who].fled:
            if fighters[who].parts_left:
                return rules.act(world, who)
            world.emit(TurnEnded())
        fight.turn += 1
    fight.round, fight.turn = fight.round + 1, 0
    order.sort(key=partial(rules.rank, world), reverse=True)
    for who in order:
        fighters[who].begin_round()
    rules.begin_round(world, fight)
    return None


def worst_victor(kinds: Mapping[str, Any], left: Iterable[str]) -> str:
    """Of the kinds of creature that have won, the one that does the worst to a beaten party."""
    return max(left, key=lambda key: ("leave", "rob", "kill").index(kinds[key].victory))
