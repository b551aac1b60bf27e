"""An attack, from the declared defence to the trauma."""

from collections.abc import Iterator
from functools import cache, partial

from attrs import define

from zero_year.engine.choices import Action, Option, ask
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.components import TURN_PARTS
from zero_year.expedition.fight import range_between
from zero_year.expedition.party import name_of
from zero_year.zone import mutations, odds
from zero_year.zone.checks import check
from zero_year.zone.effects import Use, apply_all
from zero_year.zone.fight.maneuvers import cover_here
from zero_year.zone.fight.stunts import spend_extras
from zero_year.zone.gear import can_use, kind_of, traits_of
from zero_year.zone.pool import Modifier, Pool, modifier, pool_with
from zero_year.zone.schema.things import Weapon
from zero_year.zone.terms import BULLETS, SHOOT, STRENGTH, Cause, Skill, Trigger
from zero_year.zone.trauma import suffer
from zero_year.zone.world import Zone

AIM, AIM_FROM_COVER = 1, 2


@stored("defence_declared")
class DefenceDeclared(Event):
    who: Name
    next_round: bool


@stored("parried")
class Parried(Event):
    who: Name
    cancelled: int
    left: int


@stored("protection_rolled")
class ProtectionRolled(Event):
    who: Name
    by: str
    dice: tuple[int, ...]
    stopped: int


@define
class Arms:
    """What a fighter attacks with: an item, or their own body."""

    weapon: Weapon
    item: Entity | None = None


_fists = cache(Weapon)


def bare_hands(world: Zone, who: Entity) -> Arms:
    if creature := world.creatures.get(who):
        return Arms(world.content.creatures[creature.kind].attack)
    return Arms(_fists(world.house.fights.unarmed_damage))


def arms_of(world: Zone, item: Entity) -> Arms:
    weapon = kind_of(world, item).weapon
    assert weapon is not None
    return Arms(weapon, item)


def is_usable(world: Zone, who: Entity, item: Entity) -> bool:
    weapon = kind_of(world, item).weapon
    if weapon is None or not can_use(world, who, item):
        return False
    # Creatures do not count their bullets.
    return weapon.ammo != "bullets" or who in world.creatures or world.supplies[BULLETS] > 0


def wielded(world: Zone, who: Entity) -> Arms:
    item = world.bodies[who].in_hand
    if item is not None and is_usable(world, who, item):
        return arms_of(world, item)
    return bare_hands(world, who)


def attack_pool(world: Zone, who: Entity, arms: Arms, gap: int, *, aimed: bool = False) -> Pool:
    modifiers: list[Modifier] = []
    if arms.weapon.reach and (gap or arms.weapon.skill is SHOOT):  # a scream needs no room
        rules = world.house.fights
        by_range = (rules.shoot_arms_length, rules.shoot_near, rules.shoot_short, rules.shoot_long)
        modifiers.append(modifier("range", by_range[gap], "zone.move"))
    if aimed:
        bonus = AIM_FROM_COVER if world.stances[who].covered else AIM
        modifiers.append(modifier("aim", bonus, "zone.aim"))
    return pool_with(world, who, arms.weapon.skill, arms.item, tuple(modifiers))


def armor_of(world: Zone, who: Entity) -> int:
    armor = world.stances[who].shield if who in world.stances else 0
    if who in world.creatures:
        return armor + world.content.creatures[world.creatures[who].kind].armor
    for _, traits in traits_of(world, who):
        armor += traits.armor
    return armor


def _protections(world: Zone, target: Entity, weapon: Weapon) -> list[tuple[str, int]]:
    """Cover and armor stop damage, and no other trauma."""
    protections = []
    if weapon.harms is STRENGTH:
        if weapon.reach and world.stances[target].covered:
            protections.append(("cover", cover_here(world, target)))
        if armor := armor_of(world, target):
            protections.append(("armor", armor))
    return protections


def attack_forecast(world: Zone, pool: Pool, weapon: Weapon, target: Entity) -> Iterator[Fact]:
    yield Fact("hit", chance=odds.success(pool.size))
    yield Fact("deals", amount=weapon.damage, attribute=weapon.harms)
    for by, rating in _protections(world, target, weapon):
        yield Fact("protected", by=by, rating=rating)
    if weapon.ammo == "bullets":
        yield Fact("one-bullet")


def attack(world: Zone, who: Entity, target: Entity, arms: Arms, *, aimed: bool) -> Action[None]:
    weapon, rules = arms.weapon, ["zone.turn"]
    world.fighters[who].spend_action()
    pool = attack_pool(world, who, arms, range_between(world, who, target), aimed=aimed)
    if weapon.ammo != "none":
        rules.append("zone.prepare_shot")
        world.stances[who].prepared = False
    if weapon.ammo == "bullets" and who in world.survivors:
        world.supplies[BULLETS] -= 1
    melee = not weapon.reach
    defends = melee and (yield from _declare_defence(world, target, pool, weapon))
    unhindered = not defends and not _protections(world, target, weapon)
    to_fell = world.bodies[target].now[weapon.harms] - weapon.damage + 1
    name, enough = name_of(world, target), to_fell if unhindered else None
    successes = yield from check(world, pool, *rules, extras=True, enough=enough, against=name)
    if successes and defends:
        successes = yield from _defend(world, target, successes)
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


def _wound(world: Zone, who: Entity, target: Entity, weapon: Weapon, damage: int) -> Action[None]:
    for by, rating in _protections(world, target, weapon):
        if damage:
            dice = world.dice.roll(rating, f"zone.{by}", target)
            stopped = min(damage, dice.count(6))
            damage -= stopped
            world.emit(ProtectionRolled(name_of(world, target), by, dice, stopped), f"zone.{by}")
    if damage and weapon.harms is STRENGTH and target in world.mutants:
        damage = yield from mutations.trigger(world, target, Trigger.WOUNDED, damage, who)
    if damage:
        suffer(world, target, weapon.harms, damage, Cause.ATTACK, by=name_of(world, who))
        world.stances[who].drew_blood = True
        if weapon.on_wound:
            apply_all(world, weapon.on_wound, Use(who, target))


def _defence_pool(world: Zone, who: Entity) -> Pool:
    arms = wielded(world, who)
    return pool_with(world, who, Skill.FIGHT, None if arms.weapon.reach else arms.item)


def _declare_defence(world: Zone, who: Entity, attack: Pool, weapon: Weapon) -> Action[bool]:
    """Defend takes this round's action or, if that is gone, the next one."""
    fighter, name = world.fighters[who], name_of(world, who)
    later = fighter.acted or world.stances[who].maneuvers >= TURN_PARTS
    if (later and fighter.owes_action) or world.stances[who].stunned:
        return False
    if creature := world.creatures.get(who):
        defends = world.content.creatures[creature.kind].tactic == "guard" and not later
    elif world.orders.ask_defend:
        options = [
            Option("take_it", False, forecast=partial(attack_forecast, world, attack, weapon, who)),
            Option("defend", True, forecast=partial(_defence_forecast, world, who, attack, later)),
        ]
        defends = yield from ask("defend", options, who=name, attacker=name_of(world, attack.who))
    else:
        defends = False
    if defends:
        if later:
            fighter.owes_action = True
        else:
            fighter.spend_action()
        world.emit(DefenceDeclared(name, later), "zone.defend")
    return defends


def _defence_forecast(world: Zone, who: Entity, attack: Pool, later: bool) -> list[Fact]:
    chance = odds.success_against(attack.size, _defence_pool(world, who).size)
    return [Fact("hit", chance=chance), Fact("costs-action", later=later)]


def _defend(world: Zone, who: Entity, incoming: int) -> Action[int]:
    held = yield from check(world, _defence_pool(world, who), "zone.defend", extras=incoming > 1)
    if cancelled := min(held, incoming):
        world.emit(Parried(name_of(world, who), cancelled, incoming - cancelled), "zone.defend")
    return incoming - cancelled
