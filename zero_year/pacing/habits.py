"""What makes one bot differ from another."""

from typing import Literal

from attrs import field, frozen
from attrs.validators import ge, le


@frozen
class Habits:
    push: Literal["never", "wise", "failed", "always"]
    night: bool
    force_march: bool
    turn_back: float = field(validator=[ge(0), le(1)])
    wary: bool
    searches: int = field(validator=[ge(0), le(50)])
