"""The acts of a campaign. As clues come home, the Zone changes."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Setback, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.zone.land.routes import RouteFinder
from zero_year.zone.state.components import Survey, Threat
from zero_year.zone.state.search import Layout
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story.effects import apply_story_effects

RULE = "zone.acts"
SWALLOWED = 2, 5  # columns and rows
NEAREST_LOSS = 3  # sectors from the Ark


@stored("act_began")
class ActBegan(Tale):
    about: Name


@stored("road_lost")
class RoadLost(Setback):
    sector: Name
    terrain: Name


def act_reached(world: Zone) -> int:
    clues, rules = world.house.campaign.trail_length - len(world.ark.trail), world.house.arc
    return 3 if clues >= rules.third_act else 2 if clues >= rules.second_act else 1


def turn_the_act(world: Zone) -> None:
    """Begin the next act, if the trail has come so far."""
    acts, saga, number = world.content.acts, world.saga, act_reached(world)
    if number == (acts[saga.act].act if saga.act else 1) or not world.ark.trail:
        return
    saga.act = world.dice.pick([key for key, act in acts.items() if act.act == number], RULE)
    about = named("about-act", saga.act)
    world.emit(ActBegan(about), RULE)
    world.remember("act", act=named("act", saga.act), about=about)
    if terrain := acts[saga.act].road:
        _lose_the_road(world, terrain)
    apply_story_effects(world, acts[saga.act].effects)


def _can_be_swallowed(world: Zone, entity: Entity) -> bool:
    sector = world.sectors[entity]
    spared = entity in world.landmarks or entity in world.outposts or entity in world.leads
    is_land = world.content.terrains[sector.terrain].placement not in ("river", "bridge")
    return is_land and not spared and sector.distance >= NEAREST_LOSS


def _lose_the_road(world: Zone, terrain: str) -> None:
    """A belt across the middle of the known way becomes new ground, with new finds."""
    way = RouteFinder(world, homely=True).path_to(world.ark.trail[0])
    known = [one for one in way if world.sectors[one].walked and _can_be_swallowed(world, one)]
    if not known:
        return
    middle = world.saga.lost_road = known[len(known) // 2]
    centre, (columns, rows) = world.sectors[middle], SWALLOWED
    world.emit(RoadLost(sector_name(world, middle), named("terrain", terrain)), RULE)
    for x in range(centre.x, centre.x + columns):
        for y in range(centre.y - rows // 2, centre.y + rows // 2 + 1):
            if (entity := world.grid.get((x, y))) and _can_be_swallowed(world, entity):
                _swallow(world, entity, terrain)
    world.index_sectors()


def _swallow(world: Zone, entity: Entity, terrain: str) -> None:
    sector = world.sectors[entity]
    sector.terrain = terrain
    sector.entered = sector.walked = sector.explored = sector.threat_known = False
    for component in (Threat, Layout, Survey):
        world.remove(entity, component)
