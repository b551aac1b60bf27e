"""Permanent tags for the classes that end up in a save."""

import importlib
import pkgutil
from collections.abc import Callable
from typing import TypeVar, dataclass_transform

from attrs import field

from zero_year.engine.values import value_class

T = TypeVar("T")


@dataclass_transform(field_specifiers=(field,))
def stored(tag: str) -> Callable[[type[T]], type[T]]:
    """Make an attrs class that saves know by `tag`. Changing a tag needs a migration."""

    def decorate(cls: type[T]) -> type[T]:
        cls = value_class(cls)
        cls.__tag__ = tag  # type: ignore[attr-defined]
        return cls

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
