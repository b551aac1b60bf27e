"""Handing artifacts in, which raises the Ark's development level."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import destroy_item, held_by
from zero_year.zone.effects import Use, apply_all
from zero_year.zone.gear import (
    artifacts_at_hand,
    at_hand,
    is_known,
    item_name,
    share_out,
)
from zero_year.zone.pack import describe_item
from zero_year.zone.world import Zone


@stored("handed_in")
class HandedIn(Boon):
    item: Name


@stored("level_rose")
class LevelRose(Boon):
    level: int
    opens: tuple[Name, ...]


@stored("artifact_recognised")
class ArtifactRecognised(Boon):
    look: Name
    item: Name


def opened_at(world: Zone, level: int) -> tuple[Name, ...]:
    """The works that a level builds, and the gear that it puts in the workshop or on sale."""
    content = world.content
    gear = [key for key, recipe in content.recipes.items() if recipe.level == level]
    for trader in content.traders.values():
        gear += [key for key, sold_from in trader.wares.items() if sold_from == level]
    works = (named("work", key) for key, work in content.works.items() if work.level == level)
    return (*works, *(named("item", key) for key in dict.fromkeys(gear)))


def hand_in_options(world: Zone) -> list[Option[Deed]]:
    level = world.ark.level + 1

    def forecast(item: Entity) -> Iterator[Fact]:
        yield Fact("level-rises", level=level, opens=opened_at(world, level))
        yield from (fact for fact in describe_item(world, item) if fact.topic != "artifact")

    return [
        Option(
            "hand_in_one",
            partial(_hand_in, world, item),
            item,
            forecast=partial(forecast, item),
            item=item_name(world, item),
        )
        for item in artifacts_at_hand(world)
    ]


def _hand_in(world: Zone, item: Entity) -> None:
    name = named("item", world.items[item].kind)
    destroy_item(world, item)
    world.emit(HandedIn(name), "zone.development")
    world.remember("handed-in", item=name)
    raise_level(world)


def raise_level(world: Zone) -> None:
    kinds = {other: world.items[other].kind for other in at_hand(world)}
    unknown = [item for item, kind in kinds.items() if not is_known(world, kind)]
    level = world.ark.level = world.ark.level + 1
    world.emit(LevelRose(level, opened_at(world, level)), "zone.development")
    for key, work in world.content.works.items():
        if work.level == level:
            world.remember("built", work=named("work", key), level=level)
            apply_all(world, work.effects, Use(world.members[0], world.members[0]))
    for item in unknown:
        if is_known(world, kinds[item]):
            look, name = named("look", kinds[item]), named("item", kinds[item])
            world.emit(ArtifactRecognised(look, name), "zone.artifact", "zone.development")
            if item in held_by(world, world.party):
                share_out(world, item)
