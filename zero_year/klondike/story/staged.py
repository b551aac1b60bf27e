"""Leads the crew through a trip from an expedition file, and lays out what the file has put there.

It holds one contract at a time: for the site where its goal lies, and then for the trip's end.
"""

from collections import Counter
from collections.abc import Iterable

from zero_year.engine.entities import Entity
from zero_year.expedition.adventure import (
    Adventure,
    Aim,
    Group,
    Staging,
    adventure_of,
    count_carried,
    got_through,
    is_achieved,
    notice_the_prize,
    staging_of,
)
from zero_year.expedition.items import create_item
from zero_year.klondike.state.components import Contract, FloorPlan, Planned
from zero_year.klondike.state.floor.plan import lay_down
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.finds import note_find


def planned_for(world: Klondike, place: Entity) -> list[Planned]:
    """Where two ways meet, each has a route to the place, and they share what is planned."""
    return [one for e, one in world.each(Planned).items() if world.routes[e].ends[1] == place]


def leave_foes(world: Klondike, place: Entity, group: Group = ("", 0)) -> None:
    """Note which of the planned foes still bar the way to a place. By default, none."""
    for planned in planned_for(world, place):
        planned.creature, planned.count = group


def onward_from(world: Klondike, place: Entity) -> list[Entity]:
    return [entity for entity, route in world.routes.items() if route.ends[0] == place]


def is_a_fork(world: Klondike, place: Entity) -> bool:
    return adventure_of(world) is not None and len(onward_from(world, place)) > 1


def _site_of_the_goal(world: Klondike, adventure: Adventure) -> Entity | None:
    if adventure.aim in (None, Aim.PLACE) or is_achieved(world, adventure):
        return None
    for place, staging in world.each(Staging).items():
        things = world.plans[place].things if place in world.plans else ()
        lurks = any(thing in world.beasts for thing in things) and adventure.aim is Aim.CREATURE
        if (
            staging.is_goal
            and world.places[place].site
            and (lurks or adventure.key in staging.finds)
        ):
            return place
    return None


def lead_on(world: Klondike) -> None:
    if (adventure := adventure_of(world)) is None:
        return
    notice_the_prize(world)
    here, held = world.march.place, world.contracts.get(world.party)
    ends = [
        place for place in (here, held and held.place, adventure.ends[0]) if place in adventure.ends
    ]
    target = _site_of_the_goal(world, adventure) or ends[0]
    if not target or (held and held.place == target):
        return
    site, finds = world.places[target].site, staging_of(world, target).finds
    task = "fetch" if site else "reach"
    kind = next(key for key, kind in world.content.contracts.items() if kind.task == task)
    contract = world.add(world.party, Contract(kind, target, 0))
    if site and finds:
        contract.item = adventure.key if adventure.key in finds else finds[0]
        contract.had = (
            adventure.had if contract.item == adventure.key else count_carried(world, contract.item)
        )


def arrive_as_staged(world: Klondike) -> None:
    here = world.march.place
    if (staging := world.find(here, Staging)) is None:
        return
    got_through(world, here)
    if not world.here.site:
        for item in _make_finds(world, staging, world.party):
            note_find(world, item)
    lead_on(world)


def lay_the_finds(world: Klondike, plan: FloorPlan) -> None:
    """A drawn plan has some of them already."""
    here = world.march.place
    drawn = [world.items[thing].kind for thing in plan.things if thing in world.items]
    staging = world.find(here, Staging)
    for item in _make_finds(world, staging, here, drawn) if staging else ():
        lay_down(world, item, plan.vault)
        if life := world.life:
            life.glints.append(item)


def _make_finds(
    world: Klondike, staging: Staging, holder: Entity, made: Iterable[str] = ()
) -> list[Entity]:
    kinds, staging.found = Counter(() if staging.found else staging.finds) - Counter(made), True
    return [create_item(world, kind, holder) for kind in kinds.elements()]


def leave_the_camp(world: Klondike) -> None:
    """Slept in or not, it is not offered again."""
    if staging := world.find(world.march.place, Staging):
        staging.camp = False
