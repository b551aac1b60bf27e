"""Now and then, somebody's trait speaks."""

from typing import Literal

from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.zone.state.traits import RULE
from zero_year.zone.state.world import Zone


@stored("remarked")
class Remarked(Event):
    who: Name
    line: Name


def remark(world: Zone, moment: Literal["out", "camp", "won"]) -> None:
    """Each trait has a line for each moment, and no line is said twice in a campaign."""
    if not world.in_campaign:
        return
    lines = {
        f"{trait}-{moment}": who for who in world.standing if (trait := world.survivors[who].trait)
    }
    unsaid = [line for line in lines if line not in world.saga.said]
    if unsaid and world.dice.chance(world.house.growth.speaks, RULE):
        line = world.dice.pick(unsaid, RULE)
        world.saga.said.append(line)
        world.emit(Remarked(name_of(world, lines[line]), named("remark", line)), RULE)
