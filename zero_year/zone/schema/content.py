"""All of the Zone's content, read and cross-checked."""

from collections.abc import Iterator
from typing import Any

from attrs import field, frozen

from zero_year.engine.reading import Reference
from zero_year.expedition.content import read_checked
from zero_year.expedition.endings import EndingKind, Merits
from zero_year.expedition.pictures import Building
from zero_year.zone.schema import effects
from zero_year.zone.schema.beings import CreatureKind, Injury, Mutation, Origin, Role, Sheet
from zero_year.zone.schema.effects import Effect, Gift, Meet
from zero_year.zone.schema.house import House, Tables
from zero_year.zone.schema.places import Terrain, Trader, Weather
from zero_year.zone.schema.spots import GroundKind, Hazard, LeadKind, NeedKind, SpotKind
from zero_year.zone.schema.story import GoalKind, LandmarkKind, Scene, Work
from zero_year.zone.schema.things import ArtifactKind, ItemKind, Recipe, ScrapKind, WeaponKind

ITEM_TABLES = ("weapons", "armor", "tools", "artifacts", "scrap")


@frozen(eq=False)
class Content:
    house: House
    tables: Tables
    origins: dict[str, Origin]
    roles: dict[str, Role]
    survivors: dict[str, Sheet]
    mutations: dict[str, Mutation]
    injuries: dict[str, Injury]
    creatures: dict[str, CreatureKind]
    weapons: dict[str, WeaponKind]
    armor: dict[str, ItemKind]
    tools: dict[str, ItemKind]
    artifacts: dict[str, ArtifactKind]
    scrap: dict[str, ScrapKind]
    recipes: dict[str, Recipe]
    terrains: dict[str, Terrain]
    weather: dict[str, Weather]
    traders: dict[str, Trader]
    scenes: dict[str, Scene]
    landmarks: dict[str, LandmarkKind]
    goals: dict[str, GoalKind]
    spots: dict[str, SpotKind]
    hazards: dict[str, Hazard]
    grounds: dict[str, GroundKind]
    leads: dict[str, LeadKind]
    needs: dict[str, NeedKind]
    works: dict[str, Work]
    buildings: dict[str, Building]
    endings: dict[str, EndingKind]
    merits: Merits
    items: dict[str, ItemKind] = field(init=False)

    @items.default
    def _all_items(self) -> dict[str, ItemKind]:
        return {key: kind for table in ITEM_TABLES for key, kind in getattr(self, table).items()}


def read_content(raw: dict[str, Any]) -> Content:
    return read_checked(raw, Content, effects, ITEM_TABLES, _references)


def _references(content: Content) -> Iterator[Reference]:
    yield "tables", content.tables.debris + content.tables.first_gear, "items"
    yield "recipes", content.recipes, "items"
    for key, role in content.roles.items():
        yield f"roles.{key}.gear", role.gear, "items"
    for key, sheet in content.survivors.items():
        yield f"survivors.{key}.origin", [sheet.origin], "origins"
        yield f"survivors.{key}.role", [sheet.role], "roles"
        yield f"survivors.{key}.mutations", sheet.mutations, "mutations"
        yield f"survivors.{key}.gear", sheet.gear, "items"
    for key, creature in content.creatures.items():
        yield f"creatures.{key}.terrains", creature.terrains, "terrains"
        yield f"creatures.{key}.carries", filter(None, [creature.carries]), "weapons"
    for key, trader in content.traders.items():
        yield f"traders.{key}.wares", trader.wares, "items"
    for key, scene in content.scenes.items():
        yield f"scenes.{key}.terrains", scene.terrains, "terrains"
        for name, approach in scene.approaches.items():
            entry, needs = f"scenes.{key}.approaches.{name}", approach.needs
            yield f"{entry}.needs.items", needs.items, "items"
            yield f"{entry}.needs.origin", filter(None, [needs.origin]), "origins"
            yield f"{entry}.needs.mutation", filter(None, [needs.mutation]), "mutations"
            for part in ("sequel", "sequel_if_lost"):
                yield f"{entry}.{part}", filter(None, [getattr(approach, part)]), "scenes"
            for part in ("price", "win", "lose"):
                yield from _named_by(f"{entry}.{part}", getattr(approach, part))
    for key, landmark in content.landmarks.items():
        yield f"landmarks.{key}.steps", landmark.steps, "scenes"
        yield f"landmarks.{key}.terrains", landmark.terrains, "terrains"
        yield f"landmarks.{key}.ways", landmark.ways, "spots"
        yield f"landmarks.{key}.keeper", filter(None, [landmark.keeper]), "creatures"
        yield from _named_by(f"landmarks.{key}", landmark.reward)
    for key, goal in content.goals.items():
        yield from _named_by(f"goals.{key}", goal.found + goal.reward)
        yield f"goals.{key}.spot", filter(None, [goal.spot]), "spots"
    for key, spot in content.spots.items():
        yield f"spots.{key}.terrains", spot.terrains, "terrains"
        yield f"spots.{key}.tools", spot.tools, "items"
        yield f"spots.{key}.opens", filter(None, [spot.opens]), "spots"
        yield from _named_by(f"spots.{key}", spot.price + spot.win + spot.lose)
    for key, ground in content.grounds.items():
        yield f"grounds.{key}.terrains", ground.terrains, "terrains"
    for key, terrain in content.terrains.items():
        yield f"terrains.{key}.hazard", [terrain.hazard], "hazards"


def _named_by(entry: str, effects: tuple[Effect, ...]) -> Iterator[Reference]:
    yield entry, [effect.creature for effect in effects if isinstance(effect, Meet)], "creatures"
    yield entry, [effect.item for effect in effects if isinstance(effect, Gift)], "items"
