"""What can be found, and what it does."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from attrs import fields

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.adventure import placed_items
from zero_year.expedition.trip_events import ItemFound
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.things import PLAIN, ArtifactKind, ItemKind, SalvageKind, Traits
from zero_year.klondike.state.gear import describe_weapon, item_name, kind_of
from zero_year.klondike.state.world import Klondike


def draw_kind(world: Klondike, dice: Dice, what: str, depth: int) -> str | None:
    weights = _finds(world.content, what, depth, world.in_campaign, placed_items(world))
    return dice.weighted(weights, "klondike.find") if weights else None


@lru_cache(maxsize=256)
def _finds(
    content: Content, what: str, depth: int, own: bool, placed: tuple[str, ...]
) -> dict[str, float]:
    """A cached table of what can be found, weighted toward what first turns up at this depth."""
    table: Mapping[str, ItemKind] = content.artifacts if what == "artifact" else content.gear
    if what in ("salvage", "best"):
        table = {
            key: kind for key, kind in content.salvage.items() if kind.best == (what == "best")
        }
    return {
        key: kind.found / (1 + depth - kind.from_depth)
        for key, kind in table.items()
        if kind.found and kind.from_depth <= depth and (own or not kind.own) and key not in placed
    }


def note_find(world: Klondike, item: Entity) -> None:
    name, kind = item_name(world, item), kind_of(world, item)
    world.emit(ItemFound(name, broken=False))
    if isinstance(kind, ArtifactKind):
        world.remember("artifact", item=name, where=world.place_name())


def describe_traits(traits: Traits) -> Iterator[Fact]:
    yield from (Fact("skill-bonus", skill=skill, dice=n) for skill, n in traits.bonus.items())
    yield from (Fact("skill-bonus", skill=stat, dice=n) for stat, n in traits.stat_bonus.items())
    yield from (Fact("edge", skill=skill, good=True) for skill in traits.edge)
    yield from (Fact("edge", skill=skill, good=False) for skill in traits.hindrance)
    yield from (Fact("ward", element=element, amount=-n) for element, n in traits.wards.items())
    for slot in fields(Traits):
        if isinstance(amount := getattr(traits, slot.name), int | float) and amount:
            yield Fact(f"trait-{slot.name}", amount=amount)


def describe_kind(kind: ItemKind) -> Iterator[Fact]:
    if kind.weapon:
        yield from describe_weapon(kind.weapon)
    yield from (Fact(topic) for topic in ("respirator", "sealed") if getattr(kind, topic))
    yield from describe_traits(kind.traits)
    if kind.burden is not PLAIN:
        yield Fact("burden", facts=tuple(describe_traits(kind.burden)))
    yield Fact("kg", kg=kind.kg)


def describe_item(world: Klondike, item: Entity) -> Iterator[Fact]:
    kind = kind_of(world, item)
    if world.items[item].broken:
        yield Fact("item-damaged")
    yield from describe_kind(kind)
    yield from _worth(kind)


def weight_and_worth(kind: ItemKind) -> list[Fact]:
    return [Fact("kg", kg=kind.kg), *_worth(kind)]


def _worth(kind: ItemKind) -> Iterator[Fact]:
    if isinstance(kind, ArtifactKind | SalvageKind):
        yield Fact("worth", money=kind.price)
