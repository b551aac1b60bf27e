"""The Ark's development level, and what each level opens."""

from __future__ import annotations

from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.items import held_by
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.state.gear import at_hand, is_known, share_out
from zero_year.zone.state.world import Zone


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
