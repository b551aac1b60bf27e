"""Turns parsed TOML into attrs classes, and names the field of whatever does not fit."""

from typing import Any, TypeVar

from cattrs import BaseValidationError, Converter, transform_error
from cattrs.v import format_exception

from zero_year.engine.words import Mistake

T = TypeVar("T")


def strict_converter() -> Converter:
    """A converter that refuses unknown keys, and does not take 2.5 or "2" for a whole number."""
    converter = Converter(forbid_extra_keys=True)
    for kind in (int, bool, str):
        converter.register_structure_hook(kind, _exactly)
    return converter


def structure(converter: Converter, raw: object, kind: type[T]) -> T:
    try:
        return converter.structure(raw, kind)
    except BaseValidationError as error:
        problems = transform_error(error, format_exception=_explain)
        raise Mistake("bad-content", problems="; ".join(problems)) from error


def _exactly(value: Any, kind: type) -> Any:
    if issubclass(kind, str) and isinstance(value, str):
        return kind(value)  # an enum of strings checks the value here
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _explain(error: BaseException, kind: type | None) -> str:
    return str(error.args[0]) if isinstance(error, ValueError) else format_exception(error, kind)
