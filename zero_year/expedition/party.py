"""The people who are out together."""

from attrs import Factory

from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.engine.world import World


@stored("party")
class Party:
    members: list[Entity] = Factory(list)


@stored("identity")
class Identity:
    name: Name


def name_of(world: World, who: Entity) -> Name:
    return world.get(who, Identity).name


def names_of(world: World, people: list[Entity]) -> tuple[Name, ...]:
    return tuple(name_of(world, who) for who in people)
