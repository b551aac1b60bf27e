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
from zero_year.zone.checks.skill_check import check
from zero_year.zone.fight.armor import attack_forecast
from zero_year.zone.fight.tactics import behaviour_of
from zero_year.zone.fight.weapons import wielded
from zero_year.zone.schema.enums import Skill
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


def declare_defence(world: Zone, who: Entity, attack: Pool, weapon: Weapon) -> Action[bool]:
    """Ask whether the target defends. It takes this round's action, or else the next."""
    fighter, name = world.fighters[who], name_of(world, who)
    later = fighter.acted or world.stances[who].maneuvers >= TURN_PARTS
    if (later and fighter.owes_action) or world.stances[who].stunned:
        return False
    if who in world.creatures:
        habit = behaviour_of(world, who).defends
        defends = habit is not None and habit(later)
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


def defend(world: Zone, who: Entity, incoming: int) -> Action[int]:
    held = yield from check(world, _defence_pool(world, who), "zone.defend", extras=incoming > 1)
    if cancelled := min(held, incoming):
        world.emit(Parried(name_of(world, who), cancelled, incoming - cancelled), "zone.defend")
    return incoming - cancelled
