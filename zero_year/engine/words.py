"""How rules refer to things without speaking any language."""

from collections.abc import Sequence
from enum import Enum
from errno import errorcode
from functools import cache
from typing import TypeAlias

from attrs import frozen, resolve_types


@frozen(cache_hash=True)
class Name:
    """The name of a person, thing or place: a message id, or text that a user typed."""

    key: str = ""
    text: str = ""
    number: int = 0  # tells ghoul 1 from ghoul 2
    epithet: str = ""  # a message that wraps the name, as "Drowned" wraps "Tramway"
    gender: str = ""  # of typed text; a message states its own
    subject: "Name | None" = None  # what the message calls `$what`


resolve_types(Name)


Detail: TypeAlias = "int | float | str | Name | Enum | Fact | tuple[Detail, ...]"


class Fact:
    """One statement for the player, such as a price or a chance: a topic and its details."""

    __slots__ = ("details", "topic")

    def __init__(self, topic: str, /, **details: Detail) -> None:
        self.topic = topic
        self.details = details

    def __repr__(self) -> str:
        return f"Fact({self.topic!r}, {self.details})"


class Mistake(Exception):
    """Something the user got wrong or can put right. It is shown without a traceback."""

    about = ""  # "party" or "trip", if it was found in such a file

    def __init__(self, topic: str, /, **details: Detail) -> None:
        super().__init__(topic, details)
        self.topic = topic
        self.details = details


class Mistakes(Mistake):
    """All that is wrong with some files, and what is merely odd in them, to be told at once."""

    def __init__(self, each: Sequence[Mistake], oddities: Sequence[Mistake] = ()) -> None:
        super().__init__(each[0].topic, **each[0].details)
        self.each, self.oddities = each, oddities


class Note(Mistake):
    """No mistake: it says how a word that could mean two things was read."""


def because(error: OSError) -> Fact:
    """Why the system refused. The common reasons have messages, and the rest keep its own words."""
    code = errorcode.get(error.errno or 0, "").removeprefix("WSA")  # as Windows' sockets spell it
    return Fact("system", code=code, text=error.strerror or "")


@cache
def named(kind: str, content_id: str) -> Name:
    """The name of a content entry or a term, such as ("creature", "ghoul")."""
    return Name(f"{kind}-{content_id}")


def folded(text: str) -> str:
    """For comparing and sorting: in one case, and with ё as е, since people type either."""
    return text.casefold().replace("ё", "е")
