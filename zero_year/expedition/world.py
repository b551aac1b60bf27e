"""A world with a party in it. Each rulebook adds its own tables."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar
from weakref import ref

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity, slotted
from zero_year.engine.world import World
from zero_year.expedition.components import Fighter, Identity, Inventory, Item, Party

K = TypeVar("K")
W = TypeVar("W", bound="PartyWorld")


class Kits(dict[Entity, K], Generic[W, K]):
    """A cache of what a rulebook works out from each holder's items. Moving one drops the entry."""

    __slots__ = ("_make", "_world")

    def __init__(self, world: W, make: Callable[[W, Entity], K]) -> None:
        self._world, self._make = ref(world), make  # weakly, so a world is freed with its game

    def __missing__(self, holder: Entity) -> K:
        world = self._world()
        assert world is not None
        kit = self[holder] = self._make(world, holder)
        return kit


@slotted
class PartyWorld(World):
    items: dict[Entity, Item]
    inventories: dict[Entity, Inventory]
    identities: dict[Entity, Identity]
    fighters: dict[Entity, Fighter]
    party: Entity  # the party's own entity, which holds the shared pack
    members: list[Entity]
    incapacitated: Mapping[Entity, object]  # the rulebook's table of those who cannot act
    kits: dict[Entity, Any]  # not saved

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.items = self.each(Item)
        self.inventories = self.each(Inventory)
        self.identities = self.each(Identity)
        self.fighters = self.each(Fighter)
        self.kits, self.incapacitated = {}, {}
        self.party = 0  # a map may be stocked with items before there is a party

    def bind(self) -> None:
        self.party = self.owner(Party)
        self.members = self.get(self.party, Party).members

    @property
    def standing(self) -> list[Entity]:
        incapacitated = self.incapacitated
        return (
            [who for who in self.members if who not in incapacitated]
            if incapacitated
            else self.members[:]
        )

    @property
    def fallen(self) -> list[Entity]:
        incapacitated = self.incapacitated
        return [who for who in self.members if who in incapacitated] if incapacitated else []
