"""The contracts that the crew is out on: signing, the goods, and settling up."""

from copy import copy

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Setback, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.adventure import EndReached, aimed, is_achieved, task_in
from zero_year.expedition.components import Item
from zero_year.expedition.items import create_item, destroy_item
from zero_year.expedition.party import Mode
from zero_year.klondike.land.routes import (
    find_way,
    give_directions,
    likely_hours,
    quickest,
    seconds_for,
)
from zero_year.klondike.schema.enums import Service
from zero_year.klondike.state.activities import RivalDue
from zero_year.klondike.state.components import Contract, FloorPlan, Twisted
from zero_year.klondike.state.floor.plan import lay_down, things
from zero_year.klondike.state.goods import goods_of, held
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.faces import share_off, shift_favour
from zero_year.klondike.story.rival import claim, rivals_time, set_rival
from zero_year.klondike.story.staged import lay_the_finds

RULE = "klondike.contracts"
HURRY = 4  # hours of walking that a hurried contract allows, beyond the straight way and back


@stored("contract_advanced")
class ContractAdvanced(Boon):
    outcome: Name


@stored("contract_paid")
class ContractPaid(Boon):
    pay: int
    halved: bool = False  # for being late, or for spoiled goods


@stored("contract_forfeited")
class ContractForfeited(Setback):
    money: int


@stored("key_given")
class KeyGiven(Boon, Tale):
    pass


def current(world: Klondike) -> Contract | None:
    return world.contracts.get(world.party)


def second(world: Klondike) -> Contract | None:
    return next((contract for contract in world.contracts.values() if contract.second), None)


def has_key(world: Klondike) -> bool:
    return (
        world.ledger.mode is Mode.SINGLE
        or world.ledger.fulfilled >= world.house.camp.contracts_for_key
    )


def is_wanted(world: Klondike, item: Entity) -> bool:
    kind, kinds = world.items[item].kind, world.content.contracts
    return any(kind == (one.item or kinds[one.kind].item) for one in world.contracts.values())


def needs_site(world: Klondike, contract: Contract) -> bool:
    return world.content.contracts[contract.kind].task in ("fetch", "heart")


def is_done(world: Klondike, contract: Contract) -> bool:
    if needs_site(world, contract):
        return len(goods_of(world, contract)) > contract.had
    return contract.done


def open_contracts(world: Klondike) -> list[Contract]:
    return [c for c in held(world) if not c.lost and not is_done(world, c)]


def destination(world: Klondike) -> Entity | None:
    return next((contract.place for contract in open_contracts(world)), None)


def task_of(world: Klondike, contract: Contract) -> Fact:
    if (adventure := aimed(world)) and not is_achieved(world, adventure):
        return task_in(adventure)
    if contract.item:
        return Fact("aim", aim="item", what=named("item", contract.item))
    return Fact(f"contract-{contract.kind}", place=world.place_name(contract.place))


def pay_for(world: Klondike, contract: Contract) -> int:
    race = world.house.trips.race_bonus * contract.second
    return round(contract.pay * (1 + race + share_off(world, Service.CONTRACTS)))


def forfeit_for(world: Klondike, contract: Contract) -> int:
    return round(contract.pay * world.house.trips.forfeit)


def hurry_for(world: Klondike, contract: Contract) -> int:
    way = find_way(world, world.home, contract.place, known=False, cost_of=quickest) or ()
    return seconds_for(world, 2 * likely_hours(world, way, guided=False) + HURRY)


def _make_goods(world: Klondike, contract: Contract, holder: Entity) -> Entity:
    item = create_item(world, world.content.contracts[contract.kind].item, holder)
    if contract.twist:
        world.add(item, Twisted(contract.twist))
    return item


def sign(world: Klondike, offer: Contract, *, beside: bool = False) -> None:
    """Take a contract in place of the first, or `beside` it. Nothing is charted yet."""
    for old in held(world):
        if old.second == beside or old.kind == offer.kind or not offer.pay:  # the Heart goes alone
            hand_back(world, old)
    contract = world.add(world.spawn() if beside else world.party, copy(offer))
    contract.second = beside
    if world.content.contracts[offer.kind].task == "deliver":
        _make_goods(world, contract, world.party)


def hand_back(world: Klondike, contract: Contract) -> None:
    for item in goods_of(world, contract):
        destroy_item(world, item)
    world.remove(next(e for e, c in world.contracts.items() if c is contract), Contract)
    if contract.second:
        world.clock.cancel(RivalDue())


def start_contracts(world: Klondike) -> None:
    """At the gate the crew gets its directions, and the clocks start. The Heart has no survey."""
    for contract in held(world):
        surveyed = world.in_campaign and world.content.contracts[contract.kind].task != "heart"
        give_directions(world, world.home, contract.place, read=surveyed)
        if contract.second:
            give_directions(world, contract.place, held(world)[0].place, read=True)
            set_rival(world, contract, rivals_time(world, contract.place))
        if contract.twist and world.content.twists[contract.twist].hurried:
            contract.due = world.clock.now + hurry_for(world, contract)


def place_the_wanted(world: Klondike, plan: FloorPlan) -> None:
    lay_the_finds(world, plan)
    for contract in open_contracts(world):
        kind = world.content.contracts[contract.kind].item
        here = contract.place == world.march.place and needs_site(world, contract)
        if (
            here
            and not contract.item
            and all(item.kind != kind for _, _, item in things(world, Item))
        ):
            lay_down(world, goods := _make_goods(world, contract, world.march.place), plan.vault)
            if life := world.life:
                life.glints.append(goods)


def on_arrival(world: Klondike) -> None:
    claim(world)
    for contract in open_contracts(world):
        if contract.place == world.march.place and not needs_site(world, contract):
            goods = goods_of(world, contract)
            if goods or not world.content.contracts[contract.kind].item:
                contract.done = True
                outcome = named("done-contract", contract.kind)
                world.emit(EndReached() if aimed(world) else ContractAdvanced(outcome))
                for item in goods:
                    destroy_item(world, item)


def settle(world: Klondike, *, walked: bool) -> list[Contract]:
    """Back in camp, the contracts are closed. Returns those that were fulfilled.

    A crew that has not `walked` a route has not tried, and nobody holds that against it.
    """
    ledger, fulfilled = world.ledger, []
    for contract in held(world):
        done = is_done(world, contract)
        hand_back(world, contract)
        if done or contract.lost:
            ledger.offers = [offer for offer in ledger.offers if offer.place != contract.place]
        if done:
            _pay(world, contract)
            fulfilled.append(contract)
        elif contract.second and (walked or contract.lost):
            forfeit = min(ledger.money, forfeit_for(world, contract))
            ledger.money -= forfeit
            world.emit(ContractForfeited(forfeit), "klondike.rival")
        if contract.client and (done or walked):
            shift_favour(world, contract.client, 1 if done else -1)
    return fulfilled


def _pay(world: Klondike, contract: Contract) -> None:
    ledger, halved = world.ledger, contract.spoiled or 0 < contract.due < world.clock.now
    if pay := pay_for(world, contract) // (2 if halved else 1):
        ledger.money += pay
        world.emit(ContractPaid(pay, halved), *([RULE] if contract.twist else []))
    if not contract.second:  # only the first counts toward the key
        ledger.fulfilled += 1
        if (
            ledger.fulfilled == world.house.camp.contracts_for_key
            and ledger.mode is not Mode.SINGLE
        ):
            world.emit(KeyGiven())
