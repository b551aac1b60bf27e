"""Reads a rulebook's content into its schema, and checks the ids that it refers to."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import chain
from types import ModuleType
from typing import Any, TypeVar

from cattrs import Converter

from zero_year.engine.effects import read_effects
from zero_year.engine.reading import (
    Reference,
    broken_references,
    refuse,
    shared_ids,
    strict_converter,
    structure_quickly,
)

C = TypeVar("C")


@cache  # building its hooks costs more than using them
def _converter(effects: ModuleType, detailed: bool) -> Converter:
    converter = strict_converter(detailed=detailed)
    read_effects(converter, vars(effects))
    return converter


def read_checked(
    raw: dict[str, Any],
    schema: type[C],
    effects: ModuleType,
    item_tables: Iterable[str],
    references: Callable[[C], Iterable[Reference]],
) -> C:
    content = structure_quickly(partial(_converter, effects), raw, schema)
    items = {table: getattr(content, table) for table in item_tables}
    refuse(chain(shared_ids(items), broken_references(content, references(content))))
    return content
