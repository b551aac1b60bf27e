"""What the plain mode and the chronicle need said about a rulebook's game."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any, Protocol, cast

from zero_year.engine.events import Event
from zero_year.text.voice import Voice


class Narrator(Protocol):
    """The module `text/<rulebook>/narrator.py`."""

    def surroundings(self, voice: Voice, view: Any) -> Iterator[str]: ...

    def sheets(self, voice: Voice, view: Any) -> Iterator[str]: ...

    def roll(self, voice: Voice, event: Event) -> str:
        """The dice that an event's own sentence leaves out, if there are any."""

    def explain(self, voice: Voice, event: Event) -> Iterator[str]:
        """Where each die and modifier of an event came from, and what the faces meant."""

    def map_rows(self, voice: Voice, view: Any) -> list[str]:
        """The party's map in ASCII, with its key."""

    def roll_call(self, voice: Voice, view: Any) -> Iterator[str]:
        """A line about each who is still alive."""


def narrator_for(rulebook: str) -> Narrator:
    return cast(Narrator, import_module(f"zero_year.text.{rulebook}.narrator"))
