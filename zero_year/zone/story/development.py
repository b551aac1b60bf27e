"""The Ark's development level, what each level opens, and the work that is built at it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import held_by
from zero_year.zone.checks.bonuses import describe_bonuses
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.checks.foresight import describe
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.story import Work
from zero_year.zone.state.gear import at_hand, is_known, share_out
from zero_year.zone.state.world import Zone

WORKS_ON_OFFER = 3


@stored("level_rose")
class LevelRose(Boon):
    level: int
    opens: tuple[Name, ...]


@stored("work_built")
class WorkBuilt(Boon):
    work: Name


@stored("artifact_recognised")
class ArtifactRecognised(Boon):
    look: Name
    item: Name


def works_at(content: Content, level: int) -> list[str]:
    """The usual one comes first."""
    return [key for key, work in content.works.items() if work.level == level]


def gear_at(content: Content, level: int) -> tuple[Name, ...]:
    """What a level puts in the workshop or on sale."""
    gear = [key for key, recipe in content.recipes.items() if recipe.level == level]
    for trader in content.traders.values():
        gear += [key for key, sold_from in trader.wares.items() if sold_from == level]
    return tuple(named("item", key) for key in dict.fromkeys(gear))


def opened_at(world: Zone, level: int) -> tuple[Name, ...]:
    """All that a level is sure to bring. In a campaign its work is yet to be chosen."""
    works = [] if world.in_campaign else works_at(world.content, level)[:1]
    return (*(named("work", key) for key in works), *gear_at(world.content, level))


def raise_level(world: Zone) -> None:
    kinds = {other: world.items[other].kind for other in at_hand(world)}
    unknown = [item for item, kind in kinds.items() if not is_known(world, kind)]
    level = world.ark.level = world.ark.level + 1
    world.emit(LevelRose(level, opened_at(world, level)), "zone.development")
    if world.in_campaign:
        world.saga.unbuilt += 1
    elif usual := works_at(world.content, level):
        _build(world, usual[0], level)
    for item in unknown:
        if is_known(world, kinds[item]):
            look, name = named("look", kinds[item]), named("item", kinds[item])
            world.emit(ArtifactRecognised(look, name), "zone.artifact", "zone.development")
            if item in held_by(world, world.party):
                share_out(world, item)


def _build(world: Zone, key: str, level: int) -> None:
    world.saga.works.append(key)
    world.remember("built", work=named("work", key), level=level)
    apply_all(world, world.content.works[key].effects, Use(world.members[0], world.members[0]))


def describe_work(work: Work) -> Iterator[Fact]:
    yield from map(describe, work.effects)
    yield from describe_bonuses(work.bonuses)


def choose_a_work(world: Zone) -> Action[None] | None:
    """Offer the level's own works, and the latest one that was passed over."""
    works, saga = world.content.works, world.saga
    saga.unbuilt -= 1
    level = world.ark.level - saga.unbuilt
    unbuilt = [key for key, work in works.items() if work.level <= level and key not in saga.works]
    unbuilt.sort(key=lambda key: -works[key].level)

    def build(key: str) -> None:
        world.emit(WorkBuilt(named("work", key)), "zone.works")
        _build(world, key, level)

    options: list[Option[Deed]] = [
        Option(
            "raise",
            partial(build, key),
            key,
            forecast=partial(describe_work, works[key]),
            what=named("work", key),
        )
        for key in unbuilt[:WORKS_ON_OFFER]
    ]
    return decide("work", options, level=level) if options else None
