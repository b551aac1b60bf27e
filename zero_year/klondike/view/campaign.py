"""What the crew knows of its campaign: the map, its contracts, the camp's faces and its people."""

from collections.abc import Iterator

from zero_year.engine.entities import Entity
from zero_year.engine.view import Thing
from zero_year.engine.words import named
from zero_year.klondike.state.components import Prospector
from zero_year.klondike.state.goods import held
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import is_done, open_contracts, task_of
from zero_year.klondike.story.emissions import coming
from zero_year.klondike.story.faces import favour_with
from zero_year.klondike.story.rumours import rumour_of, rumours
from zero_year.klondike.survival.finds import describe_traits
from zero_year.klondike.survival.wells import has_well
from zero_year.klondike.view import values


def places(world: Klondike) -> dict[Entity, values.MapPlace]:
    """The places on the crew's map: those on known routes, and those of contracts and rumours."""
    named_ones = {offer.place for offer in world.ledger.offers} | rumours(world).keys()
    wanted = {contract.place for contract in open_contracts(world)}
    # In a campaign, whoever tells the ground of a route tells what is at its ends.
    read = (route.ends for route in world.routes.values() if route.read and world.in_campaign)
    told = {end for ends in read for end in ends}
    return {
        entity: values.MapPlace(
            id=entity,
            at=(place.x, place.y),
            name=world.place_name(entity),
            home=not place.depth,
            visited=place.visited,
            ground=place.ground if place.visited else None,
            site=named("site", place.site)
            if place.site and (place.visited or entity in told)
            else None,
            looted=entity in world.plans,
            well=entity in told and has_well(world, entity),
            rumour=rumour_of(world, entity),
            wanted=entity in wanted,
        )
        for entity, place in world.places.items()
        if place.known or entity in named_ones
    }


def roads(world: Klondike) -> dict[Entity, values.MapRoute]:
    closing = emission.closes if (emission := coming(world)) else []
    return {
        entity: values.MapRoute(
            id=entity,
            ends=route.ends,
            dice=route.dice,
            ground=route.ground if route.read else None,
            walked=route.walked,
            closed=route.closed,
            closing=entity in closing,
        )
        for entity, route in world.routes.items()
        if route.known
    }


def goals(world: Klondike) -> list[values.GoalDetails]:
    now = world.clock.now
    return [
        values.GoalDetails(
            task=task_of(world, contract),
            place=contract.place,
            done=is_done(world, contract),
            lost=contract.lost,
            rival_in=contract.rival_at - now if contract.rival_at else 0,
            due_in=contract.due - now if contract.due else None,
        )
        for contract in held(world)
    ]


def faces(world: Klondike) -> list[values.FaceDetails]:
    details = []
    for key, face in world.content.faces.items() if world.in_campaign else ():
        favour = favour_with(world, key)
        mood = "cold" if favour < 0 else "warm" if favour > 1 else "even"
        line = named(f"line-{key}-{mood}", str(1 + world.ledger.trips % 2))
        details.append(values.FaceDetails(named("face", key), face.building, favour, line))
    return details


def character(world: Klondike, prospector: Prospector) -> Iterator[Thing]:
    if key := prospector.trait:
        facts = describe_traits(world.content.traits[key].traits)
        yield Thing(named("trait", key), named("about-trait", key), tuple(facts))
    for key in prospector.knacks:
        facts = describe_traits(world.content.knacks[key].traits)
        yield Thing(named("knack", key), named("about-knack", key), tuple(facts))
