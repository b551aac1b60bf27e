"""First aid, rest, and the locks that keep damage from healing."""

from collections.abc import Iterator

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import name_of
from zero_year.expedition.trip_events import GotUp
from zero_year.klondike.body.damage import UNCONSCIOUS_AT, emptied
from zero_year.klondike.checks.check import Check, roll
from zero_year.klondike.schema.enums import PHYSICAL, Cause, Stat
from zero_year.klondike.state.activities import FallenNoticed
from zero_year.klondike.state.components import Unconscious, Vitals
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.world import Klondike


@stored("healed")
class Healed(Boon):
    who: Name
    dice: tuple[int, ...]
    amount: int
    plus: int = 0  # from an artifact
    capped: bool = False  # the dice gave more than there was to heal


@stored("lock_lifted")
class LockLifted(Boon):
    who: Name
    cause: Cause


def ceiling(vitals: Vitals, stat: Stat) -> int:
    most = vitals.full[stat]
    for lock in vitals.locked.values():
        most -= lock.get(stat, 0)
    return most


def can_heal(vitals: Vitals) -> int:
    if vitals.now == vitals.full:
        return 0
    return sum([ceiling(vitals, stat) - vitals.now[stat] for stat in PHYSICAL])


def healing_forecast(
    world: Klondike, people: list[Entity], dice: int, whom: Name
) -> Iterator[Fact]:
    if most := max(can_heal(world.vitals[who]) for who in people):
        yield Fact("effect-heal", whom=whom, dice=dice, most=most if most < 6 * dice else 0)


def heal(
    world: Klondike, who: Entity, count: int, *, plus: int = 0, most: int | None = None
) -> None:
    """Roll `count` dice of healing. Each point goes to the lowest characteristic with room."""
    vitals = world.vitals[who]
    if not can_heal(vitals) or who in world.gone:
        return
    dice = world.dice.roll(count, "klondike.healing", who)
    amount = max(0, min(sum(dice) + plus, can_heal(vitals), most or can_heal(vitals)))
    capped = amount < sum(dice) + plus
    for _ in range(amount):
        open_to = (stat for stat in PHYSICAL if vitals.now[stat] < ceiling(vitals, stat))
        vitals.now[min(open_to, key=vitals.now.__getitem__)] += 1
    vitals.untended = min(vitals.untended, can_heal(vitals))
    world.emit(Healed(name_of(world, who), dice, amount, plus, capped), "klondike.healing")
    if who in world.unconscious and emptied(vitals) < UNCONSCIOUS_AT:
        world.remove(who, Unconscious)
        world.emit(GotUp(name_of(world, who)), "klondike.damage")
        world.clock.schedule(0, FallenNoticed())  # a fresh pair of hands


def first_aid(world: Klondike, check: Check, patient: Entity) -> None:
    vitals = world.vitals[patient]
    wound, vitals.untended = vitals.untended, 0
    if roll(world, check, "klondike.healing"):
        dice = world.house.body.first_aid_dice + total(world, check.who, "aid")
        heal(world, patient, dice, most=wound)


def rest_a_day(world: Klondike) -> None:
    for who in world.members:
        heal(world, who, 1, plus=total(world, who, "healing"))


def unlock(world: Klondike, who: Entity, cause: Cause, rule: str) -> None:
    """Lift the lock that a cause has put on damage. The damage stays, but it can heal now."""
    if world.vitals[who].locked.pop(cause, None):
        world.emit(LockLifted(name_of(world, who), cause), rule, "klondike.healing")
