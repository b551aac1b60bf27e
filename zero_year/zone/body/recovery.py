"""The four conditions, and the natural recovery that they hinder."""

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import name_of, names_of
from zero_year.zone.body.trauma import get_up_if_able, restore, suffer
from zero_year.zone.schema.enums import Attribute, Cause, Condition
from zero_year.zone.state.activities import Waking
from zero_year.zone.state.world import Zone

BLOCKS = {
    Condition.HUNGER: (Attribute.STRENGTH,),
    Condition.THIRST: tuple(Attribute),
    Condition.SLEEP: (Attribute.WITS,),
    Condition.COLD: (Attribute.STRENGTH, Attribute.WITS),
}
HARMS = {
    Condition.HUNGER: (Attribute.STRENGTH,),
    Condition.THIRST: (Attribute.STRENGTH, Attribute.AGILITY),
    Condition.SLEEP: (Attribute.WITS,),
    Condition.COLD: (Attribute.STRENGTH, Attribute.WITS),
}


@stored("condition_began")
class ConditionBegan(Alarm):
    who: tuple[Name, ...]
    condition: Condition


@stored("condition_ended")
class ConditionEnded(Boon):
    who: tuple[Name, ...]
    condition: Condition


@stored("recovered")
class Recovered(Boon):
    who: tuple[Name, ...]


@stored("recovery_blocked")
class RecoveryBlocked(Setback):
    who: tuple[Name, ...]


def any_suffering(world: Zone) -> bool:
    return any(world.survivors[who].conditions for who in world.members)


def any_in_need(world: Zone) -> bool:
    """Whether a rest can change anything, and so has to stop at each recovery."""
    for who in world.members:
        body = world.bodies[who]
        if body.now != body.full or world.survivors[who].conditions:
            return True
    return False


def suffering(world: Zone, condition: Condition) -> list[Entity]:
    return [who for who in world.members if condition in world.survivors[who].conditions]


def blocked(world: Zone, who: Entity) -> set[Attribute]:
    conditions = world.survivors[who].conditions
    return {key for condition in conditions for key in BLOCKS[condition]}


def worst_trauma(world: Zone) -> tuple[Entity, Attribute] | None:
    """The lowest attribute in the party that is hurt, and that no condition blocks."""
    hurt = [
        (who, attribute)
        for who in world.members
        for attribute, now in world.bodies[who].now.items()
        if now < world.bodies[who].full[attribute] and attribute not in blocked(world, who)
    ]
    return min(hurt, key=lambda one: world.bodies[one[0]].now[one[1]], default=None)


def afflict(world: Zone, people: list[Entity], condition: Condition) -> None:
    """Give people a condition. Those who have it already suffer its harm instead."""
    rule, already = f"zone.{condition}", suffering(world, condition)
    if new := [who for who in people if who not in already]:
        for who in new:
            world.survivors[who].conditions.append(condition)
        world.emit(ConditionBegan(names_of(world, new), condition), rule)
        world.interrupt(condition.value)
    for who in people:
        if who in already:
            for attribute in HARMS[condition]:
                suffer(world, who, attribute, 1, Cause(condition.value), rule)


def relieve(world: Zone, people: list[Entity], condition: Condition) -> None:
    if not any_suffering(world):
        return
    relieved = [who for who in suffering(world, condition) if who in people]
    if not relieved:
        return
    world.emit(ConditionEnded(names_of(world, relieved), condition), f"zone.{condition}")
    for who in relieved:
        world.survivors[who].conditions.remove(condition)
        if (broken := world.broken.get(who)) and broken.overdue:
            wake(world, Waking(who))


def wake(world: Zone, due: Waking) -> None:
    """Unaided, a point returns to each emptied attribute that no condition blocks."""
    world.broken[due.who].overdue = True
    barred, now = blocked(world, due.who), world.bodies[due.who].now
    for attribute in Attribute:
        if not now[attribute] and attribute not in barred:
            restore(world, due.who, attribute, 1, "zone.broken")
    if due.who in world.broken:
        world.emit(RecoveryBlocked((name_of(world, due.who),)), "zone.broken", "zone.recovery")


def until_recovery(world: Zone) -> int:
    """Seconds of rest until it restores a point, or ends a lack of sleep."""
    rules, trek = world.house.wellbeing, world.trek
    seconds = rules.rest_hours * HOUR - trek.rested
    short_of_sleep = rules.sleep_hours * HOUR - trek.slept
    return min(seconds, short_of_sleep) if short_of_sleep > 0 else seconds


def rest(world: Zone, seconds: int) -> None:
    """Count seconds of rest, which are also sleep.

    If anyone is in need, the caller must stop at `until_recovery`, or a recovery would be missed.
    """
    trek, period = world.trek, world.house.wellbeing.rest_hours * HOUR
    sleep(world, seconds)  # first, so that the sleep which ends a lack also restores Wits
    trek.rested += seconds
    if trek.rested >= period:
        trek.rested %= period
        recover(world, world.members)


def sleep(world: Zone, seconds: int) -> None:
    """Count the seconds that have just passed as sleep. Naps add up to a full one."""
    trek, now, enough = world.trek, world.clock.now, world.house.wellbeing.sleep_hours * HOUR
    if trek.slept >= enough and trek.woke < now - seconds:
        trek.slept = 0
    trek.slept, trek.woke = trek.slept + seconds, now
    if trek.slept >= enough:
        trek.sleep_due = now + DAY
        relieve(world, world.members, Condition.SLEEP)


def recover(world: Zone, people: list[Entity]) -> None:
    better: list[Entity] = []
    hindered: list[Entity] = []
    for who in people:
        body = world.bodies[who]
        if body.now == body.full:
            continue
        barred = blocked(world, who)
        for attribute, full in body.full.items():
            if body.now[attribute] < full:
                if attribute not in barred:
                    body.now[attribute] += 1
                group = hindered if attribute in barred else better
                if who not in group:
                    group.append(who)
    if better:
        world.emit(Recovered(names_of(world, better)), "zone.recovery")
    if hindered:
        world.emit(RecoveryBlocked(names_of(world, hindered)), "zone.recovery")
    for who in better:
        get_up_if_able(world, who)
