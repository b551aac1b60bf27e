"""What the log, the plain mode, "why?" and the chronicle need said about a rulebook's game."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from attrs import frozen

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.engine.events import Event
from zero_year.engine.view import View
from zero_year.engine.words import Fact, Name
from zero_year.text.sums import Sum
from zero_year.text.tone import Tone
from zero_year.text.voice import Voice

V = TypeVar("V", bound=View)


@frozen(kw_only=True)
class Narrator(Generic[V]):
    surroundings: Callable[[Voice, V], Iterator[str]]
    sheets: Callable[[Voice, V], Iterator[str]]
    sums: Sequence[Sum]  # an event goes to the first that it opens
    only_dice: Callable[[Event], bool]  # whether the story leaves an event out
    is_wound: Callable[[Event], bool]  # of a blow, to friend or foe
    is_fall: Callable[[Event], bool]
    tone: Callable[[Event], Tone]
    gravity: Callable[[Fact], Tone]
    roll: Callable[[Voice, Event], str]  # the dice that an event's own sentence leaves out
    # Where each die and modifier of an event came from, and what the faces meant.
    explain: Callable[[Voice, Event], Iterator[str]]
    map_rows: Callable[[Voice, V], list[str]]  # the party's map in ASCII, with its key
    roll_call: Callable[[Voice, V], Iterator[tuple[Name, str]]]  # the living, and what they are
    # The message for what an ending makes of one of them, if it is not the same as for all.
    own_fate: Callable[[V, str, Name], str] = lambda view, ending, who: ""


@cache
def narrator_for(rulebook: str) -> Narrator[Any]:
    narrator: Narrator[Any] = resolve_name(RULEBOOKS[rulebook].narrator)
    return narrator
