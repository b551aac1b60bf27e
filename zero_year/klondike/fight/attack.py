"""An attack: its check, and its damage."""

from zero_year.engine.entities import Entity
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.checks.check import Check, check_for, roll, term
from zero_year.klondike.fight.chokehold import is_strangler, release, seize, victim_of
from zero_year.klondike.fight.positions import gap, is_covered, maneuver
from zero_year.klondike.hazards.distortion import deal_element, elemental_harm
from zero_year.klondike.hazards.harm import Harm
from zero_year.klondike.life.noise import BANG, make_noise
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.schema.things import Weapon
from zero_year.klondike.state.floor.plan import spot_of
from zero_year.klondike.state.gear import armor_of, weapon_of, weapon_skill
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.effects import apply_all


def attack_check(
    world: Klondike, who: Entity, target: Entity, range_step: int, *, aimed: bool
) -> Check:
    weapon, rules = weapon_of(world, who), world.house.fights
    by_range = (rules.shoot_arms_length, rules.shoot_near, rules.shoot_short, rules.shoot_long)
    terms = []
    if weapon.reach and by_range[range_step]:
        terms.append(term("range", by_range[range_step]))
    if who in world.spots and is_covered(world, spot_of(world, target), spot_of(world, who)):
        terms.append(term("cover", world.house.living.cover, "klondike.tile_fights"))
    if aimed and rules.aim:
        terms.append(term("aim", rules.aim))
    return check_for(world, who, weapon_skill(weapon), *terms)


def weapon_harm(world: Klondike, weapon: Weapon, target: Entity) -> Harm:
    if weapon.element:
        return elemental_harm(world, target, weapon.dice, weapon.element)
    return Harm(weapon.dice, plus=-armor_of(world, target))


def attack(world: Klondike, who: Entity, target: Entity, *, aimed: bool = False) -> None:
    if aimed:
        maneuver(world, who, "aim")
    world.fighters[who].spend_action()
    weapon = weapon_of(world, who)
    check = attack_check(world, who, target, gap(world, who, target), aimed=aimed)
    if weapon.ammo and world.life and who in world.spots:
        make_noise(world, spot_of(world, who), BANG)
    if weapon.ammo and who not in world.beasts:
        world.stock[weapon.ammo] -= 1
    if not roll(world, check, "klondike.fight", against=name_of(world, target)):
        return
    if is_strangler(world, who) and target not in world.choked:
        seize(world, who, target)
        return
    by, rule = name_of(world, who), "klondike.fight"
    if weapon.element:
        wound = deal_element(world, target, weapon.dice, weapon.element, Cause.ATTACK, rule, by=by)
    else:
        plus = weapon_harm(world, weapon, target).plus
        wound = roll_damage(world, target, weapon.dice, Cause.ATTACK, rule, plus=plus, by=by)
    if wound:
        apply_all(world, weapon.on_wound, target, Cause.ATTACK)
        if victim := victim_of(world, target):
            release(world, victim)
