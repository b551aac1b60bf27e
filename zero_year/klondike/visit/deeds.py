"""What is done on the spot in a living site: waiting, taking, smashing, wedging and hauling."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.compass import At
from zero_year.expedition.party import name_of
from zero_year.klondike.checks.check import Check, check_for, roll
from zero_year.klondike.hazards.fall import METRES_A_DIE, fall
from zero_year.klondike.life.hazards import hazards_here
from zero_year.klondike.life.noise import BANG, make_noise
from zero_year.klondike.life.quickening import quicken
from zero_year.klondike.life.watching import watch
from zero_year.klondike.schema.enums import Skill, Tile
from zero_year.klondike.site.stalking import pass_round
from zero_year.klondike.site.walking import can_lift, take
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.floor.plan import number_of, plan_here, set_tile, spot_of, tile_at
from zero_year.klondike.state.gear import total, weapon_of
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.needs import use_up

SLEDGE_DICE = 3


@stored("crates_smashed")
class CratesSmashed(Event):
    who: Name
    loud: bool


@stored("door_wedged")
class DoorWedged(Event):
    who: Name


@stored("hauled_up")
class HauledUp(Boon):
    who: Name


def stand_still(world: Klondike, who: Entity) -> None:
    pass_round(world, who)
    if who in world.standing:
        watch(world, who)


def smash_rounds(world: Klondike, who: Entity) -> int:
    weapon, rounds = weapon_of(world, who), world.house.living.smash_rounds
    if total(world, who, "wrecking"):
        return 1
    return max(1, rounds // 3) if weapon.dice >= SLEDGE_DICE and not weapon.reach else rounds


def smash(world: Klondike, who: Entity, at: At) -> None:
    loud = not total(world, who, "wrecking")
    world.emit(CratesSmashed(name_of(world, who), loud), "klondike.noise")
    set_tile(world, at, Tile.FLOOR)
    if loud:
        make_noise(world, spot_of(world, who), BANG)
    pass_round(world, who, smash_rounds(world, who))


def wedge(world: Klondike, who: Entity, at: At) -> None:
    """Hold a door open with a bolt. Gas that nothing renews then clears, from the door inward."""
    use_up(world, "bolt", 1)
    world.emit(DoorWedged(name_of(world, who)), "klondike.elements")
    set_tile(world, at, Tile.FLOOR)
    hazards = hazards_here(world)
    hazards.life.draught |= hazards.terrain.frame.tile(at)
    pass_round(world, who)


def pit_depth(world: Klondike, fallen: Entity) -> int:
    plan, at = plan_here(world), spot_of(world, fallen)
    return plan.metres[number_of(plan, at)] if tile_at(plan, at) is Tile.GAP else 0


def has_rope(world: Klondike, who: Entity, fallen: Entity) -> bool:
    """The rescuer's own will do, and so will the one that the fallen has on."""
    return total(world, who, "rope") + total(world, fallen, "rope") > 0


def hauling(world: Klondike, who: Entity) -> Check:
    return check_for(world, who, Skill.ATHLETICS)


def pick_up(world: Klondike, inside: Inside, thing: Entity) -> None:
    """Take a find, or take hold of a companion. Either takes a round, and a haul takes more."""
    who = inside.who
    if thing not in world.spots or not (thing in world.members or can_lift(world, who, thing)):
        pass_round(world, who)
    elif thing not in world.members:
        quicken(world, thing)
        take(world, who, thing)
    elif metres := pit_depth(world, thing):
        if roll(world, hauling(world, who), "klondike.rescue"):
            world.spots[thing].at, inside.dragging = spot_of(world, who), thing
            world.emit(HauledUp(name_of(world, thing)), "klondike.rescue")
        else:
            fall(world, thing, METRES_A_DIE)
        pass_round(world, who, metres)
    else:
        inside.dragging = thing
        pass_round(world, who)
