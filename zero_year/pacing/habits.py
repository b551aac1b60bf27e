"""What makes one bot differ from another."""

from typing import Literal

from attrs import frozen

from zero_year.engine.bounds import within


@frozen(kw_only=True)
class Habits:
    push: Literal["never", "wise", "failed", "always"]
    night: bool
    force_march: bool
    turn_back: float = within(0, 1)
    wary: bool
    searches: int = within(0, 50)
