"""The contracts on offer, and the one that the crew is out on."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.components import Item
from zero_year.expedition.items import create_item, destroy_item
from zero_year.expedition.party import Mode
from zero_year.klondike.land.routes import find_way, learn
from zero_year.klondike.state.components import Contract, FloorPlan
from zero_year.klondike.state.floor.plan import lay_down, things
from zero_year.klondike.state.world import Klondike

RULE = "klondike.contract"
OFFERS = 3


@stored("contract_advanced")
class ContractAdvanced(Boon):
    outcome: Name


@stored("contract_paid")
class ContractPaid(Boon):
    pay: int


@stored("key_given")
class KeyGiven(Boon, Tale):
    pass


def current(world: Klondike) -> Contract | None:
    return world.contracts.get(world.party)


def has_key(world: Klondike) -> bool:
    return (
        world.ledger.mode is Mode.SINGLE
        or world.ledger.fulfilled >= world.house.camp.contracts_for_key
    )


def _goods(world: Klondike, contract: Contract) -> list[Entity]:
    kind = world.content.contracts[contract.kind].item
    holders = (world.party, *world.members)
    return [item for holder in holders for item in world.kits[holder].by_kind.get(kind, ())]


def is_wanted(world: Klondike, item: Entity) -> bool:
    contract = current(world)
    return (
        contract is not None
        and world.items[item].kind == world.content.contracts[contract.kind].item
    )


def needs_site(world: Klondike, contract: Contract) -> bool:
    return world.content.contracts[contract.kind].task in ("fetch", "heart")


def is_done(world: Klondike, contract: Contract) -> bool:
    return bool(_goods(world, contract)) if needs_site(world, contract) else contract.done


def destination(world: Klondike) -> Entity | None:
    contract = current(world)
    return contract.place if contract and not is_done(world, contract) else None


def renew_offers(world: Klondike) -> None:
    ledger, kinds, places = world.ledger, world.content.contracts, world.places
    keyed = ledger.mode is not Mode.SINGLE and has_key(world)
    if len(ledger.offers) >= OFFERS and not keyed:
        return
    hearts = [e for e, at in places.items() if at.site and world.content.sites[at.site].heart]
    if hearts and keyed and all(offer.place != hearts[0] for offer in ledger.offers):
        heart = next(key for key, kind in kinds.items() if kind.task == "heart")
        ledger.offers = [Contract(heart, hearts[0], 0), *ledger.offers[: OFFERS - 1]]
    if len(ledger.offers) >= OFFERS or ledger.way_back:
        return
    deepest = max(place.depth for place in places.values())
    for key in world.dice.shuffled(
        [key for key, kind in kinds.items() if kind.task != "heart"], RULE
    ):
        kind, taken = kinds[key], [*hearts, *(offer.place for offer in ledger.offers)]
        wanted = min(
            deepest - 1, world.house.camp.goal_distance + ledger.fulfilled // 2 + kind.farther
        )
        fitting = [
            entity
            for entity, place in places.items()
            if place.depth
            and entity not in taken
            and (
                place.site and entity not in world.plans
                if kind.task == "fetch"
                else not place.visited
            )
        ]
        if (
            fitting
            and len(ledger.offers) < OFFERS
            and all(offer.kind != key for offer in ledger.offers)
        ):
            place = min(
                world.dice.shuffled(fitting, RULE), key=lambda e: abs(places[e].depth - wanted)
            )
            ledger.offers.append(
                Contract(key, place, kind.pay + kind.pay_a_route * places[place].depth)
            )


def task_of(world: Klondike, contract: Contract) -> Fact:
    return Fact(f"contract-{contract.kind}", place=world.place_name(contract.place))


def contract_options(world: Klondike) -> Iterator[Option[Deed]]:
    def forecast(contract: Contract) -> Iterator[Fact]:
        kind, place = world.content.contracts[contract.kind], world.places[contract.place]
        yield Fact("pays", money=contract.pay) if contract.pay else Fact("clears-debt")
        yield Fact("routes", count=place.depth)
        if kind.item:
            yield Fact("kg", kg=world.content.items[kind.item].kg)
        if needs_site(world, contract):
            yield Fact("thanks-to", what=named("site", place.site))

    for offer in world.ledger.offers:
        deed, about = partial(sign, world, offer), partial(forecast, offer)
        yield Option(
            "contract", deed, offer.kind, offer.place, forecast=about, task=task_of(world, offer)
        )


def sign(world: Klondike, offer: Contract) -> None:
    _hand_back(world)
    world.add(world.party, copy(offer))
    kind = world.content.contracts[offer.kind]
    if kind.task == "deliver":
        create_item(world, kind.item, world.party)
    if find_way(world, world.home, offer.place) is None:  # the clerk gives directions, and no more
        for route in find_way(world, world.home, offer.place, known=False) or ():
            learn(world, route, read=False)


def _hand_back(world: Klondike) -> None:
    if contract := current(world):
        for item in _goods(world, contract):
            destroy_item(world, item)
        world.remove(world.party, Contract)


def place_the_wanted(world: Klondike, plan: FloorPlan) -> None:
    contract = current(world)
    if (
        contract is None
        or not needs_site(world, contract)
        or destination(world) != world.march.place
    ):
        return
    if not any(is_wanted(world, item) for item, _, _ in things(world, Item)):
        kind = world.content.contracts[contract.kind].item
        lay_down(world, item := create_item(world, kind, world.march.place), plan.vault)
        if life := world.life:
            life.glints.append(item)


def on_arrival(world: Klondike) -> None:
    contract = current(world)
    if contract and destination(world) == world.march.place and not needs_site(world, contract):
        goods = _goods(world, contract)
        if goods or not world.content.contracts[contract.kind].item:
            contract.done = True
            world.emit(ContractAdvanced(named("done-contract", contract.kind)))
            for item in goods:
                destroy_item(world, item)


def settle(world: Klondike) -> Contract | None:
    """Back in camp, the contract is closed. Returns it if it was fulfilled."""
    contract, ledger = current(world), world.ledger
    done = contract is not None and is_done(world, contract)
    _hand_back(world)
    if contract is None or not done:
        return None
    ledger.offers = [offer for offer in ledger.offers if offer.place != contract.place]
    ledger.money += contract.pay
    ledger.fulfilled += 1
    if contract.pay:
        world.emit(ContractPaid(contract.pay))
    if ledger.fulfilled == world.house.camp.contracts_for_key and ledger.mode is not Mode.SINGLE:
        world.emit(KeyGiven())
    return contract
