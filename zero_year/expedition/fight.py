"""The fight frame: turn order, the action budget and range steps. A rulebook does the rest."""

from typing import Protocol, TypeVar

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
    def is_up(self, world: W_contra, who: Entity) -> bool:
        """Whether a fighter can still take turns."""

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


def run_fight(world: W_contra, fight: Fight, rules: FightRules[W_contra]) -> Action[None]:
    """Do the next short piece of a fight."""
    fighters = world.fighters
    up = [who for who in fight.order if not fighters[who].fled and rules.is_up(world, who)]
    if len({fighters[who].side for who in up}) < len(Side):
        world.finish(fight)
        rules.conclude(world, fight)
    elif fight.round == 0 or fight.turn == len(fight.order):
        fight.round += 1
        fight.turn = 0
        fight.order.sort(key=lambda who: rules.rank(world, who), reverse=True)
        for who in fight.order:
            fighters[who].begin_round()
        rules.begin_round(world, fight)
    elif (who := fight.order[fight.turn]) in up and fighters[who].parts_left:
        yield from rules.act(world, who)
    else:
        fight.turn += 1
        if who in up:
            world.emit(TurnEnded())
