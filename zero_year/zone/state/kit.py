"""A holder's items, sorted by what they are good for, since every pool and load asks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.items import held_by
from zero_year.zone.schema.enums import Skill
from zero_year.zone.schema.things import PLAIN, ItemKind, Traits

if TYPE_CHECKING:
    from zero_year.zone.state.world import Zone


def slot_of(kind: ItemKind) -> str | None:
    """A survivor has one item in each slot. The rest stays in the shared pack."""
    if kind.weapon:
        return "ranged" if kind.weapon.reach else "melee"
    return kind.worn


class Kit:
    """It holds only what follows from the items' kinds. Breakage and understanding can change."""

    __slots__ = (
        "artifacts", "bags", "bearing", "powers", "skills", "slots", "tools", "vehicles", "weapons"
    )  # fmt: skip

    def __init__(self, world: "Zone", holder: Entity) -> None:
        self.slots = 0
        self.tools: dict[Skill, list[Entity]] = {}
        self.skills: set[Skill] = set()  # those that any item helps or hinders
        self.bearing: list[tuple[Entity, tuple[Name, Traits]]] = []  # items in use that have traits
        self.bags: list[tuple[Entity, int]] = []  # and the slots that each adds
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
                self.skills.add(skill)
            if kind.traits is not PLAIN and (holder != world.party or slot_of(kind) is None):
                self.bearing.append((item, (named("item", key), kind.traits)))
                self.skills.update(kind.traits.skills)
                self.bags += [(item, kind.traits.carry)] * bool(kind.traits.carry)
            if key in world.content.artifacts:
                self.artifacts.append(item)
            if kind.power:
                self.powers.append(item)
            if kind.vehicle:
                self.vehicles.append(item)
            if kind.weapon:
                self.weapons.append(item)


def kits_carried(world: "Zone") -> Iterator[Kit]:
    """The shared pack, and then each member's."""
    return map(world.kits.__getitem__, (world.party, *world.members))
