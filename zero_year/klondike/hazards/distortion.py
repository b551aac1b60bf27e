"""Elemental harm, from a distortion or anything else, and what armor and suits take off it."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.hazards.fire import ignite
from zero_year.klondike.hazards.harm import Harm, damage_gear
from zero_year.klondike.schema.enums import Cause, Element
from zero_year.klondike.state.gear import respirator, total, traits_of
from zero_year.klondike.state.world import Klondike

ARMOR_A_DIE = 5
USUAL_DICE = 3


CORRODES_ON = 4  # or more, on a d6


@stored("distortion_entered")
class DistortionEntered(Alarm):
    who: Name
    distortion: Name


def elemental_harm(world: Klondike, who: Entity, dice: int, element: Element) -> Harm:
    ward = sum(traits.wards.get(element, 0) for _, traits in traits_of(world, who))
    return Harm(dice, total(world, who, "full_armor") // ARMOR_A_DIE, -ward)


def unknown_harm(world: Klondike, who: Entity) -> Harm:
    """What a forecast reckons for a faint sign. No ward counts, as its element is not known."""
    return Harm(USUAL_DICE, total(world, who, "full_armor") // ARMOR_A_DIE)


def deal_element(
    world: Klondike,
    who: Entity,
    dice: int,
    element: Element,
    cause: Cause,
    *rules: str,
    by: Name | None = None,
) -> int:
    """Deal elemental damage, with what its element brings, and return it."""
    harm, cited = elemental_harm(world, who, dice, element), [*rules, "klondike.distortion"]
    if harm.drop:
        cited.append("klondike.full_armor")
    if harm.plus:
        cited.append("klondike.suit")
    amount = roll_damage(world, who, dice, cause, *cited, drop=harm.drop, plus=harm.plus, by=by)
    if amount and element is Element.FIRE:
        ignite(world, who)
    if element is Element.ACID and world.dice.d6("klondike.distortion.acid", who) >= CORRODES_ON:
        damage_gear(world, respirator(world, who), "klondike.distortion")
    return amount


def distort(world: Klondike, who: Entity, key: str) -> int:
    """Deal a distortion's damage, and return it. The caller applies the kind's other effects."""
    kind, name = world.content.distortions[key], named("distortion", key)
    world.emit(DistortionEntered(name_of(world, who), name), "klondike.distortion")
    return deal_element(world, who, kind.dice, kind.element, Cause.DISTORTION, by=name)
