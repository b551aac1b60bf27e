"""All of the Zone's content, read and cross-checked."""

from collections.abc import Iterator
from typing import Any

from attrs import field, frozen

from zero_year.engine.reading import strict_converter, structure
from zero_year.engine.words import Mistake
from zero_year.zone.schema.beings import CreatureKind, Injury, Mutation, Origin, Role, Sheet
from zero_year.zone.schema.effects import Effect, Gift, Meet, effect_kinds
from zero_year.zone.schema.house import House, Tables
from zero_year.zone.schema.places import Terrain, Trader, Weather
from zero_year.zone.schema.story import GoalKind, Landmark, Scene, Work
from zero_year.zone.schema.things import ArtifactKind, ItemKind, Recipe, ScrapKind


@frozen
class Content:
    house: House
    tables: Tables
    origins: dict[str, Origin]
    roles: dict[str, Role]
    survivors: dict[str, Sheet]
    mutations: dict[str, Mutation]
    injuries: dict[str, Injury]
    creatures: dict[str, CreatureKind]
    weapons: dict[str, ItemKind]
    armor: dict[str, ItemKind]
    tools: dict[str, ItemKind]
    artifacts: dict[str, ArtifactKind]
    scrap: dict[str, ScrapKind]
    recipes: dict[str, Recipe]
    terrains: dict[str, Terrain]
    weather: dict[str, Weather]
    traders: dict[str, Trader]
    scenes: dict[str, Scene]
    landmarks: dict[str, Landmark]
    goals: dict[str, GoalKind]
    works: dict[str, Work]
    items: dict[str, ItemKind] = field(init=False)

    @items.default
    def _all_items(self) -> dict[str, ItemKind]:
        return {**self.weapons, **self.armor, **self.tools, **self.artifacts, **self.scrap}


def read_content(raw: dict[str, Any]) -> Content:
    converter = strict_converter()
    kinds = effect_kinds()

    def read_effect(table: dict[str, Any], _: type) -> Effect:
        if table.get("do") not in kinds:
            raise ValueError(f"do = {table.get('do')!r}")
        parameters = {key: value for key, value in table.items() if key != "do"}
        return converter.structure(parameters, kinds[table["do"]])

    converter.register_structure_hook_func(lambda cls: cls is Effect, read_effect)
    content = structure(converter, raw, Content)
    for entry, wanted, table in _references(content):
        for content_id in wanted:
            if content_id not in getattr(content, table):
                raise Mistake("unknown-id", entry=entry, id=content_id, table=table)
    return content


def _references(content: Content) -> Iterator[tuple[str, Any, str]]:
    """Each place where one entry names others: the entry, the ids, and their table."""
    yield "tables", content.tables.debris + content.tables.first_gear, "items"
    yield "recipes", content.recipes, "items"
    for key, role in content.roles.items():
        yield f"roles.{key}", role.gear, "items"
    for key, sheet in content.survivors.items():
        yield f"survivors.{key}", [sheet.origin], "origins"
        yield f"survivors.{key}", [sheet.role], "roles"
        yield f"survivors.{key}", sheet.mutations, "mutations"
        yield f"survivors.{key}", sheet.gear, "items"
    for key, creature in content.creatures.items():
        yield f"creatures.{key}", creature.terrains, "terrains"
        yield f"creatures.{key}", filter(None, [creature.carries]), "weapons"
    for key, trader in content.traders.items():
        yield f"traders.{key}", trader.wares, "items"
    for key, scene in content.scenes.items():
        yield f"scenes.{key}", scene.terrains, "terrains"
        for name, approach in scene.approaches.items():
            entry, needs = f"scenes.{key}.approaches.{name}", approach.needs
            yield entry, filter(None, [approach.sequel, approach.sequel_if_lost]), "scenes"
            yield entry, needs.items, "items"
            yield entry, filter(None, [needs.origin]), "origins"
            yield entry, filter(None, [needs.mutation]), "mutations"
            yield from _named_by(entry, approach.price + approach.win + approach.lose)
    for key, landmark in content.landmarks.items():
        yield f"landmarks.{key}", landmark.steps, "scenes"
        yield f"landmarks.{key}", landmark.terrains, "terrains"
        yield from _named_by(f"landmarks.{key}", landmark.reward)
    for key, goal in content.goals.items():
        yield from _named_by(f"goals.{key}", goal.found + goal.reward)


def _named_by(entry: str, effects: tuple[Effect, ...]) -> Iterator[tuple[str, Any, str]]:
    yield entry, [effect.creature for effect in effects if isinstance(effect, Meet)], "creatures"
    yield entry, [effect.item for effect in effects if isinstance(effect, Gift)], "items"
