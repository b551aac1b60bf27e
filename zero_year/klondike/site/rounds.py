"""What a step does, and what each round in a site does to whoever is in it."""

from collections.abc import Container

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import At, steps_between
from zero_year.klondike.body.radiation import irradiate
from zero_year.klondike.body.time import tick_round
from zero_year.klondike.fight.tactics import behaviour_of
from zero_year.klondike.hazards.breath import breathe, hold_breath
from zero_year.klondike.hazards.fire import burn, ignite, put_out
from zero_year.klondike.life.noise import CRUNCH, footfall
from zero_year.klondike.life.surge import tick
from zero_year.klondike.life.victims import stir, tread
from zero_year.klondike.life.watching import notice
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
    dozing: bool = False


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
    if world.life and who in world.spots:
        tread(world, who, at)
        if who in world.standing:
            footfall(world, who)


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
    if world.life:
        notice(world, at)
    for spot, metal in site.metals:
        if not metal.found and steps_between(at, spot) <= metal.dice + 1:
            metal.found = True
            world.emit(DosimeterTicks(), "klondike.hot_metal")
            if not world.life or metal.dice > 1:  # with a clock, a few mSv are no reason to stop
                world.interrupt("metal")
    if senses := total(world, who, "senses"):
        for spot, sign in list(site.signs.items()):
            if steps_between(at, spot) <= senses:
                read_sign(world, sign, quietly=True)


def sight_beasts(world: Klondike, site: SiteIndex, at: At) -> None:
    for who, spot, beast in site.beasts:
        there = 0 if beast.sighted else site.frame.tile(spot.at) & site.plan.seen
        if beast.dozing and not beast.sighted and steps_between(at, spot.at) <= CRUNCH + 1:
            there = site.terrain.earshot(at, CRUNCH + 1) & site.frame.tile(spot.at)  # it snores
        elif there:
            there &= site.sight[at]
        if there and not lurks_unseen(world, who):
            beast.sighted = True
            name, about = named("creature", beast.kind), named("about-creature", beast.kind)
            world.emit(DangerSighted(name, about, beast.dozing))
            if not beast.dozing:
                world.interrupt("creature")


def pass_hazard_round(world: Klondike, rolling: Container[Entity] = ()) -> None:
    """Let one round of air, fire and radiation pass: in a site, a fight or on a route."""
    tick_round(world)
    if (life := world.life) and world.doing(Inside):
        stir(world)
        tick(world, life)
    spots, troubled = world.spots, bool(world.burning or world.choked or world.breaths)
    for who in world.members.copy():
        if who in spots:
            site, at = site_index(world), spots[who].at
            tile = site.plan.rows[at[1]][at[0]]
            gas = tile == Tile.GAS or bool(life and life.gas & site.frame.tile(at))
            if troubled or gas or tile == Tile.WATER:
                breathe(world, who, airless=tile == Tile.WATER, gas=gas)
                burn(world, who, rolling=who in rolling)
            if site.metals and who in spots and (dice := metal_dice(world, at)):
                irradiate(world, [who], dice, 1, "klondike.hot_metal")
        elif troubled:
            breathe(world, who)
            burn(world, who, rolling=who in rolling)
