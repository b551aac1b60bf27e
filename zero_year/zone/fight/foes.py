"""How creatures take their turns. Each call spends one part of a turn, or an aim and a shot."""

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.expedition.components import Side
from zero_year.expedition.fight import has_lane, range_between, toward
from zero_year.zone.fight import maneuvers
from zero_year.zone.fight.attack import attack
from zero_year.zone.fight.flee import flee
from zero_year.zone.fight.weapons import Arms, bare_hands, wielded
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.schema.enums import SHOOT, STRENGTH
from zero_year.zone.state import positions
from zero_year.zone.state.gear import can_use
from zero_year.zone.state.world import Zone


def act(world: Zone, who: Entity) -> Action[None]:
    kind = world.content.creatures[world.creatures[who].kind]
    fighter, stance = world.fighters[who], world.stances[who]
    enemies = positions.enemies(world, who)
    nearest = enemies[0]
    pressed = range_between(world, who, nearest) == 0
    if _wants_out(world, who, kind):
        if fighter.can_act:
            yield from flee(world, who)
        elif not _step_back(world, who, nearest, kind):
            fighter.end_turn()
        return
    if kind.carries and world.bodies[who].in_hand is None:
        for item in maneuvers.lying_here(world, who):
            if can_use(world, who, item):
                maneuvers.pick_up(world, who, item)
                return
    arms = wielded(world, who)
    shooter = arms.weapon.skill is SHOOT
    spare_part = fighter.parts_left > 1 or fighter.acted
    if shooter and pressed:
        if spare_part and arms.weapon.ammo != "prepared" and _step_back(world, who, nearest, kind):
            return
        arms = bare_hands(world, who)
    target = _prey(world, who, kind, arms, enemies)
    if range_between(world, who, target) > arms.weapon.reach:
        if kind.tactic == "rooted" or (kind.tactic == "skirmish" and fighter.acted):
            fighter.end_turn()
        else:
            maneuvers.move(world, who, toward(world, who, target), closer=True)
    elif arms.weapon.ammo == "prepared" and not stance.prepared:
        maneuvers.prepare_shot(world, who)
    elif kind.tactic == "snipe" and spare_part and _can_hide(world, who):
        maneuvers.take_cover(world, who)
    elif fighter.can_act:
        aimed = kind.tactic == "snipe" and spare_part and arms.weapon.skill is SHOOT
        if aimed:
            maneuvers.spend(world, who, "aim", "zone.aim")
        yield from attack(world, who, target, arms, aimed=aimed)
    elif not (kind.tactic == "skirmish" and pressed and _step_back(world, who, nearest, kind)):
        fighter.end_turn()


def _wants_out(world: Zone, who: Entity, kind: CreatureKind) -> bool:
    body = world.bodies[who]
    match kind.flees:
        case "hurt":
            return body.now[STRENGTH] * 2 <= body.full[STRENGTH]
        case "alone":
            return len(positions.up(world, Side.FOES)) == 1 < len(world.creatures)
        case "after_wounding":
            return world.stances[who].drew_blood
    return False


def _prey(
    world: Zone, who: Entity, kind: CreatureKind, arms: Arms, enemies: list[Entity]
) -> Entity:
    """Its favourite among those whom it can reach soonest."""
    reach = max(arms.weapon.reach, range_between(world, who, enemies[0]))
    within = enemies
    if range_between(world, who, enemies[-1]) > reach:
        within = [enemy for enemy in enemies if range_between(world, who, enemy) <= reach]
    if kind.prey in ("weakest", "strongest"):
        left = [world.bodies[enemy].now[arms.weapon.harms] for enemy in within]
        return within[left.index(min(left) if kind.prey == "weakest" else max(left))]
    if kind.prey == "mutant":
        within = [enemy for enemy in within if enemy in world.mutants] or within
    return world.dice.pick(within, "zone.prey")


def _can_hide(world: Zone, who: Entity) -> bool:
    return maneuvers.cover_here(world, who) > 0 and not world.stances[who].covered


def _step_back(world: Zone, who: Entity, enemy: Entity, kind: CreatureKind) -> bool:
    step = -toward(world, who, enemy)
    if kind.tactic == "rooted" or not has_lane(world.fighters[who].lane + step):
        return False
    maneuvers.move(world, who, step, closer=False)
    return True
