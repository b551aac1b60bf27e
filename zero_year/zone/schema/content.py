"""All of the Zone's content, read and cross-checked."""

from collections.abc import Iterator
from typing import Any

from attrs import field, frozen

from zero_year.engine.reading import Reference
from zero_year.expedition.content import read_checked
from zero_year.expedition.endings import EndingKind, Merits
from zero_year.expedition.pictures import Building
from zero_year.zone.schema import effects
from zero_year.zone.schema.arc import Act, Change, Crisis, Person, Reckoning, Start
from zero_year.zone.schema.beings import (
    CreatureKind,
    Injury,
    Mutation,
    Origin,
    Role,
    Sheet,
    TalentKind,
    TraitKind,
)
from zero_year.zone.schema.effects import Effect
from zero_year.zone.schema.house import House, Tables
from zero_year.zone.schema.places import Terrain, Trader, Weather
from zero_year.zone.schema.spots import GroundKind, Hazard, LeadKind, NeedKind, SpotKind
from zero_year.zone.schema.story import GoalKind, LandmarkKind, Scene, Work
from zero_year.zone.schema.things import (
    ArtifactKind,
    Bonuses,
    ItemKind,
    Recipe,
    ScrapKind,
    WeaponKind,
)

ITEM_TABLES = ("weapons", "armor", "tools", "artifacts", "scrap")
NAMED_BY_EFFECTS = ("creature", "item", "trait", "person", "twist")  # fields that hold an id
TABLE_OF = {
    **{kind: f"{kind}s" for kind in (*NAMED_BY_EFFECTS, "origin", "mutation", "talent", "work")},
    **dict.fromkeys(("person", "friend"), "folk"),
}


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
    talents: dict[str, TalentKind]
    traits: dict[str, TraitKind]
    twists: dict[str, Bonuses]
    folk: dict[str, Person]
    homecomings: dict[str, Reckoning]
    crises: dict[str, Crisis]
    acts: dict[str, Act]
    starts: dict[str, Start]
    rungs: dict[str, Change]
    items: dict[str, ItemKind] = field(init=False)
    every_scene: dict[str, Scene | Reckoning] = field(init=False)

    @every_scene.default
    def _all_scenes(self) -> dict[str, Scene | Reckoning]:
        return {**self.homecomings, **self.crises, **self.scenes}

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
        yield f"survivors.{key}.trait", filter(None, [sheet.trait]), "traits"
        yield f"survivors.{key}.talents", sheet.talents, "talents"
    for key, creature in content.creatures.items():
        yield f"creatures.{key}.terrains", creature.terrains, "terrains"
        yield f"creatures.{key}.carries", filter(None, [creature.carries]), "weapons"
    for key, trader in content.traders.items():
        yield f"traders.{key}.wares", trader.wares, "items"
    for key, scene in content.scenes.items():
        yield f"scenes.{key}.terrains", scene.terrains, "terrains"
        yield from _of_approaches(f"scenes.{key}", scene)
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
    for key, artifact in content.artifacts.items():
        trick = artifact.trick
        tricks = trick.price + trick.win + trick.lose if trick else ()
        yield from _named_by(f"artifacts.{key}", artifact.teaches + tricks)
    yield from _of_the_arc(content)


def _of_approaches(where: str, scene: Scene | Reckoning) -> Iterator[Reference]:
    for name, approach in scene.approaches.items():
        entry = f"{where}.approaches.{name}"
        yield f"{entry}.needs.items", approach.needs.items, "items"
        for need in ("origin", "mutation", "trait", "talent", "friend", "work"):
            named = filter(None, [getattr(approach.needs, need)])
            yield f"{entry}.needs.{need}", named, TABLE_OF[need]
        for part in ("sequel", "sequel_if_lost"):
            yield f"{entry}.{part}", filter(None, [getattr(approach, part)]), "scenes"
        for part in ("price", "win", "lose"):
            yield from _named_by(f"{entry}.{part}", getattr(approach, part))


def _of_the_arc(content: Content) -> Iterator[Reference]:
    yield "house.start", [content.house.start], "starts"
    for key, talent in content.talents.items():
        yield f"talents.{key}.role", filter(None, [talent.role]), "roles"
    for table in ("homecomings", "crises"):
        for key, scene in getattr(content, table).items():
            yield f"{table}.{key}.host", filter(None, [scene.host]), "folk"
            yield f"{table}.{key}", filter(None, [scene.built, scene.unbuilt]), "works"
            yield from _of_approaches(f"{table}.{key}", scene)
    for key, start in content.starts.items():
        yield f"starts.{key}.survivors", start.survivors, "survivors"
        yield f"starts.{key}.gear", start.gear, "items"
    for key, act in content.acts.items():
        yield f"acts.{key}.weather", act.weather, "weather"
        yield f"acts.{key}.road", filter(None, [act.road]), "terrains"


def _named_by(entry: str, effects: tuple[Effect, ...]) -> Iterator[Reference]:
    for effect in effects:
        for name in NAMED_BY_EFFECTS:
            if hasattr(effect, name):
                yield entry, [getattr(effect, name)], TABLE_OF[name]
