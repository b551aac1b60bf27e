"""The attacks open to a survivor. One that needs a maneuver first is offered with it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from zero_year.engine.choices import Action, Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.fight import ARMS_LENGTH, NEAR, range_between, toward
from zero_year.expedition.party import name_of
from zero_year.zone.fight import maneuvers
from zero_year.zone.fight.armor import attack_forecast
from zero_year.zone.fight.attack import attack, attack_pool
from zero_year.zone.fight.defend import habitual_defence
from zero_year.zone.fight.intents import describe_intent
from zero_year.zone.fight.weapons import Arms, arms_of, bare_hands, is_usable, wielded
from zero_year.zone.schema.enums import PLAIN_INTENTS, Attribute, Intent
from zero_year.zone.state import positions
from zero_year.zone.state.gear import item_name
from zero_year.zone.state.world import Zone


def _foes_by_appeal(world: Zone, who: Entity) -> list[Entity]:
    """The standing foes, the nearest first, and then the weakest."""
    foes = positions.enemies(world, who)
    if len(foes) > 1:
        foes.sort(
            key=lambda foe: (
                range_between(world, who, foe),
                world.bodies[foe].now[Attribute.STRENGTH],
            )
        )
    return foes


def _targets(world: Zone, who: Entity) -> Iterator[Entity]:
    """In a campaign, the best target and a foe for each plan. More would hide the counters."""
    plans: list[Intent | None] = []
    for foe in _foes_by_appeal(world, who):
        intent = world.stances[foe].intent
        if not (world.in_campaign and plans and (intent in PLAIN_INTENTS or intent in plans)):
            plans.append(intent)
            yield foe


def natural_attacks(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    """The most natural attack on each target. The other ways to attack are in a menu."""
    for foe in _targets(world, who):
        if option := next(_attacks(world, who, foe), None):
            yield option


def other_attacks(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    listed = list(_targets(world, who))
    for foe in _foes_by_appeal(world, who):
        yield from islice(_attacks(world, who, foe), foe in listed, None)


def _attacks(world: Zone, who: Entity, target: Entity) -> Iterator[Option[Deed]]:
    arms, gap = wielded(world, who), range_between(world, who, target)
    spare = world.fighters[who].parts_left > 1
    option = partial(_attack_option, world, who, target)

    def draws() -> Iterator[Option[Deed]]:
        if spare:
            for item in slung(world, who):
                other = arms_of(world, item)
                if gap <= other.weapon.reach and other.weapon.ammo != "prepared":
                    yield option(
                        "draw_attack", other, partial(maneuvers.ready_weapon, world, who, item)
                    )

    draws_first = arms.item is None or (arms.weapon.ammo == "prepared" and gap == ARMS_LENGTH)
    if draws_first:
        yield from draws()
    if not arms.weapon.reach:
        if gap == ARMS_LENGTH:
            yield option("strike", arms)
        elif gap == NEAR and spare:
            step = toward(world, who, target)
            yield option("charge", arms, partial(maneuvers.move, world, who, step, closer=True))
    elif gap <= arms.weapon.reach:
        loaded = arms.weapon.ammo != "prepared" or world.stances[who].prepared
        if spare and loaded:
            yield option("aim_shoot", arms, partial(maneuvers.spend, world, who, "aim", "zone.aim"))
        elif spare:
            yield option("prepare_shoot", arms, partial(maneuvers.prepare_shot, world, who))
        if loaded:
            yield option("shoot", arms)
        if gap == ARMS_LENGTH:
            yield option("strike", bare_hands(world, who))
    if not draws_first:
        yield from draws()


def _attack_option(
    world: Zone,
    who: Entity,
    target: Entity,
    verb: str,
    arms: Arms,
    first: Callable[[], None] | None = None,
) -> Option[Deed]:
    aimed = verb == "aim_shoot"

    def deed() -> Action[None]:
        if first:
            first()
        yield from attack(world, who, target, arms, aimed=aimed)

    def forecast() -> Iterator[Fact]:
        pool = attack_pool(world, who, arms, range_between(world, who, target), aimed=aimed)
        defence = habitual_defence(world, target, arms.weapon)
        yield from attack_forecast(world, pool, arms.weapon, target, defence)
        if intent := describe_intent(world, target):
            yield intent

    weapon = item_name(world, arms.item) if arms.item else named("modifier", "bare_hands")
    ids = (target, arms.item) if verb == "draw_attack" and arms.item else (target,)
    return Option(verb, deed, *ids, forecast=forecast, target=name_of(world, target), item=weapon)


def slung(world: Zone, who: Entity) -> list[Entity]:
    """The weapons that a survivor carries, and could ready."""
    away = (world.bodies[who].in_hand, *positions.battlefield(world).lying)
    weapons = world.kits[who].weapons
    return [item for item in weapons if item not in away and is_usable(world, who, item)]
