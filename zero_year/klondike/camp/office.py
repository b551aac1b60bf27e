"""The contracts on offer, with their clients and their small print."""

from collections.abc import Iterator
from copy import copy
from functools import partial
from itertools import pairwise

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.party import Mode
from zero_year.klondike.land.routes import (
    dose_along,
    find_way,
    likely_hours,
    quickest,
    seconds_for,
    truly_coolest,
)
from zero_year.klondike.schema.places import ContractKind
from zero_year.klondike.schema.things import PLAIN
from zero_year.klondike.state.components import Contract
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import (
    current,
    forfeit_for,
    hand_back,
    has_key,
    hurry_for,
    needs_site,
    pay_for,
    second,
    sign,
    task_of,
)
from zero_year.klondike.story.effects import describe
from zero_year.klondike.story.rival import rivals_time
from zero_year.klondike.survival.finds import describe_traits

RULE = "klondike.contract"
OFFERS = 3


def renew_offers(world: Klondike) -> None:
    ledger, kinds, places = world.ledger, world.content.contracts, world.places
    keyed = ledger.mode is not Mode.SINGLE and has_key(world)
    most = OFFERS + world.in_campaign
    if len(ledger.offers) >= most and not keyed:
        return
    hearts = [e for e, at in places.items() if at.site and world.content.sites[at.site].heart]
    if hearts and keyed and all(offer.place != hearts[0] for offer in ledger.offers):
        heart = next(key for key, kind in kinds.items() if kind.task == "heart")
        ledger.offers = [Contract(heart, hearts[0], 0), *ledger.offers[: most - 1]]
    if len(ledger.offers) >= most or ledger.way_back:
        return
    for key in world.dice.shuffled([k for k, kind in kinds.items() if kind.task != "heart"], RULE):
        taken = [*hearts, *(offer.place for offer in ledger.offers)]
        is_new = all(offer.kind != key for offer in ledger.offers)
        if is_new and len(ledger.offers) < most and (place := _place_for(world, kinds[key], taken)):
            ledger.offers.append(_offer(world, key, place))


def _place_for(world: Klondike, kind: ContractKind, taken: list[Entity]) -> Entity | None:
    places = world.places
    deepest = max(place.depth for place in places.values())
    wanted = min(
        deepest - 1, world.house.camp.goal_distance + world.ledger.fulfilled // 2 + kind.farther
    )
    fitting = [
        entity
        for entity, place in places.items()
        if place.depth and entity not in taken
        if (place.site and entity not in world.plans if kind.task == "fetch" else not place.visited)
    ]
    shuffled = world.dice.shuffled(fitting, RULE)
    return min(shuffled, key=lambda entity: abs(places[entity].depth - wanted), default=None)


def _offer(world: Klondike, key: str, place: Entity) -> Contract:
    kind, dice = world.content.contracts[key], world.dice
    offer = Contract(key, place, kind.pay + kind.pay_a_route * world.places[place].depth)
    if world.in_campaign:
        offer.client = dice.pick(list(world.content.faces), RULE)
        twists = {
            k: twist.weight for k, twist in world.content.twists.items() if kind.task in twist.tasks
        }
        if twists and dice.chance(world.house.trips.twist, RULE):
            offer.twist = dice.weighted(twists, RULE)
            offer.pay = round(offer.pay * world.content.twists[offer.twist].pay / 5) * 5
    return offer


def hours_round(world: Klondike, *places: Entity) -> float:
    """The clerk's estimate of the walk from the camp to each of these in turn, and back."""
    stops = pairwise((world.home, *places, world.home))
    ways = (find_way(world, one, other, known=False, cost_of=quickest) for one, other in stops)
    return sum(likely_hours(world, way or (), guided=False) for way in ways)


def _there_and_back(world: Klondike, *places: Entity) -> list[Entity]:
    """The routes of a trip by the cool ways. A race takes the quick one, if that alone wins it."""
    stops = list(pairwise((world.home, *places, world.home)))
    ways = [find_way(world, *ends, known=False, cost_of=truly_coolest) or [] for ends in stops]
    if len(places) > 1:
        seconds = seconds_for(world, likely_hours(world, ways[0]))
        if seconds > rivals_time(world, places[0]):
            ways[0] = find_way(world, *stops[0], known=False, cost_of=quickest) or []
    return [route for way in ways for route in way]


def _detour(world: Klondike, first: Contract, other: Contract) -> Fact:
    alone = _there_and_back(world, first.place)
    both = _there_and_back(world, other.place, first.place)
    hours = likely_hours(world, both) - likely_hours(world, alone)
    dose = dose_along(world, both) - dose_along(world, alone)
    return Fact("adds-hours", hours=max(0, round(hours)), dose=max(0, round(dose)))


def _small_print(world: Klondike, contract: Contract) -> Iterator[Fact]:
    kind = world.content.contracts[contract.kind]
    if twist := world.content.twists.get(contract.twist):
        if twist.hurried:
            yield Fact("hurried", seconds=hurry_for(world, contract))
        if twist.fragile:
            yield Fact("fragile")
        if twist.burden is not PLAIN:
            yield Fact("burden", facts=tuple(describe_traits(twist.burden)))
        if twist.reward:
            yield Fact("reward", facts=tuple(map(describe, twist.reward)))
    if needs_site(world, contract):
        yield Fact("thanks-to", what=named("site", world.places[contract.place].site))
    if kind.item:
        yield Fact("goods", kg=world.content.items[kind.item].kg)
    if contract.client:
        yield Fact("client", face=named("face", contract.client))


def contract_options(world: Klondike) -> Iterator[Option[Deed]]:
    def forecast(contract: Contract) -> Iterator[Fact]:
        yield Fact("pays", money=pay_for(world, contract)) if contract.pay else Fact("clears-debt")
        yield Fact("routes", count=world.places[contract.place].depth)
        yield from _small_print(world, contract)

    for offer in world.ledger.offers:
        deed, about = partial(sign, world, offer), partial(forecast, offer)
        yield Option(
            "contract", deed, offer.kind, offer.place, forecast=about, task=task_of(world, offer)
        )


def second_options(world: Klondike) -> Iterator[Option[Deed]]:
    """A second contract pays better than a first, but a rival crew is after it too."""
    first, other = current(world), second(world)
    if first is None or not first.pay or not world.in_campaign or world.ledger.mode is Mode.SINGLE:
        return

    def forecast(contract: Contract) -> Iterator[Fact]:
        racing = copy(contract)
        racing.second = True
        yield Fact("pays", money=pay_for(world, racing))
        yield _detour(world, first, contract)
        yield Fact(
            "rival",
            seconds=rivals_time(world, contract.place),
            forfeit=forfeit_for(world, contract),
        )
        yield from _small_print(world, contract)

    for offer in world.ledger.offers:
        if offer.pay and offer.kind != first.kind and (other is None or offer.kind != other.kind):
            deed, about = partial(sign, world, offer, beside=True), partial(forecast, offer)
            task = task_of(world, offer)
            yield Option("contract", deed, offer.kind, offer.place, forecast=about, task=task)
    if other:
        yield Option("hand_back", partial(hand_back, world, other))
