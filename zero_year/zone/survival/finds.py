"""Finding artifacts, gear and scrap."""

from functools import lru_cache

from zero_year.engine.dice import Weights
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.adventure import placed_items
from zero_year.expedition.items import create_item
from zero_year.expedition.trip_events import ItemFound
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.enums import Loot
from zero_year.zone.state.gear import is_artifact, is_known, item_name, share_out
from zero_year.zone.state.load import note_found
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.state.world import Zone

RULE = "zone.explore"


@stored("artifact_found")
class ArtifactFound(Boon):
    item: Name
    known: bool
    broken: bool


@stored("scrap_found")
class ScrapFound(Boon):
    scrap: tuple[Name, ...]


def draw_kind(world: Zone, *tables: str) -> str | None:
    """Draw a kind of item from some tables. One that already exists is drawn again, once."""
    weights = _findable(
        world.content, tables, world.here.distance, world.in_campaign, placed_items(world)
    )
    if not weights.things:
        return None
    kind = world.dice.draw(weights, RULE)
    for item in world.items.values():
        if item.kind == kind:
            return world.dice.draw(weights, RULE)
    return kind


@lru_cache(maxsize=256)
def _findable(
    content: Content,
    tables: tuple[str, ...],
    distance: int,
    campaign: bool,
    placed: tuple[str, ...],
) -> Weights[str]:
    kinds = (entry for table in tables for entry in getattr(content, table).items())
    return Weights(
        {
            key: kind.found
            for key, kind in kinds
            if kind.found
            and key not in placed
            and kind.from_distance <= distance
            and (campaign or not kind.for_campaigns)
        }
    )


def find_item(world: Zone, kind: str | None) -> None:
    if kind is None:
        return
    item = create_item(world, kind, world.party)
    broken = world.dice.chance(world.content.items[kind].found_broken, RULE)
    world.items[item].broken = broken
    if is_artifact(world, item):
        found = ArtifactFound(item_name(world, item), is_known(world, kind), broken)
        world.emit(found, RULE, "zone.artifact")
        world.remember("artifact", item=found.item, where=sector_name(world, world.trek.sector))
    else:
        world.emit(ItemFound(item_name(world, item), broken), RULE)
    share_out(world, item)


def find_artifact(world: Zone) -> None:
    find_item(world, draw_kind(world, "artifacts"))


def find_gear(world: Zone) -> None:
    find_item(world, draw_kind(world, "weapons", "armor", "tools"))


def find_scrap(world: Zone, amount: int) -> None:
    names: tuple[Name, ...] = ()
    for _ in range(amount):
        if kind := draw_kind(world, "scrap"):
            names += (item_name(world, create_item(world, kind, world.party)),)
    if names:
        note_found(world, Loot.PARTS, len(names))
        world.emit(ScrapFound(names), "zone.scrap")
