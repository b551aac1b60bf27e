"""The Gearhead's work: repairing and building, with scrap, hours and a check."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option
from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import create_item, destroy_item
from zero_year.expedition.party import name_of
from zero_year.zone.body.time import pass_time
from zero_year.zone.checks.effects import mend
from zero_year.zone.checks.pool import Pool, modifier, pool_for
from zero_year.zone.checks.skill_check import brings, chance_of, check
from zero_year.zone.schema.enums import Extra, Skill
from zero_year.zone.state.activities import Tinkering
from zero_year.zone.state.gear import (
    at_hand,
    is_damaged,
    issue,
    item_name,
    scrap_at_hand,
    understands,
)
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.descriptions import describe_kind
from zero_year.zone.survival.forecast import price_of


@stored("scrap_used")
class ScrapUsed(Event):
    who: Name
    scrap: tuple[Name, ...]


@stored("built")
class Built(Boon):
    item: Name


@stored("botched")
class Botched(Setback):
    who: Name


def _cost(world: Zone, work: Tinkering) -> int:
    return world.content.recipes[work.recipe].scrap if work.recipe else world.house.ark.repair_scrap


def _pool(world: Zone, work: Tinkering) -> Pool:
    difficulty = world.content.recipes[work.recipe].modifier if work.recipe else 0
    return pool_for(world, work.gearhead, Skill.TINKERING, modifier("difficulty", difficulty))


def work_price(world: Zone, work: Tinkering) -> Iterator[Fact]:
    return price_of(world, [(world.here, work.left)], resting=not world.trek.away)


def _forecast(world: Zone, work: Tinkering) -> Iterator[Fact]:
    yield chance_of(world, _pool(world, work))
    yield from work_price(world, work)
    yield Fact("scrap-cost", amount=_cost(world, work))
    if work.recipe:
        kind = world.content.items[work.recipe]
        yield from describe_kind(kind, kind.bonus)


def repair_options(world: Zone, gearheads: list[Entity]) -> Iterator[Option[Deed]]:
    """Each damaged item goes to the first of the Gearheads who understands it."""
    damaged = [item for item in at_hand(world) if is_damaged(world, item)]
    if not damaged or len(scrap_at_hand(world)) < world.house.ark.repair_scrap:
        return
    for item in damaged:
        if able := [who for who in gearheads if understands(world, who, world.items[item].kind)]:
            work = Tinkering(able[0], world.house.ark.repair_hours * HOUR, item=item)
            yield _option(world, "repair", work, item, item_name(world, item))


def build_options(world: Zone, gearhead: Entity) -> Iterator[Option[Deed]]:
    scrap = len(scrap_at_hand(world))
    for key, recipe in world.content.recipes.items():
        if recipe.level <= world.ark.level and recipe.scrap <= scrap:
            work = Tinkering(gearhead, recipe.hours * HOUR, recipe=key)
            yield _option(world, "build", work, key, named("item", key))


def _option(world: Zone, verb: str, work: Tinkering, key: int | str, name: Name) -> Option[Deed]:
    forecast = partial(_forecast, world, work)
    return Option(verb, partial(_begin, world, work), key, forecast=forecast, item=name)


def _begin(world: Zone, work: Tinkering) -> None:
    pieces = scrap_at_hand(world)[: _cost(world, work)]
    names = tuple(item_name(world, piece) for piece in pieces)
    world.emit(ScrapUsed(name_of(world, work.gearhead), names), "zone.repair", "zone.scrap")
    work.scrap = [world.items[piece].kind for piece in pieces]
    for piece in pieces:
        destroy_item(world, piece)
    world.begin(work)


def work_on(world: Zone, work: Tinkering) -> Action[None]:
    if work.gearhead not in world.standing or (work.item and work.item not in at_hand(world)):
        world.finish(work)
    elif work.left:
        work.left -= pass_time(world, work.left, resting=not world.trek.away)
    else:
        world.finish(work)
        pool, enough = _pool(world, work), 1 + len(work.scrap)
        successes = yield from check(
            world,
            pool,
            "zone.repair",
            extra=Extra.THRIFT,
            enough=enough,
            failure=brings("repair"),
        )
        for kind in work.scrap[: max(0, successes - 1)]:
            create_item(world, kind, world.party if world.trek.away else world.storehouse)
        if not successes:
            world.emit(Botched(name_of(world, work.gearhead)), "zone.repair")
        elif work.item is not None:
            mend(world, work.item, "zone.repair")
        else:
            world.emit(Built(item_name(world, issue(world, work.recipe))), "zone.repair")
