"""The Guide, who walks first and finds the way."""

from zero_year.engine.entities import Entity
from zero_year.klondike.checks.check import Check, check_for
from zero_year.klondike.schema.enums import Skill
from zero_year.klondike.state.world import Klondike


def guide(world: Klondike) -> Entity:
    """The chosen Guide or, while they cannot walk first, whoever navigates best."""
    standing = world.standing
    if world.march.guide in standing:
        return world.march.guide
    chances = [check_for(world, who, Skill.NAVIGATION).chance for who in standing]
    return standing[chances.index(max(chances))]


GUIDE_TARGET = 9


def guide_check(world: Klondike) -> Check:
    return check_for(world, guide(world), Skill.NAVIGATION, target=GUIDE_TARGET)
