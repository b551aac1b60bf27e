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
    # These four are for the Zone's campaigns. Anything but "weigh" holds the bot to one rule.
    style: Literal["careful", "quiet", "violent", "greedy"] = "careful"
    encounters: Literal["weigh", "menace", "sneak", "fight"] = "weigh"
    spots: Literal["weigh", "richest", "lair", "no_lair"] = "weigh"
    ways: Literal["weigh", "quickest"] = "weigh"
    # These three are for the Klondike's campaigns.
    seconds: Literal["weigh", "always", "never"] = "weigh"
    loot: Literal["weigh", "prize", "all"] = "weigh"
    obstacles: Literal["weigh", "rush", "round"] = "weigh"
