"""Turns parsed TOML into attrs classes, and names the field of whatever does not fit."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from enum import Enum
from itertools import islice
from typing import Any, TypeVar, get_args

from attrs import field, fields
from attrs.validators import ge, le
from cattrs import (
    ClassValidationError,
    Converter,
    ForbiddenExtraKeysError,
    IterableValidationError,
)
from cattrs.literals import is_literal

from zero_year.engine.words import Fact, Mistake

T = TypeVar("T")
MOST_PROBLEMS = 20
# Where one entry names others: the entry and its field, the ids, and the table that they are in.
Reference = tuple[str, Iterable[str], str]


class Unknown(ValueError):
    def __init__(self, value: object, known: Iterable[str]) -> None:
        super().__init__(value)
        self.value, self.known = str(value)[:60], list(known)


def within(low: float, high: float, **default: Any) -> Any:
    return field(validator=[ge(low), le(high)], **default)


def probability(**default: Any) -> Any:
    return within(0, 1, **default)


def closest(word: str, known: Iterable[str]) -> str:
    return next(iter(get_close_matches(word[:80], list(known), n=1, cutoff=0)), "")


def strict_converter() -> Converter:
    """A converter that refuses unknown keys, and does not take 2.5 or "2" for a whole number."""
    converter = Converter(forbid_extra_keys=True)
    for kind in (int, float, bool, str):
        converter.register_structure_hook(kind, _exactly)
    converter.register_structure_hook_func(is_literal, _one_of)
    return converter


def _exactly(value: Any, kind: Any) -> Any:
    if issubclass(kind, Enum):
        return kind(_among(value, [member.value for member in kind]))
    if type(value) is not kind and (type(value), kind) != (int, float):
        raise TypeError(value)
    return kind(value)


def _one_of(value: Any, kind: type) -> Any:
    return _among(value, get_args(kind))


def _among(value: Any, known: Iterable[str]) -> Any:
    if value not in known:
        raise Unknown(value, known)
    return value


def structure(converter: Converter, raw: object, kind: type[T]) -> T:
    try:
        return converter.structure(raw, kind)
    except Exception as error:
        raise bad_content(_problems(error, "")) from error


def check_references(content: object, references: Iterable[Reference]) -> None:
    problems = [
        _unknown(where, Unknown(wanted, getattr(content, table)))
        for where, ids, table in references
        for wanted in ids
        if wanted not in getattr(content, table)
    ][:MOST_PROBLEMS]
    if problems:
        raise bad_content(problems)


def bad_content(problems: Iterable[Fact]) -> Mistake:
    return Mistake("bad-content", problems=tuple(islice(problems, MOST_PROBLEMS)))


def _unknown(where: str, error: Unknown) -> Fact:
    nearest = closest(error.value, error.known)
    return Fact("problem-unknown", where=where, value=error.value, nearest=nearest)


def _problems(error: BaseException, where: str) -> Iterator[Fact]:
    def inside(step: object) -> str:
        return f"{where}.{step}".lstrip(".")

    if isinstance(error, ClassValidationError):
        named, unnamed = error.group_exceptions()
        for cause, note in named:
            yield from _problems(cause, inside(note.name))
        for cause in unnamed:
            yield from _problems(cause, where)
    elif isinstance(error, IterableValidationError):
        listed, unlisted = error.group_exceptions()
        for cause, place in listed:
            step = place.index + 1 if isinstance(place.index, int) else place.index
            yield from _problems(cause, inside(step))
        for cause in unlisted:
            yield from _problems(cause, where)
    elif isinstance(error, ForbiddenExtraKeysError):
        known = [slot.name for slot in fields(error.cl)]
        for key in sorted(error.extra_fields):
            yield Fact("problem-field", where=inside(key[:60]), nearest=closest(key, known))
    elif isinstance(error, Unknown):
        yield _unknown(where, error)
    elif isinstance(error, KeyError):
        yield Fact("problem-missing", where=where)
    elif isinstance(error, ValueError):
        yield Fact("problem-value", where=where, reason=str(error.args[0])[:200])
    else:
        yield Fact("problem-type", where=where)
