"""`--set` keys that reach into a trip, a party or a pack, such as `trip.supplies.water`."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import tomli
from attrs import evolve

from zero_year.campaigns.names import spellings_of
from zero_year.campaigns.registry import file_kinds
from zero_year.campaigns.written import overlay_for
from zero_year.engine.hints import hint
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.expedition.files.kinds import Table
from zero_year.expedition.files.vocabulary import Vocabulary, as_id
from zero_year.expedition.files.ways import places_called

FILES = {"trip": "expedition", "expedition": "expedition", "party": "party"}
LONGEST_VALUE, MOST_STEPS = 200, 8


def is_change(rulebook: str, key: str) -> bool:
    """A house number has at most three parts, and the field of an entry has at least four."""
    first, *rest = key.split(".")
    in_a_table = first == rulebook and len(rest) > 2 and rest[0] in file_kinds(rulebook).pack_tables
    return bool(rest) and (first in FILES or first == "pack" or in_a_table)


def is_of_the_trip(key: str) -> bool:
    return FILES.get(key.partition(".")[0]) == "expedition"


def with_changes(setup: Setup, settings: Mapping[str, str]) -> Setup:
    """Those of the settings that are changes, made in copies of the files."""
    for key, text in settings.items():
        if not is_change(setup.rulebook, key):
            continue
        first, *path = key.split(".")
        if len(text) > LONGEST_VALUE or len(path) > MOST_STEPS:
            raise Mistake("long-change", key=key[:80], limit=LONGEST_VALUE, steps=MOST_STEPS)
        if first not in FILES:
            setup = evolve(setup, packs=(*setup.packs, _as_pack(setup, key, path, _value(text))))
        elif (data := getattr(setup, FILES[first])) is None:
            raise Mistake("change-needs-file", key=key[:80], flag=f"--{FILES[first]}")
        else:
            data, kinds = deepcopy(data), file_kinds(setup.rulebook)
            field = kinds.people_field if first == "party" else kinds.places_field
            _change(key, *_entry_in(key, data, field, path), _value(text))
            setup = (
                evolve(setup, party=data) if first == "party" else evolve(setup, expedition=data)
            )
    return setup


def _value(text: str) -> Any:
    """As TOML would read it, or else as text."""
    try:
        value = tomli.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text
    return value if _is_plain(value) else text


def _is_plain(value: object) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_plain, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) or (isinstance(value, int | float) and abs(value) < 10**9)


def _key_in(table: Table, word: str) -> str:
    """The key as the file spells it, so that the change replaces the file's value."""
    words = Vocabulary("", spellings_of)
    for kind in ("field", "supply", "attribute", "stat", "skill"):
        ids = {one.id for one in spellings_of(kind)}
        meant = set(words.meanings(kind, word, ids))
        for key in table:
            if as_id(key) == as_id(word) or meant & set(words.meanings(kind, key, ids)):
                return key
    return word


def _entry_in(key: str, data: Table, field: str, path: list[str]) -> tuple[Table, list[str]]:
    """The place or the person that a path begins with, if it does, and the rest of the path."""
    listed = data.get(_key_in(data, field))
    entries = [one for one in listed if isinstance(one, dict)] if isinstance(listed, list) else []
    names = [str(entry.get(_key_in(entry, "name"), "")) for entry in entries]
    is_listed = len(path) > 2 and _key_in(data, path[0]) == _key_in(data, field)
    name, *rest = path[is_listed:]
    if rest and (found := places_called(names, name)):
        return entries[found[0]], rest
    if is_listed or (
        rest and _key_in({"supplies": 0, "goal": 0}, name) not in ("supplies", "goal")
    ):
        known = [one.casefold() or str(number) for number, one in enumerate(names, 1)]
        raise Mistake("change-nowhere", key=key[:80], name=name[:60], hint=hint(name, known))
    return data, path


def _change(key: str, table: Table, path: list[str], value: object) -> None:
    for step in path[:-1]:
        table = table.setdefault(_key_in(table, step), {})
        if not isinstance(table, dict):
            raise Mistake("change-no-table", key=key[:80], name=step[:60])
    table[_key_in(table, path[-1])] = value


def _as_pack(setup: Setup, key: str, path: list[str], value: object) -> Table:
    """`pack.zone.creatures.ghoul.armor`, with or without its first word or its second."""
    path = path[path[0] == setup.rulebook :]
    kinds = file_kinds(setup.rulebook)
    if len(path) > 2 and path[0] in kinds.pack_tables:
        overlay, kind = overlay_for(setup), kinds.pack_tables[path[0]].kind
        known = overlay.content[path[0]]
        if not (entry := overlay.vocabulary.find(kind, path[1], known)):
            advice = overlay.vocabulary.hint(kind, path[1], known)
            raise Mistake("change-nowhere", key=key[:80], name=path[1][:60], hint=advice)
        path = [path[0], entry, *path[2:]]
    data = value
    for step in reversed([setup.rulebook, *path]):
        data = {step: data}
    return {"file": "--set", "data": data}
