"""Permanent tags for the classes that end up in a save."""

import importlib
import pkgutil
from collections.abc import Callable
from typing import Any, TypeVar, cast, dataclass_transform

from attrs import define, field, fields

T = TypeVar("T")


def _equal(one: Any, other: Any) -> bool:
    return type(one) is type(other) and _values(one) == _values(other)


def _shown(thing: Any) -> str:
    listed = ", ".join(f"{name}={value!r}" for name, value in _values(thing).items())
    return f"{type(thing).__name__}({listed})"


def _values(thing: Any) -> dict[str, object]:
    return {slot.name: getattr(thing, slot.name) for slot in fields(type(thing))}


@dataclass_transform(field_specifiers=(field,))
def stored(tag: str) -> Callable[[type[T]], type[T]]:
    """Make an attrs class that saves know by `tag`. Changing a tag needs a migration.

    It is `attrs.define`, except that all stored classes share one `__eq__` and one `__repr__`.
    Compiling those for each of several hundred classes would slow the game's start.
    """

    def decorate(cls: type[T]) -> type[T]:
        made: Any = define(cls, eq=False, repr=False)
        made.__tag__, made.__eq__, made.__hash__, made.__repr__ = tag, _equal, None, _shown
        return cast(type[T], made)

    return decorate


def tag_of(thing: object) -> str:
    """The tag of a stored class, or of one of its instances."""
    tag: str = thing.__tag__  # type: ignore[attr-defined]
    return tag


def stored_in(*packages: str) -> dict[str, type]:
    """Every stored class that the packages define, by tag."""
    found: dict[str, type] = {}
    for package in packages:
        for info in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
            for cls in vars(importlib.import_module(info.name)).values():
                is_stored = isinstance(cls, type) and "__tag__" in vars(cls)
                if is_stored and found.setdefault(tag_of(cls), cls) is not cls:
                    raise TypeError(f"two classes are stored as {tag_of(cls)!r}")
    return found
