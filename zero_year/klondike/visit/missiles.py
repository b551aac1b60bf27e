"""Anything can be thrown. This is what it does where it lands, and the forecast of that."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import At
from zero_year.expedition.items import destroy_item, held_by
from zero_year.expedition.party import name_of, names_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.checks.check import Check, check_for, roll
from zero_year.klondike.hazards.fire import ignite, put_out
from zero_year.klondike.life.habits import HABITS
from zero_year.klondike.life.hazards import Hazards, hazards_here
from zero_year.klondike.life.noise import (
    CLATTER,
    is_rooted,
    known_to_be_drawn,
    make_noise,
    rouse,
)
from zero_year.klondike.life.victims import clear_the_fallen, flammable, is_proof
from zero_year.klondike.life.watching import show_beat
from zero_year.klondike.life.weight import break_boards, lose
from zero_year.klondike.schema.enums import Cause, Element, Skill, Tile
from zero_year.klondike.site.rounds import read_sign
from zero_year.klondike.state.components import Restless
from zero_year.klondike.state.floor.plan import (
    lay_down,
    lift,
    people_inside,
    set_tiles,
    sign_at,
    site_index,
)
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.gear import armor_of, item_name, kind_of, put_away, total
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import is_wanted
from zero_year.klondike.survival.needs import have, supplies_for, use_up

RULE = "klondike.throwing"
A_MEAL, HEAVY = 3, 8  # kilograms: to feed a distortion, and to break boards
SPLASH = 2  # litres
# What each sort of supply costs to throw.
SUPPLIES = {"bolt": 1, "flare": 1, "water": SPLASH, "food": 1}


@stored("thrown")
class Thrown(Event):
    who: Name
    what: Name


@stored("distortion_fed")
class DistortionFed(Boon):
    distortion: Name
    rounds: int  # 0 is for good


@stored("bait_taken")
class BaitTaken(Boon):
    who: Name


@stored("fire_doused")
class FireDoused(Boon):
    pass


class Missile(NamedTuple):
    key: str  # a supply's use, or an item's number
    name: Name
    item: Entity = 0
    kg: float = 0


def missiles(world: Klondike, who: Entity) -> Iterator[Missile]:
    for use, amount in SUPPLIES.items():
        if supplies_for(world, use) and have(world, use) >= amount:
            yield Missile(use, named("missile", use))
    for item in held_by(world, who):
        if item not in world.in_use:
            yield Missile(str(item), item_name(world, item), item, kind_of(world, item).kg)


def throw_range(world: Klondike, who: Entity, missile: Missile) -> int:
    metres = max(2, world.house.living.throw_metres + total(world, who, "throw"))
    return metres // 2 if missile.kg >= HEAVY else metres


def in_range(world: Klondike, who: Entity, missile: Missile, at: At) -> Tiles:
    """Where a thing could be made to land from a tile."""
    terrain = site_index(world).terrain
    reach = terrain.exposed(at, throw_range(world, who, missile)) & terrain.frame.inner
    return reach & (terrain.clear | (terrain.crates if missile.key == "flare" else 0))


def _maw(hazards: Hazards, one: Restless) -> Tiles:
    """Where a thing must land for a distortion to take it."""
    kind = hazards.kinds[one.kind]
    habit = HABITS[kind.living_habit]
    if not habit.plain:
        return habit.range(hazards.terrain, one, kind, hazards.life.round)
    return hazards.terrain.frame.around(habit.body(hazards.terrain, one, kind, hazards.life.round))


def _takers(hazards: Hazards) -> list[Restless]:
    """Where two could take a thing, the one with the smaller maw does."""
    awake = (one for one in hazards.life.distortions if one.noticed and not hazards.is_quiet(one))
    return sorted(awake, key=lambda one: _maw(hazards, one).bit_count())


def own_maw(hazards: Hazards, one: Restless) -> Tiles:
    tiles = _maw(hazards, one)
    for other in takewhile(lambda other: other is not one, _takers(hazards)):
        tiles &= ~_maw(hazards, other)
    return tiles


def _taker(hazards: Hazards, tile: Tiles) -> Restless | None:
    return next((one for one in _takers(hazards) if _maw(hazards, one) & tile), None)


def _creature_at(world: Klondike, at: At) -> Entity | None:
    there = (e for e, spot, beast in site_index(world).beasts if spot.at == at and beast.sighted)
    return next(there, None)


def _aim(world: Klondike, who: Entity, target: Entity) -> Check | None:
    """What is not looking is hit for certain."""
    return None if world.beasts[target].dozing else check_for(world, who, Skill.ATHLETICS)


def _dice(missile: Missile) -> int:
    return 2 if missile.kg >= HEAVY else 1


def takes_bait(world: Klondike, who: Entity) -> bool:
    wary = world.creature_kind(who).wary
    return not (wary or is_rooted(world, who) or who in world.burning)


def _hungry(world: Klondike, at: At) -> list[Entity]:
    site = site_index(world)
    smelt = site.terrain.earshot(at, CLATTER)
    near = (who for who, spot, _ in site.beasts if smelt & site.frame.tile(spot.at))
    return [who for who in near if takes_bait(world, who)]


def _splash(hazards: Hazards, at: At) -> Tiles:
    return hazards.terrain.earshot(at, 1) & hazards.terrain.frame.inner


def rehearse_landing(world: Klondike, missile: Missile, at: At, trial: Hazards) -> None:
    tile = trial.terrain.frame.tile(at)
    if missile.key == "flare":
        trial.kindle(tile)
    elif missile.key == "water":
        trial.douse(_splash(trial, at))
    elif missile.kg >= A_MEAL and (taker := _taker(trial, tile)):
        trial.quieten(taker, world.house.living.quiet_rounds + 1)
    elif missile.key != "food":
        trial.hear(at, CLATTER)


def foresee(world: Klondike, who: Entity, missile: Missile, start: At, at: At) -> Iterator[Fact]:
    """What a throw from `start` would do, as far as is known."""
    site, hazards = site_index(world), hazards_here(world)
    tile, terrain, target = site.frame.tile(at), site.terrain, _creature_at(world, at)
    taker, sign = _taker(hazards, tile), sign_at(world, at)
    if target and missile.key == "flare" and is_proof(world, target, Element.FIRE):
        yield Fact("unburnt")
    elif target and (missile.item or missile.key == "flare"):
        check = _aim(world, who, target)
        yield Fact(
            "throw-hits",
            chance=check.chance if check else 1,
            dice=_dice(missile) * bool(missile.item),
        )
    if missile.key == "flare":
        yield from _foresee_fire(world, hazards.doomed(tile) & ~hazards.doomed(), start)
    elif missile.key == "water":
        yield Fact("douses" if _splash(hazards, at) & hazards.burning else "wets")
    elif missile.key == "food":
        if eaters := [one for one in _hungry(world, at) if world.beasts[one].sighted]:
            yield Fact("baits", who=names_of(world, eaters))
    elif missile.kg >= A_MEAL and taker:
        rounds = world.house.living.quiet_rounds
        yield Fact("feeds", what=named("distortion", taker.kind), rounds=rounds)
        if is_wanted(world, missile.item):
            yield Fact("ruins", items=(missile.name,))
    elif missile.kg >= A_MEAL and sign and world.signs[sign].revealed:
        yield Fact("feeds", what=named("distortion", world.signs[sign].distortion), rounds=0)
    else:
        if taker and not taker.learned:
            yield Fact("shows-beat", what=named("distortion", taker.kind))
        breaks = missile.kg >= HEAVY and tile & terrain.boards
        if breaks or (missile.item and tile & (terrain.gaps | terrain.deep)):
            yield Fact("lost-below", boards=bool(breaks))
        if drawn := known_to_be_drawn(world, at, CLATTER):
            yield Fact("draws", who=drawn)
    if not missile.item:
        yield Fact("in-pack", count=have(world, missile.key))


def _foresee_fire(world: Klondike, doomed: Tiles, start: At) -> Iterator[Fact]:
    site, life = site_index(world), hazards_here(world).life
    doomed &= site.plan.seen & ~site.terrain.wet
    if doomed & site.frame.tile(start):
        yield Fact("own-fire")
    if doomed & life.gas:
        yield Fact("clears-gas")
    if fuel := (doomed & site.terrain.fuel).bit_count():
        yield Fact("lights", count=fuel)
    caught = [
        e for e, spot, beast in site.beasts if beast.sighted and doomed & site.frame.tile(spot.at)
    ]
    if caught := [one for one in caught if not is_proof(world, one, Element.FIRE)]:
        yield Fact("scorches", who=names_of(world, caught))
    if ruined := flammable(world, doomed & site.terrain.fuel):
        yield Fact("ruins", items=tuple(item_name(world, item) for item in ruined))


def throw(world: Klondike, who: Entity, missile: Missile, at: At) -> None:
    """Throw something. The caller lets the round pass, or spends the action."""
    world.emit(Thrown(name_of(world, who), missile.name), RULE)
    if missile.item:
        put_away(world, missile.item, world.march.place)
    else:
        use_up(world, missile.key, SUPPLIES[missile.key])
    target, hits = _creature_at(world, at), True
    if target and (missile.item or missile.key == "flare"):
        hits = _pelt(world, who, missile, target)
    match missile.key:
        case "flare" if hits:
            hazards_here(world).kindle(site_index(world).frame.tile(at))
        case "flare":
            pass
        case "water":
            _pour(world, at)
        case "food":
            _bait(world, at)
        case _:
            _clatter(world, missile, at)
    clear_the_fallen(world)


def _pelt(world: Klondike, who: Entity, missile: Missile, target: Entity) -> bool:
    check = _aim(world, who, target)
    hits = check is None or roll(world, check, RULE, against=name_of(world, target))
    if hits and missile.item:
        roll_damage(
            world, target, _dice(missile), Cause.ATTACK, RULE, plus=-armor_of(world, target)
        )
    elif hits:
        ignite(world, target)
    if target not in world.unconscious:
        rouse(world, target)
    return hits


def _pour(world: Klondike, at: At) -> None:
    hazards, site = hazards_here(world), site_index(world)
    splash = _splash(hazards, at)
    if splash & hazards.burning:
        world.emit(FireDoused(), "klondike.elements")
    hazards.douse(splash)
    for who in (*people_inside(world), *(beast for beast, _, _ in site.beasts)):
        if splash & site.frame.tile(world.spots[who].at):
            put_out(world, who)
    soaks = site.floor | site.terrain.flames | site.terrain.noisy
    set_tiles(world, splash & soaks, Tile.PUDDLE)


def _bait(world: Klondike, at: At) -> None:
    for who in _hungry(world, at):
        beast = world.beasts[who]
        beast.hunting, beast.dazed = False, 0
        beast.called_to, beast.dozing, beast.baited = at, True, True
        if beast.sighted:
            world.emit(BaitTaken(name_of(world, who)), RULE)


def _clatter(world: Klondike, missile: Missile, at: At) -> None:
    """A bolt or an item lands: a distortion takes it, or it makes a noise."""
    site, hazards = site_index(world), hazards_here(world)
    tile, sign = site.frame.tile(at), sign_at(world, at)
    taker, still = _taker(hazards, tile), read_sign(world, sign) if sign else ""
    if missile.kg >= A_MEAL and (taker or still):
        rounds = world.house.living.quiet_rounds if taker else 0
        if taker:
            hazards.quieten(taker, rounds + 1)  # the throw has a round of its own
        elif sign:
            lift(world, sign)
            world.despawn(sign)
        world.emit(DistortionFed(named("distortion", taker.kind if taker else still), rounds), RULE)
        destroy_item(world, missile.item)
        return
    if taker and not taker.learned:
        show_beat(world, taker)
    make_noise(world, at, CLATTER)
    if missile.item and (still or tile & (site.terrain.gaps | site.terrain.deep)):
        lose(world, missile.item, "distortion" if still else "pit")
    elif missile.item:
        lay_down(world, missile.item, at)
        if missile.kg >= HEAVY and tile & site.terrain.boards:
            break_boards(world, tile)
