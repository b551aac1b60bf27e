"""Reads a rulebook's built-in content, and lays the user's settings over it."""

import tomllib
from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from zero_year.engine.game import Rulebook
from zero_year.engine.reading import closest
from zero_year.engine.words import Mistake

Table = dict[str, Any]


@cache
def built_in_file(name: str) -> Table:
    return tomllib.loads((files("zero_year.content") / name).read_text("utf-8"))


@cache
def _built_in(rulebook: str) -> Table:
    """The folder's files as one table. Several files may add entries to the same section."""
    merged: Table = {}
    for file in sorted((files("zero_year.content") / rulebook).iterdir(), key=lambda f: f.name):
        if file.name.endswith(".toml"):
            for section, entries in built_in_file(f"{rulebook}/{file.name}").items():
                merged.setdefault(section, {}).update(entries)
    return merged


def default_settings(rulebook: Rulebook) -> dict[str, object]:
    """Every `--set` key, with its default."""
    return dict(_leaves(_built_in(rulebook.id)["house"], rulebook.id))


def _leaves(table: Table, path: str) -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{path}.{key}")
        else:
            yield f"{path}.{key}", value


def load_content(rulebook: Rulebook, settings: Mapping[str, str]) -> Any:
    return _load(rulebook, tuple(settings.items()))


@lru_cache(maxsize=32)  # content is never changed, so games can share it
def _load(rulebook: Rulebook, settings: tuple[tuple[str, str], ...]) -> Any:
    raw = dict(_built_in(rulebook.id))
    raw["house"] = with_settings(raw["house"], rulebook.id, dict(settings))
    return rulebook.read_content(raw)


def with_settings(table: Table, prefix: str, settings: Mapping[str, str]) -> Table:
    """A copy of a table, with `--set` keys laid over it."""
    table, defaults = deepcopy(table), dict(_leaves(table, prefix))
    for key, text in settings.items():
        if key not in defaults:
            nearest = closest(key, defaults)
            raise Mistake("unknown-setting", key=key[:80], nearest=nearest)
        *path, leaf = key.split(".")[1:]
        inner = table
        for part in path:
            inner = inner[part]
        kind = type(inner[leaf])
        try:
            inner[leaf] = {"true": True, "false": False}[text] if kind is bool else kind(text)
        except (KeyError, ValueError):
            default = str(inner[leaf]).lower()
            raise Mistake("bad-setting", key=key, value=text[:80], default=default) from None
    return table
