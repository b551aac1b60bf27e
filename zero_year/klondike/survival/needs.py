"""Water, food, and the day's count of sleep. All are settled at dawn."""

from functools import lru_cache

from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import names_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.body.fatigue import HUNGRY_AT, LEAST_SLEEP, tire
from zero_year.klondike.body.healing import unlock
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.enums import Cause, Tiring
from zero_year.klondike.state.activities import Dawn, Trip
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.world import Klondike

LITRES_A_DAY, MOST_MADE_UP = 2, 3


@stored("supplies_used")
class SuppliesUsed(Event):
    litres: int
    portions: int


@stored("went_without")
class WentWithout(Alarm):
    who: tuple[Name, ...]
    lack: Cause


def supplies_for(world: Klondike, use: str) -> list[str]:
    return _supplies_for(world.content, use)


@lru_cache(maxsize=64)
def _supplies_for(content: Content, use: str) -> list[str]:
    """The supplies with one use, the heaviest first, as that is used up first. It is cached."""
    kinds = content.supplies
    return sorted(
        (key for key in kinds if kinds[key].use == use), key=lambda key: -kinds[key].grams
    )


def have(world: Klondike, use: str) -> int:
    count = 0
    for key in _supplies_for(world.content, use):
        count += world.stock.get(key, 0)
    return count


def use_up(world: Klondike, use: str, amount: int) -> bool:
    if have(world, use) < amount:
        return False
    for key in supplies_for(world, use):
        if taken := min(amount, world.stock.get(key, 0)):
            world.stock[key] -= taken
            amount -= taken
    return True


def litres_of(world: Klondike, who: Entity) -> int:
    return LITRES_A_DAY + total(world, who, "water")


def portions_of(world: Klondike, who: Entity) -> int:
    return 1 + total(world, who, "food")


def a_day(world: Klondike, use: str) -> int:
    each = litres_of if use == "water" else portions_of
    return sum(each(world, who) for who in world.members)


def dawn(world: Klondike, due: Dawn) -> None:
    # Not a day from now: rounds are never cut short, so this one may be late.
    world.clock.schedule(world.clock.until_hour(world.house.camp.start_hour), due)
    slept, world.march.slept = world.march.slept, 0
    if not world.march.away:
        return
    water, food = have(world, "water"), have(world, "food")
    people = {who: world.prospectors[who] for who in world.members}
    by_thirst = sorted(people, key=lambda who: -people[who].dry_days)
    dry = [who for who in by_thirst if not _drink(world, who)]
    by_hunger = sorted(people, key=lambda who: -people[who].missed_meals)
    unfed = [who for who in by_hunger if not use_up(world, "food", portions_of(world, who))]
    if (trip := world.doing(Trip)) and world.clock.now - trip.began < DAY:
        dry = unfed = []  # they left the camp fed, less than a day ago
    used = SuppliesUsed(water - have(world, "water"), food - have(world, "food"))
    amounts = {"klondike.thirst": used.litres, "klondike.hunger": used.portions}
    if rules := [rule for rule, amount in amounts.items() if amount]:
        world.emit(used, *rules)
    for lack, lacking in ((Cause.THIRST, dry), (Cause.HUNGER, unfed)):
        if lacking:
            world.emit(WentWithout(names_of(world, lacking), lack), f"klondike.{lack}")
            world.interrupt(lack.value)
    for who in dry:
        people[who].dry_days += 1
    for who in unfed:
        people[who].missed_meals += 1
    tire(world, dry, Tiring.THIRST, "klondike.thirst")
    tire(
        world,
        [w for w in unfed if people[w].missed_meals >= HUNGRY_AT],
        Tiring.HUNGER,
        "klondike.hunger",
    )
    for who, prospector in people.items():
        if prospector.dry_days > 1:
            roll_damage(world, who, 1, Cause.THIRST, "klondike.thirst")
        if who in unfed and prospector.missed_meals > HUNGRY_AT:
            roll_damage(world, who, 0, Cause.HUNGER, "klondike.hunger", plus=1)
    make_up(world)
    if slept < LEAST_SLEEP:
        tire(world, world.members, Tiring.SLEEP)


def _drink(world: Klondike, who: Entity) -> bool:
    if drank := use_up(world, "water", litres_of(world, who)):
        world.prospectors[who].dry_days = 0
        unlock(world, who, Cause.THIRST, "klondike.thirst")
    return drank


def make_up(world: Klondike) -> None:
    """Whoever went without is served as soon as there is something."""
    water, food = have(world, "water"), have(world, "food")
    for who in world.members:
        prospector = world.prospectors[who]
        if prospector.dry_days:
            _drink(world, who)
        while prospector.missed_meals and use_up(world, "food", 1):
            prospector.missed_meals = min(prospector.missed_meals, MOST_MADE_UP) - 1
        if not prospector.missed_meals:
            unlock(world, who, Cause.HUNGER, "klondike.hunger")
    used = SuppliesUsed(water - have(world, "water"), food - have(world, "food"))
    if used.litres or used.portions:
        world.emit(used, "klondike.thirst" if used.litres else "klondike.hunger")


def feed_at_camp(world: Klondike, who: Entity) -> None:
    prospector = world.prospectors[who]
    prospector.dry_days = prospector.missed_meals = 0
    for lack in (Cause.THIRST, Cause.HUNGER):
        unlock(world, who, lack, f"klondike.{lack}")
