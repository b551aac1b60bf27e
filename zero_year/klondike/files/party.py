"""Reads a party file into prospectors, and writes a crew out as one."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from math import ceil
from typing import Any

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.engine.setup import Carried
from zero_year.engine.words import Name
from zero_year.expedition.files.forms import Form, shown
from zero_year.expedition.files.people import (
    people_in,
    read_calling,
    read_name,
    read_skills,
    skills_written,
)
from zero_year.expedition.files.trips import LONGEST_TITLE
from zero_year.expedition.items import carried, create_item
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import UNCONSCIOUS_AT, emptied
from zero_year.klondike.body.radiation import band_of, schedule_sickness
from zero_year.klondike.schema.beings import Sheet
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.enums import PHYSICAL, Skill, Stat
from zero_year.klondike.state.activities import FallenNoticed
from zero_year.klondike.state.components import Unconscious
from zero_year.klondike.state.gear import worn
from zero_year.klondike.state.load import MOST_LOAD
from zero_year.klondike.state.prospectors import sign_on, spawn_prospector
from zero_year.klondike.state.world import Klondike

MOST_STAT, MOST_SKILL, MOST_DOSE, MOST_MONEY = 24, 8, 100_000, 10**6
BEST_ROLLED = 12
LOOKALIKES = str.maketrans("АВСЕ", "ABCE")  # typed on a Russian keyboard


@frozen
class Person:
    name: Name
    sheet: Sheet
    damage: dict[Stat, int]
    dose: int
    too_heavy: list[str]
    unruled: list[str]  # gear and skills that the game has no rules for


@frozen
class PartyFile:
    money: int
    pack: list[str]
    unruled: list[str]
    people: list[Person]


def read_party(content: Content, form: Form) -> PartyFile:
    form.for_rulebook("klondike")
    form.text("name", "", LONGEST_TITLE)
    money = form.number("money", 0, MOST_MONEY, content.house.camp.money)
    pack, unruled = form.some_of("pack", "item", content.items)
    people = [_read_prospector(content, one) for one in people_in(form, "prospectors")]
    pack += [key for written in people for key in written.too_heavy]
    everything = chain(pack, *(written.sheet.gear for written in people))
    most = sum(_most_kg(content, written.sheet.stats) for written in people)
    over = ceil(sum(content.items[key].kg for key in everything) - most)
    if over > 0 and not form.reading.problems:
        form.warn("over-kg", "pack, gear", over=over)
    form.ignore("in-the-trip", "supplies")
    form.done()
    return PartyFile(money, pack, unruled, people)


def _most_kg(content: Content, stats: dict[Stat, int]) -> int:
    return MOST_LOAD * stats[Stat.STRENGTH] * content.house.body.kg_a_load


def _read_gear(
    content: Content, form: Form, gear: list[str], most: int
) -> tuple[list[str], list[str]]:
    """Split written gear into what its owner can carry, and what goes to the shared pack."""
    borne, too_heavy, kg = list[str](), list[str](), 0.0
    for key in gear:
        own = 0 if content.items[key].slot == "none" else content.items[key].kg
        if kg + own > most:
            too_heavy.append(key)
        else:
            borne.append(key)
            kg += own
    if too_heavy and not form.reading.problems:
        names = (form.vocabulary.written(key) for key in dict.fromkeys(too_heavy))
        form.warn("too-heavy", "gear", most=most, items=", ".join(names))
    return borne, too_heavy


def stats_in_hex(written: object) -> dict[Stat, int]:
    """Empty, unless it is up to six hex digits, or as many numbers."""
    if len(parts := re.split(r"[\s,/-]+", str(written).strip("[] "))) in (3, 6):
        written = "".join(f"{int(one):X}" if one in map(str, range(16)) else one for one in parts)
    digits = "".join(str(written).split()).upper().translate(LOOKALIKES)
    is_hex = re.fullmatch("[1-9A-F]{1,6}", digits)
    return {stat: int(digit, 16) for stat, digit in zip(Stat, digits * bool(is_hex), strict=False)}


def _read_stats(form: Form) -> dict[Stat, int]:
    """A table, or six hex digits in the order of the sheet, as in "7A8965"."""
    written = form.value("stats", {})
    if isinstance(written, dict):
        table = form.table("stats").by_name("stat", list(Stat))
        return {stat: table.number(stat, 1, MOST_STAT) for stat in Stat}
    if len(stats := stats_in_hex(written)) == len(Stat):
        return stats
    form.refuse("not-six-digits", "stats", value=shown(written))
    return dict.fromkeys(Stat, 1)


def _read_prospector(content: Content, form: Form) -> Person:
    name, (background, title) = (
        read_name(form),
        read_calling(form, "background", content.backgrounds),
    )
    mistakes, stats = len(form.reading.problems), _read_stats(form)
    most = stats if len(form.reading.problems) == mistakes else dict.fromkeys(Stat, MOST_STAT)
    hurt = form.table("damage").by_name("stat", PHYSICAL)
    damage = {stat: hurt.number(stat, 0, most[stat], 0) for stat in PHYSICAL}
    if all(damage[stat] == most[stat] for stat in PHYSICAL):
        form.refuse("dead", "damage")
    if max(stats.values()) > BEST_ROLLED:
        form.warn("over-twelve", "stats", best=BEST_ROLLED)
    gear, unruled = form.some_of("gear", "item", content.items)
    gear, too_heavy = _read_gear(content, form, gear, _most_kg(content, stats))
    levels, unruled_skills = read_skills(form, skills_written(form), list(Skill), MOST_SKILL)
    sheet = Sheet(
        background=background or title,
        stats=stats,
        skills={Skill(key): level for key, level in levels.items()},
        gear=tuple(gear),
        trait=form.one_of("trait", "trait", content.traits, ""),
        knacks=tuple(dict.fromkeys(form.some_of("knacks", "knack", content.knacks)[0])),
    )
    dose = form.number("dose", 0, MOST_DOSE, 0)
    form.done()
    return Person(name, sheet, damage, dose, too_heavy, unruled + unruled_skills)


def spawn_party(world: Klondike, party: PartyFile, pasts: Sequence[Carried]) -> None:
    world.ledger.money = party.money
    for written, past in zip_longest(party.people, pasts):
        who = spawn_prospector(world, past.name if past else written.name, written.sheet)
        sign_on(world, who, written.sheet.gear)
        prospector, vitals = world.prospectors[who], world.vitals[who]
        prospector.dose, prospector.marks = written.dose, list(past.marks) if past else []
        for stat, amount in written.damage.items():
            vitals.now[stat] -= amount
        if emptied(vitals) >= UNCONSCIOUS_AT:
            world.add(who, Unconscious())
            world.clock.schedule(0, FallenNoticed())
        if band_of(written.dose):
            schedule_sickness(world, who)
    for kind in party.pack:
        create_item(world, kind, world.party)


def write_party(world: Klondike) -> dict[str, Any]:
    """The party file's data. Names are left as `Name`, since only a driver knows the language."""

    def kinds(items: Iterable[Entity]) -> list[str]:
        return [world.items[item].kind for item in items]

    def written(who: Entity) -> dict[str, Any]:
        prospector, vitals = world.prospectors[who], world.vitals[who]
        lost = {stat.value: vitals.full[stat] - vitals.now[stat] for stat in PHYSICAL}
        return {
            "name": name_of(world, who),
            "background": prospector.background.text
            or prospector.background.key.removeprefix("background-"),
            "gear": kinds(worn(world, who)),
            "dose": min(MOST_DOSE, prospector.dose),
            "stats": {stat.value: value for stat, value in vitals.full.items()},
            "damage": {stat: amount for stat, amount in lost.items() if amount},
            "skills": {skill.value: level for skill, level in prospector.skills.items()},
        } | {
            key: it
            for key, it in (("trait", prospector.trait), ("knacks", prospector.knacks.copy()))
            if it
        }

    people = [written(who) for who in world.members]
    return {
        "rulebook": "klondike",
        "money": world.ledger.money,
        "pack": kinds(item for item in carried(world) if item not in world.in_use),
        "prospectors": people,
    }
