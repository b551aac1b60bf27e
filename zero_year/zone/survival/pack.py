"""The pack: using items, handing them round, and leaving them behind."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.adventure import is_prize
from zero_year.expedition.items import carried, held_by, move_item
from zero_year.expedition.party import name_of
from zero_year.expedition.trip_events import ItemGiven, ItemLeft, ItemTaken
from zero_year.zone.schema.enums import Loot, Supply
from zero_year.zone.state.activities import Overloaded
from zero_year.zone.state.gear import (
    can_use,
    give,
    is_artifact,
    is_medicine,
    is_scrap,
    item_name,
    kind_of,
    share_out,
)
from zero_year.zone.state.kit import slot_of
from zero_year.zone.state.load import change_supply, free_slots, settle_load
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.artifacts import one_of_each, use_options
from zero_year.zone.survival.descriptions import describe_item


def _item_option(world: Zone, verb: str, deed: Deed, item: Entity) -> Option[Deed]:
    forecast = partial(describe_item, world, item)
    return Option(verb, deed, item, forecast=forecast, item=item_name(world, item))


def pack_menu(world: Zone) -> list[Option[Deed]]:
    menu: list[Option[Deed]] = []
    for item in carried(world):
        holder = world.items[item].holder
        menu.append(
            Menu(
                "item" if holder == world.party else "item_of",
                partial(_handle, world, item),
                item,
                forecast=partial(describe_item, world, item),
                item=item_name(world, item),
                who="" if holder == world.party else name_of(world, holder),
            )
        )
    return menu + (list(_dump_options(world)) if world.trek.away else [])


def _handle(world: Zone, item: Entity) -> list[Option[Deed]]:
    options = uses_of(world, item)
    if slot_of(kind_of(world, item)):
        options += [
            Option("give", partial(_give, world, item, who), who, who=name_of(world, who))
            for who in world.members
            if who != world.items[item].holder and can_use(world, who, item)
        ]
    verb = "leave" if world.trek.away else "store"
    return [*options, _item_option(world, verb, partial(_leave, world, item), item)]


def uses_of(world: Zone, item: Entity) -> list[Option[Deed]]:
    """The ways to use an item outside a fight. The first survivor who can use it does."""
    user = next((who for who in world.standing if can_use(world, who, item)), None)
    return [] if user is None else use_options(world, user, item)


def _give(world: Zone, item: Entity, who: Entity) -> None:
    give(world, item, who)
    world.emit(ItemGiven(name_of(world, who), item_name(world, item)))


def _ground(world: Zone) -> Entity:
    return world.trek.sector if world.trek.away else world.storehouse


def _leave(world: Zone, item: Entity, *rules: str) -> None:
    world.emit(ItemLeft(item_name(world, item)), *rules)
    move_item(world, item, _ground(world))


def _take(world: Zone, item: Entity) -> None:
    share_out(world, item)
    world.emit(ItemTaken(item_name(world, item)))
    settle_load(world)


def take_options(world: Zone) -> list[Option[Deed]]:
    """Offer what lies in this sector or, at home, in the storehouse."""
    lying = held_by(world, _ground(world))
    return [_item_option(world, "take", partial(_take, world, item), item) for item in lying]


def _dump_options(
    world: Zone, *rules: str, verb: str = "dump", slots: int = 1
) -> Iterator[Option[Deed]]:
    """Offer to leave some slots' worth of each supply, or what there is of it."""
    for supply, have in world.supplies.items():
        load = world.house.load
        per_slot = load.bullets_per_slot if supply is Supply.BULLETS else load.rations_per_slot
        if have > (per_slot if slots > 1 else 0):
            amount = min(have, per_slot * slots)
            dump = partial(change_supply, world, supply, -amount, *rules)
            yield Option(verb, dump, supply, supply=supply, amount=amount)


def _heaps_of_things(world: Zone, over: int) -> Iterator[Option[Deed]]:
    """Offer to leave several things of a sort at once: scrap, spare gear, or medicine."""
    heaps: dict[Loot, list[Entity]] = {Loot.PARTS: [], Loot.GEAR: [], Loot.MEDICINE: []}
    for item in sorted(held_by(world, world.party), key=lambda item: kind_of(world, item).price):
        kind = kind_of(world, item)
        if is_scrap(world, item):
            sort = Loot.PARTS
        elif is_medicine(world, item):
            sort = Loot.MEDICINE
        elif slot_of(kind) and not is_artifact(world, item):  # nobody has a use for it
            sort = Loot.GEAR
        else:
            continue
        if kind.slots and sum(kind_of(world, one).slots for one in heaps[sort]) < over:
            heaps[sort].append(item)

    def leave(heap: list[Entity]) -> None:
        for item in heap:
            _leave(world, item, "zone.load")

    for loot, heap in heaps.items():
        if len(heap) > 1:
            names = Fact("heap", things=tuple(item_name(world, item) for item in heap))
            yield Option(
                "leave_heap",
                partial(leave, heap),
                loot,
                forecast=[names],
                loot=loot,
                amount=len(heap),
            )


def lighten(world: Zone, overloaded: Overloaded) -> Action[None]:
    over = -free_slots(world)
    if over <= 0:
        world.finish(overloaded)
        return

    def keep_rank(item: Entity) -> tuple[bool, bool, bool, int]:
        in_use = world.items[item].holder != world.party
        prize = is_prize(world, world.items[item].kind)
        return prize, is_artifact(world, item), in_use, kind_of(world, item).price

    options = [
        _item_option(world, "leave", partial(_leave, world, item, "zone.load"), item)
        for item in one_of_each(world, sorted(carried(world), key=keep_rank))
        if kind_of(world, item).slots
    ]
    if over > 1 and world.in_campaign:
        options = [*_heaps_of_things(world, over), *options]
    if over > 1:
        heaps = list(_dump_options(world, "zone.load", verb="dump_heap", slots=over))
        # When leaving every item would not be enough, it is the supplies that have to go.
        things = sum(kind_of(world, item).slots for item in carried(world))
        first = over > things or (world.in_campaign and options[0].verb != "leave_heap")
        options = heaps + options if first else options + heaps
    yield from decide("overloaded", [*options, *_dump_options(world, "zone.load")], over=over)
