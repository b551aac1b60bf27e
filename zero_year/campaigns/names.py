"""Every way in which the game spells its own ids: its messages, and the table of aliases."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import tomli

from zero_year.expedition.files.vocabulary import Spelling

LANGUAGES = ("en", "ru")
UNSHOWN = ("field", "word", "gender")  # the kinds that have aliases and no messages
_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*\n(?:[ }].*\n)*", re.MULTILINE)
_FORM = re.compile(r"^(?:[\w-]+| +\.(pl|full)) = ([^{}\n]+)$", re.MULTILINE)


@cache
def message_sources(language: str) -> Mapping[str, str]:
    """The Fluent source of each message, by its id."""
    return {
        entry[1]: entry[0]
        for file in _ftl_files(files("zero_year.content") / "locales" / language)
        for entry in _ENTRY.finditer(file.read_text("utf-8") + "\n")
    }


def _ftl_files(folder: Traversable) -> Iterator[Traversable]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _ftl_files(entry)
        elif entry.name.endswith(".ftl"):
            yield entry


@cache
def _aliases() -> dict[str, dict[str, list[str]]]:
    return tomli.loads((files("zero_year.content") / "aliases.toml").read_text("utf-8"))


@cache
def spellings_of(kind: str) -> list[Spelling]:
    found = [
        Spelling(key, text) for key, texts in _aliases().get(kind, {}).items() for text in texts
    ]
    if kind == "trauma":  # it is counted by attribute
        return found + spellings_of("attribute")
    for language in () if kind in UNSHOWN else LANGUAGES:
        for message, source in message_sources(language).items():
            prefix, _, key = message.partition("-")
            for form, text in _FORM.findall(source) if prefix == kind and "-" not in key else ():
                found.append(Spelling(key, text, "" if form else language))
    return found
