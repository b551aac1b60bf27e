"""Jumping a gap in a site, and dropping from a ledge."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.compass import At, Direction
from zero_year.expedition.party import name_of
from zero_year.klondike.checks.check import Check, check_for, roll
from zero_year.klondike.hazards.breath import smother, with_plunge
from zero_year.klondike.hazards.fall import fall, fall_chances, fall_harm
from zero_year.klondike.hazards.harm import harm_fact
from zero_year.klondike.life.weight import CLIMB_ROUNDS
from zero_year.klondike.schema.enums import Skill, Tile
from zero_year.klondike.site.rounds import move_to
from zero_year.klondike.site.stalking import pass_round
from zero_year.klondike.state.floor.plan import (
    ahead,
    number_of,
    plan_here,
    sign_at,
    spot_of,
    stretch,
    tile_at,
)
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.load import is_dragging, load_of
from zero_year.klondike.state.world import Klondike

STANDING_JUMP, RUNNING_JUMP, ATHLETICS_ADDS = 1, 3, 1


RUN_UP = Tile.FLOOR, Tile.LITTER, Tile.PUDDLE
NO_LANDING = Tile.WALL, Tile.BARS, Tile.CRATES


@stored("jumped")
class Jumped(Event):
    who: Name
    metres: int
    run_up: bool


@stored("climbed")
class Climbed(Event):
    who: Name
    metres: int
    down: bool = False


def _free_to_move(world: Klondike, who: Entity) -> bool:
    return who not in world.fighters and not is_dragging(world, who)


def _jump_check(world: Klondike, who: Entity) -> Check:
    return check_for(world, who, Skill.ATHLETICS, target=load_of(world, who), laden=False)


def _jump_forecast(world: Klondike, who: Entity, depth: int, *, sure: bool) -> Iterator[Fact]:
    if sure:
        yield Fact("sure")
        return
    chance, wet = _jump_check(world, who).chance, world.content.sites[world.here.site].wet
    yield Fact("chance", skill=Skill.ATHLETICS, chance=chance)
    if chance < 1 - 1e-9:
        hurt = fall_chances(world, who, depth)
        harm = harm_fact(world, who, with_plunge(world, who, hurt) if wet else hurt)
        yield Fact("else", facts=(Fact("plunges" if wet else "falls", metres=depth), harm))


def jump_options(
    world: Klondike, who: Entity, at: At, direction: Direction
) -> Iterator[Option[Deed]]:
    plan, run = plan_here(world), world.house.sites.run_up_metres
    width, depth = stretch(plan, at, direction), plan.metres[number_of(plan, ahead(at, direction))]
    if (
        not _free_to_move(world, who)
        or tile_at(plan, ahead(at, direction, width + 1)) in NO_LANDING
    ):
        return
    behind = (ahead(at, direction, -metres) for metres in range(1, run + 1))
    has_room = all(tile_at(plan, spot) in RUN_UP and not sign_at(world, spot) for spot in behind)
    for verb, base in (("run_jump", RUNNING_JUMP), ("jump", STANDING_JUMP)):
        needless = base == RUNNING_JUMP and width <= STANDING_JUMP
        if width <= base + ATHLETICS_ADDS and (has_room or base == STANDING_JUMP) and not needless:
            facts = partial(_jump_forecast, world, who, depth, sure=width <= base)
            deed = partial(_jump, world, who, direction, base)
            yield Option(verb, deed, forecast=facts, metres=width)


def _jump(world: Klondike, who: Entity, direction: Direction, base: int) -> None:
    plan, at = plan_here(world), spot_of(world, who)
    width, depth = stretch(plan, at, direction), plan.metres[number_of(plan, ahead(at, direction))]
    rounds = 1
    if base == RUNNING_JUMP:  # the run-up is walked back, and then run
        rounds += 2 * world.house.sites.run_up_metres
    if world.life:  # where things move, the wait must not be spent on the far side
        pass_round(world, who, rounds - 1)
        rounds = 1
        if world.fighters or who not in world.standing or spot_of(world, who) != at:
            return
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


def rounds_of(world: Klondike, who: Entity, leap: Option[Deed]) -> int:
    """The rounds that a jump or a drop takes, if it goes well."""
    if leap.verb == "drop_down":
        return 1 + min(int(leap.details["metres"]), total(world, who, "rope"))
    return 1 + (2 * world.house.sites.run_up_metres if leap.verb == "run_jump" else 0)


def drop_options(
    world: Klondike, who: Entity, at: At, direction: Direction
) -> Iterator[Option[Deed]]:
    plan = plan_here(world)
    height = plan.metres[number_of(plan, ahead(at, direction))]
    climbed = min(height, total(world, who, "rope"))

    def drop() -> None:
        move_to(world, who, ahead(spot_of(world, who), direction, 2))
        if climbed:
            world.emit(Climbed(name_of(world, who), climbed, down=True))
        if height > climbed:
            fall(world, who, height - climbed)
        pass_round(world, who, 1 + climbed)

    def facts() -> Iterator[Fact]:
        if climbed:
            yield Fact("roped", metres=climbed)
        if dice := fall_harm(height - climbed).dice:
            yield harm_fact(world, who, fall_chances(world, who, height - climbed), dice)
        else:
            yield Fact("sure")

    if _free_to_move(world, who):
        yield Option("drop_down", drop, forecast=facts, metres=height)
