"""Turns a pack's entries, as people type them, into what the strict schema takes.

It follows the schema's own types. What it cannot put right it leaves for the schema to refuse.
"""

import re
from collections.abc import Callable, Collection, Mapping
from enum import Enum
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from attrs import fields, has

from zero_year.campaigns.packs.remarks import Remarks
from zero_year.engine.effects import Effect, effects_in
from zero_year.engine.reading import LONGEST_LIST
from zero_year.expedition.files.kinds import FileKinds, Table, inner
from zero_year.expedition.files.numbers import read_count, read_minutes, read_number, read_whole
from zero_year.expedition.files.trips import RANGES
from zero_year.expedition.files.vocabulary import Vocabulary

# The fields that name something of another kind than their own name.
NAMING = {
    **dict.fromkeys(("items", "tools", "gear", "carries"), "item"),
    **dict.fromkeys(("sequel", "sequel_if_lost"), "scene"),
    "terrains": "terrain",
    "opens": "spot",
    "ammo": "supply",
}
FLAT_KINDS = ("field", "attribute", "stat", "skill")


class Tidier:
    def __init__(
        self,
        kinds: FileKinds[Any],
        vocabulary: Vocabulary,
        remarks: Remarks,
        ids_of: Callable[[str], Collection[str]],
    ) -> None:
        self._kinds, self._vocabulary, self._remarks, self._ids_of = (
            kinds,
            vocabulary,
            remarks,
            ids_of,
        )
        self._effects = effects_in(vars(kinds.effects))
        self.unknown: set[str] = set()  # the words that it has refused already

    def unfold(self, entry: Table, schema: type, flat: Mapping[str, str]) -> bool:
        """Move the flat fields to where they belong. Returns whether there were any."""
        own, moved = [slot.name for slot in fields(schema)], False
        for written in list(entry):
            if self._vocabulary.find("field", written, own):
                continue
            found = (self._vocabulary.find(kind, written, flat) for kind in FLAT_KINDS)
            if field := next(filter(None, found), ""):
                *path, last = flat[field].split(".")
                table, value, moved = entry, entry.pop(written), True
                for step in path:
                    same = (key for key in table if self._vocabulary.find("field", key, (step,)))
                    table = inner(table, next(same, step))
                table[last] = value
        return moved

    def table(self, path: str, value: Any, schema: type, beside: Collection[str] = ()) -> Any:
        """`beside` are fields that have been dealt with, and may be what a misspelt one meant."""
        if not isinstance(value, dict):
            return value
        slots = {slot.name: slot.type for slot in fields(schema) if slot.init}
        tidy: Table = {}
        for written, item in self._remarks.table(path, value).items():
            where = f"{path}.{written[:60]}"
            found = (self._vocabulary.find(kind, written, slots) for kind in ("field", "stat"))
            if not (field := next(filter(None, found), "")):
                if not self._remarks.is_full:
                    hint = self._vocabulary.hint("field", written, [*slots, *beside] or ["do"])
                    self._remarks.warn("unknown-field", where, hint=hint)
            elif field in tidy:
                self._remarks.refuse("problem-field-twice", where)
            else:
                tidy[field] = self._value(where, item, slots[field], field)
        return tidy

    def _value(self, path: str, value: Any, kind: Any, field: str) -> Any:
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return self._value(path, value, parts[0], field)
        if origin is Literal:
            return self._word(path, value, "word", parts)
        if origin is tuple:
            return self._list(path, value, parts, field)
        if origin is not None:
            return self._mapping(path, value, parts, field)
        if kind is Effect:
            return self._effect(path, value)
        if has(kind):
            return self.table(path, value, kind, ("label", "won", "lost") * (field == "approaches"))
        if issubclass(kind, Enum):
            return self._word(path, value, _kind_of(kind, field), [member.value for member in kind])
        if kind is str:
            naming = NAMING.get(field, field)
            names = value and isinstance(self._kinds.words.get(naming), tuple)
            return self._word(path, value, naming, self._ids_of(naming)) if names else value
        if (read := self._plain(value, kind, field)) is not None:
            return read
        if field == "reach" and isinstance(value, str):
            self._remarks.refuse("problem-reach", path, value=value[:60])
            return 0
        if field == "dice" and read_count(value):
            self._remarks.refuse("problem-dice-plus", path, value=value[:60])
            return 1
        return value

    def _plain(self, value: object, kind: type, field: str) -> object:
        if kind is bool:
            word = self._vocabulary.find("word", str(value), ("true", "false"))
            return word == "true" if word else None
        if kind is float:
            return read_minutes(value) if field == "minutes" else read_number(value)
        if field == "reach" and (step := self._vocabulary.find("range", str(value), RANGES)):
            return int(step)
        if field == "dice" and (count := read_count(value)) and count[::2] == (0, 6):
            return count.dice  # as in "2d6"
        return read_whole(value)

    def _list(self, path: str, value: Any, parts: tuple[Any, ...], field: str) -> Any:
        if ... not in parts and len(parts) == 2 and (count := read_count(value)):
            return [count.least, count.most]
        if ... in parts and not isinstance(value, list):
            value = [value]
        if not isinstance(value, list) or len(value) > LONGEST_LIST:
            return value
        return [self._value(f"{path}.{n}", one, parts[0], field) for n, one in enumerate(value, 1)]

    def _mapping(self, path: str, value: Any, parts: tuple[Any, ...], field: str) -> Any:
        if not isinstance(value, dict):
            return value
        tidy: Table = {}
        for written, item in self._remarks.table(path, value).items():
            where = f"{path}.{written[:60]}"
            key = written if parts[0] is str else self._value(where, written, parts[0], "")
            if key in tidy:
                self._remarks.refuse("problem-field-twice", where)
            tidy[key] = self._value(where, item, parts[1], field)
        return tidy

    def _effect(self, path: str, value: Any) -> Any:
        table = {"do": value} if isinstance(value, str) else value
        if not isinstance(table, dict):
            return value
        verbs = [key for key in table if self._vocabulary.find("field", key, ("do",))]
        do = self._vocabulary.find("word", str(table[verbs[0]]), self._effects) if verbs else ""
        if not do:
            return table
        rest = {key: item for key, item in table.items() if key != verbs[0]}
        return {"do": do, **self.table(path, rest, self._effects[do])}

    def _word(self, path: str, value: Any, kind: str, known: Collection[str]) -> Any:
        if not isinstance(value, str):
            return value
        for sort in (kind, "word"):
            if key := self._vocabulary.find(sort, value, known):
                return key
        if not self._remarks.is_full:
            self.unknown.add(text := value[:60])
            hint = self._vocabulary.hint(kind, text, known)
            self._remarks.refuse("problem-unknown", path, value=text, hint=hint)
        return value


def _kind_of(enum: type[Enum], field: str) -> str:
    """An effect harms an attribute, which people also call by its trauma."""
    kind = re.sub(r"(?<!^)(?=[A-Z])", "_", enum.__name__).lower()
    return "trauma" if kind == "attribute" and field else kind
