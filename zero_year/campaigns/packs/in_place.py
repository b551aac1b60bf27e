"""Gear and foes that are written out in a party or a trip. Each becomes a little pack."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from zero_year.campaigns.names import spellings_of
from zero_year.engine.reading import LONGEST_LIST
from zero_year.expedition.files.foes import without_count
from zero_year.expedition.files.forms import in_place_id
from zero_year.expedition.files.kinds import FileKinds, Table
from zero_year.expedition.files.vocabulary import Vocabulary

HOLDING = {
    "gear": "item",
    "pack": "item",
    "find": "item",
    "threat": "creature",
    "creature": "creature",
}


@cache
def _words() -> Vocabulary:
    return Vocabulary("", spellings_of)


def _listed(value: object) -> list[Any]:
    return value[:LONGEST_LIST] if isinstance(value, list) else [value]


def _name_in(table: Table) -> object:
    return next(
        (value for key, value in table.items() if _words().find("field", key, ("name",))), None
    )


def written_in_place(
    kinds: FileKinds[Any], file: Table, entry: str = ""
) -> Iterator[tuple[str, str, Table]]:
    """Each one's kind, where it stands, and its table."""
    lists = (kinds.people_field, kinds.places_field)
    for written, value in file.items():
        for number, table in enumerate(_listed(value), 1):
            if not isinstance(table, dict):
                continue
            field = _words().find("field", written, (*lists, *HOLDING))
            if field in lists and not entry:
                yield from written_in_place(
                    kinds, table, str(_name_in(table) or f"{field} {number}")[:40]
                )
            elif kind := HOLDING.get(field):
                thing = without_count(_words(), table)[0] if kind == "creature" else table
                if isinstance(thing, dict):
                    where = (entry, written, str(_name_in(thing) or number)[:60])
                    yield kind, ", ".join(filter(None, where)), thing


def packs_in_place(
    rulebook: str, kinds: FileKinds[Any], content: Table, *files: Table | None
) -> list[Table]:
    packs: dict[str, Table] = {}
    for kind, where, thing in (
        one for file in files if file for one in written_in_place(kinds, file)
    ):
        table, entry = _as_entry(kinds, content, kind, thing)
        data = {rulebook: {table: {in_place_id(thing): entry}}}
        packs.setdefault(in_place_id(thing), {"file": where, "data": data, "in_place": True})
    return list(packs.values())


def _as_entry(kinds: FileKinds[Any], content: Table, kind: str, thing: Table) -> tuple[str, Table]:
    """One that has the name of a common built-in thing is that thing, with its own changes."""
    fields = {
        _words().find("field", key, ("like", "level", "damage", "weapon", "armor")) or key: key
        for key in thing
    }
    model = thing[fields["like"]] if "like" in fields else _name_in(thing)
    entry = thing if _name_in(thing) else {"name": model or "", **thing}
    for table in kinds.words[kind]:
        is_common = table != "artifacts" or "like" in fields or len(thing) == 1
        if is_common and (key := _words().find(kind, str(model), content[table])):
            return table, entry if "like" in fields else entry | {"like": key}
    return "creatures" if kind == "creature" else kinds.gear_table(fields), entry
