"""How a creature walks through a site, and what it walks into."""

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At
from zero_year.expedition.paths import blank_paths
from zero_year.klondike.life.hazards import hazards_here
from zero_year.klondike.life.victims import suffer, tread, wake_if_hurt
from zero_year.klondike.life.weight import fall_in
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.site.rounds import read_sign
from zero_year.klondike.state.floor.plan import (
    people_inside,
    plan_here,
    set_tile,
    sign_at,
    site_index,
    tile_at,
)
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.world import Klondike


def _floor_for(world: Klondike, who: Entity) -> Tiles:
    """In a still site every creature knows its ground. In a living one only the wary do."""
    site = site_index(world)
    distorted = site.frame.of(at for at, sign in site.signs.items() if world.signs[sign].distortion)
    if not world.life:
        return site.floor & ~distorted
    hazards, terrain = hazards_here(world), site.terrain
    others = site.frame.of(spot.at for other, spot, _ in site.beasts if other != who)
    if not world.creature_kind(who).wary:
        return (terrain.firm | terrain.boards) & ~terrain.swing_doors & ~others
    shunned = distorted | hazards.life.gas | hazards.burning | others
    for one in hazards.life.distortions:
        shunned |= hazards.body_of(one)
    return terrain.firm & ~shunned


def beast_step(world: Klondike, beast: Entity, toward: At, *, away: bool = False) -> bool:
    """Move a creature one tile, but never onto a prospector. Returns whether it could move."""
    site, spot = site_index(world), world.spots[beast]
    taken = any(world.spots[who].at == toward for who in people_inside(world))
    floor = _floor_for(world, beast)
    paths = blank_paths(site.frame.width, site.frame.height)
    paths.cost[:] = site.frame.grid(floor | site.frame.tile(toward)) * 2
    way = paths.between(spot.at, toward)
    steps = way if not taken and floor & site.frame.tile(toward) else way[:-1]
    if away and way:
        around = site.frame.spots(site.frame.within(1, spot.at) & floor)
        steps = [at for at in around if len(paths.between(at, toward)) > len(way)]
    if steps and all(
        world.spots[who].at != steps[0] for who in world.standing if who in world.spots
    ):
        put_beast(world, beast, steps[0])
        return True
    return False


def put_beast(world: Klondike, who: Entity, at: At) -> None:
    """Have a creature arrive on a tile, by its own will or by a shove."""
    spot = world.spots[who]
    was, spot.at = spot.at, at
    if not world.life:
        return
    _leave_trail(world, who, was)
    health = sum(world.vitals[who].now.values())
    if tile_at(plan_here(world), at) is Tile.GAP:
        fall_in(world, who)
    elif (sign := sign_at(world, at)) and (distortion := read_sign(world, sign, quietly=True)):
        suffer(world, who, distortion)
    else:
        tread(world, who, at)
    wake_if_hurt(world, who, health)


def _leave_trail(world: Klondike, who: Entity, at: At) -> None:
    hazards = hazards_here(world)
    tile = hazards.terrain.frame.tile(at) & hazards.terrain.airy
    match world.creature_kind(who).trail:
        case "fire":
            hazards.kindle(tile)
        case "gas":
            hazards.life.gas |= tile
        case "water" if tile_at(plan_here(world), at) in (Tile.FLOOR, Tile.LITTER):
            set_tile(world, at, Tile.PUDDLE)
