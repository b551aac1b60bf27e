"""Fleeing from a fight."""

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.expedition.fight import range_between
from zero_year.zone.body.rot import DEADLY
from zero_year.zone.checks.pool import Pool, modifier, pool_for
from zero_year.zone.checks.skill_check import check
from zero_year.zone.schema.enums import Skill
from zero_year.zone.state import positions
from zero_year.zone.state.world import Zone

AT_ARMS_LENGTH, AT_LONG_RANGE = -2, 1


def flee_pool(world: Zone, who: Entity) -> Pool:
    rules = world.house.fights
    by_range = (AT_ARMS_LENGTH, rules.flee_near, rules.flee_short, AT_LONG_RANGE)
    gap = range_between(world, who, positions.enemies(world, who)[0])
    return pool_for(world, who, Skill.MOVE, modifier("range", by_range[gap]))


def flee(world: Zone, who: Entity, carrying: Entity | None = None) -> Action[None]:
    world.fighters[who].spend_action()
    if (yield from check(world, flee_pool(world, who), "zone.flee")):
        positions.leave(world, who, "zone.flee")
        if carrying is not None:
            positions.leave(world, carrying, "zone.flee", "zone.load")


def is_doomed(world: Zone, who: Entity) -> bool:
    """Whether the party knows that one who is left behind will die."""
    foes = world.content.creatures[positions.battlefield(world).creature]
    in_deadly_rot = world.here.rot_read and world.here.rot >= DEADLY
    return who in world.dying or foes.victory == "kill" or in_deadly_rot
