"""What the Klondike's files can name, and what its packs can add and leave unsaid."""

from collections.abc import Iterator

from zero_year.engine.words import Fact, named
from zero_year.expedition.files.kinds import FileKinds, PackTable, Table, inner
from zero_year.klondike.checks.check import modifier_of
from zero_year.klondike.files.expedition import read_expedition
from zero_year.klondike.files.party import read_party, stats_in_hex
from zero_year.klondike.land.threats import describe_creature
from zero_year.klondike.schema import effects
from zero_year.klondike.schema.content import ITEM_TABLES, Content
from zero_year.klondike.schema.enums import PHYSICAL, STAT_OF, Ground, Skill, Stat
from zero_year.klondike.state.gear import weapon_skill
from zero_year.klondike.story.effects import describe
from zero_year.klondike.survival.finds import describe_kind

WEAPON_FIELDS = ("dice", "reach", "ammo", "element", "on_wound")
CREATURE = {
    **{field: f"attack.{field}" for field in WEAPON_FIELDS},
    "damage": "attack.dice",
    "bonus": "skill",
}
TRAITS = {field: f"traits.{field}" for field in ("armor", "full_armor", "protection", "radiates")}
ITEM = {
    **{field: f"weapon.{field}" for field in WEAPON_FIELDS},
    "damage": "weapon.dice",
    "bonus": "traits.bonus.melee",
    **TRAITS,
}
USUAL_STAT = 7
USUAL_SITE = {
    "layout": "rooms",
    "barriers": ["gap", "gas", "field"],
    "walls": "█",
    "colour": [165, 170, 185],
}


def _spell_out_stats(entry: Table) -> None:
    """As a prospector's are written. A creature has a use only for the first three."""
    if isinstance(written := entry.get("stats"), dict):
        entry |= entry.pop("stats") | entry
    elif len(stats := stats_in_hex(written)) in (len(PHYSICAL), len(Stat)):
        del entry["stats"]
        entry |= {stat.value: stats[stat] for stat in PHYSICAL} | entry


def _finish_creature(entry: Table, flat: bool) -> None:
    for stat in PHYSICAL:
        entry.setdefault(stat.value, USUAL_STAT)


def _finish_item(entry: Table, flat: bool) -> None:
    entry.setdefault("kg", 1)
    entry.setdefault("price", 0)
    traits = inner(entry, "traits") if flat else {}
    if (
        "melee" in inner(traits, "bonus")
        and "weapon" in entry
        and inner(entry, "weapon").get("reach")
    ):
        traits["bonus"]["guns"] = traits["bonus"].pop("melee")


def _finish_gear(entry: Table, flat: bool) -> None:
    is_brief = flat or "kg" not in entry  # one that is written out in full says where it is worn
    _finish_item(entry, flat)
    if is_brief and "weapon" in entry:
        entry.setdefault("slot", "weapon")
    elif is_brief and entry.get("respirator"):
        entry.setdefault("slot", "face")
    elif is_brief and inner(entry, "traits").keys() & TRAITS:
        entry.setdefault("slot", "body")


def _finish_site(entry: Table, flat: bool) -> None:
    entry |= USUAL_SITE | entry


def _creature_facts(content: Content, key: str) -> Iterator[Fact]:
    kind = content.creatures[key]
    for stat in PHYSICAL:
        yield Fact("desk-level", what=stat, level=getattr(kind, stat))
    stat = STAT_OF[weapon_skill(kind.attack)]
    yield Fact("desk-to-hit", modifier=kind.skill + modifier_of(getattr(kind, stat)))
    yield from describe_creature(kind)
    if kind.attack.on_wound:
        yield Fact("desk-when", when="wound", facts=tuple(map(describe, kind.attack.on_wound)))
    yield Fact("desk-flees", when="spent" if kind.flees else "never")
    yield Fact("desk-victory", victory=kind.victory)
    if kind.toll:
        yield Fact("desk-toll", amount=kind.toll, supply=named("supply", "chits"))


def _item_facts(content: Content, key: str) -> Iterator[Fact]:
    kind = content.items[key]
    yield from describe_kind(kind)
    if kind.weapon and kind.weapon.reach:
        ammo = kind.weapon.ammo
        yield Fact("desk-ammo", what=named("supply", ammo)) if ammo else Fact("desk-no-ammo")
    if kind.price:
        yield Fact("desk-worth", amount=kind.price, supply=named("supply", "chits"))


FILES = FileKinds[Content](
    schema=Content,
    effects=effects,
    words={
        "stat": Stat,
        "skill": Skill,
        "ground": Ground,
        "supply": ("supplies",),
        "item": ITEM_TABLES,
        **{
            kind: (f"{kind}s",)
            for kind in (
                "background",
                "knack",
                "trait",
                "creature",
                "scene",
                "site",
                "trap",
                "distortion",
            )
        },
    },
    pack_tables={
        "creatures": PackTable("creature", CREATURE, _finish_creature, _spell_out_stats),
        "scenes": PackTable("scene"),
        "gear": PackTable("item", ITEM, _finish_gear),
        "artifacts": PackTable("item", ITEM, _finish_item),
        "salvage": PackTable("item", {}, _finish_item),
        "sites": PackTable("site", {}, _finish_site),
        "backgrounds": PackTable("background", {}, lambda entry, _: entry.setdefault("skills", {})),
        "knacks": PackTable(
            "knack",
            TRAITS | {"bonus": "traits.bonus"},
            lambda entry, _: entry.setdefault("traits", {}),
        ),
    },
    gear_table=lambda fields: "gear",
    people_field="prospectors",
    places_field="routes",
    read_party=read_party,
    read_trip=read_expedition,
    creature_facts=_creature_facts,
    item_facts=_item_facts,
    describe=describe,
)
