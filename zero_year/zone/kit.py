"""A holder's items, sorted by what they are good for, since every pool and load asks."""

from zero_year.engine.entities import Entity
from zero_year.expedition.items import held_by
from zero_year.zone.schema.things import ItemKind, Traits
from zero_year.zone.terms import Skill
from zero_year.zone.world import Zone

PLAIN = Traits()


def slot_of(kind: ItemKind) -> str | None:
    """A survivor has one item in each slot. The rest stays in the shared pack."""
    if kind.weapon:
        return "ranged" if kind.weapon.reach else "melee"
    return kind.worn


class Kit:
    """It holds only what follows from the items' kinds. Breakage and understanding can change."""

    __slots__ = ("bearing", "slots", "tools", "vehicles")

    def __init__(self, world: Zone, holder: Entity) -> None:
        self.slots = 0
        self.tools: dict[Skill, list[Entity]] = {}
        self.bearing: list[tuple[Entity, str, Traits]] = []  # items in use that have traits
        self.vehicles: list[Entity] = []
        for item in held_by(world, holder):
            key = world.items[item].kind
            kind = world.content.items[key]
            self.slots += kind.slots
            for skill in kind.skills:
                self.tools.setdefault(skill, []).append(item)
            if (holder != world.party or slot_of(kind) is None) and kind.traits != PLAIN:
                self.bearing.append((item, key, kind.traits))
            if kind.vehicle:
                self.vehicles.append(item)


def kit_of(world: Zone, holder: Entity) -> Kit:
    kit: Kit = world.kits.get(holder) or world.kits.setdefault(holder, Kit(world, holder))
    return kit
