"""A strangler's hold, which lasts until it is wounded or its victim breaks free."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import name_of
from zero_year.klondike.fight.tactics import behaviour_of
from zero_year.klondike.hazards.breath import catch_without_air
from zero_year.klondike.state.components import Choked
from zero_year.klondike.state.world import Klondike


@stored("seized")
class Seized(Alarm):
    who: Name
    by: Name


@stored("broke_free")
class BrokeFree(Boon):
    who: Name


def is_strangler(world: Klondike, who: Entity) -> bool:
    return who in world.beasts and behaviour_of(world, who).chokes


def victim_of(world: Klondike, strangler: Entity) -> Entity | None:
    return next((who for who, hold in world.choked.items() if hold.by == strangler), None)


def seize(world: Klondike, strangler: Entity, who: Entity) -> None:
    world.add(who, Choked(strangler))
    world.emit(
        Seized(name_of(world, who), name_of(world, strangler)), "klondike.sudden_suffocation"
    )
    catch_without_air(world, who)


def release(world: Klondike, who: Entity) -> None:
    world.remove(who, Choked)
    world.emit(BrokeFree(name_of(world, who)))
