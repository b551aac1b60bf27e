"""A prospector's knacks and one trait, and what rewrites that."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Event, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.klondike.schema.enums import Shock
from zero_year.klondike.state.world import Klondike

RULE = "klondike.traits"
SURE = (Shock.BEREAVED, Shock.DESERTED)  # the others are left to luck
REMARKS = 0.35  # the chance of one, on going into a site and on coming out


@stored("trait_changed")
class TraitChanged(Tale):
    who: Name
    trait: Name


@stored("said")
class Said(Event):
    who: Name
    line: Name


def give_traits(world: Klondike, people: list[Entity]) -> None:
    """Whoever has none gets one that nobody else here has, while there is such a one."""
    for who in people if world.in_campaign else ():
        if not world.prospectors[who].trait:
            born = [key for key, kind in world.content.traits.items() if kind.born]
            taken = [world.prospectors[other].trait for other in people]
            fresh = [key for key in born if key not in taken]
            world.prospectors[who].trait = world.dice.pick(fresh or born, RULE)
            world.kits.pop(who, None)


def can_rewrite(world: Klondike, who: Entity, trait: str) -> bool:
    old = world.prospectors[who].trait
    return world.in_campaign and old != trait and not (old and world.content.traits[old].lasting)


def rewrite(world: Klondike, who: Entity, trait: str) -> None:
    if can_rewrite(world, who, trait):
        world.prospectors[who].trait = trait
        world.kits.pop(who, None)
        name, what = name_of(world, who), named("trait", trait)
        world.emit(TraitChanged(name, what), RULE)
        world.remember("trait", who=name, trait=what, other=())


def shock(world: Klondike, who: Entity, what: Shock) -> None:
    traits = (key for key, kind in world.content.traits.items() if kind.comes_of is what)
    if not world.in_campaign or who not in world.members or (trait := next(traits, None)) is None:
        return
    old = world.content.traits.get(world.prospectors[who].trait)
    unmarked = old is None or old.born  # or a trait would not last long enough to be known by
    if what in SURE or (unmarked and world.dice.chance(world.house.growth.shock, RULE)):
        rewrite(world, who, trait)


def learn_knack(world: Klondike, who: Entity, knack: str) -> None:
    world.prospectors[who].knacks.append(knack)
    world.kits.pop(who, None)


def remark(world: Klondike, who: Entity, occasion: str) -> None:
    trait = world.prospectors[who].trait
    if trait and world.in_campaign and world.dice.chance(REMARKS, RULE):
        world.emit(Said(name_of(world, who), named(f"remark-{trait}", occasion)), RULE)
