"""What the Zone's files can name, and what its packs can add and leave unsaid."""

from collections.abc import Iterable, Iterator

from zero_year.engine.words import Fact
from zero_year.expedition.files.kinds import FileKinds, PackTable, Table, inner
from zero_year.zone.checks.foresight import describe
from zero_year.zone.files.expedition import read_expedition
from zero_year.zone.files.party import read_party
from zero_year.zone.schema import effects
from zero_year.zone.schema.content import ITEM_TABLES, Content
from zero_year.zone.schema.enums import ATTRIBUTE_OF, Attribute, Skill, Supply
from zero_year.zone.survival.descriptions import describe_kind

WEAPON_FIELDS = ("damage", "skill", "reach", "ammo", "harms", "on_wound")
TRAITS = {field: f"traits.{field}" for field in ("armor", "rot_protection", "carry", "warm")}
WEAPON = {field: f"weapon.{field}" for field in WEAPON_FIELDS}
CREATURE = {
    **{field: f"attack.{field}" for field in WEAPON_FIELDS},
    "bonus": "skills.fight",
    **{key.value: f"attributes.{key}" for key in Attribute},
    **{key.value: f"skills.{key}" for key in Skill},
}
POWER = {field: f"power.{field}" for field in ("effects", "aim", "where", "reach")}
USUAL_ATTRIBUTES = {"strength": 3, "agility": 3}


def _finish_creature(entry: Table, flat: bool) -> None:
    entry.setdefault("attributes", dict(USUAL_ATTRIBUTES))
    if flat and inner(entry, "attack").get("reach"):
        skill, levels = inner(entry, "attack").setdefault("skill", "shoot"), inner(entry, "skills")
        levels.setdefault(str(skill), levels.get("fight", 0))


def _finish_item(entry: Table, flat: bool) -> None:
    if not flat:
        return
    if "weapon" in entry and inner(entry, "weapon").get("reach"):
        entry["weapon"].setdefault("skill", "shoot")
    for trait, worn in (("armor", "body"), ("rot_protection", "cloak")):
        if "traits" in entry and inner(entry, "traits").get(trait):
            entry.setdefault("worn", worn)


def _finish_weapon(entry: Table, flat: bool) -> None:
    entry.setdefault("weapon", {})
    _finish_item(entry, flat)


def _finish_artifact(entry: Table, flat: bool) -> None:
    entry.setdefault("level", 0)
    _finish_item(entry, flat)


def _finish_mutation(entry: Table, flat: bool) -> None:
    power = inner(entry, "power")
    if not power:  # with nothing said, it hurts a foe nearby
        power |= {"aim": "foe", "where": "fight", "reach": 1, "effects": [{"do": "harm"}]}
    elif power.get("aim") == "foe":
        power.setdefault("where", "fight")
    entry.setdefault("backfire", [{"do": "harm"}])


def _finish_role(entry: Table, flat: bool) -> None:
    skill = entry.setdefault("skill", "endure")
    if skill in list(Skill):
        entry.setdefault("attribute", ATTRIBUTE_OF[Skill(skill)].value)


def _gear_table(fields: Iterable[str]) -> str:
    tables = {"level": "artifacts", "damage": "weapons", "weapon": "weapons", "armor": "armor"}
    return next((table for field, table in tables.items() if field in fields), "tools")


def _creature_facts(content: Content, key: str) -> Iterator[Fact]:
    kind = content.creatures[key]
    carried = content.weapons[kind.carries] if kind.carries else None
    weapon = carried.weapon if carried else kind.attack
    for what, level in (*kind.attributes.items(), *kind.skills.items()):
        if level:
            yield Fact("desk-level", what=what, level=level)
    dice = kind.attributes[ATTRIBUTE_OF[weapon.skill]] + kind.skills.get(weapon.skill, 0)
    yield Fact("desk-pool", dice=dice + (carried.bonus if carried else 0))
    yield Fact("foe-attack", damage=weapon.damage, attribute=weapon.harms, ranged=weapon.reach > 0)
    if kind.armor:
        yield Fact("trait-armor", amount=kind.armor)
    for when, used in (
        *(("wound", weapon.on_wound), ("round", kind.each_round)),
        *(("struck", kind.when_struck), ("fall", kind.on_fall)),
    ):
        if used:
            yield Fact("desk-when", when=when, facts=tuple(map(describe, used)))
    yield Fact("desk-flees", when=kind.flees.value)
    yield Fact("desk-victory", victory=kind.victory)
    if kind.toll:
        yield Fact("desk-toll", amount=kind.toll.each, supply=kind.toll.supply)
    if kind.talks:
        yield Fact("desk-talks")


def _item_facts(content: Content, key: str) -> Iterator[Fact]:
    kind = content.items[key]
    yield from describe_kind(kind, kind.bonus)
    if kind.weapon and kind.weapon.reach and kind.weapon.ammo == "none":
        yield Fact("desk-no-ammo")
    yield from map(describe, kind.power.effects if kind.power else ())
    if artifact := content.artifacts.get(key):
        yield Fact("desk-artifact", level=artifact.level)
    yield Fact("desk-slots", slots=kind.slots)


FILES = FileKinds[Content](
    schema=Content,
    effects=effects,
    words={
        "attribute": Attribute,
        "skill": Skill,
        "supply": Supply,
        "item": ITEM_TABLES,
        "weather": ("weather",),
        **{
            kind: (f"{kind}s",)
            for kind in (
                "origin",
                "role",
                "mutation",
                "talent",
                "trait",
                "creature",
                "scene",
                "spot",
                "terrain",
            )
        },
    },
    pack_tables={
        "creatures": PackTable("creature", CREATURE, _finish_creature),
        "scenes": PackTable("scene"),
        "spots": PackTable("spot", {}, lambda entry, _: entry.setdefault("loot", "parts")),
        "weapons": PackTable("item", WEAPON | TRAITS, _finish_weapon),
        "armor": PackTable("item", TRAITS, _finish_item),
        "tools": PackTable("item", TRAITS | {"skill": "skills"}, _finish_item),
        "artifacts": PackTable("item", WEAPON | TRAITS, _finish_artifact),
        "scrap": PackTable("item"),
        "mutations": PackTable("mutation", POWER, _finish_mutation),
        "roles": PackTable("role", {}, _finish_role),
        "talents": PackTable("talent", {key: f"bonuses.{key}" for key in ("skills", *TRAITS)}),
    },
    gear_table=_gear_table,
    people_field="survivors",
    places_field="sectors",
    read_party=read_party,
    read_trip=read_expedition,
    creature_facts=_creature_facts,
    item_facts=_item_facts,
    describe=describe,
)
