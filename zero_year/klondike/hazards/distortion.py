"""Entering a distortion, and what full armor and suits take off its damage."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.hazards.fire import ignite
from zero_year.klondike.hazards.harm import Harm, damage_gear
from zero_year.klondike.schema.enums import Cause, Element
from zero_year.klondike.schema.places import DistortionKind
from zero_year.klondike.state.gear import respirator, total, traits_of
from zero_year.klondike.state.world import Klondike

ARMOR_A_DIE = 5


CORRODES_ON = 4  # or more, on a d6


@stored("distortion_entered")
class DistortionEntered(Alarm):
    who: Name
    distortion: Name


def distortion_harm(world: Klondike, who: Entity, kind: DistortionKind) -> Harm:
    ward = sum(traits.wards.get(kind.element, 0) for _, traits in traits_of(world, who))
    return Harm(kind.dice, total(world, who, "full_armor") // ARMOR_A_DIE, -ward)


def distort(world: Klondike, who: Entity, key: str) -> int:
    """Deal a distortion's damage, and return it. The caller applies the kind's other effects."""
    kind, name = world.content.distortions[key], named("distortion", key)
    harm, rules = distortion_harm(world, who, kind), ["klondike.distortion"]
    if harm.drop:
        rules.append("klondike.full_armor")
    if harm.plus:
        rules.append("klondike.suit")
    world.emit(DistortionEntered(name_of(world, who), name), "klondike.distortion")
    amount = roll_damage(
        world, who, harm.dice, Cause.DISTORTION, *rules, drop=harm.drop, plus=harm.plus, by=name
    )
    if amount and kind.element is Element.FIRE:
        ignite(world, who)
    if (
        kind.element is Element.ACID
        and world.dice.d6("klondike.distortion.acid", who) >= CORRODES_ON
    ):
        damage_gear(world, respirator(world, who), "klondike.distortion")
    return amount
