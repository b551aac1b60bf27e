"""What a rulebook says of the files that users write for it."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from types import ModuleType
from typing import Any, Generic, TypeVar

from attrs import Factory, frozen

from zero_year.engine.effects import Effect
from zero_year.engine.words import Fact
from zero_year.expedition.files.forms import Form
from zero_year.expedition.files.trips import Trip

C = TypeVar("C")
Table = dict[str, Any]


@frozen
class PackTable:
    """A table of content that a pack can add to."""

    kind: str  # the prefix of its entries' messages
    # The fields that may stand beside `name`, and the dotted path that each belongs at.
    flat: Mapping[str, str] = Factory(dict)
    # It fills in a new entry's defaults, and is told whether the entry had any flat field.
    finish: Callable[[Table, bool], object] = lambda entry, flat: None
    # It rewrites an entry's shorthand as flat fields, before anything else is read.
    spell_out: Callable[[Table], object] = lambda entry: None


@frozen(kw_only=True)
class FileKinds(Generic[C]):
    schema: type[C]
    effects: ModuleType
    # Each kind of word that a file can use: the tables of content that hold its ids, or its enum.
    words: Mapping[str, tuple[str, ...] | type[StrEnum]]
    pack_tables: Mapping[str, PackTable]
    gear_table: Callable[[Iterable[str]], str]  # for an item with these fields, written in place
    people_field: str
    places_field: str
    read_party: Callable[[C, Form], Any]
    read_trip: Callable[[C, Form], Trip[Any]]
    # The numbers of a creature and of an item, as a game master needs them.
    creature_facts: Callable[[C, str], Iterable[Fact]]
    item_facts: Callable[[C, str], Iterable[Fact]]
    describe: Callable[[Effect], Fact]


def inner(table: Table, key: str) -> Table:
    """The table under a key, made if there is none. What is no table is left for the schema."""
    found = table.setdefault(key, {})
    return found if isinstance(found, dict) else {}
