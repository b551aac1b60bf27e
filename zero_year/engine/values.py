"""attrs classes that are quick to define.

attrs compiles an `__eq__` and a `__repr__` for each class. The game has some four hundred, which
would slow its start. These share one of each.
"""

from typing import TYPE_CHECKING, Any, TypeVar

from attrs import astuple, define, fields

T = TypeVar("T")


def _equal(self: Any, other: Any) -> bool:
    same_class = type(self) is type(other)
    return same_class and astuple(self, recurse=False) == astuple(other, recurse=False)


def _hash(self: Any) -> int:
    return hash(astuple(self, recurse=False))


def _shown(self: Any) -> str:
    parts = (f"{slot.name}={getattr(self, slot.name)!r}" for slot in fields(type(self)))
    return f"{type(self).__name__}({', '.join(parts)})"


def value_class(cls: type[T], *, frozen: bool = False, kw_only: bool = False) -> type[T]:
    lean: Any = dict.fromkeys(("eq", "repr", "match_args", "weakref_slot"), False)
    made: Any = define(cls, frozen=frozen, kw_only=kw_only, **lean)
    made.__eq__, made.__repr__, made.__hash__ = _equal, _shown, _hash if frozen else None
    return made  # type: ignore[no-any-return]


if TYPE_CHECKING:
    from attrs import frozen as frozen
else:

    def frozen(cls=None, /, *, kw_only=False):
        """Stands in for `attrs.frozen`."""
        if cls is None:
            return lambda cls: value_class(cls, frozen=True, kw_only=kw_only)
        return value_class(cls, frozen=True)
