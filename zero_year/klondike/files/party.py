"""Reads a party file into prospectors, and writes a crew out as one."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from math import ceil
from typing import Any

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.engine.setup import Carried
from zero_year.engine.words import Mistake, Name
from zero_year.expedition.forms import Form, as_id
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
from zero_year.klondike.state.load import MOST
from zero_year.klondike.state.prospectors import sign_on, spawn_prospector
from zero_year.klondike.state.world import Klondike

MOST_STAT, MOST_SKILL, MOST_DOSE, MOST_MONEY = 24, 8, 100_000, 10**6
BEST_ROLLED = 12


@frozen
class Written:
    name: Name
    sheet: Sheet
    damage: dict[Stat, int]
    dose: int
    too_heavy: list[str]


def _read(content: Content, raw: dict[str, Any]) -> tuple[Form, int, list[str], list[Written]]:
    form = Form(raw)
    form.for_rulebook("klondike")
    money = form.number("money", 0, MOST_MONEY, content.house.camp.money)
    pack = form.some_of("pack", content.items)[0]
    people = [_read_prospector(content, one) for one in form.people("prospectors")]
    pack += [key for written in people for key in written.too_heavy]
    everything = chain(pack, *(written.sheet.gear for written in people))
    most = sum(_most_kg(content, written.sheet.stats) for written in people)
    if (over := ceil(sum(content.items[key].kg for key in everything) - most)) > 0:
        form.warn("over-kg", "pack, gear", over=over)
    form.done()
    return form, money, pack, people


def _most_kg(content: Content, stats: dict[Stat, int]) -> int:
    return MOST * stats[Stat.STRENGTH] * content.house.body.kg_a_load


def _read_gear(content: Content, form: Form, most: int) -> tuple[list[str], list[str]]:
    """Split written gear into what its owner can carry, and what goes to the shared pack."""
    borne, too_heavy, kg = list[str](), list[str](), 0.0
    for key in form.some_of("gear", content.items)[0]:
        own = 0 if content.items[key].slot == "none" else content.items[key].kg
        if kg + own > most:
            too_heavy.append(key)
        else:
            borne.append(key)
            kg += own
    if too_heavy:
        form.warn("too-heavy", "gear", most=most, items=", ".join(dict.fromkeys(too_heavy)))
    return borne, too_heavy


def _read_prospector(content: Content, form: Form) -> Written:
    name, background = form.name(), form.text("background")
    full, hurt, levels = form.table("stats"), form.table("damage"), form.table("skills")
    stats = {stat: full.number(stat, 1, MOST_STAT) for stat in Stat}
    damage = {stat: hurt.number(stat, 0, stats[stat], 0) for stat in PHYSICAL}
    if all(damage[stat] == stats[stat] for stat in PHYSICAL):
        raise form.complaint("dead", "damage")
    if max(stats.values()) > BEST_ROLLED:
        form.warn("over-twelve", "stats", best=BEST_ROLLED)
    gear, too_heavy = _read_gear(content, form, _most_kg(content, stats))
    sheet = Sheet(
        background=as_id(background) if as_id(background) in content.backgrounds else background,
        stats=stats,
        skills={skill: levels.number(skill, 0, MOST_SKILL) for skill in Skill if levels.has(skill)},
        gear=tuple(gear),
        trait=form.one_of("trait", content.traits, ""),
        knacks=tuple(dict.fromkeys(form.some_of("knacks", content.knacks)[0])),
    )
    dose = form.number("dose", 0, MOST_DOSE, 0)
    for part in (full, hurt, levels, form):
        part.done()
    return Written(name, sheet, damage, dose, too_heavy)


def check_party(content: Content, raw: dict[str, Any]) -> list[Mistake]:
    return _read(content, raw)[0].warnings


def spawn_party(world: Klondike, raw: dict[str, Any], pasts: Sequence[Carried]) -> None:
    _, world.ledger.money, pack, people = _read(world.content, raw)
    for written, past in zip_longest(people, pasts):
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
    for kind in pack:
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
