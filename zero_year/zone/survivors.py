"""Bringing a survivor into the world."""

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name
from zero_year.expedition.items import create_item
from zero_year.expedition.party import Identity
from zero_year.zone.components import Body, Mutant, Rot, Survivor
from zero_year.zone.gear import give, kind_of, slot_of
from zero_year.zone.schema.beings import Sheet
from zero_year.zone.terms import Attribute
from zero_year.zone.world import Zone


def spawn_survivor(world: Zone, name: Name, sheet: Sheet) -> Entity:
    attributes = {attribute: sheet.attributes[attribute] for attribute in Attribute}
    body = Body(attributes, dict(attributes), dict(sheet.skills))
    who = world.spawn(Identity(name), body, Survivor(sheet.origin, sheet.role), Rot())
    if world.content.origins[sheet.origin].mutates:
        world.add(who, Mutant(list(sheet.mutations), world.house.mutations.starting_points))
    for kind in sheet.gear:
        item = create_item(world, kind, world.party)
        if slot_of(kind_of(world, item)):
            give(world, item, who)
    return who
