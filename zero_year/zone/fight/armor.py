"""Armor and cover. Each is a number of dice, and each 6 stops a point of damage."""

from collections.abc import Iterator

from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.zone.checks import odds
from zero_year.zone.checks.pool import Pool
from zero_year.zone.fight.maneuvers import cover_here
from zero_year.zone.schema.enums import Attribute, Intent
from zero_year.zone.schema.things import Weapon
from zero_year.zone.state.gear import bonuses_of
from zero_year.zone.state.world import Zone


@stored("protection_rolled")
class ProtectionRolled(Event):
    who: Name
    by: str
    dice: tuple[int, ...]
    stopped: int


def armor_of(world: Zone, who: Entity) -> int:
    armor = world.stances[who].shield if who in world.stances else 0
    if who in world.creatures:
        if world.stances[who].intent is Intent.GUARD:
            armor += world.house.intents.guard
        return armor + world.creature_kind(who).armor
    for _, bonuses in bonuses_of(world, who):
        armor += bonuses.armor
    return armor


def protections(world: Zone, target: Entity, weapon: Weapon) -> list[tuple[str, int]]:
    """The cover and armor to roll against a weapon. They stop damage, and no other trauma."""
    protections = []
    if weapon.harms is Attribute.STRENGTH:
        if weapon.reach and world.stances[target].covered:
            protections.append(("cover", cover_here(world, target)))
        if armor := armor_of(world, target):
            protections.append(("armor", armor))
    return protections


def attack_forecast(
    world: Zone, pool: Pool, weapon: Weapon, target: Entity, defence: Pool | None = None
) -> Iterator[Fact]:
    if defence:
        yield Fact("hit", chance=odds.success_against(pool.size, defence.size))
        yield Fact("will-defend")
    else:
        yield Fact("hit", chance=odds.success(pool.size))
    amount = weapon.damage if world.bodies[target].full[weapon.harms] else 0
    yield Fact("deals", amount=amount, attribute=weapon.harms)
    for by, rating in protections(world, target, weapon):
        yield Fact("protected", by=by, rating=rating)
    if weapon.ammo == "bullets":
        yield Fact("one-bullet")
