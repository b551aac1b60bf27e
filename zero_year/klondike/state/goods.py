"""The contracts that the crew holds, and the goods that they are about."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.klondike.state.components import Contract
from zero_year.klondike.state.world import Klondike


@stored("goods_spoiled")
class GoodsSpoiled(Setback):
    item: Name


def held(world: Klondike) -> list[Contract]:
    """The first contract, and then the second. The first is a component of the party."""
    return sorted(world.contracts.values(), key=lambda contract: contract.second)


def goods_of(world: Klondike, contract: Contract) -> list[Entity]:
    kind = contract.item or world.content.contracts[contract.kind].item
    holders = (world.party, *world.members)
    return [item for holder in holders for item in world.kits[holder].by_kind.get(kind, ())]


def jolt_the_goods(world: Klondike) -> None:
    """Somebody has fallen, or passed out."""
    for contract in held(world):
        fragile = contract.twist and world.content.twists[contract.twist].fragile
        if fragile and not contract.spoiled and goods_of(world, contract):
            contract.spoiled, item = True, world.content.contracts[contract.kind].item
            world.emit(GoodsSpoiled(named("item", item)), "klondike.contracts")
