"""A cache of each holder's items, sorted by what they are good for. Every pool and load asks."""

from typing import TYPE_CHECKING, TypeAlias

from attrs import Factory, define

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.items import held_by
from zero_year.zone.schema.enums import Skill
from zero_year.zone.schema.things import PLAIN, Bonuses, ItemKind

if TYPE_CHECKING:
    from zero_year.zone.state.world import Zone


NamedBonuses: TypeAlias = tuple[Name, Bonuses]  # with the name of what gives them


def slot_of(kind: ItemKind) -> str | None:
    """The slot in which a survivor wears or wields an item, or None if it stays in the pack."""
    if kind.weapon:
        return "ranged" if kind.weapon.reach else "melee"
    return kind.worn


@define
class Kit:
    """Only what follows from the items' kinds, so that it stays true until an item moves.

    Whether an item is broken or understood can change in place, and is read from the item.
    """

    slots: int = 0
    tools: dict[Skill, list[Entity]] = Factory(dict)
    with_bonuses: list[tuple[Entity, NamedBonuses]] = Factory(list)  # only those that are in use
    artifacts: list[Entity] = Factory(list)
    powers: list[Entity] = Factory(list)
    vehicles: list[Entity] = Factory(list)
    weapons: list[Entity] = Factory(list)


def make_kit(world: "Zone", holder: Entity) -> Kit:
    kit = Kit()
    for item in held_by(world, holder):
        key = world.items[item].kind
        kind = world.content.items[key]
        kit.slots += kind.slots
        for skill in kind.skills:
            kit.tools.setdefault(skill, []).append(item)
        # What is made to be worn or wielded does nothing in the shared pack.
        in_use = holder != world.party or slot_of(kind) is None
        if in_use and kind.traits is not PLAIN:
            kit.with_bonuses.append((item, (named("item", key), kind.traits)))
        if key in world.content.artifacts:
            kit.artifacts.append(item)
        if kind.power:
            kit.powers.append(item)
        if kind.vehicle:
            kit.vehicles.append(item)
        if kind.weapon:
            kit.weapons.append(item)
    return kit


def kits_carried(world: "Zone") -> list[Kit]:
    """The kit of the shared pack, and then each member's."""
    return [world.kits[holder] for holder in (world.party, *world.members)]
