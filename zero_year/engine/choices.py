"""What goes into a game: a question is asked, and one of its options is chosen by key."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, Self, TypeAlias, TypeVar
from urllib.parse import quote, unquote

from attrs import define

from zero_year.engine.words import Detail, Fact

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Forecast: TypeAlias = Sequence[Fact] | Callable[[], Iterable[Fact]]


class Option(Generic[T_co]):
    """One answer. `value` goes back to the rule that asked; drivers read the rest.

    The key is made of the verb and ids, never of a menu position, because saves store it.
    A forecast that is costly to work out is given as a function, and is then lazy.
    """

    __slots__ = ("_facts", "_forecast", "details", "ids", "menu", "value", "verb")

    def __init__(
        self,
        verb: str,
        value: T_co,
        /,
        *ids: int | str,
        forecast: Forecast = (),
        **details: Detail,
    ) -> None:
        self.verb = verb
        self.value = value
        self.ids = ids
        self.details: dict[str, Any] = details
        self.menu: Option[Any] | None = None  # the one that it was found in
        self._forecast = forecast
        self._facts: dict[str, dict[str, Any]] | None = None

    @property
    def key(self) -> str:
        return ":".join([self.verb, *map(str, self.ids)]) if self.ids else self.verb

    @property
    def whole_key(self) -> str:
        return f"{self.menu.whole_key}/{self.key}" if self.menu else self.key

    @property
    def facts(self) -> dict[str, dict[str, Any]]:
        """The details of the forecast, by topic. They are cached."""
        if self._facts is None:
            self._facts = {fact.topic: fact.details for fact in self.forecast()}
        return self._facts

    def fact(self, topic: str) -> dict[str, Any] | None:
        """The details of one fact. What the forecast says after it is not worked out."""
        if self._facts is not None:
            return self._facts.get(topic)
        seen = {}
        for fact in self._forecast() if callable(self._forecast) else self._forecast:
            if fact.topic == topic:
                return fact.details
            seen[fact.topic] = fact.details
        self._facts = seen
        return None

    def forecast(self) -> list[Fact]:
        return list(self._forecast() if callable(self._forecast) else self._forecast)

    def __repr__(self) -> str:
        return f"<{self.key}>"


class Menu(Option[Any]):
    """A group of options, built only when it is opened. Opening it is not a decision."""

    __slots__ = ()

    def contents(self) -> list[Option[Any]]:
        options = list(self.value())
        for option in options:
            option.menu = self
        return options

    def open(self) -> list[Option[Any]]:
        return offered(self.contents())


class Rash(Option[T_co]):
    """An answer that is sure to risk harm. A screen never makes it the default."""

    __slots__ = ()


class Along(Option[T_co]):
    """An answer that takes a way over a map. A screen may draw it."""

    __slots__ = ("path",)

    def by(self, path: Sequence[tuple[int, int]]) -> Self:
        self.path = path
        return self


class ByRoutes(Option[T_co]):
    """An answer that takes some routes in turn. A screen may draw them."""

    __slots__ = ("routes",)

    def by(self, routes: Sequence[int]) -> Self:
        self.routes = routes
        return self


class Typed(Option[Callable[[str], Any]]):
    """An answer that takes a line of text. Its bare key keeps `text`, the text that stands now."""

    __slots__ = ()
    LONGEST = 40

    def key_with(self, text: str) -> str:
        return self.with_text(self.key, text)

    @staticmethod
    def with_text(key: str, text: str) -> str:
        return f"{key}={quote(text, safe='')}"

    @classmethod
    def accepts(cls, text: str) -> bool:
        visible = text.replace("\N{ZERO WIDTH JOINER}", "")  # it holds some emoji together
        return len(visible.strip()) > 0 and len(text) <= cls.LONGEST and visible.isprintable()

    def filled(self, quoted: str) -> Option[Any] | None:
        text = unquote(quoted) or str(self.details["text"])
        if quoted and not self.accepts(text):
            return None
        return Option(
            self.verb, partial(self.value, text.strip()), *self.ids, forecast=(), **self.details
        )


def offered(options: Iterable[Option[T]]) -> list[Option[T]]:
    """The options worth listing: a menu with nothing in it is left out."""
    return [option for option in options if is_worth_listing(option)]


def is_worth_listing(option: Option[Any]) -> bool:
    return not isinstance(option, Menu) or any(map(is_worth_listing, option.value()))


@define
class Question:
    topic: str
    options: Sequence[Option[Any]]
    details: dict[str, Detail]
    exhibit: object = None  # something to draw beside the question, such as the dice

    def find(self, key: str) -> Option[Any] | None:
        """The answer with this key. A key inside a menu reads `menu/option`."""
        options: Iterable[Option[Any]] = self.options
        found = None
        key, _, typed = key.partition("=")
        for part in key.split("/"):
            found = next((option for option in options if option.key == part), None)
            if found is None:
                return None
            options = found.value() if isinstance(found, Menu) else ()
        if isinstance(found, Typed):
            return found.filled(typed)
        return None if typed or isinstance(found, Menu) else found

    def answers(self) -> list[str]:
        """The key of every answer, with the menus opened."""
        return list(_keys(self.options, ""))


def _keys(options: Iterable[Option[Any]], path: str) -> Iterator[str]:
    for option in options:
        if isinstance(option, Menu):
            yield from _keys(option.value(), f"{path}{option.key}/")
        else:
            yield path + option.key


# An action is a rule in progress: it yields questions and is sent the chosen values.
Action: TypeAlias = Generator[Question, Any, T]
Deed: TypeAlias = Callable[[], Action[None] | None]


def ask(
    topic: str, options: Sequence[Option[T]], /, *, exhibit: object = None, **details: Detail
) -> Action[T]:
    """Put a question to the player, unless it has only one answer."""
    if len(options) == 1 and not isinstance(options[0], Menu):
        return options[0].value
    value: T = yield Question(topic, options, details, exhibit)
    return value


def decide(topic: str, options: Sequence[Option[Deed]], /, **details: Detail) -> Action[None]:
    """Ask what to do, and do it."""
    if len(options) == 1 and not isinstance(options[0], Menu):
        deed = options[0].value
    else:
        deed = yield Question(topic, options, details)
    if action := deed():
        yield from action
