"""Drinking and eating at dawn, and the lacks that count from the last drink, meal or sleep."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import names_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.body.fatigue import HUNGRY_AT, tire
from zero_year.klondike.body.healing import unlock
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.enums import Cause, Tiring
from zero_year.klondike.state.activities import Dawn, Lack
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.world import Klondike

LITRES_A_DAY, MOST_MADE_UP = 2, 3
LACKS = Cause.THIRST, Cause.HUNGER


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


def set_out_fresh(world: Klondike) -> None:
    """In camp nobody goes without, so each lack counts from setting out."""
    due = world.march.sleep_due = world.clock.now + DAY
    world.march.dozed = 0
    for who in world.members:
        world.prospectors[who].dues = dict.fromkeys(LACKS, due)
    world.clock.cancel(Lack())


def dawn(world: Klondike, due: Dawn) -> None:
    # Not a day from now: rounds are never cut short, so this one may be late.
    world.clock.schedule(world.clock.until_hour(world.house.camp.start_hour), due)
    world.march.slept = 0
    if not world.march.away:
        return
    with _telling_what_is_used(world):
        dry = [who for who in _neediest(world, Cause.THIRST) if not _drink(world, who)]
        by_hunger = _neediest(world, Cause.HUNGER)
        unfed = [who for who in by_hunger if not _eat(world, who, portions_of(world, who))]
    for who in unfed:
        prospector = world.prospectors[who]
        prospector.missed_meals = min(prospector.missed_meals + 1, MOST_MADE_UP)
    for lack, lacking in zip(LACKS, (dry, unfed), strict=True):
        if lacking:
            world.emit(WentWithout(names_of(world, lacking), lack), f"klondike.{lack}")
            world.interrupt(lack.value)
    run_out(world, Lack())


def run_out(world: Klondike, due: Lack) -> None:
    """Bring each lack whose day has run out, and note when the next one will."""
    march, clock, people = world.march, world.clock, world.prospectors
    if not march.away:
        return
    make_up(world)
    if dry := _a_day_without(world, Cause.THIRST):
        for who in dry:
            people[who].dry_days += 1
        tire(world, dry, Tiring.THIRST, "klondike.thirst")
        world.interrupt("thirst")
        for who in dry:
            if people[who].dry_days > 1:
                roll_damage(world, who, 1, Cause.THIRST, "klondike.thirst")
    if unfed := _a_day_without(world, Cause.HUNGER):
        for who in unfed:
            people[who].hungry_days += 1
        weak = [who for who in unfed if people[who].hungry_days >= HUNGRY_AT]
        tire(world, weak, Tiring.HUNGER, "klondike.hunger")
        for who in weak:
            if people[who].hungry_days > HUNGRY_AT:
                roll_damage(world, who, 0, Cause.HUNGER, "klondike.hunger", plus=1)
    if march.sleep_due <= clock.now:
        march.sleep_due = clock.now + DAY
        if march.woke < clock.now:  # a sleep that is under way still counts
            march.dozed = 0
        tire(world, world.members, Tiring.SLEEP)
    dues = [second for who in world.members for second in people[who].dues.values()]
    # A lack that falls at dawn waits for the meal.
    if (wait := min([march.sleep_due, *dues]) - clock.now) < clock.until_hour(
        world.house.camp.start_hour
    ):
        clock.schedule(wait, due)


def _due(world: Klondike, who: Entity, lack: Cause) -> int:
    return world.prospectors[who].dues.get(lack, 0)


def _a_day_without(world: Klondike, lack: Cause) -> list[Entity]:
    """Those whose day has run out. Their next one begins."""
    overdue = [who for who in world.members if _due(world, who, lack) <= world.clock.now]
    for who in overdue:
        world.prospectors[who].dues[lack] = world.clock.now + DAY
    return overdue


def _neediest(world: Klondike, lack: Cause) -> list[Entity]:
    """The crew, with whoever has gone longest without first."""

    def since(who: Entity) -> int:
        prospector = world.prospectors[who]
        days = prospector.dry_days if lack is Cause.THIRST else prospector.hungry_days
        return _due(world, who, lack) - days * DAY

    return sorted(world.members, key=since)


def _sate(world: Klondike, who: Entity, lack: Cause) -> None:
    prospector = world.prospectors[who]
    prospector.dues[lack] = world.clock.now + DAY
    if lack is Cause.THIRST:
        prospector.dry_days = 0
    else:
        prospector.hungry_days = 0
    unlock(world, who, lack, f"klondike.{lack}")


def _drink(world: Klondike, who: Entity) -> bool:
    if drank := use_up(world, "water", litres_of(world, who)):
        _sate(world, who, Cause.THIRST)
    return drank


def _eat(world: Klondike, who: Entity, portions: int) -> bool:
    if ate := use_up(world, "food", portions):
        _sate(world, who, Cause.HUNGER)
    return ate


@contextmanager
def _telling_what_is_used(world: Klondike) -> Iterator[None]:
    water, food = have(world, "water"), have(world, "food")
    yield
    used = SuppliesUsed(water - have(world, "water"), food - have(world, "food"))
    amounts = {"klondike.thirst": used.litres, "klondike.hunger": used.portions}
    if rules := [rule for rule, amount in amounts.items() if amount]:
        world.emit(used, *rules)


def make_up(world: Klondike) -> None:
    """Whoever went without is served as soon as there is something: a portion each, by turns."""
    people, now = world.prospectors, world.clock.now
    dry = [w for w in world.members if people[w].dry_days or _due(world, w, Cause.THIRST) <= now]
    if not dry and not any(people[who].missed_meals for who in world.members):
        return
    with _telling_what_is_used(world):
        for who in _neediest(world, Cause.THIRST):
            if who in dry:
                _drink(world, who)
        for who in _neediest(world, Cause.HUNGER) * MOST_MADE_UP:
            if people[who].missed_meals and _eat(world, who, 1):
                people[who].missed_meals -= 1


def feed_at_camp(world: Klondike, who: Entity) -> None:
    world.prospectors[who].missed_meals = 0
    for lack in LACKS:
        _sate(world, who, lack)
