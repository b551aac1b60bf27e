"""What a holder's items add up to, since every check and every round asks."""

from zero_year.engine.entities import Entity
from zero_year.engine.words import named
from zero_year.expedition.items import held_by
from zero_year.klondike.schema.things import Traits
from zero_year.klondike.world import Klondike

PLAIN = Traits()


class Kit:
    """It holds only what follows from the items' kinds, and from which of them are in use."""

    __slots__ = ("kg", "masks", "suits", "totals", "traits", "worn")

    def __init__(self, world: Klondike, holder: Entity) -> None:
        keys = {item: world.items[item].kind for item in held_by(world, holder)}
        kinds = world.content.items
        # To the gram, since Python versions sum floats differently.
        self.kg = round(sum([kinds[key].kg for key in keys.values()]), 3)
        self.worn = [item for item in keys if item in world.in_use]
        self.masks = [item for item in self.worn if kinds[keys[item]].respirator]
        self.suits = [item for item in self.worn if kinds[keys[item]].sealed]
        self.traits = [
            (named("item", key), kinds[key].traits)
            for key in dict.fromkeys([keys[item] for item in self.worn])
            if kinds[key].traits != PLAIN
        ]
        self.totals: dict[str, int] = {}


def kit_of(world: Klondike, holder: Entity) -> Kit:
    kit: Kit = world.kits.get(holder) or world.kits.setdefault(holder, Kit(world, holder))
    return kit
