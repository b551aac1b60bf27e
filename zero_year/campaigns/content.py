"""Reads a rulebook's built-in content, and lays the user's settings over it."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, TypeVar

import tomli

from zero_year.campaigns.packs.overlay import Overlay
from zero_year.campaigns.registry import RULEBOOKS, file_kinds
from zero_year.engine.hints import hint
from zero_year.engine.reading import (
    bad_content,
    problems_of,
    strict_converter,
    structure,
)
from zero_year.engine.rulebook import AnyRulebook
from zero_year.engine.words import Mistake, Mistakes
from zero_year.expedition.files.kinds import Table
from zero_year.expedition.files.numbers import read_minutes

T = TypeVar("T")


@cache
def built_in_file(name: str) -> Table:
    return tomli.loads((files("zero_year.content") / name).read_text("utf-8"))


@cache
def built_in_content(rulebook: str) -> Table:
    """The folder's files as one table. Several files may add entries to the same section."""
    merged: Table = {}
    for file in sorted((files("zero_year.content") / rulebook).iterdir(), key=lambda f: f.name):
        if file.name.endswith(".toml"):
            for section, entries in built_in_file(f"{rulebook}/{file.name}").items():
                merged.setdefault(section, {}).update(entries)
    return merged


def default_settings(rulebook: AnyRulebook) -> dict[str, object]:
    """Every `--set` key, with its default."""
    return dict(leaves(built_in_content(rulebook.id)["house"], rulebook.id))


def leaves(table: Table, path: str) -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{path}.{key}")
        else:
            yield f"{path}.{key}", value


def load_content(
    rulebook: AnyRulebook, settings: Mapping[str, str], packs: Sequence[Table] = ()
) -> Any:
    return _load(rulebook, tuple(settings.items()), json.dumps(packs))


@lru_cache(maxsize=32)  # content is never changed, so games can share it
def _load(rulebook: AnyRulebook, settings: tuple[tuple[str, str], ...], packs: str) -> Any:
    overlay = _with_packs(rulebook, packs)
    if overlay.remarks.problems:
        raise Mistakes([bad_content(overlay.remarks.problems)], overlay.remarks.warnings)
    raw = dict(overlay.content)
    raw["house"] = with_settings(raw["house"], rulebook.id, dict(settings))
    try:
        return rulebook.read_content(raw)
    except Mistake as mistake:
        # The packs are sound, so a setting is at fault: call it by its key.
        problems = problems_of(mistake)
        for problem in problems:
            problem.details["where"] = re.sub("^house", rulebook.id, str(problem.details["where"]))
        raise bad_content(problems) from mistake


def overlay_of(rulebook: AnyRulebook, packs: Sequence[Table]) -> Overlay:
    """The packs as they were read, with their texts and their mistakes. It is cached."""
    return _with_packs(rulebook, json.dumps(packs))


@lru_cache(maxsize=32)
def _with_packs(rulebook: AnyRulebook, packs: str) -> Overlay:
    kinds, content = file_kinds(rulebook.id), built_in_content(rulebook.id)
    overlay = Overlay(rulebook.id, kinds, content, RULEBOOKS)
    if files := json.loads(packs):
        overlay.lay_over(files)
        try:
            rulebook.read_content(overlay.content)
        except Mistake as mistake:
            overlay.blame(problems_of(mistake))
    return overlay


def refuse_unknown(settings: Iterable[str], known: Collection[str]) -> None:
    for key in settings:
        if key not in known:
            raise Mistake("unknown-setting", key=key[:80], hint=hint(key, known, "zero-year check"))


def with_settings(table: Table, prefix: str, settings: Mapping[str, str]) -> Table:
    """A copy of a table, with `--set` keys laid over it."""
    table, defaults = deepcopy(table), dict(leaves(table, prefix))
    refuse_unknown(settings, defaults)
    for key, text in settings.items():
        *path, leaf = key.split(".")[1:]
        inner = table
        for part in path:
            inner = inner[part]
        kind = type(inner[leaf])
        try:
            inner[leaf] = _setting(text, kind, is_time=prefix == "table")
        except (KeyError, ValueError):
            default = str(inner[leaf]).lower()
            raise Mistake("bad-setting", key=key, value=text[:80], default=default) from None
    return table


def _setting(text: str, kind: type, *, is_time: bool) -> object:
    """A time or a fraction can be typed as it is printed: `4:00`, `0,5`."""
    if kind is bool:
        return {"true": True, "false": False}[text]
    if is_time and (minutes := read_minutes(text)) is not None:
        return minutes
    return kind(text.replace(",", ".") if kind is float else text)


def read_settings(prefix: str, table: Table, settings: Mapping[str, str], kind: type[T]) -> T:
    """Read a table with `--set` keys over it. A mistake is called by its whole key."""
    whole = {prefix: with_settings(table, prefix, settings)}
    return structure(strict_converter(), whole, dict[str, kind])[prefix]  # type: ignore[valid-type]
