"""Being heavy: boards give way under it, and nothing pulls it in."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.items import destroy_item
from zero_year.klondike.body.damage import BeastFell
from zero_year.klondike.hazards.fall import fall
from zero_year.klondike.schema.enums import Stat, Tile
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.components import Unconscious
from zero_year.klondike.state.floor.flood_fill import FloodFill
from zero_year.klondike.state.floor.plan import (
    lift,
    number_of,
    people_inside,
    plan_here,
    set_tiles,
    site_index,
)
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.gear import item_name, total
from zero_year.klondike.state.load import as_load, is_dragging, kg_of
from zero_year.klondike.state.world import Klondike

RULE = "klondike.weight"
HEAVY_BEAST = 7  # Strength
CLIMB_ROUNDS = 2  # for each metre, out of a pit


@stored("floor_gave_way")
class FloorGaveWay(Alarm):
    pass


@stored("find_lost")
class FindLost(Setback):
    item: Name
    to: str  # fire, pit or distortion


@stored("beast_plunged")
class BeastPlunged(BeastFell):
    pass


def is_heavy(world: Klondike, who: Entity, more_kg: float = 0) -> bool:
    if who in world.beasts:
        return world.vitals[who].full[Stat.STRENGTH] >= HEAVY_BEAST
    load = as_load(world, kg_of(world, who) + more_kg) + total(world, who, "ballast")
    return load >= world.house.living.heavy_load or is_dragging(world, who)


def lose(world: Klondike, item: Entity, to: str) -> None:
    world.emit(FindLost(item_name(world, item), to), "klondike.elements")
    if item in world.spots:
        lift(world, item)
    destroy_item(world, item)


def break_boards(world: Klondike, touched: Tiles) -> None:
    """The whole stretch of boards goes, with all that is on it."""
    site = site_index(world)
    boards = site.frame.spread(touched & site.terrain.boards, site.terrain.boards)
    set_tiles(world, boards, Tile.GAP)
    if boards & site.plan.seen:
        world.emit(FloorGaveWay(), RULE)
        world.interrupt("floor")
    for thing, at in site.finds.copy():
        if boards & site.frame.tile(at) and thing in world.items:
            lose(world, thing, "pit")
    for who in [*people_inside(world), *(beast for beast, _, _ in site.beasts)]:
        if who in world.spots and boards & site.frame.tile(world.spots[who].at):
            fall_in(world, who)


def fall_in(world: Klondike, who: Entity) -> None:
    """Drop someone into the gap where they stand. A prospector who can, climbs out."""
    site, spot = site_index(world), world.spots[who]
    metres = plan_here(world).metres[number_of(site.plan, spot.at)]
    if who in world.beasts:
        world.add(who, Unconscious())
        world.emit(BeastPlunged(world.identities[who].name), RULE)
        return
    fall(world, who, metres)
    if who in world.standing and (inside := world.doing(Inside)):
        rim = site.terrain.firm & ~site.signed
        spot.at = FloodFill(site.frame, spot.at, rim | site.terrain.gaps).nearest(rim) or spot.at
        inside.owed += CLIMB_ROUNDS * metres
