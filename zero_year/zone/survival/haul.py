"""Loot on its way to the pack: a search's haul, and what a foe holds."""

from collections.abc import Iterable

from zero_year.engine.events import Boon, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import create_item
from zero_year.zone.checks import perks
from zero_year.zone.schema.enums import Loot, Supply
from zero_year.zone.state.gear import is_known
from zero_year.zone.state.load import change_supply, note_found
from zero_year.zone.state.search import Find, Search
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.finds import RULE, draw_kind, find_item, find_scrap

SUPPLY_OF = {Loot.WATER: Supply.WATER, Loot.FOOD: Supply.FOOD, Loot.BULLETS: Supply.BULLETS}
TABLES = {Loot.RELIC: ("artifacts",), Loot.GEAR: ("weapons", "armor", "tools")}


@stored("medicine_found")
class MedicineFound(Boon):
    amount: int


@stored("haul_lost")
class HaulLost(Setback):
    finds: int
    how: str


def new_find(world: Zone, loot: Loot, amount: int) -> Find:
    """A relic or a piece of gear is drawn now, so that the party sees what it stands to lose."""
    item = draw_kind(world, *TABLES[loot]) if loot in TABLES else ""
    return Find(loot, amount, item or "")


def item_of(world: Zone, find: Find) -> Name | None:
    return named("item" if is_known(world, find.item) else "look", find.item) if find.item else None


def describe_find(world: Zone, find: Find) -> Fact:
    if item := item_of(world, find):
        return Fact("a-thing", item=item, loot=find.loot, amount=find.amount)
    return Fact("loot", loot=find.loot, amount=find.amount)


def describe_haul(world: Zone, haul: Iterable[Find]) -> tuple[Fact, ...]:
    """Like finds are summed."""
    summed: dict[tuple[Loot, str], int] = {}
    for find in haul:
        summed[find.loot, find.item] = summed.get((find.loot, find.item), 0) + find.amount
    return tuple(describe_find(world, Find(loot, n, item)) for (loot, item), n in summed.items())


def slots_for(world: Zone, loot: Loot | None, amount: int) -> float:
    """About how much of the pack some loot would fill."""
    load = world.house.load
    if loot is Loot.BULLETS:
        return amount / load.bullets_per_slot
    return amount / load.rations_per_slot if loot in SUPPLY_OF else amount if loot else 0


def pack_find(world: Zone, find: Find) -> None:
    """The load is not settled, since more may follow."""
    if find.loot in SUPPLY_OF:
        change_supply(world, SUPPLY_OF[find.loot], find.amount, RULE)
    elif find.loot is Loot.PARTS:
        find_scrap(world, find.amount)
    elif find.loot is Loot.MEDICINE:
        for _ in range(find.amount):
            create_item(world, world.content.tables.medicine, world.party)
        note_found(world, Loot.MEDICINE, find.amount)
        world.emit(MedicineFound(find.amount), RULE)
    elif find.loot in TABLES:
        find_item(world, find.item or draw_kind(world, *TABLES[find.loot]))
        for _ in range(find.amount - 1):
            find_item(world, draw_kind(world, *TABLES[find.loot]))


def lose_haul(world: Zone, search: Search, how: str) -> None:
    """What a perk saves stays in the haul, and is packed as the party leaves."""
    kept = perks.HAUL_KEPT.apply(world, [])
    if lost := len(search.haul) - len(kept):
        world.emit(HaulLost(lost, how), "zone.haul")
    search.haul = kept
