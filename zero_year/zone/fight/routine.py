"""Turns that need no question: fighting on, closing to melee, and an ambush's first blow."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.components import Side
from zero_year.expedition.fight import NEAR, range_between, toward
from zero_year.zone.checks import perks
from zero_year.zone.fight import maneuvers
from zero_year.zone.fight.attack import attack, attack_pool
from zero_year.zone.fight.attack_options import natural_attacks, slung
from zero_year.zone.fight.intents import PRESSING
from zero_year.zone.fight.weapons import needs_loading, wielded
from zero_year.zone.state import positions
from zero_year.zone.state.world import Zone


def _vigour(world: Zone) -> int:
    return sum(sum(world.bodies[who].now.values()) for who in world.members)


def is_fighting_on(world: Zone) -> bool:
    """It stops once anyone is hurt."""
    if world.orders.fighting_on > _vigour(world):
        world.orders.fighting_on = 0
    return world.orders.fighting_on > 0


def routine_options(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    if not world.in_campaign:
        return
    if _is_far_from_melee(world, who):
        yield Option("close_in", partial(setattr, world.stances[who], "closing", True))
    fight_on = partial(setattr, world.orders, "fighting_on", _vigour(world))
    yield Option("fight_on", fight_on, forecast=partial(_routine_forecast, world, who))


def _routine_forecast(world: Zone, who: Entity) -> Iterator[Fact]:
    if any(world.stances[foe].intent in PRESSING for foe in positions.enemies(world, who)):
        yield Fact("heedless")
    yield Fact("until-hurt")


def _is_far_from_melee(world: Zone, who: Entity) -> bool:
    gap = range_between(world, who, positions.enemies(world, who)[0])
    return gap > NEAR and not wielded(world, who).weapon.reach


def _advance(world: Zone, who: Entity) -> None:
    maneuvers.move(world, who, toward(world, who, positions.enemies(world, who)[0]), closer=True)


def unasked(world: Zone, who: Entity) -> Deed | None:
    """What a survivor does next without being asked, if anything."""
    fighter, stance = world.fighters[who], world.stances[who]
    if stance.closing:
        gap = range_between(world, who, positions.enemies(world, who)[0])
        # The last step is a charge, and that is chosen like any attack.
        if gap > NEAR or (gap and not (fighter.can_act and fighter.parts_left > 1)):
            return partial(_advance, world, who)
        stance.closing = False
    if not fighter.can_act:
        asks = world.orders.ask_after_blow and not is_fighting_on(world)
        return None if asks else _last_maneuver(world, who)
    return _standing_order(world, who) if is_fighting_on(world) else None


def _standing_order(world: Zone, who: Entity) -> Deed:
    if option := next(natural_attacks(world, who), None):
        return option.value
    if world.bodies[who].in_hand is None and (weapons := slung(world, who)):
        return partial(maneuvers.ready_weapon, world, who, weapons[0])
    if needs_loading(world, who):
        return partial(maneuvers.prepare_shot, world, who)
    if range_between(world, who, positions.enemies(world, who)[0]):
        return partial(_advance, world, who)
    return world.fighters[who].end_turn


def _last_maneuver(world: Zone, who: Entity) -> Deed:
    """The obvious use of a maneuver that is left over: load, or get behind cover from shots."""
    if needs_loading(world, who):
        return partial(maneuvers.prepare_shot, world, who)
    shot_at = any(wielded(world, foe).weapon.reach for foe in positions.enemies(world, who))
    if shot_at and not world.stances[who].covered and maneuvers.cover_here(world, who):
        return partial(maneuvers.take_cover, world, who)
    return world.fighters[who].end_turn


def first_blows(world: Zone) -> Action[None]:
    """An ambush's attack before initiative, or with a perk, everyone's."""
    waiting = positions.up(world, Side.PARTY)
    for _ in range(perks.AMBUSHERS.apply(world, 1)):
        waiting = [who for who in waiting if who not in world.broken]
        if waiting and (foes := positions.up(world, Side.FOES)):
            yield from _first_blow(world, waiting, foes[0])


def _first_blow(world: Zone, waiting: list[Entity], foe: Entity) -> Action[None]:
    """Of those who are waiting, whoever hits hardest has crept within reach."""

    def gap_for(who: Entity) -> int:
        return min(wielded(world, who).weapon.reach, range_between(world, who, foe))

    def force(who: Entity) -> int:
        arms = wielded(world, who)
        return attack_pool(world, who, arms, gap_for(who)).total + 4 * arms.weapon.damage

    who = max(waiting, key=force)
    waiting.remove(who)
    positions.place(world, who, world.fighters[foe].lane - gap_for(who))
    yield from attack(world, who, foe, wielded(world, who), aimed=False)
