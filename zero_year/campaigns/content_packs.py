"""Content packs: data that is laid over the built-in content, with its own texts."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from zero_year.campaigns.files import LARGEST_FILE_KB, read_toml
from zero_year.engine.reading import MOST_PROBLEMS, closest
from zero_year.engine.words import Detail, Fact, Mistake, because

Table = dict[str, Any]
MOST_FILES, MOST_ENTRIES = 100, 1000  # in a folder, and in one table of one file
LONGEST_NAME, LONGEST_TEXT = 60, 400
LANGUAGES = ("en", "ru")
GENDERS = ("m", "f", "n", "pl")
ID = "[a-z][a-z0-9_]{0,39}"


def _noun(message: str) -> dict[str, str]:
    forms = {"plural": "pl", "accusative": "acc", "genitive": "gen", "gender": "gender"}
    return {"name": message, "about": f"about-{message}"} | {
        field: f"{message}.{form}" for field, form in forms.items()
    }


# The tables that a pack may add to, and the message that each text of an entry stands for.
# A new entry must have the first text.
TEXTS = {
    "creatures": _noun("creature-{}"),
    "scenes": {"name": "scene-{}", "about": "about-scene-{}"},
    "spots": {
        "name": "spot-{}",
        "about": "about-spot-{}",
        "won": "spot-{}-won",
        "lost": "spot-{}-lost",
    },
    "artifacts": _noun("item-{}") | {"look": "look-{}", "about_look": "about-look-{}"},
    **dict.fromkeys(("weapons", "armor", "tools", "scrap", "gear", "salvage"), _noun("item-{}")),
}
APPROACH_TEXTS = {"label": "scene-{}", "won": "scene-{}-won", "lost": "scene-{}-lost"}
LONG_TEXTS = ("about", "about_look", "won", "lost")
# What a text that a new entry leaves out borrows from.
STAND_INS = {
    "about": "name",
    "look": "name",
    "about_look": "about",
    "won": "label",
    "lost": "label",
}


def read_pack(path: Path) -> list[Table]:
    """A file, or each TOML file of a folder. Only the data is kept, and the name for messages."""
    files = _files_in(path) if os.path.isdir(path) else [path]  # noqa: PTH112
    # A save is UTF-8, and a file's name need not be.
    pack = [
        {"file": file.name.encode(errors="replace").decode(), "data": read_toml(file)}
        for file in files
    ]
    if not any(file["data"] for file in pack):
        raise Mistake("empty-pack", path=str(path))
    return pack


def _files_in(folder: Path) -> list[Path]:
    try:
        # Editors and macOS leave hidden files of their own beside the real ones.
        files = [
            file
            for file in folder.iterdir()
            if file.suffix.lower() == ".toml" and not file.name.startswith(".")
        ]
        size = sum(file.stat().st_size for file in files)
    except OSError as error:
        raise Mistake("unreadable", path=str(error.filename), reason=because(error)) from error
    if not 0 < len(files) <= MOST_FILES or size > LARGEST_FILE_KB * 1024:
        raise Mistake("pack-files", path=str(folder), limit=MOST_FILES, size=LARGEST_FILE_KB)
    return sorted(files, key=lambda file: file.name)


class Overlay:
    """One rulebook's content, as the files of packs are laid over it in turn.

    It checks the outline of a file and its texts. The rest is for the rulebook's schema to judge.
    """

    def __init__(self, rulebook: str, content: Table, rulebooks: Collection[str]) -> None:
        self.content = content
        self.texts: dict[str, dict[str, str]] = {}  # by message, and then by language
        self.problems: list[Fact] = []
        self._rulebook, self._rulebooks = rulebook, rulebooks
        self._laid: list[tuple[str, Table]] = []
        self._file = ""

    def lay_over(self, file: str, data: Table) -> None:
        self._file = file
        for stray in (key for key in data if key not in self._rulebooks):
            self._note("problem-rulebook", stray[:60], nearest=closest(stray, self._rulebooks))
        ours = deepcopy(data.get(self._rulebook, {}))
        tables = [name for name in TEXTS if name in self.content]
        sections = self._fields(self._rulebook, ours, ["house", *tables])
        for table in tables:
            if table in sections:
                sections[table] = self._entries(f"{self._rulebook}.{table}", sections[table])
                for key, entry in sections[table].items():
                    self._take_entry(table, key, entry)
        self.content = _merged(self.content, sections)
        self._laid.append((file, sections))

    def blame(self, problems: Iterable[Fact]) -> None:
        """Charge each of the schema's problems to the last file that wrote nearest to it."""
        for problem in problems:
            steps, details = str(problem.details["where"]).split("."), dict(problem.details)
            self._file = max(reversed(self._laid), key=lambda laid: _reach(laid[1], steps))[0]
            if problem.topic == "problem-field":  # the schema does not know of the texts
                known = [str(details["nearest"]), *_texts_beside(steps)]
                details["nearest"] = closest(steps[-1], known)
            self._note(problem.topic, f"{self._rulebook}.{details.pop('where')}", **details)

    def _take_entry(self, table: str, key: str, entry: Table) -> None:
        where, old = f"{self._rulebook}.{table}.{key}", self.content[table].get(key)
        self._take_texts(where, entry, TEXTS[table], key, self.content[table])
        if table == "spots" and old is None:
            for message in (f"spot-{key}-won", f"spot-{key}-lost"):
                self.texts.setdefault(message, self.texts.get(f"about-spot-{key}", {}))
        if table != "scenes" or "approaches" not in entry:
            return
        before = (old or {}).get("approaches", {})
        entry["approaches"] = self._entries(f"{where}.approaches", entry["approaches"])
        for name, approach in entry["approaches"].items():
            at, message = f"{where}.approaches.{name}", f"{key}-{name}"
            self._take_texts(at, approach, APPROACH_TEXTS, message, before)
            # A built-in approach that could not fail has no words for a failure.
            can_fail_now = name in before and _has_check(approach) and not _has_check(before[name])
            if can_fail_now and APPROACH_TEXTS["lost"].format(message) not in self.texts:
                self._note("problem-missing", f"{at}.lost")

    def _take_texts(
        self, where: str, entry: Table, messages: Mapping[str, str], key: str, others: Table
    ) -> None:
        """Move the texts out of an entry. `others` is the table that it joins."""
        said = {
            field: self._text(f"{where}.{field}", field, entry.pop(field))
            for field in messages
            if field in entry
        }
        own_id, first = where.rpartition(".")[2], next(iter(messages))
        if own_id not in others:
            if first == "name" and first not in said and self._has_room():
                self._note("problem-new", where, nearest=closest(own_id, others))
            elif first not in said:
                self._note("problem-missing", f"{where}.{first}")
            for field, lender in STAND_INS.items():
                if field in messages and field not in said and lender in said:
                    said[field] = said[lender]
        for field, lines in said.items():
            self.texts.setdefault(messages[field].format(key), {}).update(lines)

    def _text(self, where: str, field: str, given: object) -> dict[str, str]:
        """One text for every language, or a table of them. Each is made a single line."""
        table = given if isinstance(given, dict) else dict.fromkeys(LANGUAGES, given)
        lines = {key: _line(text) for key, text in self._fields(where, table, LANGUAGES).items()}
        limit = LONGEST_TEXT if field in LONG_TEXTS else LONGEST_NAME
        if given == {} or not all(0 < len(line) <= limit for line in lines.values()):
            self._note("problem-text", where, limit=limit)
        elif field == "gender" and (odd := sorted(set(lines.values()) - set(GENDERS))):
            self._note("problem-unknown", where, value=odd[0], nearest=closest(odd[0], GENDERS))
        return lines

    def _table(self, where: str, value: object) -> Table:
        if not isinstance(value, dict):
            self._note("problem-type", where, kind="dict")
        elif len(value) > MOST_ENTRIES:
            self._note("problem-too-many", where, limit=MOST_ENTRIES)
        else:
            return value
        return {}

    def _fields(self, where: str, value: object, known: Collection[str]) -> Table:
        """A table, without the fields that it should not have."""
        table = self._table(where, value)
        for key in table:
            if key not in known:
                self._note("problem-field", f"{where}.{key[:60]}", nearest=closest(key, known))
        return {key: item for key, item in table.items() if key in known}

    def _entries(self, where: str, value: object) -> dict[str, Table]:
        """A table of tables by id, without whatever is not one."""
        entries = {}
        for key, entry in self._table(where, value).items():
            if not re.fullmatch(ID, key):
                self._note("problem-id", f"{where}.{key[:60]}")
            elif not isinstance(entry, dict):
                self._note("problem-type", f"{where}.{key}", kind="dict")
            else:
                entries[key] = entry
        return entries

    def _has_room(self) -> bool:
        return len(self.problems) < MOST_PROBLEMS

    def _note(self, topic: str, where: str, /, **details: Detail) -> None:
        if self._has_room():
            self.problems.append(Fact(topic, where=_line(f"{self._file}: {where}"), **details))


def _line(text: object) -> str:
    if not isinstance(text, str):
        return ""
    joiner = "\N{ZERO WIDTH JOINER}"  # it holds some emoji together
    return " ".join("".join(c if c.isprintable() or c == joiner else " " for c in text).split())


def _has_check(approach: Table) -> bool:
    return "check" in approach or "stat" in approach


def _texts_beside(steps: list[str]) -> Iterable[str]:
    """The text fields that could stand where the last of these steps does."""
    match steps:
        case [table, _, _]:
            return TEXTS.get(table, ())
        case ["scenes", _, "approaches", _, _]:
            return APPROACH_TEXTS
    return ()


def _reach(table: object, steps: list[str]) -> int:
    """How many of the steps lead somewhere in a table."""
    if steps and isinstance(table, dict) and steps[0] in table:
        return 1 + _reach(table[steps[0]], steps[1:])
    return 0


def _merged(old: Table, new: Table) -> Table:
    """Tables are merged field by field. Anything else, a list too, is replaced."""
    both = {
        key: _merged(old[key], value)
        for key, value in new.items()
        if isinstance(value, dict) and isinstance(old.get(key), dict)
    }
    return old | new | both
