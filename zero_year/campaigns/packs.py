"""Content packs: data that is laid over the built-in content, with its own texts."""

import os
import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from zero_year.campaigns.files import read_toml
from zero_year.engine.reading import bad_content, closest
from zero_year.engine.words import Fact, Mistake

Table = dict[str, Any]
MOST_FILES, LONGEST_TEXT = 100, 400
LANGUAGES = ("en", "ru")
ID = re.compile(r"[a-z][a-z0-9_]{0,39}")
_ITEM = {"name": "item-{}", "about": "about-item-{}"}
# The tables that a pack may add to, and the message that each text of an entry stands for.
TEXTS = {
    "creatures": {"name": "creature-{}", "plural": "creature-{}.pl", "about": "about-creature-{}"},
    "scenes": {"name": "scene-{}", "about": "about-scene-{}"},
    "artifacts": _ITEM | {"look": "look-{}", "about_look": "about-look-{}"},
    **dict.fromkeys(("weapons", "armor", "tools", "scrap", "gear", "salvage"), _ITEM),
}
APPROACH_TEXTS = {"label": "scene-{}", "won": "scene-{}-won", "lost": "scene-{}-lost"}
# What a text that is left out borrows from.
STAND_INS = {
    "about": "name",
    "look": "name",
    "about_look": "about",
    "won": "label",
    "lost": "label",
}


def read_pack(path: Path) -> list[Table]:
    """A file, or each TOML file of a folder. Only the data is kept, and the name for messages."""
    files = sorted(path.glob("*.toml")) if os.path.isdir(path) else [path]  # noqa: PTH112
    if not files or len(files) > MOST_FILES:
        raise Mistake("pack-files", path=str(path), limit=MOST_FILES)
    return [{"file": file.name, "data": read_toml(file)} for file in files]


def lay_over(
    raw: Table, rulebook: str, pack: Table, rulebooks: Iterable[str]
) -> tuple[Table, dict[str, dict[str, str]]]:
    """The content with one file of a pack laid over it, and that file's texts by language."""
    data, texts, problems = deepcopy(pack["data"]), {}, list[Fact]()

    def table_at(where: str, table: object, known: Iterable[str] | None = None) -> Table:
        if not isinstance(table, dict):
            problems.append(Fact("problem-type", where=where))
            return {}
        for key in list(table):
            if known is not None and key not in known:
                problems.append(
                    Fact(
                        "problem-field",
                        where=f"{where}.{key[:60]}".lstrip("."),
                        nearest=closest(key, known),
                    )
                )
                del table[key]
            elif known is None and not ID.fullmatch(key):
                problems.append(Fact("problem-id", where=f"{where}.{key[:60]}"))
        return table

    def take_texts(
        where: str, entry: Table, messages: Mapping[str, str], key: str, *, new: bool
    ) -> None:
        said: dict[str, dict[str, str]] = {}
        for name, message in messages.items():
            given = entry.pop(name, None)
            given = dict.fromkeys(LANGUAGES, given) if isinstance(given, str) else given
            if given is not None:
                lines = table_at(f"{where}.{name}", given, LANGUAGES)
                if lines and all(
                    isinstance(t, str) and 0 < len(t.strip()) <= LONGEST_TEXT
                    for t in lines.values()
                ):
                    said[name] = {
                        language: " ".join(
                            "".join(c if c.isprintable() else " " for c in t).split()
                        )
                        for language, t in lines.items()
                    }
                else:
                    problems.append(
                        Fact("problem-text", where=f"{where}.{name}", limit=LONGEST_TEXT)
                    )
            elif new and name == next(iter(messages)):
                problems.append(Fact("problem-missing", where=f"{where}.{name}"))
            elif new and STAND_INS.get(name) in said:
                said[name] = said[STAND_INS[name]]
            if name in said:
                texts[message.format(key)] = said[name]

    sections = table_at(
        rulebook,
        table_at("", data, list(rulebooks)).get(rulebook, {}),
        ["house", *(name for name in TEXTS if name in raw)],
    )
    for section, entries in sections.items():
        for key, entry in (
            table_at(f"{rulebook}.{section}", entries).items() if section != "house" else ()
        ):
            where, old = f"{rulebook}.{section}.{key}", raw[section].get(key)
            take_texts(where, table_at(where, entry), TEXTS[section], key, new=old is None)
            approaches = entry.get("approaches", {}) if isinstance(entry, dict) else {}
            for name, approach in table_at(f"{where}.approaches", approaches).items():
                at, new = (
                    f"{where}.approaches.{name}",
                    name not in (old or {}).get("approaches", ()),
                )
                take_texts(at, table_at(at, approach), APPROACH_TEXTS, f"{key}-{name}", new=new)
    if problems:
        raise bad_content(problems)
    return _merged(raw, sections), texts


def _merged(old: Table, new: Table) -> Table:
    """Tables are merged field by field. Anything else, a list too, is replaced."""
    both = {
        key: _merged(old[key], value)
        for key, value in new.items()
        if isinstance(value, dict) and isinstance(old.get(key), dict)
    }
    return old | new | both
