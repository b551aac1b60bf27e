"""Defending against a blow in melee, at the cost of an action."""

from functools import partial

from zero_year.engine.choices import Action, Option, ask
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.components import TURN_PARTS
from zero_year.expedition.party import name_of
from zero_year.zone.checks import odds
from zero_year.zone.checks.pool import Pool, pool_with
from zero_year.zone.checks.skill_check import brings, check
from zero_year.zone.fight.armor import attack_forecast
from zero_year.zone.fight.tactics import behaviour_of
from zero_year.zone.fight.weapons import wielded
from zero_year.zone.schema.enums import Extra, Skill
from zero_year.zone.schema.things import Weapon
from zero_year.zone.state.world import Zone


@stored("defence_declared")
class DefenceDeclared(Event):
    who: Name
    next_round: bool


@stored("parried")
class Parried(Event):
    who: Name
    cancelled: int
    left: int


def _defence_pool(world: Zone, who: Entity) -> Pool:
    arms = wielded(world, who)
    return pool_with(world, who, Skill.FIGHT, None if arms.weapon.reach else arms.item)


def _is_late(world: Zone, who: Entity) -> bool:
    """Whether a defence would take the next round's action."""
    return world.fighters[who].acted or world.stances[who].maneuvers >= TURN_PARTS


def _can_defend(world: Zone, who: Entity) -> bool:
    spent = world.fighters[who].owes_action and _is_late(world, who)
    return not spent and not world.stances[who].stunned


def _is_worth_asking(world: Zone, who: Entity, weapon: Weapon) -> bool:
    """A campaign asks only about a blow that would break somebody, since it costs an attack."""
    return not world.in_campaign or weapon.damage >= world.bodies[who].now[weapon.harms]


def habitual_defence(world: Zone, foe: Entity, weapon: Weapon) -> Pool | None:
    """The pool with which a creature would meet an attack just now, if it would."""
    habit = behaviour_of(world, foe).defends
    if habit and not weapon.reach and _can_defend(world, foe) and habit(_is_late(world, foe)):
        return _defence_pool(world, foe)
    return None


def declare_defence(world: Zone, who: Entity, attack: Pool, weapon: Weapon) -> Action[bool]:
    """Ask whether the target defends. It takes this round's action, or else the next."""
    fighter, name = world.fighters[who], name_of(world, who)
    later = _is_late(world, who)
    if who in world.creatures:
        defends = habitual_defence(world, who, weapon) is not None
    elif (
        world.orders.ask_defend and _can_defend(world, who) and _is_worth_asking(world, who, weapon)
    ):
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


def defend(world: Zone, who: Entity, incoming: int) -> Action[int]:
    pool = _defence_pool(world, who)
    held = yield from check(
        world,
        pool,
        "zone.defend",
        extra=Extra.PARRY,
        enough=incoming,
        failure=brings("defend"),
    )
    if cancelled := min(held, incoming):
        world.emit(Parried(name_of(world, who), cancelled, incoming - cancelled), "zone.defend")
    return incoming - cancelled
