"""attrs classes that are quick to define.

attrs compiles an `__eq__` and a `__repr__` for each class. The game has some four hundred, which
would slow its start. These share one of each.
"""

from typing import TYPE_CHECKING, Any, TypeVar

from attrs import astuple, define, fields

__all__ = ["frozen", "plain", "value_class"]
T = TypeVar("T")


def _equal(self: Any, other: Any) -> bool:
    if type(self) is not type(other):
        return False
    return all(getattr(self, a.name) == getattr(other, a.name) for a in self.__attrs_attrs__)


def _shown(self: Any) -> str:
    parts = (f"{slot.name}={getattr(self, slot.name)!r}" for slot in fields(type(self)))
    return f"{type(self).__name__}({', '.join(parts)})"


def _hash(self: Any) -> int:
    return hash(astuple(self, recurse=False))


def value_class(
    cls: type[T], *, frozen: bool = False, kw_only: bool = False, eq: bool = True
) -> type[T]:
    lean: Any = dict.fromkeys(("eq", "repr", "match_args", "weakref_slot"), False)
    made: Any = define(cls, frozen=frozen, kw_only=kw_only, **lean)
    made.__repr__ = _shown
    if eq:
        made.__eq__, made.__hash__ = _equal, _hash if frozen else None
    else:
        made.__eq__, made.__hash__ = object.__eq__, object.__hash__
    return made  # type: ignore[no-any-return]


if TYPE_CHECKING:
    from attrs import define as plain
    from attrs import frozen as frozen
else:
    plain = value_class  # for copies that are made by the hundred: freezing triples their cost

    def frozen(cls=None, /, **options):
        """Stands in for `attrs.frozen`. Content that is the key of a cache takes `eq=False`."""
        if cls is None:
            return lambda cls: value_class(cls, frozen=True, **options)
        return value_class(cls, frozen=True)
