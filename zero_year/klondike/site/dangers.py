"""What a prospector can do at the edge of a known danger, with the odds of each."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from zero_year.engine.choices import Deed, Forecast, Menu, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import STEPS, At, Direction
from zero_year.expedition.party import name_of
from zero_year.klondike.activities import Roam
from zero_year.klondike.checks import Check, check_for, roll
from zero_year.klondike.components import FloorPlan, Sign
from zero_year.klondike.gear import sealed_suit, total
from zero_year.klondike.hazards import (
    ARMOR_A_DIE,
    Harm,
    distortion_harm,
    dousing,
    fall,
    fall_harm,
    gas_dice,
    hold_breath,
    smother,
)
from zero_year.klondike.load import is_dragging, load_of
from zero_year.klondike.needs import have, use_up
from zero_year.klondike.radiation import protection
from zero_year.klondike.site.interior import OPAQUE
from zero_year.klondike.site.lurkers import pass_round
from zero_year.klondike.site.plan import (
    ahead,
    interior,
    metal_dice,
    number_of,
    plan_here,
    sign_at,
    spot_of,
    stretch,
    tile_at,
)
from zero_year.klondike.site.rounds import move_to, read_sign
from zero_year.klondike.terms import Skill, Stat, Tile
from zero_year.klondike.world import Klondike

STANDING_JUMP, RUNNING_JUMP, ATHLETICS_ADDS = 1, 3, 1
CLIMB_ROUNDS = 2  # for each metre, out of a gap


@stored("jumped")
class Jumped(Event):
    who: Name
    metres: int
    run_up: bool


@stored("climbed")
class Climbed(Event):
    who: Name
    metres: int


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
        return list(_jumps(world, who, at, direction))
    if tile is Tile.LEDGE:
        return list(_descents(world, who, at, direction))
    if tile in (Tile.WATER, Tile.GAS, Tile.FIRE) and tile is not here:
        return list(_fords(world, who, at, direction))
    if sign := sign_at(world, there):
        return list(_at_a_sign(world, who, at, direction, world.signs[sign]))
    dice = metal_dice(world, there, found_only=True)
    if 6 * dice > protection(world, who) and metal_dice(world, at, found_only=True) <= 0:
        facts = [Fact("hot-metal", dice=dice, protection=protection(world, who))]
        return [_step_in(world, who, there, facts.copy)]
    return None


def step(world: Klondike, who: Entity, at: At) -> None:
    move_to(world, who, at)
    if fighter := world.fighters.get(who):
        fighter.spend_maneuver()
    else:
        pass_round(world, who, looked=True)


def _step_in(world: Klondike, who: Entity, at: At, forecast: Forecast) -> Option[Deed]:
    return Option("step_in", partial(step, world, who, at), forecast=forecast)


def _free_to_move(world: Klondike, who: Entity) -> bool:
    return who not in world.fighters and not is_dragging(world, who)


def _jump_check(world: Klondike, who: Entity) -> Check:
    return check_for(world, who, Skill.ATHLETICS, target=load_of(world, who), laden=False)


def _jumps(world: Klondike, who: Entity, at: At, direction: Direction) -> Iterator[Option[Deed]]:
    plan, run = plan_here(world), world.house.sites.run_up_metres
    width, depth = stretch(plan, at, direction), plan.metres[number_of(plan, ahead(at, direction))]
    if not _free_to_move(world, who) or tile_at(plan, ahead(at, direction, width + 1)) is Tile.WALL:
        return
    behind = (ahead(at, direction, -metres) for metres in range(1, run + 1))
    has_room = all(
        tile_at(plan, spot) is Tile.FLOOR and not sign_at(world, spot) for spot in behind
    )
    for verb, base in (("run_jump", RUNNING_JUMP), ("jump", STANDING_JUMP)):
        needless = base == RUNNING_JUMP and width <= STANDING_JUMP
        if width <= base + ATHLETICS_ADDS and (has_room or base == STANDING_JUMP) and not needless:
            facts = [Fact("sure")]
            if width > base:
                harm = (Fact("falls", metres=depth), fall_harm(depth).fact(world, who))
                chance = _jump_check(world, who).chance
                facts = [Fact("chance", skill=Skill.ATHLETICS, chance=chance)]
                facts += [Fact("else", facts=harm)] * (chance < 1 - 1e-9)
            deed = partial(_jump, world, who, direction, base)
            yield Option(verb, deed, forecast=facts.copy, metres=width)


def _jump(world: Klondike, who: Entity, direction: Direction, base: int) -> None:
    plan, at = plan_here(world), spot_of(world, who)
    width, depth = stretch(plan, at, direction), plan.metres[number_of(plan, ahead(at, direction))]
    rounds = 1 + 2 * world.house.sites.run_up_metres * (base == RUNNING_JUMP)
    if width <= base or roll(world, _jump_check(world, who), "klondike.jump", "klondike.load"):
        world.emit(Jumped(name_of(world, who), width, base == RUNNING_JUMP), "klondike.jump")
        move_to(world, who, ahead(at, direction, width + 1))
    else:
        fall(world, who, depth)
        if world.content.sites[world.here.site].wet and who in world.members:
            smother(world, who, world.dice.d6("klondike.plunge", who))
        if who in world.standing:
            world.emit(Climbed(name_of(world, who), depth))
            rounds += CLIMB_ROUNDS * depth
        elif who in world.members:
            world.spots[who].at = ahead(at, direction)
    pass_round(world, who, rounds)


def _descents(world: Klondike, who: Entity, at: At, direction: Direction) -> Iterator[Option[Deed]]:
    plan = plan_here(world)
    height = plan.metres[number_of(plan, ahead(at, direction))]
    climbed = min(height, total(world, who, "rope"))

    def drop() -> None:
        move_to(world, who, ahead(spot_of(world, who), direction, 2))
        if climbed:
            world.emit(Climbed(name_of(world, who), climbed))
        if height > climbed:
            fall(world, who, height - climbed)
        pass_round(world, who, 1 + climbed)

    harm = fall_harm(height - climbed)
    facts = [Fact("roped", metres=climbed)] * bool(climbed) + [
        harm.fact(world, who) if harm.dice else Fact("sure")
    ]
    if _free_to_move(world, who):
        yield Option("drop_down", drop, forecast=facts.copy, metres=height)


def _fords(world: Klondike, who: Entity, at: At, direction: Direction) -> Iterator[Option[Deed]]:
    plan = plan_here(world)
    tile, metres = tile_at(plan, ahead(at, direction)), stretch(plan, at, direction)
    rounds = world.vitals[who].now[Stat.ENDURANCE]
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
        return Option(
            verb, partial(ford, hold), forecast=lambda: facts or [Fact("sure")], metres=metres
        )

    if tile is Tile.FIRE:
        yield option("run_through", Fact("burns", chance=dousing(world, who, rolling=True).chance))
    elif sealed_suit(world, who) or (tile is Tile.GAS and not gas_dice(world, who)):
        yield option("swim" if tile is Tile.WATER else "walk_masked")
    elif tile is Tile.WATER:
        yield option(
            "swim", breath, *[Harm(max(0, metres - rounds)).fact(world, who)] * (metres > rounds)
        )
    else:
        harm = Harm(gas_dice(world, who)).fact(world, who)
        yield option("one_breath", breath, *[harm] * (metres > rounds), hold=True)


def _at_a_sign(
    world: Klondike, who: Entity, at: At, direction: Direction, sign: Sign
) -> Iterator[Option[Deed]]:
    def forecast() -> list[Fact]:
        if not sign.revealed:
            usual = Harm(3, total(world, who, "full_armor") // ARMOR_A_DIE)
            return [Fact("maybe-distortion"), usual.fact(world, who)]
        kind = world.content.distortions[sign.distortion]
        what = Fact("distortion", what=named("distortion", sign.distortion), element=kind.element)
        return [what, distortion_harm(world, who, kind).fact(world, who)]

    if not sign.revealed and who not in world.fighters and (bolts := have(world, "bolt")):
        throw = partial(throw_bolt, world, who, direction)
        yield Option("throw_bolt", throw, forecast=lambda: [Fact("bolts", left=bolts)])
    yield _step_in(world, who, ahead(at, direction), forecast)


def throw_bolt(world: Klondike, who: Entity, direction: Direction) -> None:
    """It flies straight, through dust, until a distortion or a wall stops it."""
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
    """A step into a known danger is a menu, so that its odds are seen first."""
    plan, at = plan_here(world), spot_of(world, who)
    beasts = [spot.at for _, spot, beast in interior(world).beasts if beast.sighted]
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
                    ways.copy,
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
    hot = tile is Tile.FLOOR and metal_dice(world, at, found_only=True) > 0
    return named("tile", "hot" if hot else tile.name.lower())
