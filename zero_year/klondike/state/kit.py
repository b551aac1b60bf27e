"""A cache of what each holder's items add up to. Every check and every round asks."""

from typing import TYPE_CHECKING

from attrs import Factory, define

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.items import held_by
from zero_year.klondike.schema.things import PLAIN, Traits

if TYPE_CHECKING:
    from zero_year.klondike.state.world import Klondike


@define
class Kit:
    """A holder's items, summed up. It is dropped when one moves, or is put on or away."""

    kg: float = 0.0
    by_kind: dict[str, list[Entity]] = Factory(dict)
    worn: list[Entity] = Factory(list)
    traits: list[tuple[Name, Traits]] = Factory(list)  # of what is worn, each kind once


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
    kit.kg = round(kit.kg * 1000) / 1000
    kit.traits = list(traits.values())
    return kit
