"""Fleeing from a fight."""

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.expedition.components import Side
from zero_year.expedition.fight import range_between
from zero_year.zone.body.rot import DEADLY
from zero_year.zone.checks.pool import Pool, modifier, pool_for
from zero_year.zone.checks.skill_check import brings, check
from zero_year.zone.schema.enums import Extra, Skill
from zero_year.zone.state import positions
from zero_year.zone.state.world import Zone

AT_ARMS_LENGTH, AT_LONG_RANGE = -2, 1


def flee_pool(world: Zone, who: Entity) -> Pool:
    rules = world.house.fights
    by_range = (AT_ARMS_LENGTH, rules.flee_near, rules.flee_short, AT_LONG_RANGE)
    gap = range_between(world, who, positions.enemies(world, who)[0])
    led = positions.battlefield(world).head_start if who in world.survivors else 0
    head_start = modifier("head_start", led, "zone.extra_successes")
    return pool_for(world, who, Skill.MOVE, modifier("range", by_range[gap]), head_start)


def flee(world: Zone, who: Entity, carrying: Entity | None = None) -> Action[None]:
    world.fighters[who].spend_action()
    followed = who in world.survivors and len(positions.up(world, Side.PARTY)) > 1
    extra = Extra.HEAD_START if followed else None
    if successes := (
        yield from check(
            world,
            flee_pool(world, who),
            "zone.flee",
            extra=extra,
            failure=brings("flee"),
        )
    ):
        if followed:
            positions.battlefield(world).head_start += successes - 1
        positions.leave(world, who, "zone.flee")
        if who in world.creatures and not positions.up(world, Side.FOES):
            positions.battlefield(world).carried_off = True
        if carrying is not None:
            positions.leave(world, carrying, "zone.flee", "zone.load")


def is_doomed(world: Zone, who: Entity) -> bool:
    """Whether the party knows that one who is left behind will die."""
    foes = (world.content.creatures[one.kind] for one in world.creatures.values())
    in_deadly_rot = world.here.rot_read and world.here.rot >= DEADLY
    return who in world.dying or any(foe.victory == "kill" for foe in foes) or in_deadly_rot
