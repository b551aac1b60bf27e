"""An attack, and the chokehold."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import name_of
from zero_year.klondike.checks import Check, check_for, roll, term
from zero_year.klondike.components import Choked
from zero_year.klondike.damage import roll_damage
from zero_year.klondike.effects import apply_all
from zero_year.klondike.fight.field import gap, maneuver
from zero_year.klondike.gear import armor_of, kind_of, weapon_skill
from zero_year.klondike.hazards import catch_without_air
from zero_year.klondike.schema.things import Weapon
from zero_year.klondike.terms import Cause
from zero_year.klondike.world import Klondike

FISTS = Weapon()


@stored("seized")
class Seized(Alarm):
    who: Name
    by: Name


@stored("broke_free")
class BrokeFree(Boon):
    who: Name


def weapon_of(world: Klondike, who: Entity) -> Weapon:
    """With no weapon, or nothing to load it with, it is bare hands."""
    if beast := world.beasts.get(who):
        return world.content.creatures[beast.kind].attack
    for item in world.kits[who].worn:
        kind = kind_of(world, item)
        weapon = kind.weapon if kind.slot == "weapon" else None
        if weapon and (not weapon.ammo or world.stock.get(weapon.ammo)):
            return weapon
    return FISTS


def attack_check(world: Klondike, who: Entity, range_step: int, *, aimed: bool) -> Check:
    weapon, rules = weapon_of(world, who), world.house.fights
    by_range = (rules.shoot_arms_length, rules.shoot_near, rules.shoot_short, rules.shoot_long)
    terms = [
        term("range", by_range[range_step] * bool(weapon.reach)),
        term("aim", rules.aim * aimed),
    ]
    return check_for(world, who, weapon_skill(weapon), *(one for one in terms if one.amount))


def attack(world: Klondike, who: Entity, target: Entity, *, aimed: bool = False) -> None:
    if aimed:
        maneuver(world, who, "aim")
    world.fighters[who].spend_action()
    weapon = weapon_of(world, who)
    check = attack_check(world, who, gap(world, who, target), aimed=aimed)
    if weapon.ammo and who not in world.beasts:
        world.stock[weapon.ammo] -= 1
    if not roll(world, check, "klondike.fight"):
        return
    if is_strangler(world, who) and target not in world.choked:
        seize(world, who, target)
        return
    armor, by = armor_of(world, target), name_of(world, who)
    if roll_damage(world, target, weapon.dice, Cause.ATTACK, "klondike.fight", plus=-armor, by=by):
        apply_all(world, weapon.on_wound, target, Cause.ATTACK)
        if victim := victim_of(world, target):
            release(world, victim)


def is_strangler(world: Klondike, who: Entity) -> bool:
    beast = world.beasts.get(who)
    return beast is not None and world.content.creatures[beast.kind].tactic == "strangle"


def victim_of(world: Klondike, strangler: Entity) -> Entity | None:
    return next((who for who, hold in world.choked.items() if hold.by == strangler), None)


def seize(world: Klondike, strangler: Entity, who: Entity) -> None:
    world.add(who, Choked(strangler))
    world.emit(
        Seized(name_of(world, who), name_of(world, strangler)), "klondike.sudden_suffocation"
    )
    catch_without_air(world, who)


def release(world: Klondike, who: Entity) -> None:
    world.remove(who, Choked)
    world.emit(BrokeFree(name_of(world, who)))
