"""The shower, straight after coming home. In a campaign the housekeeping can go with it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import combinations, islice

from zero_year.engine.choices import Action, Menu, Option, ask, decide
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import Mode, name_of, names_of
from zero_year.zone.ark.housekeeping import chore_options, describe_chores, do_chores, plan_chores
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.activities import Expedition
from zero_year.zone.state.components import Rot
from zero_year.zone.state.world import Zone


@stored("showered")
class Showered(Boon):
    who: Name
    before: int
    after: int


def washes_off(world: Zone, rot: Rot, trip: Expedition) -> int:
    """The Rot points that a shower removes: a half, rounded up."""
    if world.house.shower == "new":
        return (rot.points - rot.washed + 1) // 2
    # Stepping out of the gate and back earns no second shower.
    return (rot.points + 1) // 2 if rot.fresh and (trip.crossed or trip.explored) else 0


def offer_shower(world: Zone, trip: Expedition) -> Action[None]:
    cost, water = world.house.ark.shower_water, world.stores[Supply.WATER]
    rots = {who: world.rots[who] for who in world.members}
    off = {who: washes_off(world, rot, trip) for who, rot in rots.items()}
    keeps_house = world.in_campaign and world.ark.mode is not Mode.SINGLE
    dirty = sorted((who for who in off if off[who]), key=lambda who: -off[who])
    most = min(len(dirty), water // cost) if cost else len(dirty)
    if not most:
        if keeps_house and (chores := list(chore_options(world))):
            yield from decide("housekeeping", [*chores, Option("later", lambda: None)])
        return

    def forecast(people: tuple[Entity, ...]) -> Iterator[Fact]:
        yield Fact("water-cost", amount=cost * len(people), stored=water)
        for who in people:
            before = rots[who].points
            after = before - off[who]
            yield Fact("rot-after", who=name_of(world, who), before=before, after=after)

    def washing(people: tuple[Entity, ...]) -> Option[tuple[Entity, ...]]:
        names = names_of(world, list(people))
        return Option("shower", people, *people, forecast=partial(forecast, people), who=names)

    def others() -> list[Option[tuple[Entity, ...]]]:
        groups = (group for n in range(1, most + 1) for group in combinations(dirty, n))
        return [washing(group) for group in groups if group != tuple(dirty[:most])]

    options = [washing(tuple(dirty[:most])), Menu("shower_some", others), Option("no_shower", ())]
    if world.ark.mode is Mode.SINGLE:  # the water has no other use, so there is nothing to ask
        del options[1:]
    # This answer is told from the plain shower by its identity.
    everything, todo = tuple(dirty[:most]), plan_chores(world, cost * most)
    if keeps_house and todo.any:
        facts = [*islice(forecast(tuple(dirty[:most])), 1), *describe_chores(todo)]
        options.insert(0, Option("housekeeping", everything, forecast=facts, wash=True))
    chosen = yield from ask("shower", options)
    for who in chosen:
        rot, before = rots[who], rots[who].points
        rot.washed = rot.points = before - off[who]
        rot.shedding = rot.shedding if rot.points else 0
        world.stores[Supply.WATER] -= cost
        world.emit(Showered(name_of(world, who), before, rot.points), "zone.shower")
    if chosen is everything:
        do_chores(world, todo)
