"""The pack: handing things round, and leaving things behind."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from zero_year.engine.choices import Deed, Menu, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import named
from zero_year.expedition.items import carried, destroy_item, held_by
from zero_year.expedition.party import name_of
from zero_year.expedition.trip_events import ItemGiven, ItemLeft, ItemTaken
from zero_year.klondike.state.activities import Walk
from zero_year.klondike.state.gear import item_name, kind_of, put_away, put_on, share_out
from zero_year.klondike.state.load import can_wear, kg_over
from zero_year.klondike.state.stock import change_stock
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.finds import describe_item


def pack_menu(world: Klondike) -> Iterator[Option[Deed]]:
    for item in carried(world):
        holder = world.items[item].holder
        if holder not in world.spots:
            yield Menu(
                "item" if holder == world.party else "item_of",
                partial(_handle, world, item),
                item,
                forecast=partial(describe_item, world, item),
                item=item_name(world, item),
                who="" if holder == world.party else name_of(world, holder),
            )
    for key, count in world.stock.items():
        if amount := min(count, world.content.supplies[key].lot):
            dump = partial(change_stock, world, key, -amount, "klondike.load")
            yield Option("dump", dump, key, supply=named("supply", key), amount=amount)
            grams = world.content.supplies[key].grams
            if grams and (heap := min(count, ceil(kg_over(world) * 1000 / grams))) > amount:
                dump = partial(change_stock, world, key, -heap, "klondike.load")
                yield Option("dump_heap", dump, key, supply=named("supply", key), amount=heap)


def _handle(world: Klondike, item: Entity) -> Iterator[Option[Deed]]:
    holder, name = world.items[item].holder, item_name(world, item)

    def give(who: Entity) -> None:
        put_on(world, item, who)
        world.emit(ItemGiven(name_of(world, who), name))

    def leave() -> None:
        world.emit(ItemLeft(name), "klondike.load")
        if world.doing(Walk):  # nobody finds the same ditch twice
            destroy_item(world, item)
        else:
            put_away(world, item, world.march.place)

    if kind_of(world, item).slot != "none":
        for who in world.members:
            if who != holder and who not in world.spots and can_wear(world, who, item):
                yield Option("give", partial(give, who), who, who=name_of(world, who))
    if holder != world.party:
        yield Option("to_pack", partial(put_away, world, item, world.party))
    yield Option("leave", leave, item, item=name)


def take_options(world: Klondike) -> Iterator[Option[Deed]]:
    """What has been left at this place, outside its site."""

    def take(item: Entity) -> None:
        share_out(world, item)
        world.emit(ItemTaken(item_name(world, item)))

    for item in held_by(world, world.march.place):
        if item not in world.spots and not world.doing(Walk):
            about = partial(describe_item, world, item)
            yield Option(
                "take", partial(take, item), item, forecast=about, item=item_name(world, item)
            )
