"""Finds the id for a word as a user wrote it: a name in either language, an alias, or the id."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from zero_year.engine.hints import MOST_LISTED, closest
from zero_year.engine.words import Fact, folded

IN_PLACE = "own_"  # how the id begins of what is written out where it is used


@lru_cache(maxsize=4096)
def as_id(text: str) -> str:
    """The id for a name as people write it, such as "Zone Lore" or "half-blood"."""
    plain = folded(normalize("NFKC", text))
    return re.sub(r"[\W_]+", "_", re.sub("['’]", "", plain)).strip("_")


class Spelling(NamedTuple):
    id: str
    text: str
    language: str = ""  # if it is the name that the game shows in that language


class Vocabulary:
    """Words come in kinds, such as "creature", which are the prefixes of their messages.

    `built_in` is asked for a kind only when a word is no id, since it has to read the messages.
    """

    def __init__(self, rulebook: str, built_in: Callable[[str], Collection[Spelling]]) -> None:
        self._rulebook, self._built_in = rulebook, built_in
        self._learned: defaultdict[str, dict[str, list[Spelling]]] = defaultdict(dict)
        self._in_place: defaultdict[str, dict[str, list[Spelling]]] = defaultdict(dict)
        self._indexes: dict[str, Mapping[str, list[Spelling]]] = {}

    def learn(self, kind: str, spelling: Spelling, *, in_place: bool) -> None:
        """A pack's name outranks the game's own. One person's special knife does not."""
        (self._in_place if in_place else self._learned)[kind].setdefault(
            as_id(spelling.text), []
        ).append(spelling)

    def _index(self, kind: str) -> Mapping[str, list[Spelling]]:
        if kind not in self._indexes:
            index = self._indexes[kind] = defaultdict(list)
            for spelling in self._built_in(kind):
                index[as_id(spelling.text)].append(spelling)
        return self._indexes[kind]

    def meanings(self, kind: str, text: str, known: Collection[str]) -> list[str]:
        """The ids among `known` that a word can stand for."""
        for word in (text, as_id(text)):
            if word in known:
                return [word]
        # A sheet may name a speciality, as in "Gun Combat (slug)".
        for word in dict.fromkeys([as_id(text), as_id(text.partition("(")[0])]):
            for index in (self._learned[kind], self._index(kind), self._in_place[kind]):
                if found := [one.id for one in index.get(word, ()) if one.id in known]:
                    return list(dict.fromkeys(found))
            if word in known:
                return [word]
        return []

    def find(self, kind: str, text: str, known: Collection[str]) -> str:
        return next(iter(self.meanings(kind, text, known)), "")

    def written(self, key: str) -> str:
        """The id or, for what is written in place, the name that it was given there."""
        alike = (same for index in self._in_place.values() for same in index.values())
        return next((one.text for same in alike for one in same if one.id == key), key)

    def is_taught(self, text: str) -> bool:
        """Whether a pack has anything of this name or id."""
        word = as_id(text)
        return any(word in index for index in (*self._learned.values(), *self._in_place.values()))

    def _spellings(self, kind: str, known: Collection[str]) -> Iterator[Spelling]:
        for index in (self._index(kind), self._learned[kind]):
            yield from (one for alike in index.values() for one in alike if one.id in known)

    def hint(self, kind: str, text: str, known: Collection[str]) -> Fact:
        """The word that was probably meant, or else all of them, or the command that lists them."""
        known = [key for key in known if not key.startswith(IN_PLACE)]
        spellings = list(self._spellings(kind, known))
        words = {as_id(one.text): one.text for one in spellings} | {key: key for key in known}
        if nearest := closest(as_id(text), words):
            return Fact("hint-nearest", nearest=words[nearest])
        if len(known) > MOST_LISTED and any(one.language for one in spellings):
            return Fact("hint-listed", command=f"zero-year list {self._rulebook} {kind}s")
        russian = {one.id: one.text for one in spellings if one.language == "ru"}
        return Fact(
            "hint-among", en=", ".join(known), ru=", ".join(russian.get(key, key) for key in known)
        )


IDS_ONLY = Vocabulary("", lambda kind: ())
