"""A rulebook's creatures, items and scenes in words, with the numbers that a game master needs."""

from collections.abc import Iterator
from enum import EnumType
from typing import Any, NamedTuple

from attrs import asdict

from zero_year.campaigns.registry import file_kinds
from zero_year.campaigns.start import content_of
from zero_year.campaigns.written import overlay_for
from zero_year.engine.hints import hint
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake, Name, named
from zero_year.text.voice import Voice, signed

PLURALS = {"supply": "supplies", "weather": "weather"}
NAMED_AS = {"items": "item", "friend": "person"}  # of what an approach needs


class Entry(NamedTuple):
    name: str
    about: str
    numbers: str


class Approach(NamedTuple):
    label: str
    terms: str  # its check, what it needs, and its price
    outcomes: list[tuple[str, str, str]]  # each with its heading, its words and its effects


class SceneNotes(NamedTuple):
    name: str
    about: str
    approaches: list[Approach]


def listed_entries(voice: Voice, setup: Setup, asked: str | None) -> Iterator[dict[str, str]]:
    """Every id that a file can use, of one kind or of all."""
    kinds, content = file_kinds(setup.rulebook), content_of(setup)
    lists = {PLURALS.get(kind, f"{kind}s"): (kind, tables) for kind, tables in kinds.words.items()}
    narrower = {table: (rules.kind, (table,)) for table, rules in kinds.pack_tables.items()}
    if asked is not None:
        known, words = narrower | lists, overlay_for(setup).vocabulary
        singulars = {kind: name for name, (kind, _) in lists.items()}
        name = words.find("field", asked, known) or singulars.get(
            words.find("field", asked, singulars)
        )
        if not name:
            raise Mistake("unknown-kind", name=asked[:60], hint=hint(asked, sorted(known)))
        lists = {name: known[name]}
    for name, (kind, tables) in lists.items():
        ids = (
            list(tables)
            if isinstance(tables, EnumType)
            else [key for table in tables for key in getattr(content, table)]
        )
        yield from (
            {"kind": name, "id": str(key), "name": str(voice.name(named(kind, key)))} for key in ids
        )


def _about(voice: Voice, name: Name) -> str:
    """A pack's entry with no description has its name for one, which is not worth printing."""
    about = voice.about(name)
    return "" if about == voice.name(name) else about


def entry_of(voice: Voice, setup: Setup, kind: str, key: str) -> Entry:
    kinds, name = file_kinds(setup.rulebook), named(kind, key)
    facts = {"creature": kinds.creature_facts, "item": kinds.item_facts}.get(kind)
    numbers = (
        voice.facts(facts(content_of(setup), key), " · " if kind == "creature" else ", ")
        if facts
        else ""
    )
    return Entry(voice.title(name), _about(voice, name), numbers)


def scene_notes(voice: Voice, setup: Setup, key: str) -> SceneNotes:
    scene, name = content_of(setup).scenes[key], named("scene", key)
    approaches = [
        _approach(voice, setup, f"scene-{key}-{way}", one) for way, one in scene.approaches.items()
    ]
    return SceneNotes(voice.title(name), _about(voice, name), approaches)


def _approach(voice: Voice, setup: Setup, message: str, approach: Any) -> Approach:
    describe, label = file_kinds(setup.rulebook).describe, voice.name(Name(message))

    def effects(part: str) -> str:
        return voice.facts(map(describe, getattr(approach, part)), ", ")

    def words(ending: str) -> str:
        said = voice.name(Name(f"{message}-{ending}"))
        return "" if said == label else said

    terms = []
    if test := approach.check or getattr(approach, "stat", None):
        how = (
            f"{approach.target}+"
            if hasattr(approach, "target")
            else signed(approach.modifier) * bool(approach.modifier)
        )
        terms.append(voice.say("desk-check", test=test, how=how, worst=approach.worst).strip())
    for need, given in asdict(approach.needs).items():
        if keys := given if isinstance(given, list | tuple) else list(filter(None, [given])):
            names = " / ".join(voice.name(named(NAMED_AS.get(need, need), key)) for key in keys)
            terms.append(voice.say("desk-needs", what=names))
    if approach.price:
        terms.append(voice.say("desk-price", price=effects("price")))
    outcomes = [(voice.say("desk-won" if test else "desk-then"), words("won"), effects("win"))]
    if test:
        outcomes.append((voice.say("desk-lost"), words("lost"), effects("lose")))
    return Approach(label, "; ".join(terms), [one for one in outcomes if any(one[1:])])
