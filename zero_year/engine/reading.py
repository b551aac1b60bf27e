"""Turns parsed TOML into attrs classes, and names the field of whatever does not fit."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from functools import cache
from itertools import islice
from typing import Any, TypeVar, get_args, get_origin

from attrs import fields, has
from cattrs import (
    ClassValidationError,
    Converter,
    ForbiddenExtraKeysError,
    IterableValidationError,
    override,
)
from cattrs.gen import make_dict_structure_fn
from cattrs.literals import is_literal

from zero_year.engine.bounds import RULE, Invalid
from zero_year.engine.hints import hint
from zero_year.engine.words import Fact, Mistake

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
MOST_PROBLEMS, LONGEST_LIST = 100, 200
# Where one entry names others: the entry and its field, the ids, and the table that they are in.
Reference = tuple[str, Iterable[str], str]


class Unknown(ValueError):
    def __init__(self, value: object, known: Iterable[str]) -> None:
        super().__init__(value)
        self.value, self.known = str(value)[:60], known

    def at(self, where: str) -> Fact:
        advice = hint(self.value, list(self.known))
        return Fact("problem-unknown", where=where, value=self.value, hint=advice)


def strict_converter(*, detailed: bool = True) -> Converter:
    """A converter that refuses unknown keys, and does not take 2.5 or "2" for a whole number."""
    converter = Converter(forbid_extra_keys=True, detailed_validation=detailed)
    for kind in (int, float, bool, str):
        converter.register_structure_hook(kind, _exactly)
    converter.register_structure_hook_func(is_literal, _one_of)
    converter.register_structure_hook_factory(has, _class_hook if detailed else _quick_class_hook)
    return converter


def _class_hook(cls: type, converter: Converter) -> Hook:
    """Each field is judged as it is read, so one mistake does not hide the next."""
    hooks: dict[str, Any] = {
        slot.name: override(struct_hook=_field_hook(converter, slot.metadata.get(RULE)))
        for slot in fields(cls)
        if slot.init and (RULE in slot.metadata or get_origin(slot.type) in (tuple, dict))
    }
    read: Hook = make_dict_structure_fn(cls, converter, **hooks)
    return lambda table, _: read(shaped(table, dict), cls)


def _quick_class_hook(cls: type, converter: Converter) -> Hook:
    """It compiles nothing, and stops at the first mistake without saying where that is."""
    slots = {
        slot.name: (_field_hook(converter, slot.metadata.get(RULE)), slot.type)
        for slot in fields(cls)
        if slot.init
    }
    return lambda table, _: cls(
        **{key: slots[key][0](raw, slots[key][1]) for key, raw in shaped(table, dict).items()}
    )


def _field_hook(converter: Converter, rule: Callable[[Any], None] | None) -> Hook:
    def read(raw: Any, kind: Any) -> Any:
        if get_origin(kind) is dict:
            shaped(raw, dict)
        elif get_origin(kind) is tuple:
            parts = get_args(kind)
            if len(shaped(raw, list)) > LONGEST_LIST:
                raise Invalid("problem-too-many", limit=LONGEST_LIST)
            if ... not in parts and len(raw) != len(parts):
                raise Invalid("problem-length", length=len(parts))
        value = converter.structure(raw, kind)
        if rule:
            rule(value)
        return value

    return read


def shaped(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise Invalid("problem-type", kind=kind.__name__)
    return value


def _exactly(value: Any, kind: Any) -> Any:
    if issubclass(kind, Enum):
        return kind(_among(value, _spellings(kind)))
    if type(value) is not kind and (type(value), kind) != (int, float):
        raise Invalid("problem-type", kind=kind.__name__)
    return kind(value)


@cache
def _spellings(kind: type[Enum]) -> list[str]:
    return [member.value for member in kind]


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


def structure_quickly(converter_for: Callable[[bool], Converter], raw: object, kind: type[T]) -> T:
    """The hooks that say where a mistake is are slow to build, so they wait until there is one."""
    try:
        return converter_for(False).structure(raw, kind)
    except Exception:
        return structure(converter_for(True), raw, kind)


def broken_references(content: object, references: Iterable[Reference]) -> Iterator[Fact]:
    for where, ids, table in references:
        known = getattr(content, table)
        yield from (Unknown(key, known).at(where) for key in ids if key not in known)


def shared_ids(tables: Mapping[str, Iterable[str]]) -> Iterator[Fact]:
    """A problem for each id that is in two tables, of several that are looked up as one."""
    first: dict[str, str] = {}
    for table, keys in tables.items():
        for key in keys:
            if first.setdefault(key, table) != table:
                yield Fact("problem-twice", where=f"{table}.{key}", table=first[key])


def refuse(problems: Iterable[Fact]) -> None:
    """Raise a `Mistake` that lists these problems, if there are any."""
    if found := list(islice(problems, MOST_PROBLEMS)):
        raise bad_content(found)


def bad_content(problems: Iterable[Fact]) -> Mistake:
    return Mistake("bad-content", problems=tuple(islice(problems, MOST_PROBLEMS)))


def problems_of(mistake: Mistake) -> list[Fact]:
    problems = mistake.details["problems"]
    assert isinstance(problems, tuple)
    return [problem for problem in problems if isinstance(problem, Fact)]


def _problems(error: BaseException, where: str) -> Iterator[Fact]:
    def inside(step: object) -> str:
        return f"{where}.{str(step)[:60]}".lstrip(".")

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
        known = [slot.name for slot in fields(error.cl)] or ["do"]  # an effect may have no others
        for key in sorted(error.extra_fields):
            yield Fact("problem-field", where=inside(key), hint=hint(key, known))
    elif isinstance(error, Unknown):
        yield error.at(where)
    elif isinstance(error, Invalid):
        yield Fact(error.topic, where=where, **error.details)
    elif isinstance(error, KeyError):
        yield Fact("problem-missing", where=where)
    else:
        yield Fact("problem-value", where=where, reason=str(error.args[0])[:200])
