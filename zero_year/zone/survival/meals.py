"""Eating, drinking and the day's count of sleep. The party is asked only when it runs short."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, ask
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import name_of, names_of
from zero_year.zone.body import rot
from zero_year.zone.body.recovery import afflict, relieve, suffering
from zero_year.zone.checks import odds
from zero_year.zone.checks.effects import TAINTED
from zero_year.zone.schema.enums import Condition, Supply
from zero_year.zone.state.activities import Mealtime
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


def mealtime(world: Zone, due: Mealtime) -> Action[None]:
    world.clock.schedule(world.clock.until_hour(world.house.wellbeing.meal_hour), due)
    slept, world.trek.slept = world.trek.slept, 0
    if not world.trek.away:
        return
    for supply, lack in LACK.items():
        unfed = _serve_clean(world, supply, world.members)
        if not unfed:
            continue
        if takers := unfed[: _tainted_at_hand(world, supply)]:
            options = [
                Option("take_tainted", True, forecast=partial(_risk, world, takers), supply=supply),
                Option("go_without", False, forecast=partial(_lack, world, unfed, lack), lack=lack),
            ]
            if (yield from ask("tainted", options, who=names_of(world, takers), supply=supply)):
                _serve_tainted(world, supply, takers)
                unfed = unfed[len(takers) :]
        afflict(world, unfed, lack)
    if slept < world.house.wellbeing.sleep_hours * HOUR:
        afflict(world, world.members, Condition.SLEEP)


def meals_within(world: Zone, seconds: int) -> int:
    first = world.clock.until_hour(world.house.wellbeing.meal_hour)
    return 0 if seconds < first else 1 + (seconds - first) // DAY


def feed_the_needy(world: Zone) -> None:
    """Whoever went without is served as soon as there is something clean."""
    for supply, lack in LACK.items():
        if needy := suffering(world, lack):
            _serve_clean(world, supply, needy)


def _serve_clean(world: Zone, supply: Supply, people: list[Entity]) -> list[Entity]:
    """Serve first those who lack it already, then those with most Rot. Returns the rest."""
    queue = people
    if world.supplies[supply] < len(people):
        needy = suffering(world, LACK[supply])
        queue = sorted(people, key=lambda who: (who not in needy, -world.rots[who].points))
    served = queue[: world.supplies[supply]]
    if served:
        world.supplies[supply] -= len(served)
        used = RationsUsed(supply, len(served), world.supplies[supply])
        world.emit(used, f"zone.{LACK[supply]}")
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
    relieve(world, people, LACK[supply])
    for who in people:
        rot.gain_point(world, who, "zone.rot_ration")


def _risk(world: Zone, people: list[Entity]) -> Iterator[Fact]:
    yield Fact("rot-each")
    for who in people:
        chance = odds.at_least(1, rot.dice_for_next_point(world, who))
        yield Fact("rot-damage", who=name_of(world, who), chance=chance)


def _lack(world: Zone, people: list[Entity], lack: Condition) -> Iterator[Fact]:
    again = any(who in people for who in suffering(world, lack))
    yield Fact("lack-harms" if again else "lack-blocks", lack=lack)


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
