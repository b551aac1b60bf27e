"""Reads the tables of a file that a user wrote. Every complaint names the entry and the field."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from typing import Any

from attrs import Factory, define

from zero_year.engine.choices import Typed
from zero_year.engine.reading import LONGEST_LIST, MOST_PROBLEMS
from zero_year.engine.words import Detail, Mistake, Mistakes, Note
from zero_year.expedition.files.numbers import read_minutes, read_whole
from zero_year.expedition.files.vocabulary import IDS_ONLY, IN_PLACE, Vocabulary

MOST_FIELDS = 200


@define
class Reading:
    """One reading of some files. It goes on past a mistake, so that all are told at once."""

    vocabulary: Vocabulary = IDS_ONLY
    problems: list[Mistake] = Factory(list)
    warnings: list[Mistake] = Factory(list)

    @property
    def is_full(self) -> bool:
        return max(len(self.problems), len(self.warnings)) >= MOST_PROBLEMS

    def finish(self) -> None:
        if self.problems:
            raise Mistakes(self.problems[:MOST_PROBLEMS], self.warnings[:MOST_PROBLEMS])


def in_place_id(table: Mapping[str, Any]) -> str:
    """The id of gear or a foe that is written out where it is used. Like ones share it."""
    return IN_PLACE + sha256(json.dumps(table, sort_keys=True).encode()).hexdigest()[:8]


class Form:
    """One table. After a mistake a method returns a harmless value, and the reading goes on."""

    def __init__(self, table: object, reading: Reading, entry: str = "", path: str = "") -> None:
        self.reading, self.entry, self._path = reading, entry, path
        self.vocabulary = reading.vocabulary
        self._table: dict[str, Any] = {}
        self._asked: dict[str, str | None] = {}  # each field, and the key that it was found under
        self._idle: set[str] = set()  # the fields that can do nothing here
        self._is_table = True  # if it is not, that is the one thing worth saying of it
        if not isinstance(table, dict):
            self.refuse("not-a-table", "")
            self._is_table = False
        elif len(table) > MOST_FIELDS:
            self.refuse("too-many", "", limit=MOST_FIELDS)
            self._is_table = False
        else:
            self._table = table

    def _where(self, field: str) -> str:
        key = self._asked.get(field) or field
        where = ", ".join(filter(None, [self.entry, f"{self._path}{key[:60]}".rstrip(".")]))
        return _printable(where)

    def refuse(self, topic: str, field: str, /, **details: Detail) -> None:
        if self._is_table:
            mistake = Mistake(f"form-{topic}", where=self._where(field), **details)
            self.reading.problems.append(mistake)

    def warn(self, topic: str, field: str, /, **details: Detail) -> None:
        self.reading.warnings.append(Mistake(f"form-{topic}", where=self._where(field), **details))

    def note(self, topic: str, field: str, /, **details: Detail) -> None:
        self.reading.warnings.append(Note(f"form-{topic}", where=self._where(field), **details))

    def hint(self, kind: str, text: str, known: Collection[str]) -> Detail:
        """Hints are slow to find, and past the limit nobody is shown them."""
        return "" if self.reading.is_full else self.vocabulary.hint(kind, text, known)

    def fields(self) -> list[str]:
        return list(self._table)

    def has(self, field: str) -> bool:
        if field not in self._asked:
            keys = [key for key in self._table if self.vocabulary.find("field", key, (field,))]
            self._asked[field] = keys[0] if keys else None
            if len(keys) > 1:
                self.refuse("field-twice", field, other=_printable(keys[1]))
        return self._asked[field] is not None

    def value(self, field: str, default: Any = None) -> Any:
        """As it was written. With no default, the field is required."""
        if self.has(field):
            return self._table[self._asked[field] or field]
        if default is None:
            self.refuse("missing", field)
        return default

    def number(self, field: str, low: int, high: int, default: int | None = None) -> int:
        return self.whole(field, self.value(field, default), low, high)

    def whole(self, field: str, value: object, low: int, high: int) -> int:
        number = read_whole(value)
        if number is not None and low <= number <= high:
            return number
        if value is not None:
            self.refuse("not-a-number", field, value=shown(value), low=low, high=high)
        return low

    def minutes(self, field: str, most: int) -> float:
        value = self.value(field)
        if (minutes := read_minutes(value)) is not None and 0 <= minutes <= most:
            return minutes
        if value is not None:
            self.refuse("not-a-time", field, value=shown(value), most=str(most))
        return 0

    def flag(self, field: str, default: bool = False) -> bool:
        value = self.value(field, default)
        if word := self.vocabulary.find("word", str(value), ("true", "false")):
            return word == "true"
        self.refuse("not-a-flag", field, value=shown(value))
        return default

    def text(self, field: str, default: str | None = None, limit: int = Typed.LONGEST) -> str:
        value = self.value(field, default)
        return (default or "") if value == default else self.line(field, value, limit)

    def line(self, field: str, value: object, limit: int = Typed.LONGEST) -> str:
        """A bare number is taken as its digits, since a name can be one."""
        line = " ".join(str(value).split()) if type(value) in (str, int) else ""
        if 0 < len(line) <= limit and line == _printable(line):
            return line
        self.refuse("not-a-line", field, value=shown(value), limit=limit)
        return ""

    def one_of(
        self, field: str, kind: str, known: Collection[str], default: str | None = None
    ) -> str:
        """An id. After a mistake it is the default, or empty."""
        value = self.value(field, default)
        return (value != default and self.word(field, value, kind, known)) or default or ""

    def word(self, field: str, value: object, kind: str, known: Collection[str]) -> str:
        """The id that one of a field's values stands for, or else a mistake and an empty text."""
        if isinstance(value, dict) and kind in ("item", "creature"):
            return key if (key := in_place_id(value)) in known else ""  # its pack has said why not
        if not (text := self.line(field, value, 60)):
            return ""
        if not (key := self._meaning(field, text, kind, known)):
            self.refuse("not-one-of", field, value=text, hint=self.hint(kind, text, known))
        return key

    def _meaning(self, field: str, text: str, kind: str, known: Collection[str]) -> str:
        key, *others = self.vocabulary.meanings(kind, text, known) or [""]
        if others:
            self.note("namesakes", field, value=text, taken=key, others=", ".join(others))
        return key

    def values(self, field: str, longest: int = LONGEST_LIST) -> list[Any]:
        """A list, or one value that stands for a list of it."""
        value = self.value(field, [])
        values = value if isinstance(value, list) else [value] * (value != "")
        if len(values) > longest:
            self.refuse("too-many", field, limit=longest)
        return values[:longest]

    def some_of(self, field: str, kind: str, known: Collection[str]) -> tuple[list[str], list[str]]:
        """The ids that the game has, and the texts that it has no rules for."""
        ids, strangers = [], []
        for value in self.values(field):
            if isinstance(value, dict):
                ids.append(self.word(field, value, kind, known))
            elif not (text := self.line(field, value, 60)):
                continue
            elif key := self._meaning(field, text, kind, known):
                ids.append(key)
            elif all(parts := self._parts(text, kind, known)):
                ids += parts
            else:
                strangers.append(text[: Typed.LONGEST])
                self.warn("unknown-entry", field, value=text, hint=self.hint(kind, text, known))
        return list(filter(None, ids)), strangers

    def _parts(self, text: str, kind: str, known: Collection[str]) -> list[str]:
        """Several names in one text, as in "bow, knife"."""
        return [self.vocabulary.find(kind, part, known) for part in re.split("[,;]", text)]

    def table(self, field: str) -> "Form":
        return self.inner(field, self.value(field, {}))

    def inner(self, field: str, table: object) -> "Form":
        return Form(table, self.reading, self.entry, f"{self._path}{self._asked[field] or field}.")

    def by_name(self, kind: str, known: Collection[str]) -> "Form":
        """The same table, for keys that are names of this kind. They are asked for by their ids."""
        self._asked = dict.fromkeys(known)
        for written in self._table:
            if not (key := self.vocabulary.find(kind, written, known)):
                self.warn(
                    "unknown-entry",
                    "",
                    value=_printable(written[:60]),
                    hint=self.hint(kind, written, known),
                )
            elif self._asked[key] is None:
                self._asked[key] = written
            else:
                self.refuse("field-twice", key, other=_printable(written))
        return self

    def tables(self, field: str, longest: int) -> Iterator["Form"]:
        """Each table of a list, called by its `name` if it has one."""
        tables = self.values(field, longest)
        if not tables:
            self.refuse("missing", f"[[{field}]]")
        for number, table in enumerate(tables, 1):
            form = Form(table, self.reading, f"{field} {number}")
            name = form.value("name", "")
            if isinstance(name, str) and Typed.accepts(name := " ".join(name.split())):
                form.entry = name
            yield form

    def for_rulebook(self, rulebook: str) -> None:
        self.one_of("rulebook", "rulebook", [rulebook], rulebook)

    def ignore(self, topic: str, *fields: str) -> None:
        """Say why some fields that the game does have can do nothing here."""
        self._idle.update(fields)
        for field in filter(self.has, fields):
            self.warn(topic, field)

    def done(self) -> None:
        """Warn of the fields that nobody asked for."""
        useful = [field for field in self._asked if field not in self._idle]
        for key in self._table:
            if not self.vocabulary.find("field", key, self._asked):
                self.warn("unknown-field", key, hint=self.hint("field", key, useful))


def _printable(text: str) -> str:
    joiner = "\N{ZERO WIDTH JOINER}"  # it holds some emoji together
    return "".join(c if c.isprintable() or c == joiner else "?" for c in text)


def shown(value: object) -> str:
    # Python refuses to print a whole number of thousands of digits.
    huge = isinstance(value, int) and abs(value) > 10**30
    return "…" if huge or isinstance(value, list | dict) else repr(value)[:60]
