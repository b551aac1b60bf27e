"""What a step does, and what each round in a site does to whoever is in it."""

from collections.abc import Container

import numpy as np

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import At, Direction, steps_between
from zero_year.expedition.paths import Paths
from zero_year.klondike.activities import Inside
from zero_year.klondike.components import Beast, HotMetal, Sign
from zero_year.klondike.effects import enter_distortion
from zero_year.klondike.gear import sealed_suit, total
from zero_year.klondike.hazards import breathe, burn, hold_breath, ignite, put_out
from zero_year.klondike.passage import tick_round
from zero_year.klondike.radiation import irradiate
from zero_year.klondike.site.plan import (
    ahead,
    can_see,
    lift,
    metal_dice,
    plan_here,
    set_tile,
    sight_from,
    sign_at,
    spot_of,
    things,
    tile_at,
    where,
)
from zero_year.klondike.terms import Tile
from zero_year.klondike.world import Klondike

HEARING = 7  # metres within which a creature that sees a prospector comes for them


@stored("danger_sighted")
class DangerSighted(Alarm):
    creature: Name
    about: Name


@stored("dosimeter_ticks")
class DosimeterTicks(Alarm):
    pass


@stored("sign_read")
class SignRead(Event):
    distortion: Name
    about: Name


@stored("door_opened")
class DoorOpened(Boon):
    pass


def move_to(world: Klondike, who: Entity, at: At) -> None:
    """Arrive on a tile, and meet what is on it."""
    plan, inside, spot = plan_here(world), world.doing(Inside), world.spots[who]
    if inside and inside.dragging and inside.dragging in world.spots:
        world.spots[inside.dragging].at = spot.at
    spot.at, tile = at, tile_at(plan, at)
    if tile is Tile.DOOR:
        set_tile(plan, at, Tile.FLOOR)
        world.emit(DoorOpened())
    look(world, who)
    if tile is Tile.WATER:
        put_out(world, who)
        if sealed_suit(world, who) is None:
            hold_breath(world, who)
    elif tile is Tile.FIRE:
        ignite(world, who)
    elif (sign := sign_at(world, at)) and (distortion := read_sign(world, sign, quietly=True)):
        enter_distortion(world, who, distortion)


def read_sign(world: Klondike, entity: Entity, *, quietly: bool = False) -> str:
    """Returns its distortion. Mere dust is gone once it is known for that."""
    sign = world.signs[entity]
    if not sign.distortion:
        lift(world, entity)
        world.despawn(entity)
    elif not sign.revealed and not quietly:
        about = named("about-distortion", sign.distortion)
        world.emit(SignRead(named("distortion", sign.distortion), about), "klondike.distortion")
    sign.revealed = True
    return sign.distortion


def lurks_unseen(world: Klondike, beast: Beast) -> bool:
    return world.content.creatures[beast.kind].tactic == "strangle" and not beast.sighted


def look(world: Klondike, who: Entity) -> None:
    at, senses = spot_of(world, who), total(world, who, "senses")
    plan_here(world).seen |= sight_from(world, at)
    for _, spot, beast in things(world, Beast):
        if not beast.sighted and can_see(world, at, spot) and not lurks_unseen(world, beast):
            beast.sighted = True
            world.emit(
                DangerSighted(named("creature", beast.kind), named("about-creature", beast.kind))
            )
            world.interrupt("creature")
    for _, spot, metal in things(world, HotMetal):
        if not metal.found and steps_between(at, spot) <= metal.dice + 1:
            metal.found = True
            world.emit(DosimeterTicks(), "klondike.hot_metal")
            world.interrupt("metal")
    for entity, spot, _ in things(world, Sign) if senses else ():
        if steps_between(at, spot) <= senses:
            read_sign(world, entity, quietly=True)


def hazards_work(world: Klondike, rolling: Container[Entity] = ()) -> None:
    """One round of air, fire and radiation. It is the same in a fight, and on a route."""
    tick_round(world)
    burning, choked, breathless = world.burning, world.choked, world.breaths
    for who in world.members.copy():
        spot = world.spots.get(who)
        if not (spot or who in burning or who in choked or who in breathless):
            continue
        tile = tile_at(plan_here(world), spot.at) if spot else Tile.FLOOR
        breathe(world, who, airless=tile is Tile.WATER, gas=tile is Tile.GAS)
        burn(world, who, rolling=who in rolling)
        if spot and who in world.members and (dice := metal_dice(world, spot.at)) > 0:
            irradiate(world, [who], dice, 1, "klondike.hot_metal")


def beast_step(world: Klondike, beast: Entity, toward: At, *, away: bool = False) -> bool:
    """Creatures know the ground, and keep to plain floor. Returns whether it could move."""
    cost, at = where(plan_here(world), Tile.FLOOR).astype(np.int32), spot_of(world, beast)
    for _, spot, sign in things(world, Sign):
        cost[spot[::-1]] *= not sign.distortion
    paths = Paths(cost, toward)
    steps = [
        near for near in (ahead(at, d) for d in Direction) if paths.reaches(near) and near != toward
    ]
    best = (max if away else min)(steps, key=paths.length, default=None)
    if best is None or (paths.length(best) > paths.length(at)) != away:
        return False
    world.spots[beast].at = best
    return True
