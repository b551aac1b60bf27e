"""Rot: exposure, protection, the Rot roll and shedding."""

from math import ceil

from zero_year.engine.clock import DAY, HOUR, MINUTE
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.zone.body.trauma import suffer
from zero_year.zone.schema.enums import Attribute, Cause
from zero_year.zone.state.activities import Timed
from zero_year.zone.state.components import Sector
from zero_year.zone.state.gear import bonuses_of
from zero_year.zone.state.search import Search
from zero_year.zone.state.world import Zone

# Exposure is counted so that a second at level 1 is 1, which keeps every fraction whole.
POINT = DAY
EXPOSURE_A_SECOND = (0, 1, DAY // HOUR, DAY // MINUTE)
FAST = 2  # the level from which the party notices
DEADLY = 3


@stored("rot_gained")
class RotGained(Setback):
    who: Name
    points: int
    dice: tuple[int, ...]
    damage: int


@stored("rot_protection_rolled")
class RotProtectionRolled(Boon):
    who: Name
    dice: tuple[int, ...]
    stopped: bool


@stored("rot_sickness")
class RotSickness(Setback):
    who: Name
    symptom: Name


@stored("rot_felt")
class RotFelt(Alarm):
    pass


@stored("rot_shed")
class RotShed(Boon):
    who: Name
    amount: int
    points: int


def exposure_rate(world: Zone, level: int, *, moving: bool) -> int:
    if not moving and world.house.rot_exposure == "moving":
        return 0
    return EXPOSURE_A_SECOND[level]


def known_level(sector: Sector) -> int:
    """The least that the party knows a sector's level to be, from a reading or from its feel."""
    if sector.rot_read or (sector.sickening and sector.gauged):
        return sector.rot
    return FAST if sector.sickening else 0


def until_next_point(world: Zone, rate: int) -> int:
    return ceil((POINT - world.trek.exposure) / rate)


def expose(world: Zone, seconds: int, rate: int) -> None:
    trek, here = world.trek, world.here
    if here.rot >= FAST:
        here.gauged |= seconds > MINUTE or (here.sickening and seconds == MINUTE)
    trek.exposure += seconds * rate
    while trek.exposure >= POINT:
        trek.exposure -= POINT
        gained = [take_point(world, who, "zone.rot_exposure") for who in world.members]
        if here.rot >= FAST and any(gained):
            _warn(world)


def _warn(world: Zone) -> None:
    world.here.sickening = True
    activity = world.doing(Timed)
    if activity and not activity.warned_of_rot:
        activity.warned_of_rot = True
        if search := world.doing(Search):
            search.warned_of_rot = True
        activity.halted = ""  # this reason outranks any other
        world.emit(RotFelt(), "zone.rot_exposure")
        world.interrupt("rot")


def protection(world: Zone, who: Entity) -> int:
    """The dice that protect against Rot. Only the best rating counts: layers do not add up."""
    return max((bonuses.rot_protection for _, bonuses in bonuses_of(world, who)), default=0)


def take_point(world: Zone, who: Entity, *rules: str) -> bool:
    """Take a point of Rot from outside the body. Returns False if protection stopped it."""
    if rating := protection(world, who):
        dice = world.dice.roll(rating, "zone.rot_protection", who)
        rolled = RotProtectionRolled(name_of(world, who), dice, 6 in dice)
        world.emit(rolled, "zone.rot_protection", *rules)
        if rolled.stopped:
            return False
    gain_point(world, who, *rules)
    return True


def dice_for_point(world: Zone, held: int) -> int:
    """The dice rolled on gaining a point, by the points that are then held."""
    return held if world.house.rot_roll == "held" else 1


def gain_point(world: Zone, who: Entity, *rules: str) -> None:
    dice = world.dice.roll(dice_for_point(world, world.rots[who].points + 1), "zone.rot_roll", who)
    rot, name = world.rots[who], name_of(world, who)
    rot.points, rot.taken, rot.fresh = rot.points + 1, rot.taken + 1, True
    world.emit(RotGained(name, rot.points, dice, dice.count(1)), "zone.rot_roll", *rules)
    if 1 in dice:
        symptom = world.dice.pick(world.content.tables.symptoms, "zone.rot_symptom")
        world.emit(RotSickness(name, named("symptom", symptom)), "zone.rot_symptom")
        suffer(world, who, Attribute.STRENGTH, dice.count(1), Cause.ROT, "zone.rot_roll")


def lose_points(world: Zone, who: Entity, amount: int, *rules: str) -> None:
    rot = world.rots[who]
    if amount := min(amount, rot.points):
        rot.points -= amount
        rot.washed = min(rot.washed, rot.points)
        rot.shedding = rot.shedding if rot.points else 0
        world.emit(RotShed(name_of(world, who), amount, rot.points), *rules)


def shed(world: Zone, seconds: int) -> None:
    paused = world.members if world.house.rot_clearing == "clean_ground" and world.here.rot else ()
    origins, survivors = world.content.origins, world.survivors
    for who, rot in world.rots.items():
        if rot.points and who not in paused:
            rot.shedding += seconds
            period = origins[survivors[who].origin].hours_to_shed_rot * HOUR
            if rot.shedding >= period:
                amount, rot.shedding = divmod(rot.shedding, period)
                lose_points(world, who, amount, "zone.rot_clearing")
