"""Handing an artifact in, which raises the Ark's development level."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import destroy_item
from zero_year.zone.checks.foresight import describe
from zero_year.zone.state.gear import artifacts_at_hand, item_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story.development import opened_at, raise_level
from zero_year.zone.story.effects import apply_story_effects
from zero_year.zone.survival.descriptions import describe_item


@stored("handed_in")
class HandedIn(Boon):
    item: Name


def hand_in_options(world: Zone) -> list[Option[Deed]]:
    level = world.ark.level + 1

    def forecast(item: Entity) -> Iterator[Fact]:
        yield Fact("level-rises", level=level, opens=opened_at(world, level))
        if teaches := world.content.artifacts[world.items[item].kind].teaches:
            yield Fact("teaches", facts=tuple(map(describe, teaches)))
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
    key = world.items[item].kind
    name = named("item", key)
    destroy_item(world, item)
    world.emit(HandedIn(name), "zone.development")
    world.remember("handed-in", item=name)
    raise_level(world)
    apply_story_effects(world, world.content.artifacts[key].teaches)
