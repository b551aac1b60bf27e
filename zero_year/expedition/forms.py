"""Reads the tables of a file that a user wrote. Every complaint names the entry and the field."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from zero_year.engine.choices import Typed
from zero_year.engine.reading import closest
from zero_year.engine.words import Detail, Mistake, Name

LARGEST_PARTY = 8
LONGEST_LIST = 200


@lru_cache(maxsize=1024)  # the lab reads the same files again for each run
def as_id(text: str) -> str:
    """The id for a name as people write it, such as "Zone Lore" or "half-blood"."""
    return re.sub(r"[\s-]+", "_", normalize("NFKC", text).strip().casefold())


def nearest(word: str, known: Iterable[str]) -> str:
    return closest(as_id(word), known)


class Form:
    """One table. What is impossible raises, and what is merely odd joins `warnings`."""

    def __init__(
        self, table: object, entry: str = "", path: str = "", warnings: list[Mistake] | None = None
    ) -> None:
        self.entry, self._path = entry, path
        self.warnings = [] if warnings is None else warnings
        if not isinstance(table, dict):
            raise self.complaint("not-a-table", "")
        self._table: dict[str, Any] = {as_id(key): value for key, value in table.items()}
        if len(self._table) < len(table):
            raise self.complaint("field-twice", "")
        self._asked: list[str] = []

    def complaint(self, topic: str, field: str, /, **details: Detail) -> Mistake:
        where = ", ".join(filter(None, [self.entry, f"{self._path}{field}".rstrip(".")]))
        return Mistake(f"form-{topic}", where=where, **details)

    def warn(self, topic: str, field: str, /, **details: Detail) -> None:
        self.warnings.append(self.complaint(topic, field, **details))

    def fields(self) -> list[str]:
        return list(self._table)

    def has(self, field: str) -> bool:
        self._asked.append(field)
        return field in self._table

    def _value(self, field: str, default: Any) -> Any:
        if not self.has(field) and default is None:
            raise self.complaint("missing", field)
        return self._table.get(field, default)

    def number(self, field: str, low: int, high: int, default: int | None = None) -> int:
        value = self._value(field, default)
        if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", value):
            value = int(value)
        if type(value) not in (int, float) or not low <= value <= high or value != int(value):
            raise self.complaint("not-a-number", field, value=_shown(value), low=low, high=high)
        return int(value)

    def flag(self, field: str, default: bool = False) -> bool:
        value = self._value(field, default)
        if not isinstance(value, bool):
            raise self.complaint("not-one-of", field, value=_shown(value), known="true, false")
        return value

    def text(self, field: str, default: str | None = None) -> str:
        value = self._value(field, default)
        return default if default is not None and value == default else self._line(field, value)

    def _line(self, field: str, value: object) -> str:
        line = " ".join(value.split()) if isinstance(value, str) else ""
        if not Typed.accepts(line):
            raise self.complaint("not-a-line", field, value=_shown(value), limit=Typed.LONGEST)
        return line

    def one_of(self, field: str, known: Iterable[str], default: str | None = None) -> str:
        value, known = self.text(field, default), list(known)
        if as_id(value) not in known and value != default:
            shown = known if len(known) <= 12 else [nearest(value, known), "…"]
            raise self.complaint("not-one-of", field, value=value, known=", ".join(shown))
        return as_id(value)

    def _list(self, field: str, longest: int) -> list[Any]:
        value = self._value(field, [])
        values = value if isinstance(value, list) else [value]
        if len(values) > longest:
            raise self.complaint("too-many", field, limit=longest)
        return values

    def lines(self, field: str) -> list[str]:
        return [self._line(field, value) for value in self._list(field, LONGEST_LIST)]

    def grid(self, field: str, legend: str, widest: int, tallest: int) -> list[str]:
        """A text of several lines, all as long as each other."""
        value = self._value(field, None)
        rows = value.split() if isinstance(value, str) else []
        sized = 0 < len(rows) <= tallest and all(len(row) == len(rows[0]) for row in rows)
        if not sized or len(rows[0]) > widest or set("".join(rows)) - set(legend):
            raise self.complaint("not-a-grid", field, legend=legend, width=widest, height=tallest)
        return rows

    def some_of(self, field: str, known: Iterable[str]) -> tuple[list[str], list[str]]:
        """The ids that the game has, and the texts that it has no rules for."""
        lines, known = self.lines(field), list(known)
        strangers = [line for line in lines if as_id(line) not in known]
        for line in strangers:
            self.warn("unknown-entry", field, value=line, nearest=nearest(line, known))
        return [as_id(line) for line in lines if as_id(line) in known], strangers

    def table(self, field: str) -> "Form":
        return Form(self._value(field, {}), self.entry, f"{self._path}{field}.", self.warnings)

    def tables(self, field: str, longest: int) -> Iterator["Form"]:
        """Each table of a list, called by its `name` if it has one."""
        tables = self._list(field, longest)
        if not tables:
            raise self.complaint("missing", f"[[{field}]]")
        for number, table in enumerate(tables, 1):
            form = Form(table, f"{field} {number}", "", self.warnings)
            form.entry = form.text("name", form.entry)
            yield form

    def people(self, field: str) -> Iterator["Form"]:
        """The tables of a party. Namesakes could not be told apart in the log."""
        names = set()
        for form in self.tables(field, LARGEST_PARTY):
            if form.entry in names:
                form.warn("namesake", "name")
            names.add(form.entry)
            yield form

    def name(self) -> Name:
        genders = {"m": "m", "male": "m", "f": "f", "female": "f"}
        return Name(text=self.text("name"), gender=genders[self.one_of("gender", genders, "m")])

    def for_rulebook(self, rulebook: str) -> None:
        self.one_of("rulebook", [rulebook], rulebook)

    def done(self) -> None:
        """Warn of the fields that nobody asked for."""
        for field in self._table:
            if field not in self._asked:
                self.warn("unknown-field", field[:60], nearest=nearest(field, self._asked))


def _shown(value: object) -> str:
    # Python refuses to print a whole number of thousands of digits.
    huge = isinstance(value, int) and abs(value) > 10**30
    return "…" if huge or isinstance(value, list | dict) else repr(value)[:60]
