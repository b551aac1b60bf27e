"""A cache of what each holder's items add up to. Every check and every round asks."""

from typing import TYPE_CHECKING

from attrs import Factory, define

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.items import held_by
from zero_year.klondike.schema.things import PLAIN, Traits
from zero_year.klondike.state.components import Twisted

if TYPE_CHECKING:
    from zero_year.klondike.state.world import Klondike


@define
class Kit:
    """A holder's items, summed up. It is dropped when one moves, or its holder changes."""

    kg: float = 0.0
    by_kind: dict[str, list[Entity]] = Factory(dict)
    worn: list[Entity] = Factory(list)
    traits: list[tuple[Name, Traits]] = Factory(list)  # of what is worn, knacks and a trait
    burdens: list[tuple[Name, Traits]] = Factory(list)  # what its goods lay on everybody


def make_kit(world: "Klondike", holder: Entity) -> Kit:
    kit, traits = Kit(), {}
    for item in held_by(world, holder):
        key = world.items[item].kind
        kind = world.content.items[key]
        kit.kg += kind.kg
        kit.by_kind.setdefault(key, []).append(item)
        if item in world.in_use:
            kit.worn.append(item)
            if kind.traits is not PLAIN:
                traits[key] = named("item", key), kind.traits
        if kind.burden is not PLAIN and world.in_campaign:
            kit.burdens.append((named("item", key), kind.burden))
        if twisted := world.find(item, Twisted):
            kit.burdens.append((named("item", key), world.content.twists[twisted.twist].burden))
    if prospector := world.prospectors.get(holder):
        for key in prospector.knacks:
            traits[f"knack-{key}"] = named("knack", key), world.content.knacks[key].traits
        if key := prospector.trait:
            traits[f"trait-{key}"] = named("trait", key), world.content.traits[key].traits
    kit.kg = round(kit.kg * 1000) / 1000
    kit.traits = list(traits.values())
    return kit
