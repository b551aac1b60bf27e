"""Reads a rulebook's built-in content, and lays the user's settings over it."""

import json
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from zero_year.campaigns.packs import Table, lay_over
from zero_year.engine.game import Rulebook
from zero_year.engine.reading import closest
from zero_year.engine.words import Mistake

RULEBOOKS = ("zone", "klondike")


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
    return dict(leaves(_built_in(rulebook.id)["house"], rulebook.id))


def leaves(table: Table, path: str) -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{path}.{key}")
        else:
            yield f"{path}.{key}", value


def load_content(
    rulebook: Rulebook, settings: Mapping[str, str], packs: Sequence[Table] = ()
) -> Any:
    return _load(rulebook, tuple(settings.items()), json.dumps(packs))


@lru_cache(maxsize=32)  # content is never changed, so games can share it
def _load(rulebook: Rulebook, settings: tuple[tuple[str, str], ...], packs: str) -> Any:
    raw = dict(_with_packs(rulebook, packs)[0])
    raw["house"] = with_settings(raw["house"], rulebook.id, dict(settings))
    return rulebook.read_content(raw)


def pack_texts(rulebook: Rulebook, packs: Sequence[Table]) -> dict[str, dict[str, str]]:
    return _with_packs(rulebook, json.dumps(packs))[1] if packs else {}


@lru_cache(maxsize=8)
def _with_packs(rulebook: Rulebook, packs: str) -> tuple[Table, dict[str, dict[str, str]]]:
    layers, texts = [_built_in(rulebook.id)], dict[str, dict[str, str]]()
    files = json.loads(packs)
    for pack in files:
        with _blaming(pack):
            raw, said = lay_over(layers[-1], rulebook.id, pack, RULEBOOKS)
        layers.append(raw)
        texts |= said
    try:
        if files:
            rulebook.read_content(layers[-1])
    except Mistake as mistake:
        # Files may lean on each other, so the one to blame is the first that has this mistake.
        first = _problems(mistake)[:1]
        for pack, raw in zip(files, layers[1:], strict=True):
            with _blaming(pack):
                try:
                    rulebook.read_content(raw)
                except Mistake as its_own:
                    if set(first) <= set(_problems(its_own)):
                        raise
    return layers[-1], texts


def _problems(mistake: Mistake) -> list[str]:
    problems = mistake.details["problems"]
    assert isinstance(problems, tuple)
    return [repr(problem) for problem in problems]


@contextmanager
def _blaming(pack: Table) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Mistake("bad-pack", file=str(pack["file"]), **mistake.details) from mistake


def with_settings(table: Table, prefix: str, settings: Mapping[str, str]) -> Table:
    """A copy of a table, with `--set` keys laid over it."""
    table, defaults = deepcopy(table), dict(leaves(table, prefix))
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
