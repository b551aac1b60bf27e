"""What a prospector can do at the edge of a known danger, with the odds of each."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from math import ceil

from zero_year.engine.choices import Deed, Forecast, Menu, Option, Rash
from zero_year.engine.clock import MINUTE, ROUND
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import STEPS, At, Direction, steps_between
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.body.radiation import protection
from zero_year.klondike.hazards.breath import breath_left, hold_breath
from zero_year.klondike.hazards.distortion import elemental_harm, unknown_harm
from zero_year.klondike.hazards.fire import dousing
from zero_year.klondike.hazards.gas import gas_dice
from zero_year.klondike.hazards.harm import Harm, harm_fact, repeated
from zero_year.klondike.life.hazards import hazards_here
from zero_year.klondike.schema import effects as fx
from zero_year.klondike.schema.enums import Element, Tile
from zero_year.klondike.site.jump import drop_options, jump_options
from zero_year.klondike.site.rounds import move_to, read_sign
from zero_year.klondike.site.stalking import pass_round
from zero_year.klondike.state.activities import Roam
from zero_year.klondike.state.components import FloorPlan, Sign
from zero_year.klondike.state.floor.index import OPAQUE
from zero_year.klondike.state.floor.plan import (
    ahead,
    is_seen,
    metal_dice,
    plan_here,
    sign_at,
    site_index,
    spot_of,
    stretch,
    tile_at,
)
from zero_year.klondike.state.gear import sealed_suit
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.effects import foresee
from zero_year.klondike.survival.needs import have, use_up


@stored("bolt_thrown")
class BoltThrown(Event):
    dust: int
    left: int


def is_open(plan: FloorPlan, at: At, direction: Direction) -> bool:
    """Whether a step can be taken. A ledge leads only down, and a door opens only outward."""
    tile, across = tile_at(plan, ahead(at, direction)), STEPS[direction][0]
    if tile is Tile.DOOR:
        return across == -plan.inward
    return across == plan.inward if tile is Tile.LEDGE else tile is not Tile.WALL


def edge_options(
    world: Klondike, who: Entity, at: At, direction: Direction
) -> list[Option[Deed]] | None:
    """The ways to meet the danger next to a spot, or None if no danger is known there."""
    plan, there = plan_here(world), ahead(at, direction)
    tile, here = tile_at(plan, there), tile_at(plan, at)
    if tile is Tile.GAP:
        return list(jump_options(world, who, at, direction))
    if tile is Tile.LEDGE:
        return list(drop_options(world, who, at, direction))
    if tile in (Tile.WATER, Tile.GAS, Tile.FIRE) and tile is not here:
        return list(_fords(world, who, at, direction))
    if sign := sign_at(world, there):
        return list(_at_a_sign(world, who, at, direction, world.signs[sign]))
    dice = metal_dice(world, there, found_only=True)
    if 6 * dice > protection(world, who) and metal_dice(world, at, found_only=True) <= 0:
        facts = [Fact("hot-metal", dice=dice, protection=protection(world, who))]
        return [_step_in(world, who, there, facts)]
    return None


def step(world: Klondike, who: Entity, at: At) -> None:
    move_to(world, who, at)
    if fighter := world.fighters.get(who):
        fighter.spend_maneuver()
    else:
        pass_round(world, who, looked=True)


def _step_in(world: Klondike, who: Entity, at: At, forecast: Forecast) -> Option[Deed]:
    return Rash("step_in", partial(step, world, who, at), forecast=forecast)


def _fords(world: Klondike, who: Entity, at: At, direction: Direction) -> Iterator[Option[Deed]]:
    plan = plan_here(world)
    tile, metres = tile_at(plan, ahead(at, direction)), stretch(plan, at, direction)
    rounds, out = breath_left(world, who), until_unconscious(world.vitals[who])
    breath = Fact("breath", rounds=rounds)

    def ford(hold: bool) -> None:
        if hold:
            hold_breath(world, who)
        path = [ahead(at, direction, n) for n in range(1, metres + 2)]
        if who in world.fighters or tile_at(plan, path[-1]) is Tile.WALL:
            step(world, who, path[0])
        else:
            world.begin(Roam(path, bold=True))

    def option(verb: str, *facts: Fact, hold: bool = False) -> Option[Deed]:
        return Option(verb, partial(ford, hold), forecast=facts or [Fact("sure")], metres=metres)

    def harm(dice: int, times: int) -> Iterator[Fact]:
        if times > 0:
            yield harm_fact(world, who, repeated(Harm(dice), times, out), dice * times)

    if tile is Tile.FIRE:
        yield option("run_through", Fact("burns", chance=dousing(world, who, rolling=False).chance))
    elif sealed_suit(world, who) or (tile is Tile.GAS and not gas_dice(world, who)):
        yield option("swim" if tile is Tile.WATER else "walk_masked")
    elif tile is Tile.WATER:
        yield option("swim", breath, *harm(1, metres - rounds))
    else:
        minutes = ceil((metres - rounds) * ROUND / MINUTE)
        yield option("one_breath", breath, *harm(gas_dice(world, who), minutes), hold=True)


def _guards_a_ring(world: Klondike, at: At, sign: At) -> bool:
    """Whether a sign is one of a closed ring round a find, which has to be left again."""
    plan = plan_here(world)
    for _, find in site_index(world).finds:
        if steps_between(find, sign) == 1 and steps_between(find, at) > 1 and is_seen(plan, find):
            ring = (ahead(find, direction) for direction in Direction)
            if all(sign_at(world, spot) or tile_at(plan, spot) is Tile.WALL for spot in ring):
                return True
    return False


def _at_a_sign(
    world: Klondike, who: Entity, at: At, direction: Direction, sign: Sign
) -> Iterator[Option[Deed]]:
    def forecast() -> Iterator[Fact]:
        harm = unknown_harm(world, who)
        kind = world.content.distortions[sign.distortion] if sign.revealed else None
        if kind:
            harm = elemental_harm(world, who, kind.dice, kind.element)
            what = named("distortion", sign.distortion)
            yield Fact("distortion", what=what, element=kind.element)
        else:
            yield Fact("maybe-distortion")
        if _guards_a_ring(world, at, ahead(at, direction)):
            yield Fact("in-and-out")
            twice = repeated(harm, 2, until_unconscious(world.vitals[who]))
            yield harm_fact(world, who, twice)
        else:
            yield harm.fact(world, who)
        if kind and max(harm.chances):  # the rest comes only with damage
            burns = (fx.Ignite(),) if kind.element is Element.FIRE else ()
            yield from foresee(world, who, burns + kind.effects)

    if not sign.revealed and who not in world.fighters and (bolts := have(world, "bolt")):
        throw = partial(throw_bolt, world, who, direction)
        yield Option("throw_bolt", throw, forecast=lambda: [Fact("bolts", left=bolts)])
    yield _step_in(world, who, ahead(at, direction), forecast)


def throw_bolt(world: Klondike, who: Entity, direction: Direction) -> None:
    """Throw a bolt. It flies straight, through dust, until a distortion or a wall stops it."""
    use_up(world, "bolt", 1)
    line = (
        ahead(spot_of(world, who), direction, n + 1) for n in range(world.house.sites.bolt_metres)
    )
    clear = takewhile(lambda at: tile_at(plan_here(world), at) not in OPAQUE, line)
    signs = [sign for at in clear if (sign := sign_at(world, at))]
    dust = len(list(takewhile(lambda sign: not world.signs[sign].distortion, signs)))
    world.emit(BoltThrown(dust, have(world, "bolt")))
    for sign in signs[: dust + 1]:
        read_sign(world, sign)
    pass_round(world, who)


def step_options(world: Klondike, who: Entity) -> Iterator[Option[Deed]]:
    """Offer a step each way. One into a known danger is a menu, so its odds are seen first."""
    plan, at = plan_here(world), spot_of(world, who)
    beasts = [spot.at for _, spot, beast in site_index(world).beasts if beast.sighted]
    for direction in Direction:
        if is_open(plan, at, direction) and ahead(at, direction) not in beasts:
            ways = edge_options(world, who, at, direction)
            if ways is None:
                walk = partial(step, world, who, ahead(at, direction))
                yield Option(
                    "step", walk, direction, direction=direction, sector=named("tile", "floor")
                )
            elif ways:
                yield Menu(
                    "step",
                    partial(list, ways),
                    direction,
                    direction=direction,
                    sector=danger_name(world, ahead(at, direction)),
                )


def danger_name(world: Klondike, at: At) -> Name:
    """What the crew would call what is on a tile."""
    if entity := sign_at(world, at):
        sign = world.signs[entity]
        return named("distortion", sign.distortion) if sign.revealed else named("tile", "sign")
    tile = tile_at(plan_here(world), at)
    if life := world.life:
        hazards, bit = hazards_here(world), site_index(world).frame.tile(at)
        if bit & hazards.burning or bit & life.gas:
            return named("tile", "gas" if bit & life.gas else "fire")
        for one in life.distortions:
            if one.noticed and bit & hazards.range_of(one):
                return Name("tile-reach", subject=named("distortion", one.kind))
    hot = tile is Tile.FLOOR and metal_dice(world, at, found_only=True) > 0
    return named("tile", "hot" if hot else tile.name.lower())
