"""What a step does, and what each round in a site does to whoever is in it."""

from collections.abc import Container

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import At, steps_between
from zero_year.expedition.paths import blank_paths
from zero_year.klondike.body.radiation import irradiate
from zero_year.klondike.body.time import tick_round
from zero_year.klondike.fight.tactics import behaviour_of
from zero_year.klondike.hazards.breath import breathe, hold_breath
from zero_year.klondike.hazards.fire import burn, ignite, put_out
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.floor.index import SiteIndex
from zero_year.klondike.state.floor.plan import (
    lift,
    metal_dice,
    plan_here,
    set_tile,
    sign_at,
    site_index,
)
from zero_year.klondike.state.gear import sealed_suit, total
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.effects import enter_distortion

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
    spot, tile = world.spots[who], plan_here(world).rows[at[1]][at[0]]
    inside = world.doing(Inside)
    if inside and inside.dragging and inside.dragging in world.spots:
        world.spots[inside.dragging].at = spot.at
    spot.at = at
    if tile == Tile.DOOR:
        set_tile(world, at, Tile.FLOOR)
        world.emit(DoorOpened())
    look_around_site(world, who)
    if tile == Tile.WATER:
        put_out(world, who)
        if sealed_suit(world, who) is None:
            hold_breath(world, who)
    elif tile == Tile.FIRE:
        ignite(world, who)
    elif (sign := sign_at(world, at)) and (distortion := read_sign(world, sign, quietly=True)):
        enter_distortion(world, who, distortion)


def read_sign(world: Klondike, entity: Entity, *, quietly: bool = False) -> str:
    """Reveal a sign, and return its distortion. Mere dust returns "", and is removed."""
    sign = world.signs[entity]
    if not sign.distortion:
        lift(world, entity)
        world.despawn(entity)
    elif not sign.revealed and not quietly:
        about = named("about-distortion", sign.distortion)
        world.emit(SignRead(named("distortion", sign.distortion), about), "klondike.distortion")
    sign.revealed = True
    return sign.distortion


def lurks_unseen(world: Klondike, who: Entity) -> bool:
    return behaviour_of(world, who).lurks and not world.beasts[who].sighted


def look_around_site(world: Klondike, who: Entity) -> None:
    site, at = site_index(world), world.spots[who].at
    site.look_from(at)
    if site.beasts:
        sight_beasts(world, site, at)
    for spot, metal in site.metals:
        if not metal.found and steps_between(at, spot) <= metal.dice + 1:
            metal.found = True
            world.emit(DosimeterTicks(), "klondike.hot_metal")
            world.interrupt("metal")
    if senses := total(world, who, "senses"):
        for spot, sign in list(site.signs.items()):
            if steps_between(at, spot) <= senses:
                read_sign(world, sign, quietly=True)


def sight_beasts(world: Klondike, site: SiteIndex, at: At) -> None:
    for who, spot, beast in site.beasts:
        there = 0 if beast.sighted else site.frame.tile(spot.at) & site.plan.seen
        if there and there & site.sight[at] and not lurks_unseen(world, who):
            beast.sighted = True
            name, about = named("creature", beast.kind), named("about-creature", beast.kind)
            world.emit(DangerSighted(name, about))
            world.interrupt("creature")


def pass_hazard_round(world: Klondike, rolling: Container[Entity] = ()) -> None:
    """Let one round of air, fire and radiation pass: in a site, a fight or on a route."""
    tick_round(world)
    spots, troubled = world.spots, bool(world.burning or world.choked or world.breaths)
    for who in world.members.copy():
        if who in spots:
            site, at = site_index(world), spots[who].at
            tile = site.plan.rows[at[1]][at[0]]
            if troubled or tile in (Tile.WATER, Tile.GAS):
                breathe(world, who, airless=tile == Tile.WATER, gas=tile == Tile.GAS)
                burn(world, who, rolling=who in rolling)
            if site.metals and who in spots and (dice := metal_dice(world, at)):
                irradiate(world, [who], dice, 1, "klondike.hot_metal")
        elif troubled:
            breathe(world, who)
            burn(world, who, rolling=who in rolling)


def beast_step(world: Klondike, beast: Entity, toward: At, *, away: bool = False) -> bool:
    """Move a creature one tile, over plain floor only. Returns whether it could move."""
    site, spot = site_index(world), world.spots[beast]
    floor = site.floor | site.frame.tile(toward)
    for at, sign in site.signs.items():
        if world.signs[sign].distortion and at != toward:
            floor &= ~site.frame.tile(at)
    paths = blank_paths(site.frame.width, site.frame.height)
    paths.cost[:] = site.frame.grid(floor) * 2
    way = paths.between(spot.at, toward)
    steps = way[:-1]
    if away and way:
        around = site.frame.spots(site.frame.within(1, spot.at) & floor)
        steps = [at for at in around if len(paths.between(at, toward)) > len(way)]
    if steps:
        spot.at = steps[0]
    return bool(steps)
