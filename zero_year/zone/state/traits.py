"""A survivor's one trait, and its rewriting."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.zone.schema.enums import Shock
from zero_year.zone.state.world import Zone

RULE = "zone.traits"
SURE = (Shock.BEREAVED, Shock.DESERTED, Shock.MAIMED)  # the others are left to luck


@stored("trait_rewritten")
class TraitRewritten(Tale):
    who: Name
    trait: Name
    other: Name | None


def give_traits(world: Zone, people: list[Entity]) -> None:
    """Whoever has none gets one that nobody else at the Ark has, while there is such a one."""
    for who in people:
        if not world.survivors[who].trait:
            born = [key for key, kind in world.content.traits.items() if kind.born]
            taken = [world.survivors[other].trait for other in people]
            fresh = [key for key in born if key not in taken]
            world.survivors[who].trait = world.dice.pick(fresh or born, RULE)


def is_lasting(world: Zone, who: Entity) -> bool:
    trait = world.survivors[who].trait
    return bool(trait) and world.content.traits[trait].lasting


def can_rewrite(world: Zone, who: Entity, trait: str) -> bool:
    return world.survivors[who].trait != trait and not is_lasting(world, who)


def rewrite(world: Zone, who: Entity, trait: str, other: Name | None = None) -> None:
    """`other` is the companion who is owed, or missed."""
    if can_rewrite(world, who, trait):
        world.survivors[who].trait, world.survivors[who].trait_of = trait, other
        name, what = name_of(world, who), named("trait", trait)
        world.emit(TraitRewritten(name, what, other), RULE)
        world.remember("trait", who=name, trait=what, other=(other,) if other else ())


def shock(world: Zone, who: Entity, what: Shock, other: Name | None = None) -> None:
    traits = (key for key, kind in world.content.traits.items() if kind.comes_of is what)
    if not world.in_campaign or (trait := next(traits, None)) is None:
        return
    old = world.content.traits.get(world.survivors[who].trait)
    unmarked = old is None or old.born  # or a trait would not last long enough to be known by
    if what in SURE or (unmarked and world.dice.chance(world.house.growth.shock_chance, RULE)):
        rewrite(world, who, trait, other)
