"""Eating and drinking, and the lacks that come a day after the last drink, meal or sleep."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from zero_year.engine.choices import Action, Deed, Option, ask
from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import name_of, names_of
from zero_year.zone.body import rot
from zero_year.zone.body.recovery import afflict, relieve, suffering
from zero_year.zone.checks import odds, perks
from zero_year.zone.checks.effects import TAINTED
from zero_year.zone.schema.enums import Condition, Supply
from zero_year.zone.state.activities import Lack, Mealtime
from zero_year.zone.state.load import change_supply, room_for
from zero_year.zone.state.world import Zone

LACK = {Supply.WATER: Condition.THIRST, Supply.FOOD: Condition.HUNGER}


@stored("rations_used")
class RationsUsed(Event):
    supply: Supply
    amount: int
    left: int


@stored("tainted_taken")
class TaintedTaken(Event):
    who: tuple[Name, ...]
    supply: Supply


@stored("ran_short")
class RanShort(Setback):
    who: tuple[Name, ...]
    supply: Supply


def set_out_fresh(world: Zone) -> None:
    """At home nobody goes without, so each lack counts from the gate."""
    due = world.trek.sleep_due = world.clock.now + DAY
    world.trek.slept = 0
    for who in world.members:
        world.survivors[who].dues = dict.fromkeys(LACK.values(), due)
    world.clock.cancel(Lack())


def mealtime(world: Zone, due: Mealtime) -> Action[None]:
    world.clock.schedule(world.clock.until_hour(world.house.wellbeing.meal_hour), due)
    if world.trek.away:
        for supply in LACK:
            yield from _serve(world, supply, world.members)
        _count_the_day(world)


def run_out(world: Zone, _: Lack) -> Action[None]:
    if world.trek.away:
        for supply, lack in LACK.items():
            yield from _serve(world, supply, _overdue(world, lack))
        _count_the_day(world)


def _serve(world: Zone, supply: Supply, people: list[Entity]) -> Action[None]:
    """Serve clean rations, and ask about tainted ones for those who are left."""
    unfed, lack = _serve_clean(world, supply, people), LACK[supply]
    if takers := unfed[: _tainted_at_hand(world, supply)]:
        options = [
            Option("take_tainted", True, forecast=partial(_risk, world, takers), supply=supply),
            Option("go_without", False, forecast=partial(_lack, world, unfed, lack), lack=lack),
        ]
        if (yield from ask("tainted", options, who=names_of(world, takers), supply=supply)):
            _serve_tainted(world, supply, takers)
            unfed = unfed[len(takers) :]
    if early := [who for who in unfed if _due(world, who, lack) > world.clock.now]:
        world.emit(RanShort(names_of(world, early), supply), f"zone.{lack}")


def _due(world: Zone, who: Entity, lack: Condition) -> int:
    return world.survivors[who].dues.get(lack, 0)


def _overdue(world: Zone, lack: Condition) -> list[Entity]:
    return [who for who in world.members if _due(world, who, lack) <= world.clock.now]


def _begin_a_day(world: Zone, people: list[Entity], lack: Condition) -> None:
    for who in people:
        world.survivors[who].dues[lack] = world.clock.now + DAY


def _count_the_day(world: Zone) -> None:
    """Bring each lack whose day has run out, and note when the next one will."""
    trek, clock = world.trek, world.clock
    for lack in LACK.values():
        if overdue := _overdue(world, lack):
            _begin_a_day(world, overdue, lack)
            afflict(world, overdue, lack)
    if trek.sleep_due <= clock.now:
        trek.sleep_due = clock.now + DAY
        if trek.woke < clock.now:  # a sleep that is under way still counts
            trek.slept = 0
        afflict(world, world.members, Condition.SLEEP)
    # A lack that falls at mealtime waits for the meal.
    if (wait := _next_lack(world) - clock.now) < clock.until_hour(world.house.wellbeing.meal_hour):
        clock.schedule(wait, Lack())


def _next_lack(world: Zone) -> int:
    dues = [due for who in world.members for due in world.survivors[who].dues.values()]
    return min([world.trek.sleep_due, *dues])


def meals_within(world: Zone, seconds: int) -> int:
    first = world.clock.until_hour(world.house.wellbeing.meal_hour)
    return 0 if seconds < first else 1 + (seconds - first) // DAY


def feed_the_needy(world: Zone) -> None:
    """Whoever went without is served as soon as there is something clean."""
    for supply, lack in LACK.items():
        if needy := suffering(world, lack):
            _serve_clean(world, supply, needy)


def _serve_clean(world: Zone, supply: Supply, people: list[Entity]) -> list[Entity]:
    """Serve first whoever has gone longest without, then those with most Rot. Returns the rest."""
    queue, each = people, perks.FED_BY_A_RATION(world, 1) if supply is Supply.FOOD else 1
    if world.supplies[supply] * each < len(people):
        lack = LACK[supply]
        needy = suffering(world, lack)
        queue = sorted(
            people,
            key=lambda who: (who not in needy, _due(world, who, lack), -world.rots[who].points),
        )
    served = queue[: world.supplies[supply] * each]
    if rations := ceil(len(served) / each):
        world.supplies[supply] -= rations
        used = RationsUsed(supply, rations, world.supplies[supply])
        world.emit(used, f"zone.{LACK[supply]}")
        _begin_a_day(world, served, LACK[supply])
        relieve(world, served, LACK[supply])
    return queue[len(served) :]


def _tainted_at_hand(world: Zone, supply: Supply) -> int:
    if supply is Supply.WATER and world.terrain.water:
        return len(world.members)
    return world.supplies[TAINTED[supply]]


def _serve_tainted(world: Zone, supply: Supply, people: list[Entity]) -> None:
    wild = supply is Supply.WATER and world.terrain.water
    if not wild:
        world.supplies[TAINTED[supply]] -= len(people)
    rules = ["zone.rot_ration", "zone.wild_water"] if wild else ["zone.rot_ration"]
    world.emit(TaintedTaken(names_of(world, people), supply), *rules)
    _begin_a_day(world, people, LACK[supply])
    relieve(world, people, LACK[supply])
    for who in people:
        rot.gain_point(world, who, "zone.rot_ration")


def _risk(world: Zone, people: list[Entity]) -> Iterator[Fact]:
    yield Fact("rot-each")
    for who in people:
        chance = odds.at_least(1, rot.dice_for_point(world, world.rots[who].points + 1))
        yield Fact("rot-damage", who=name_of(world, who), chance=chance)


def _lack(world: Zone, people: list[Entity], lack: Condition) -> Iterator[Fact]:
    again = any(who in people for who in suffering(world, lack))
    seconds = max(0, min(_due(world, who, lack) for who in people) - world.clock.now)
    yield Fact("lack-harms" if again else "lack-begins", lack=lack, seconds=seconds)


def tainted_options(world: Zone) -> Iterator[Option[Deed]]:
    for supply, lack in LACK.items():
        if takers := suffering(world, lack)[: _tainted_at_hand(world, supply)]:
            serve = partial(_serve_tainted, world, supply, takers)
            risk = partial(_risk, world, takers)
            yield Option("take_tainted", serve, supply, forecast=risk, supply=supply)


def water_options(world: Zone) -> Iterator[Option[Deed]]:
    if world.terrain.water and (amount := min(len(world.members), room_for(world, Supply.WATER))):
        fill = partial(change_supply, world, Supply.TAINTED_WATER, amount, "zone.wild_water")
        yield Option("fill_up", fill, forecast=lambda: [Fact("wild-water", amount=amount)])
