"""Falling."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.checks.check import Check, check_for, roll
from zero_year.klondike.hazards.harm import Chances, Harm, mixed
from zero_year.klondike.schema.enums import Cause, Stat
from zero_year.klondike.state.goods import jolt_the_goods
from zero_year.klondike.state.world import Klondike

METRES_A_DIE, LONG_FALL, FALL_TARGET = 2, 10, 10


@stored("fell")
class Fell(Setback):
    who: Name
    metres: int


def fall_harm(metres: int) -> Harm:
    return Harm(min(metres, LONG_FALL) // METRES_A_DIE, plus=max(0, metres - LONG_FALL))


def _agility(world: Klondike, who: Entity) -> Check:
    return check_for(world, who, Stat.DEXTERITY, target=FALL_TARGET)


def fall_chances(world: Klondike, who: Entity, metres: int) -> Chances:
    harm, agile = fall_harm(metres), _agility(world, who).chance
    return mixed([(agile, harm._replace(drop=1).chances), (1 - agile, harm.chances)])


def fall(world: Klondike, who: Entity, metres: int) -> None:
    world.emit(Fell(name_of(world, who), metres), "klondike.fall")
    if (harm := fall_harm(metres)).dice:
        jolt_the_goods(world)
        rolled = who not in world.unconscious and roll(world, _agility(world, who), "klondike.fall")
        roll_damage(world, who, harm.dice, Cause.FALL, "klondike.fall", drop=rolled, plus=harm.plus)
