"""Lays the files of packs over one rulebook's content."""

import re
from collections.abc import Collection, Iterable, Iterator
from copy import deepcopy
from itertools import chain
from typing import Any, NamedTuple, get_args

from attrs import fields_dict

from zero_year.campaigns.names import spellings_of
from zero_year.campaigns.packs.remarks import Remarks
from zero_year.campaigns.packs.slips import likely_slips
from zero_year.campaigns.packs.texts import APPROACH_TEXTS, STEP_TEXTS, Texts, texts_of
from zero_year.campaigns.packs.tidying import Tidier
from zero_year.engine.bounds import Invalid, one_cell
from zero_year.engine.hints import closest, hint
from zero_year.engine.words import Fact
from zero_year.expedition.files.kinds import FileKinds, PackTable, Table
from zero_year.expedition.files.vocabulary import Vocabulary, as_id

PLAIN_ID, ANY_ID = "[a-z][a-z0-9_]{0,39}", r"[^\W\d]\w{0,39}"
LESSONS = PackTable("lesson")
MOST_STEPS = 40


class Outlined(NamedTuple):
    """A file whose entries have their ids, and have given up their texts."""

    file: Table
    sections: Table
    new: set[tuple[str, str]]  # by table and id


class Overlay:
    """It reads the outline of every file first, so that one may name what a later one adds."""

    def __init__(
        self, rulebook: str, kinds: FileKinds[Any], content: Table, rulebooks: Collection[str]
    ) -> None:
        self.content = content
        self.lessons: dict[str, tuple[str, Table]] = {}  # each with the name of its file
        self.remarks, self.vocabulary = Remarks(), Vocabulary(rulebook, spellings_of)
        self.texts = Texts(self.remarks, self.vocabulary)
        self.outlined: list[Outlined] = []
        self._rulebook, self._rulebooks, self._kinds = rulebook, rulebooks, kinds
        self._tables = {**kinds.pack_tables, "lessons": LESSONS}
        self._ids = {
            table: dict.fromkeys(content.get(table, ())) for table in (*content, "lessons")
        }
        self._tidier = Tidier(kinds, self.vocabulary, self.remarks, self._ids_of)

    def _ids_of(self, kind: str) -> Collection[str]:
        tables = self._kinds.words[kind]
        assert isinstance(tables, tuple)
        return dict.fromkeys(chain(*(self._ids[table] for table in tables)))

    def lay_over(self, files: Iterable[Table]) -> None:
        self.outlined = [self._outline(file) for file in files]
        for file, sections, new in self.outlined:
            self.remarks.file = file
            for key, lesson in sections.pop("lessons", {}).items():
                self.lessons[key] = file["file"], lesson
            for table, entries in sections.items():
                path, schema = (
                    f"{self._rulebook}.{table}",
                    fields_dict(self._kinds.schema)[table].type,
                )
                assert schema is not None
                if table == "house":
                    sections[table] = self._tidier.table(path, entries, schema)
                    continue
                for key, entry in entries.items():
                    entries[key] = self._tidy(
                        table, key, entry, get_args(schema)[1], (table, key) in new
                    )
            self.content = merged(self.content, sections)

    def _outline(self, file: Table) -> Outlined:
        self.remarks.file = file
        outlined = Outlined(file, {}, set())
        for table, written in self._sections(deepcopy(file["data"])):
            path = f"{self._rulebook}.{table}"
            if table == "house":
                outlined.sections[table] = self.remarks.table(path, written)
                continue
            kind, ids = self._tables[table].kind, self._ids[table]
            entries = outlined.sections.setdefault(table, {})
            for key, title, entry in self._entries(path, written, kind, ids):
                if key not in ids:
                    self._refuse_a_slip(f"{path}.{key}", key, entry, ids)
                    outlined.new.add((table, key))
                unnamed = None if key in ids else title
                self.texts.take(f"{path}.{key}", entry, texts_of(table, kind), key, unnamed)
                entries[key], ids[key] = entry, None
                if table == "scenes":
                    self._outline_approaches(f"{path}.{key}", key, entry)
                elif table == "lessons":
                    self._outline_steps(f"{path}.{key}", key, entry)
        return outlined

    def _sections(self, data: Table) -> Iterator[tuple[str, Any]]:
        known = ["house", *self._tables]
        for written, ours in data.items():
            rulebook = self.vocabulary.find("rulebook", written, self._rulebooks)
            if not rulebook and not (
                as_id(written) in ("name", "rulebook") and isinstance(ours, str)
            ):
                nearest = closest(written, self._rulebooks) or "zone"
                self.remarks.refuse("problem-rulebook", written[:60], nearest=nearest)
            for name, section in (
                self.remarks.table(written, ours).items() if rulebook == self._rulebook else ()
            ):
                path = f"{rulebook}.{name[:60]}"
                if table := self.vocabulary.find("field", name, known):
                    yield table, section
                elif as_id(name) in self.content:
                    self.remarks.refuse("problem-fixed", path, known=", ".join(known))
                else:
                    self.remarks.refuse("problem-field", path, hint=hint(name, known))

    def _entries(
        self, path: str, written: object, kind: str, ids: Collection[str]
    ) -> Iterator[tuple[str, str, Table]]:
        """Each entry's id, what it is called if it has no name, and its fields."""
        seen = set()
        for name, entry in self.remarks.table(path, written).items():
            plain = re.fullmatch(PLAIN_ID, name)
            key = name if plain else self.vocabulary.find(kind, name, ids) or as_id(name)
            if not re.fullmatch(ANY_ID, key):
                self.remarks.refuse("problem-id", f"{path}.{name[:60]}")
            elif not isinstance(entry, dict):
                self.remarks.refuse("problem-type", f"{path}.{key}", kind="dict")
            elif key in seen:
                self.remarks.refuse("problem-field-twice", f"{path}.{name}")
            else:
                seen.add(key)
                yield key, name.replace("_", " "), entry

    def _refuse_a_slip(self, path: str, key: str, entry: Table, ids: Collection[str]) -> None:
        """A nameless entry whose id is nearly an old one was more likely meant to change that."""
        nameless = not any(
            self.vocabulary.find("field", field, ("name", "like")) for field in entry
        )
        if nameless and not self.remarks.is_full and (nearest := closest(key, ids)):
            self.remarks.refuse("problem-new", path, nearest=nearest)

    def _outline_approaches(self, path: str, scene: str, entry: Table) -> None:
        written = [key for key in entry if self.vocabulary.find("field", key, ("approaches",))]
        if not written:
            return
        before, approaches = self.content["scenes"].get(scene, {}).get("approaches", {}), {}
        path = f"{path}.approaches"
        for key, title, approach in self._entries(path, entry.pop(written[0]), "word", before):
            message = f"{scene}-{key}"
            is_old = key in before or f"scene-{message}" in self.texts.said
            self.texts.take(
                f"{path}.{key}", approach, APPROACH_TEXTS, message, None if is_old else title
            )
            approaches[key] = approach
            # A built-in approach that could not fail has no words for a failure.
            can_fail_now = key in before and _has_check(approach) and not _has_check(before[key])
            if can_fail_now and f"scene-{message}-lost" not in self.texts.said:
                self.remarks.refuse("problem-missing", f"{path}.{key}.lost")
        entry["approaches"] = approaches

    def _outline_steps(self, path: str, lesson: str, entry: Table) -> None:
        """`teaching` reads the rest of a lesson."""
        steps = entry.get("steps")
        if not isinstance(steps, list) or not 0 < len(steps) <= MOST_STEPS:
            self.remarks.refuse("problem-steps", f"{path}.steps", limit=MOST_STEPS)
            return
        for number, step in enumerate(steps, 1):
            where = f"{path}.steps.{number}"
            if "say" not in self.remarks.table(where, step):
                self.remarks.refuse("problem-missing", f"{where}.say")
            else:
                self.texts.take(where, step, STEP_TEXTS, f"{lesson}-only-{number}", "")

    def _tidy(self, table: str, key: str, entry: Table, schema: type, is_new: bool) -> Table:
        path, rules = f"{self._rulebook}.{table}.{key}", self._tables[table]
        model = self._model(path, table, entry)
        rules.spell_out(entry)
        flat = self._tidier.unfold(entry, schema, rules.flat)
        beside = [*texts_of(table, rules.kind), "like", *list(rules.flat)[:12]]
        entry = merged(model, self._tidier.table(path, entry, schema, beside))
        if is_new:
            rules.finish(entry, flat and not model)
            if "glyph" in fields_dict(schema):
                entry.setdefault("glyph", _initial(self.texts.said[f"{rules.kind}-{key}"]))
        if self.remarks.file.get("in_place"):  # it is where the file puts it, and nowhere else
            entry["weight" if rules.kind == "creature" else "found"] = 0
        for topic, field in likely_slips(entry, is_new=is_new, is_brief=flat and not model):
            self.remarks.warn(topic, f"{path}.{field}")
        return entry

    def _model(self, path: str, table: str, entry: Table) -> Table:
        """The fields of the entry that this one is `like`."""
        written = [key for key in entry if self.vocabulary.find("field", key, ("like",))]
        if not written:
            return {}
        text, kind, known = (
            str(entry.pop(written[0]))[:60],
            self._tables[table].kind,
            self.content[table],
        )
        if kind == "scene":  # its approaches would have no texts
            self.remarks.refuse("problem-no-model", f"{path}.like")
        elif key := self.vocabulary.find(kind, text, known):
            model: Table = deepcopy(known[key])
            return model
        else:
            hint = self.vocabulary.hint(kind, text, known)
            self.remarks.refuse("problem-unknown", f"{path}.like", value=text, hint=hint)
        return {}

    def blame(self, problems: Iterable[Fact]) -> None:
        """Charge each of the schema's problems to the last file that wrote nearest to it."""
        for problem in problems:
            steps, details = str(problem.details["where"]).split("."), dict(problem.details)
            if details.get("value") not in self._tidier.unknown:
                culprit = max(reversed(self.outlined), key=lambda one: _reach(one.sections, steps))
                self.remarks.file = culprit.file
                self.remarks.refuse(
                    problem.topic, f"{self._rulebook}.{details.pop('where')}", **details
                )


def _initial(names: dict[str, str]) -> str:
    letter = next(iter(names.values()), "")[:1]
    try:
        one_cell(letter)
    except Invalid:
        return "?"
    return letter


def _has_check(approach: Table) -> bool:
    return "check" in approach or "stat" in approach


def _reach(table: object, steps: list[str]) -> int:
    """How many of the steps lead somewhere in a table."""
    if steps and isinstance(table, dict) and steps[0] in table:
        return 1 + _reach(table[steps[0]], steps[1:])
    return 0


def merged(old: Table, new: Table) -> Table:
    """Tables are merged field by field. Anything else, a list too, is replaced."""
    both = {
        key: merged(old[key], value)
        for key, value in new.items()
        if isinstance(value, dict) and isinstance(old.get(key), dict)
    }
    return old | new | both
