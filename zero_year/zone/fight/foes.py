"""Plays a creature's turn: flight and weapons first, and then whatever its tactic asks for."""

from functools import partial

from zero_year.engine.choices import Action, Deed
from zero_year.engine.entities import Entity
from zero_year.expedition.fight import ARMS_LENGTH, has_lane, range_between, toward
from zero_year.zone.fight import intents, maneuvers
from zero_year.zone.fight.attack import attack
from zero_year.zone.fight.flee import flee
from zero_year.zone.fight.instincts import FLEES, PREY
from zero_year.zone.fight.tactics import Move, Turn, behaviour_of
from zero_year.zone.fight.weapons import Arms, bare_hands, wielded
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.schema.enums import Skill
from zero_year.zone.state import positions
from zero_year.zone.state.gear import can_use
from zero_year.zone.state.world import Zone


def act(world: Zone, who: Entity) -> Action[None] | None:
    """Spend one part of the turn, or both on an aimed shot."""
    return _choose(world, who)()


def _choose(world: Zone, who: Entity) -> Deed:
    kind, fighter = world.creature_kind(who), world.fighters[who]
    if deed := intents.whole_turn(world, who):
        return deed
    if FLEES[kind.flees](world, who) or world.stances[who].stolen:
        if fighter.can_act:
            return partial(flee, world, who)
        return _step_back(world, who) or fighter.end_turn
    if kind.carries and world.bodies[who].in_hand is None:
        for item in maneuvers.lying_here(world, who):
            if can_use(world, who, item):
                return partial(maneuvers.pick_up, world, who, item)

    arms, enemies = wielded(world, who), positions.enemies(world, who)
    pressed = range_between(world, who, enemies[0]) == ARMS_LENGTH
    has_spare_maneuver = fighter.parts_left > 1 or fighter.acted
    if pressed and arms.weapon.skill is Skill.SHOOT:
        # A bow would need that maneuver to prepare its shot, so only a gun gains by stepping back.
        worth_a_step = has_spare_maneuver and arms.weapon.ammo != "prepared"
        if worth_a_step and (step_back := _step_back(world, who)):
            return step_back
        arms = bare_hands(world, who)

    target = world.stances[who].mark or _prey(world, who, kind, arms, enemies)
    arms = intents.wound_up(world, who, arms)
    turn = Turn(
        world=world,
        who=who,
        target=target,
        in_reach=range_between(world, who, target) <= arms.weapon.reach,
        pressed=pressed,
        has_acted=fighter.acted,
        has_spare_maneuver=has_spare_maneuver,
    )
    for move in behaviour_of(world, who).take_turn(turn):
        if deed := _if_allowed(move, turn, arms):
            return deed
    return fighter.end_turn


def _prey(
    world: Zone, who: Entity, kind: CreatureKind, arms: Arms, enemies: list[Entity]
) -> Entity:
    reach = max(arms.weapon.reach, range_between(world, who, enemies[0]))
    within_reach = [enemy for enemy in enemies if range_between(world, who, enemy) <= reach]
    return PREY[kind.prey](world, within_reach, arms.weapon.harms)


def _if_allowed(move: Move, turn: Turn, arms: Arms) -> Deed | None:
    """The deed that makes a move, or None if the rules do not allow it just now."""
    world, who, target = turn.world, turn.who, turn.target
    fighter, stance = world.fighters[who], world.stances[who]
    unprepared = arms.weapon.ammo == "prepared" and not stance.prepared
    can_attack = fighter.can_act and turn.in_reach and not unprepared
    can_aim = can_attack and fighter.parts_left > 1 and arms.weapon.skill is Skill.SHOOT
    match move:
        case Move.ADVANCE if range_between(world, who, target) > ARMS_LENGTH:
            return partial(maneuvers.move, world, who, toward(world, who, target), closer=True)
        case Move.FALL_BACK:
            return _step_back(world, who)
        case Move.TAKE_COVER if maneuvers.cover_here(world, who) and not stance.covered:
            return partial(maneuvers.take_cover, world, who)
        case Move.PREPARE if unprepared:
            return partial(maneuvers.prepare_shot, world, who)
        case Move.AIM_AND_SHOOT if can_aim:
            return partial(_aim_and_shoot, world, who, target, arms)
        case Move.ATTACK if can_attack:
            return partial(attack, world, who, target, arms, aimed=False)
    return None


def _step_back(world: Zone, who: Entity) -> Deed | None:
    step = -toward(world, who, positions.enemies(world, who)[0])
    if behaviour_of(world, who).can_move and has_lane(world.fighters[who].lane + step):
        return partial(maneuvers.move, world, who, step, closer=False)
    return None


def _aim_and_shoot(world: Zone, who: Entity, target: Entity, arms: Arms) -> Action[None]:
    maneuvers.spend(world, who, "aim", "zone.aim")
    return attack(world, who, target, arms, aimed=True)
