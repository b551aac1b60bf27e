"""The goal that an expedition sets out with."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.zone import rot
from zero_year.zone.components import Goal, Sector
from zero_year.zone.finds import find_artifact
from zero_year.zone.sectors import sector_name
from zero_year.zone.world import Zone


@stored("goal_reached")
class GoalReached(Boon):
    sector: Name


def set_goal(world: Zone) -> None:
    """Each expedition goes a little farther than the last, while there is ground left."""
    wanted = world.house.ark.goal_distance + world.ark.expeditions
    misses = {
        entity: abs(sector.distance - wanted)
        for entity, sector in world.each(Sector).items()
        if not sector.explored and sector.rot < rot.FAST
    }
    least = min(misses.values(), default=None)
    if least is not None:
        sector = world.dice.pick([e for e, miss in misses.items() if miss == least], "zone.goal")
        world.get(sector, Sector).seen = True
        world.add(world.party, Goal(sector))


def destination(world: Zone) -> Entity | None:
    goal = world.find(world.party, Goal)
    return goal.sector if goal and not goal.done else None


def is_here(world: Zone) -> bool:
    return destination(world) == world.trek.sector


def on_explored(world: Zone) -> None:
    if is_here(world):
        world.get(world.party, Goal).done = True
        world.emit(GoalReached(sector_name(world, world.trek.sector)), "zone.goal")
        find_artifact(world)
