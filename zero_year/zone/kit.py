"""A holder's items, sorted by what they are good for, since every pool and load asks."""

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.items import held_by
from zero_year.zone.schema.things import PLAIN, ItemKind, Traits
from zero_year.zone.terms import Skill
from zero_year.zone.world import Zone


def slot_of(kind: ItemKind) -> str | None:
    """A survivor has one item in each slot. The rest stays in the shared pack."""
    if kind.weapon:
        return "ranged" if kind.weapon.reach else "melee"
    return kind.worn


class Kit:
    """It holds only what follows from the items' kinds. Breakage and understanding can change."""

    __slots__ = ("artifacts", "bearing", "powers", "slots", "tools", "vehicles", "weapons")

    def __init__(self, world: Zone, holder: Entity) -> None:
        self.slots = 0
        self.tools: dict[Skill, list[Entity]] = {}
        self.bearing: dict[Entity, tuple[Name, Traits]] = {}  # items in use that have traits
        self.artifacts: list[Entity] = []
        self.powers: list[Entity] = []
        self.vehicles: list[Entity] = []
        self.weapons: list[Entity] = []
        items, kinds = world.items, world.content.items
        for item in held_by(world, holder):
            kind = kinds[key := items[item].kind]
            self.slots += kind.slots
            for skill in kind.skills:
                self.tools.setdefault(skill, []).append(item)
            if kind.traits is not PLAIN and (holder != world.party or slot_of(kind) is None):
                self.bearing[item] = named("item", key), kind.traits
            if key in world.content.artifacts:
                self.artifacts.append(item)
            if kind.power:
                self.powers.append(item)
            if kind.vehicle:
                self.vehicles.append(item)
            if kind.weapon:
                self.weapons.append(item)


def kit_of(world: Zone, holder: Entity) -> Kit:
    kit: Kit = world.kits.get(holder) or world.kits.setdefault(holder, Kit(world, holder))
    return kit


def kits_carried(world: Zone) -> list[Kit]:
    """The shared pack, and then each member's."""
    kits = world.kits
    return [kits.get(holder) or kit_of(world, holder) for holder in (world.party, *world.members)]
