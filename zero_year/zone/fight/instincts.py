"""Whom a creature goes for, and when it runs: one function for each `prey` and `flees`."""

from collections.abc import Callable

from zero_year.engine.entities import Entity
from zero_year.expedition.components import Side
from zero_year.zone.schema.enums import Attribute, Flees, Prey
from zero_year.zone.state import positions
from zero_year.zone.state.world import Zone


def nearest(world: Zone, within_reach: list[Entity], harms: Attribute) -> Entity:
    return world.dice.pick(within_reach, "zone.prey")


def weakest(world: Zone, within_reach: list[Entity], harms: Attribute) -> Entity:
    return min(within_reach, key=lambda who: world.bodies[who].now[harms])


def strongest(world: Zone, within_reach: list[Entity], harms: Attribute) -> Entity:
    return max(within_reach, key=lambda who: world.bodies[who].now[harms])


def mutant(world: Zone, within_reach: list[Entity], harms: Attribute) -> Entity:
    mutants = [who for who in within_reach if who in world.mutants]
    return nearest(world, mutants or within_reach, harms)


# Each is given those whom the creature can reach soonest, and the attribute that its weapon harms.
PREY: dict[Prey, Callable[[Zone, list[Entity], Attribute], Entity]] = {
    Prey.NEAREST: nearest,
    Prey.WEAKEST: weakest,
    Prey.STRONGEST: strongest,
    Prey.MUTANT: mutant,
}


def never(world: Zone, who: Entity) -> bool:
    return False


def when_hurt(world: Zone, who: Entity) -> bool:
    body = world.bodies[who]
    return (
        body.now != body.full and body.now[Attribute.STRENGTH] * 2 <= body.full[Attribute.STRENGTH]
    )


def when_alone(world: Zone, who: Entity) -> bool:
    came_in_a_pack = len(world.creatures) > 1
    return came_in_a_pack and positions.up(world, Side.FOES) == [who]


def after_wounding(world: Zone, who: Entity) -> bool:
    return world.stances[who].drew_blood


FLEES: dict[Flees, Callable[[Zone, Entity], bool]] = {
    Flees.NEVER: never,
    Flees.HURT: when_hurt,
    Flees.ALONE: when_alone,
    Flees.AFTER_WOUNDING: after_wounding,
}
