"""What each foe means to do with its next turn. The party sees it, and can answer it.

`review` keeps every plan true as the fight changes. `counters.py` has the answers.
"""

from collections.abc import Callable
from functools import partial

from attrs import evolve, frozen

from zero_year.engine.choices import Deed
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.components import Side
from zero_year.expedition.fight import LONG, NEAR, Fight, range_between, toward
from zero_year.expedition.party import name_of
from zero_year.zone.checks.effects import Use, apply
from zero_year.zone.checks.perks import BEST_FIRST
from zero_year.zone.fight import maneuvers
from zero_year.zone.fight.instincts import FLEES, PREY
from zero_year.zone.fight.opening import spawn_foe
from zero_year.zone.fight.tactics import behaviour_of
from zero_year.zone.fight.weapons import Arms, wielded
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.schema.enums import PLAIN_INTENTS, Intent, Loot, Skill
from zero_year.zone.state import positions
from zero_year.zone.state.search import Find, Search
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.haul import SUPPLY_OF

RULE = "zone.intents"
MOST_FOES = 6  # a howl brings no more than this to the field
WOUND_UP = (Intent.MAUL, Intent.AIM, Intent.DREAD)  # the attack is stronger
PRESSING = (*WOUND_UP, Intent.HOWL, Intent.SNATCH)  # these cost the party if they go unanswered


@stored("intent_shown")
class IntentShown(Setback):
    who: Name
    intent: str
    mark: Name | None


@stored("intent_foiled")
class IntentFoiled(Boon):
    who: Name
    intent: str


@stored("foe_answered")
class FoeAnswered(Setback):
    creature: Name


@stored("snatched")
class Snatched(Setback):
    who: Name
    loot: Loot
    amount: int


@stored("taken_back")
class TakenBack(Event):
    loot: Loot
    amount: int


def _vigour(world: Zone, foe: Entity) -> int:
    return sum(world.bodies[foe].now.values())


def _can_hit(world: Zone, foe: Entity, mark: Entity) -> bool:
    """Whether it could attack the mark in one turn."""
    reach = wielded(world, foe).weapon.reach + behaviour_of(world, foe).can_move
    return range_between(world, foe, mark) <= reach


def _can_aim(world: Zone, foe: Entity, mark: Entity) -> bool:
    weapon = wielded(world, foe).weapon
    return weapon.skill is Skill.SHOOT and 0 < range_between(world, foe, mark) <= weapon.reach


def _can_howl(world: Zone, foe: Entity, _: Entity) -> bool:
    """A pack calls for help once in a fight."""
    unheard = Intent.HOWL not in positions.battlefield(world).planned
    return unheard and 1 < len(world.creatures) < MOST_FOES


def _can_snatch(world: Zone, foe: Entity, mark: Entity) -> bool:
    return range_between(world, foe, mark) <= NEAR and _worth_taking(world) is not None


def _worth_taking(world: Zone) -> Find | None:
    """The best of the haul or, with none, a fistful of whatever the party has most of."""
    search = world.doing(Search)
    if search and (finds := [find for find in search.haul if find.loot in BEST_FIRST]):
        return min(finds, key=lambda find: BEST_FIRST.index(find.loot))
    loot = max(SUPPLY_OF, key=lambda loot: world.supplies[SUPPLY_OF[loot]])
    amount = min(world.house.intents.snatched, world.supplies[SUPPLY_OF[loot]])
    return Find(loot, amount) if amount else None


def _howl(world: Zone, foe: Entity) -> None:
    fight, key = world.doing(Fight), world.creatures[foe].kind
    assert fight is not None
    fight.order.append(newcomer := spawn_foe(world, key, len(world.creatures) + 1, LONG))
    world.fighters[newcomer].end_turn()
    world.fighters[foe].end_turn()
    world.emit(FoeAnswered(named("creature", key)), RULE)


def _snatch(world: Zone, foe: Entity) -> None:
    stance, search = world.stances[foe], world.doing(Search)
    if stance.mark and range_between(world, foe, stance.mark):
        maneuvers.move(world, foe, toward(world, foe, stance.mark), closer=True)
    if find := _worth_taking(world):
        stance.stolen, stance.from_haul = find, search is not None and find in search.haul
        if search and stance.from_haul:
            search.haul.remove(find)
        else:
            world.supplies[SUPPLY_OF[find.loot]] -= find.amount
        world.emit(Snatched(name_of(world, foe), find.loot, find.amount), RULE)
    world.fighters[foe].end_turn()


def take_back(world: Zone, foe: Entity) -> None:
    stance, search = world.stances[foe], world.doing(Search)
    if find := stance.stolen:
        if search and stance.from_haul:
            search.haul.append(find)
        else:
            world.supplies[SUPPLY_OF[find.loot]] += find.amount
        stance.stolen = None
        world.emit(TakenBack(find.loot, find.amount), RULE)


def _stand_baffled(world: Zone, foe: Entity) -> None:
    world.fighters[foe].end_turn()


@frozen
class Plan:
    possible: Callable[[Zone, Entity, Entity], bool]  # given the foe and its mark
    whole_turn: Callable[[Zone, Entity], None] | None = None  # with none, its tactic attacks


def _always(world: Zone, foe: Entity, mark: Entity) -> bool:
    return True


PLANS = {
    Intent.MARK: Plan(_always),
    Intent.MAUL: Plan(_can_hit),
    Intent.AIM: Plan(_can_aim),
    Intent.DREAD: Plan(_can_hit),
    Intent.GUARD: Plan(_always),
    Intent.HOWL: Plan(_can_howl, _howl),
    Intent.SNATCH: Plan(_can_snatch, _snatch),
    Intent.BOLT: Plan(_always),
    Intent.FOILED: Plan(_always, _stand_baffled),
}


def whole_turn(world: Zone, foe: Entity) -> Deed | None:
    intent = world.stances[foe].intent
    deed = PLANS[intent].whole_turn if intent else None
    return partial(deed, world, foe) if deed else None


def wound_up(world: Zone, foe: Entity, arms: Arms) -> Arms:
    if world.stances[foe].intent not in WOUND_UP:
        return arms
    rules = world.house.intents
    return Arms(
        evolve(arms.weapon, damage=arms.weapon.damage + rules.damage), arms.item, rules.dice
    )


def foil(world: Zone, foe: Entity) -> None:
    """It loses its next turn."""
    stance = world.stances[foe]
    world.emit(IntentFoiled(name_of(world, foe), str(stance.intent)), RULE)
    stance.intent = Intent.FOILED


@apply.register
def _foil_all(_effect: fx.Foil, world: Zone, _: Use) -> None:
    for foe in positions.up(world, Side.FOES):
        if world.stances[foe].intent not in PLAIN_INTENTS:
            foil(world, foe)


def turn_over(world: Zone, foe: Entity) -> None:
    stance = world.stances[foe]
    stance.winded, stance.intent, stance.mark = stance.intent is not Intent.MARK, None, None


def review(world: Zone) -> None:
    """Give each foe a plan, and drop those that events have overtaken."""
    for foe in positions.up(world, Side.FOES):
        if enemies := positions.enemies(world, foe):
            _review(world, foe, enemies)


def _review(world: Zone, foe: Entity, enemies: list[Entity]) -> None:
    stance, kind = world.stances[foe], world.creature_kind(foe)
    if stance.intent is Intent.FOILED:
        return
    soonest = max(wielded(world, foe).weapon.reach, range_between(world, foe, enemies[0]))
    mark = stance.mark if stance.mark in enemies else None
    if mark is None or not (
        range_between(world, foe, mark) <= soonest or _can_hit(world, foe, mark)
    ):
        nearest = [enemy for enemy in enemies if range_between(world, foe, enemy) <= soonest]
        mark = stance.mark = PREY[kind.prey](world, nearest, wielded(world, foe).weapon.harms)
    if stance.stolen or FLEES[kind.flees](world, foe):
        if not stance.bolting:
            _show(world, foe, Intent.BOLT)
        stance.intent, stance.bolting = Intent.BOLT, True
    elif stance.intent is None:
        _plan(world, foe, kind, mark)
    elif stance.intent is not Intent.MARK and not _holds(world, foe, stance.intent, mark):
        world.emit(IntentFoiled(name_of(world, foe), str(stance.intent)), RULE)
        stance.intent = Intent.MARK


def _holds(world: Zone, foe: Entity, intent: Intent, mark: Entity) -> bool:
    stance = world.stances[foe]
    if stance.down or stance.stunned:
        return False
    if intent is Intent.HOWL:  # any wound takes the breath out of it
        return _vigour(world, foe) >= stance.planned_at
    return PLANS[intent].possible(world, foe, mark)


def _strikes_first(world: Zone, foe: Entity) -> bool:
    """Whether its first turn comes before any of the party's, who could not answer a plan."""
    fight = world.doing(Fight)
    assert fight is not None
    ahead = fight.order[: fight.order.index(foe)]
    unplayed = fight.round <= 1 and world.fighters[foe].parts_left > 0
    return unplayed and all(who in world.creatures for who in ahead)


def _plan(world: Zone, foe: Entity, kind: CreatureKind, mark: Entity) -> None:
    stance = world.stances[foe]
    stance.intent, stance.planned_at = Intent.MARK, _vigour(world, foe)
    if stance.winded or stance.down or stance.stunned or _strikes_first(world, foe):
        return
    possible = [intent for intent in kind.intents if PLANS[intent].possible(world, foe, mark)]
    if possible and world.dice.chance(world.house.intents.chance, RULE):
        _show(world, foe, world.dice.pick(possible, RULE))


def _show(world: Zone, foe: Entity, intent: Intent) -> None:
    stance, planned = world.stances[foe], positions.battlefield(world).planned
    stance.intent = intent
    if intent not in planned:
        planned.append(intent)
        world.orders.fighting_on = 0  # it is something new
    mark = name_of(world, stance.mark) if stance.mark else None
    world.emit(IntentShown(name_of(world, foe), intent.value, mark), RULE)


def describe_intent(world: Zone, foe: Entity) -> Fact | None:
    stance = world.stances[foe]
    if stance.intent is None or stance.mark is None or foe in world.broken or stance.stunned:
        return None
    return Fact("intent", intent=stance.intent.value, mark=name_of(world, stance.mark))
