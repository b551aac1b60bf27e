"""Rumours of what lies where. Each says how far it can be trusted."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.klondike.land.routes import give_directions
from zero_year.klondike.state.components import Rumour
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.finds import draw_kind

RULE = "klondike.rumours"
SOURCES = (0.5, 0.75, 1.0)  # the chance that each is right
MOST_RUMOURS = 3  # at a time
RICHER = 3  # how many routes deeper in a rumoured find would usually lie


@stored("rumour_heard")
class RumourHeard(Boon):
    item: Name
    worth: int
    place: Name
    source: int  # 0 is the least to be trusted


@stored("rumour_tested")
class RumourTested(Event):
    item: Name
    true: bool


def rumours(world: Klondike) -> dict[Entity, Rumour]:
    return world.each(Rumour)


def rumour_of(world: Klondike, place: Entity) -> Fact | None:
    if (rumour := rumours(world).get(place)) is None:
        return None
    worth = world.content.items[rumour.item].price
    return Fact("rumoured", item=named("item", rumour.item), worth=worth, chance=rumour.chance)


def _sites(world: Klondike) -> list[Entity]:
    """Those that nobody has entered, a little nearer or farther than the present work."""
    depth = world.house.camp.goal_distance + world.ledger.fulfilled // 2
    return [
        entity
        for entity, place in world.places.items()
        if place.site and not world.content.sites[place.site].heart
        if entity not in world.plans and entity not in rumours(world)
        if depth - 2 <= place.depth <= depth + 1
    ]


def can_hear(world: Klondike) -> bool:
    return world.in_campaign and bool(_sites(world))


def hear_rumour(world: Klondike) -> None:
    if not can_hear(world):
        return
    dice, place = world.dice, world.dice.pick(_sites(world), RULE)
    drawn = (
        draw_kind(world, dice, "artifact", world.places[place].depth + RICHER) for _ in range(2)
    )
    if item := max(filter(None, drawn), key=lambda key: world.content.items[key].price, default=""):
        source = dice.between(0, len(SOURCES) - 1, RULE)
        for stale in list(rumours(world))[: 1 - MOST_RUMOURS]:
            world.remove(stale, Rumour)
        world.add(place, Rumour(item, SOURCES[source], dice.chance(SOURCES[source], RULE)))
        worth = world.content.items[item].price
        world.emit(RumourHeard(named("item", item), worth, world.place_name(place), source), RULE)
        if world.march.away:
            give_directions(world, world.march.place, place, read=True)


def take_rumour(world: Klondike) -> str:
    """On going into a site. Returns what was said to lie here, if it does."""
    if (rumour := rumours(world).pop(world.march.place, None)) is None:
        return ""
    world.emit(RumourTested(named("item", rumour.item), rumour.true), RULE)
    return rumour.item if rumour.true else ""
