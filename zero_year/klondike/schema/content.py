"""All of the Klondike's content, read and cross-checked."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import field, frozen

from zero_year.engine.effects import Effect
from zero_year.engine.reading import Reference
from zero_year.expedition.content import read_checked
from zero_year.expedition.endings import EndingKind, Merits
from zero_year.expedition.pictures import Building
from zero_year.klondike.schema import effects
from zero_year.klondike.schema.beings import Background, CreatureKind, Sheet
from zero_year.klondike.schema.campaign import Face, Knack, Start, TraitKind, Twist
from zero_year.klondike.schema.house import House, Tables
from zero_year.klondike.schema.places import (
    ContractKind,
    DistortionKind,
    GroundKind,
    Scene,
    SiteKind,
    TrapKind,
)
from zero_year.klondike.schema.set_pieces import SetPiece
from zero_year.klondike.schema.things import ArtifactKind, ItemKind, SalvageKind, Supply, Weapon

ITEM_TABLES = ("gear", "artifacts", "salvage")
# The fields of effects that name other content, and the table of each.
NAMING = {
    "creature": "creatures",
    "item": "items",
    "supply": "supplies",
    "distortion": "distortions",
    "face": "faces",
    "trait": "traits",
}


@frozen(eq=False)
class Content:
    house: House
    tables: Tables
    backgrounds: dict[str, Background]
    prospectors: dict[str, Sheet]
    supplies: dict[str, Supply]
    gear: dict[str, ItemKind]
    artifacts: dict[str, ArtifactKind]
    salvage: dict[str, SalvageKind]
    creatures: dict[str, CreatureKind]
    distortions: dict[str, DistortionKind]
    traps: dict[str, TrapKind]
    sites: dict[str, SiteKind]
    set_pieces: dict[str, SetPiece]
    contracts: dict[str, ContractKind]
    twists: dict[str, Twist]
    faces: dict[str, Face]
    knacks: dict[str, Knack]
    traits: dict[str, TraitKind]
    starts: dict[str, Start]
    scenes: dict[str, Scene]
    endings: dict[str, EndingKind]
    merits: Merits
    grounds: dict[str, GroundKind]
    buildings: dict[str, Building]
    items: dict[str, ItemKind] = field(init=False)

    @items.default
    def _all_items(self) -> dict[str, ItemKind]:
        return {key: kind for table in ITEM_TABLES for key, kind in getattr(self, table).items()}


def read_content(raw: dict[str, Any]) -> Content:
    return read_checked(raw, Content, effects, ITEM_TABLES, _references)


def _references(content: Content) -> Iterator[Reference]:
    yield "tables.kit", content.tables.kit, "supplies"
    yield "tables.first_gear", content.tables.first_gear, "items"
    yield "tables.site_kit", content.tables.site_kit, "supplies"
    yield "tables.junk", [content.tables.junk], "items"
    for key, background in content.backgrounds.items():
        yield f"backgrounds.{key}.gear", background.gear, "items"
    for key, sheet in content.prospectors.items():
        yield f"prospectors.{key}.background", [sheet.background], "backgrounds"
        yield f"prospectors.{key}.gear", sheet.gear, "items"
        yield f"prospectors.{key}.trait", filter(None, [sheet.trait]), "traits"
        yield f"prospectors.{key}.knacks", sheet.knacks, "knacks"
        yield f"prospectors.{key}.start", filter(None, [sheet.start]), "starts"
    yield "house.start", [content.house.start], "starts"
    for key, start in content.starts.items():
        yield f"starts.{key}.gear", start.gear, "items"
        yield f"starts.{key}.favours", start.favours, "faces"
    for key, face in content.faces.items():
        yield f"faces.{key}.building", [face.building], "buildings"
    for key, twist in content.twists.items():
        yield f"twists.{key}.scene", filter(None, [twist.scene]), "scenes"
        yield from _named_by(f"twists.{key}.reward", twist.reward)
    for table in ITEM_TABLES:
        for key, item in getattr(content, table).items():
            if item.weapon:
                yield from _of_weapon(f"{table}.{key}.weapon", item.weapon)
    for key, creature in content.creatures.items():
        yield from _of_weapon(f"creatures.{key}.attack", creature.attack)
    for key, distortion in content.distortions.items():
        yield from _named_by(f"distortions.{key}.effects", distortion.effects)
    for key, piece in content.set_pieces.items():
        yield f"set_pieces.{key}.first", piece.first, "distortions"
        yield f"set_pieces.{key}.second", piece.second, "distortions"
        yield f"set_pieces.{key}.sites", piece.sites, "sites"
    for key, trap in content.traps.items():
        yield from _named_by(f"traps.{key}.effects", trap.effects)
    for key, contract in content.contracts.items():
        yield f"contracts.{key}.item", filter(None, [contract.item]), "items"
    for key, scene in content.scenes.items():
        for name, approach in scene.approaches.items():
            entry, needs = f"scenes.{key}.approaches.{name}", approach.needs
            yield f"{entry}.needs.items", needs.items, "items"
            yield f"{entry}.needs.background", filter(None, [needs.background]), "backgrounds"
            yield f"{entry}.needs.trait", filter(None, [needs.trait]), "traits"
            yield f"{entry}.needs.knack", filter(None, [needs.knack]), "knacks"
            for part in ("sequel", "sequel_if_lost"):
                yield f"{entry}.{part}", filter(None, [getattr(approach, part)]), "scenes"
            for part in ("price", "win", "lose"):
                yield from _named_by(f"{entry}.{part}", getattr(approach, part))


def _of_weapon(entry: str, weapon: Weapon) -> Iterator[Reference]:
    yield f"{entry}.ammo", filter(None, [weapon.ammo]), "supplies"
    yield from _named_by(f"{entry}.on_wound", weapon.on_wound)


def _named_by(entry: str, used: Iterable[Effect]) -> Iterator[Reference]:
    for effect in used:
        for name, table in NAMING.items():
            if hasattr(effect, name):
                yield entry, [getattr(effect, name)], table
