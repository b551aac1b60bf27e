"""What a holder's items add up to, since every check and every round asks."""

from typing import TYPE_CHECKING

from zero_year.engine.entities import Entity
from zero_year.engine.words import named
from zero_year.expedition.items import held_by
from zero_year.klondike.schema.things import PLAIN

if TYPE_CHECKING:
    from zero_year.klondike.state.world import Klondike


class Kit:
    """It holds only what follows from the items' kinds, and from which of them are in use."""

    __slots__ = ("by_kind", "kg", "masks", "suits", "totals", "traits", "worn")

    def __init__(self, world: "Klondike", holder: Entity) -> None:
        items, kinds, kg = world.items, world.content.items, 0.0
        self.worn: list[Entity] = []
        self.masks: list[Entity] = []
        self.suits: list[Entity] = []
        self.by_kind: dict[str, list[Entity]] = {}
        bearing = {}
        for item in held_by(world, holder):
            kind = kinds[key := items[item].kind]
            kg += kind.kg
            self.by_kind.setdefault(key, []).append(item)
            if item in world.in_use:
                self.worn.append(item)
                self.masks += [item] * kind.respirator
                self.suits += [item] * kind.sealed
                if kind.traits is not PLAIN:
                    bearing[key] = named("item", key), kind.traits
        self.kg = round(kg * 1000) / 1000
        self.traits = list(bearing.values())
        self.totals: dict[str, int] = {}
