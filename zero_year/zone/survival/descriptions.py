"""What an item is good for, as facts for the player."""

from collections.abc import Iterator

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.zone.checks.bonuses import describe_bonuses
from zero_year.zone.checks.foresight import describe, describe_in
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.things import ItemKind, Trick
from zero_year.zone.state.gear import bonus_of, is_known, is_scrap, kind_of
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.artifacts import power_forecast


def describe_trick(content: Content, trick: Trick) -> Iterator[Fact]:
    """What it does, wherever the party may be."""
    yield Fact("trick-when", occasion=trick.occasion, against=trick.against)
    if trick.check:
        yield Fact("trick-check", skill=trick.check, dice=trick.modifier)
    yield from (describe_in(content, effect) for effect in trick.win + trick.price)
    yield Fact("trick-again", hours=trick.hours, occasion=trick.occasion)


def describe_kind(kind: ItemKind, bonus: int) -> Iterator[Fact]:
    if weapon := kind.weapon:
        yield Fact("weapon", bonus=bonus, damage=weapon.damage, attribute=weapon.harms)
        if weapon.reach:
            yield Fact("reach", reach=named("range", str(weapon.reach)), ammo=weapon.ammo)
        if weapon.on_wound:
            yield Fact("on-wound", facts=tuple(map(describe, weapon.on_wound)))
    if kind.skills:
        yield Fact("tool", skills=kind.skills, bonus=bonus)
    if kind.vehicle:
        yield Fact("vehicle")
    yield from describe_bonuses(kind.traits)


def describe_item(world: Zone, item: Entity) -> Iterator[Fact]:
    state, kind = world.items[item], kind_of(world, item)
    if state.broken:
        yield Fact("item-broken")
    if not is_known(world, state.kind):
        yield Fact("unknown-artifact")
    else:
        yield from describe_kind(kind, bonus_of(world, item))
        yield from power_forecast(world, item)
        if artifact := world.content.artifacts.get(state.kind):
            yield from describe_trick(world.content, artifact.trick) if artifact.trick else ()
            yield Fact("artifact")
    if is_scrap(world, item):
        yield Fact("scrap")
    if kind.slots != 1:
        yield Fact("slots", slots=kind.slots)
