"""An attack, from the declared defence to the trauma."""

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.events import Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.fight import range_between
from zero_year.expedition.party import name_of
from zero_year.zone.body.trauma import suffer
from zero_year.zone.checks import mutations, perks
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.checks.pool import Pool, modifier, pool_with
from zero_year.zone.checks.skill_check import brings, check
from zero_year.zone.fight.armor import ProtectionRolled, armor_of, protections
from zero_year.zone.fight.defend import declare_defence, defend
from zero_year.zone.fight.stunts import spend_extras
from zero_year.zone.fight.weapons import Arms
from zero_year.zone.schema.enums import Attribute, Cause, Extra, Skill, Supply, Trigger
from zero_year.zone.schema.things import Weapon
from zero_year.zone.state.positions import enemies
from zero_year.zone.state.world import Zone

AIM, AIM_FROM_COVER = 1, 2


@stored("paid_for_the_blow")
class PaidForTheBlow(Setback):
    who: Name


def attack_pool(world: Zone, who: Entity, arms: Arms, gap: int, *, aimed: bool = False) -> Pool:
    modifiers = [modifier("wound_up", arms.wound_up, "zone.intents")] if arms.wound_up else []
    if arms.weapon.reach and (gap or arms.weapon.skill is Skill.SHOOT):  # a scream needs no room
        rules = world.house.fights
        by_range = (rules.shoot_arms_length, rules.shoot_near, rules.shoot_short, rules.shoot_long)
        modifiers.append(modifier("range", by_range[gap], "zone.move"))
    if aimed:
        bonus = AIM_FROM_COVER if world.stances[who].covered else AIM
        modifiers.append(modifier("aim", bonus, "zone.aim"))
    return pool_with(world, who, arms.weapon.skill, arms.item, *modifiers)


def attack(world: Zone, who: Entity, target: Entity, arms: Arms, *, aimed: bool) -> Action[None]:
    weapon, rules = arms.weapon, ["zone.turn"]
    world.fighters[who].spend_action()
    pool = attack_pool(world, who, arms, range_between(world, who, target), aimed=aimed)
    if weapon.ammo != "none":
        rules.append("zone.prepare_shot")
        world.stances[who].prepared = False
    if weapon.ammo == "bullets" and who in world.survivors:
        world.supplies[Supply.BULLETS] -= 1
    melee = not weapon.reach
    defends = melee and (yield from declare_defence(world, target, pool, weapon))
    unhindered = not defends and not protections(world, target, weapon)
    to_fell = world.bodies[target].now[weapon.harms] - weapon.damage + 1
    name, enough = name_of(world, target), to_fell if unhindered else None
    successes = yield from check(
        world,
        pool,
        *rules,
        extra=Extra.STUNT,
        enough=enough,
        against=name,
        failure=brings("attack"),
    )
    if successes and defends:
        successes = yield from defend(world, target, successes)
    if not successes:
        return
    damage = weapon.damage
    if successes > 1:
        armor = armor_of(world, target)
        damage = yield from spend_extras(world, who, target, weapon, successes - 1, armor)
    if who in world.mutants:
        on_hit = Trigger.MELEE_HIT if melee else Trigger.RANGED_HIT
        damage = yield from mutations.trigger(world, who, on_hit, damage, target)
    if target not in world.broken:
        yield from _wound(world, who, target, weapon, damage)
    if melee and target in world.mutants and who not in world.broken:
        yield from mutations.trigger(world, target, Trigger.STRUCK, 0, who)
    if creature := world.creatures.get(target):
        if target in world.broken:
            _follow_through(world, who, melee=melee)
        elif melee and (thorns := world.content.creatures[creature.kind].when_struck):
            world.emit(PaidForTheBlow(name_of(world, who)))
            apply_all(world, thorns, Use(target, who, cause=Cause.HAZARD))


def _follow_through(world: Zone, who: Entity, *, melee: bool) -> None:
    """Once a round, a perk gives the action back for a foe felled in melee."""
    fighter, stance = world.fighters[who], world.stances[who]
    can = melee and not stance.struck_again and enemies(world, who) and who not in world.broken
    if can and perks.STRIKES_AGAIN.apply(world, False, who):
        fighter.acted, fighter.parts_left, stance.struck_again = False, fighter.parts_left + 1, True


def _wound(world: Zone, who: Entity, target: Entity, weapon: Weapon, damage: int) -> Action[None]:
    for by, rating in protections(world, target, weapon):
        if damage:
            dice = world.dice.roll(rating, f"zone.{by}", target)
            stopped = min(damage, dice.count(6))
            damage -= stopped
            world.emit(ProtectionRolled(name_of(world, target), by, dice, stopped), f"zone.{by}")
    if damage and weapon.harms is Attribute.STRENGTH and target in world.mutants:
        damage = yield from mutations.trigger(world, target, Trigger.WOUNDED, damage, who)
    if damage:
        suffer(world, target, weapon.harms, damage, Cause.ATTACK, by=name_of(world, who))
        world.stances[who].drew_blood = True
        if weapon.on_wound:
            apply_all(world, weapon.on_wound, Use(who, target))
