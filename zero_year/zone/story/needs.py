"""What the Ark is short of on each trip, and what comes of bringing it or not."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Setback, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import destroy_item, held_by
from zero_year.zone.checks import perks
from zero_year.zone.checks.foresight import describe
from zero_year.zone.schema.enums import Loot
from zero_year.zone.state.components import Need
from zero_year.zone.state.gear import is_medicine, is_scrap
from zero_year.zone.state.world import Zone
from zero_year.zone.story.effects import apply_story_effects
from zero_year.zone.survival.haul import SUPPLY_OF

RULE = "zone.needs"


@stored("need_named")
class NeedNamed(Tale):
    about: Name
    loot: Loot
    amount: int


@stored("need_met")
class NeedMet(Boon, Tale):
    outcome: Name


@stored("need_missed")
class NeedMissed(Setback, Tale):
    outcome: Name


def needed(world: Zone) -> Loot | None:
    return world.content.needs[world.ark.need.kind].loot if world.ark.need else None


def amount_needed(world: Zone, need: Need) -> int:
    return ceil(world.content.needs[need.kind].amount * perks.SHARE_OF_A_NEED(world, 1))


def name_a_need(world: Zone, last: Loot | None = None) -> None:
    """It is of another kind than the last, and never one that the pack can meet already.

    Of those, it is one that has come least often.
    """
    kinds, doses = world.content.needs, len(_items(world, Loot.MEDICINE))
    fresh = [
        key
        for key, kind in kinds.items()
        if kind.loot is not last and not (kind.loot is Loot.MEDICINE and doses >= kind.amount)
    ]
    past = Counter(e.names["need"][0] for e in world.chronicle if e.topic.startswith("need-"))
    least = min(past[named("need", key)] for key in fresh)
    key = world.dice.pick([key for key in fresh if past[named("need", key)] == least], RULE)
    need = world.ark.need = Need(key)
    amount = amount_needed(world, need)
    world.emit(NeedNamed(named("about-need", key), kinds[key].loot, amount), RULE)


def _items(world: Zone, loot: Loot) -> list[Entity]:
    pack = held_by(world, world.party)
    if loot is Loot.PARTS:
        return [item for item in pack if is_scrap(world, item)]
    return [item for item in pack if is_medicine(world, item)]


def in_hand(world: Zone) -> int:
    """How much the party has toward the need. What came out of the Ark's stores does not count."""
    loot, need = needed(world), world.ark.need
    if loot is Loot.MEDICINE:
        return len(_items(world, loot))
    if loot is None or need is None or not need.found:
        return 0
    carried = world.supplies[SUPPLY_OF[loot]] if loot in SUPPLY_OF else len(_items(world, loot))
    return min(need.found, carried)


def still_needed(world: Zone) -> int:
    need = world.ark.need
    return max(0, amount_needed(world, need) - in_hand(world)) if need else 0


def is_wanted(world: Zone, loot: Loot) -> bool:
    return loot is needed(world) and still_needed(world) > 0


def describe_need(world: Zone) -> Iterator[Fact]:
    if need := world.ark.need:
        kind = world.content.needs[need.kind]
        missed = tuple(map(describe, kind.missed))
        yield Fact("need", loot=kind.loot, amount=amount_needed(world, need), missed=missed)


def hand_over(world: Zone) -> bool:
    """Give the Ark what it needs, if the party has all of it."""
    loot, need = needed(world), world.ark.need
    if loot is None or need is None or still_needed(world):
        return False
    amount = amount_needed(world, need)
    if loot in SUPPLY_OF:
        world.supplies[SUPPLY_OF[loot]] -= amount
    else:
        for item in _items(world, loot)[:amount]:
            destroy_item(world, item)
    return True


def settle_need(world: Zone, *, met: bool) -> None:
    if need := world.ark.need:
        kind, outcome = world.content.needs[need.kind], "met" if met else "missed"
        world.emit((NeedMet if met else NeedMissed)(named(f"need-{need.kind}", outcome)), RULE)
        world.remember(f"need-{outcome}", need=named("need", need.kind))
        apply_story_effects(world, kind.met if met else kind.missed)
        world.ark.need = None
        if not world.saga.gate:
            name_a_need(world, last=kind.loot)
