"""Whom the power of a mutation or an artifact can be aimed at, here and now."""

from zero_year.engine.entities import Entity
from zero_year.expedition.components import Side
from zero_year.expedition.fight import range_between
from zero_year.zone.checks.effects import Use
from zero_year.zone.checks.foresight import would_help
from zero_year.zone.schema.things import Power
from zero_year.zone.state import positions
from zero_year.zone.state.world import Zone


def targets_of(world: Zone, user: Entity, power: Power) -> list[Entity]:
    """Whom a power could be used on. One that is not aimed has its user as its one target."""
    fighting = user in world.fighters
    if power.where == ("camp" if fighting else "fight"):
        return []
    if power.aim == "none":
        people = [user]
    elif power.aim == "foe":
        people = positions.enemies(world, user)
    else:
        people = positions.present(world, Side.PARTY) if fighting else world.members
    return [
        who
        for who in people
        if (not fighting or range_between(world, user, who) <= power.reach)
        and would_help(world, power.effects, Use(user, who))
    ]
