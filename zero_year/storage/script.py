"""A game that somebody else is playing: a replay, or a bot."""

from typing import Protocol

from zero_year.engine.game import Game
from zero_year.engine.setup import Setup


class Script(Protocol):
    setup: Setup
    game: Game
    done: int  # choices

    @property
    def length(self) -> int | None: ...

    @property
    def next_key(self) -> str | None:
        """None when it is over."""

    def step(self) -> None: ...
