"""What a fighter attacks with."""

from functools import cache

from attrs import define

from zero_year.engine.entities import Entity
from zero_year.zone.schema.enums import Supply
from zero_year.zone.schema.things import Weapon
from zero_year.zone.state.gear import can_use, kind_of
from zero_year.zone.state.world import Zone


@define
class Arms:
    """What a fighter attacks with: an item, or their own body."""

    weapon: Weapon
    item: Entity | None = None
    wound_up: int = 0  # dice, for an attack that a foe has shown beforehand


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
    return weapon.ammo != "bullets" or who in world.creatures or world.supplies[Supply.BULLETS] > 0


def wielded(world: Zone, who: Entity) -> Arms:
    item = world.bodies[who].in_hand
    if item is not None and is_usable(world, who, item):
        return arms_of(world, item)
    return bare_hands(world, who)


def needs_loading(world: Zone, who: Entity) -> bool:
    return wielded(world, who).weapon.ammo == "prepared" and not world.stances[who].prepared
