"""Lazy menus: long lists of options, each made only when a driver asks for it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias

from zero_year.engine.choices import Action, Deed, Menu, Option, Question
from zero_year.engine.words import Detail

# The verbs that a function may offer, with spaces between them, and the function. It is called
# with what the question is given: the world, and perhaps an activity or a fighter.
Row: TypeAlias = tuple[str, Callable[..., Iterable[Option[Deed]]]]


class OptionTable:
    """All that a question may offer, in the order of listing.

    A screen lists it whole. A bot asks for a verb or two, and does not pay for the others.
    """

    def __init__(self, *rows: Row) -> None:
        self.rows = [(frozenset(verbs.split()), make) for verbs, make in rows]
        self.makers: dict[str, list[Callable[..., Iterable[Option[Deed]]]]] = {}
        for verbs, make in self.rows:
            for verb in verbs:
                self.makers.setdefault(verb, []).append(make)

    def listed(self, *given: object) -> list[Option[Deed]]:
        options = []
        for verbs, make in self.rows:
            for option in make(*given):
                assert option.verb in verbs, "a bot would never find it"
                options.append(option)
        return options

    def decide(self, topic: str, /, *given: object, **details: Detail) -> Action[None]:
        """Ask what to do, and do it. It is for questions that always have several answers."""
        deed = yield Question(topic, LazyOptions(self, given), details)
        if action := deed():
            yield from action


def menu(verb: str, contents: Callable[..., Iterable[Option[Deed]]]) -> Row:
    return verb, lambda *given: (Menu(verb, partial(contents, *given)),)


class LazyOptions(Sequence[Option[Any]]):
    """What an `OptionTable` offers just now. It holds until the question is answered."""

    __slots__ = ("_all", "_given", "_table")

    def __init__(self, table: OptionTable, given: tuple[object, ...]) -> None:
        self._table, self._given = table, given
        self._all: list[Option[Any]] | None = None

    def with_verb(self, verb: str) -> list[Option[Any]]:
        """The options with this verb, and any others that are made with them."""
        options: list[Option[Any]] = []
        for make in self._table.makers.get(verb, ()):
            options += make(*self._given)
        return options

    def with_any_verb(self, verbs: Iterable[str]) -> list[Option[Any]]:
        options: list[Option[Any]] = []
        for offered, make in self._table.rows:
            if not offered.isdisjoint(verbs):
                options += make(*self._given)
        return options

    def top(self) -> Option[Any]:
        for _, make in self._table.rows:
            for option in make(*self._given):
                return option
        raise LookupError("a question with no answer")

    def _listed(self) -> list[Option[Any]]:
        if self._all is None:
            self._all = self._table.listed(*self._given)
        return self._all

    def __iter__(self) -> Iterator[Option[Any]]:
        return iter(self._listed())

    def __len__(self) -> int:
        return len(self._listed())

    def __getitem__(self, index: Any) -> Any:
        return self._listed()[index]
