"""How a game can end, and what it scores."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from attrs import frozen

from zero_year.engine.bounds import within
from zero_year.engine.chronicle import in_this_land
from zero_year.engine.view import Merit
from zero_year.expedition.pictures import Poster

MOST = 10**4


@frozen(kw_only=True)
class EndingKind:
    picture: Poster
    points: int = within(0, MOST, default=0)


@frozen(kw_only=True)
class Merits:
    """The points for each."""

    goal: int = within(0, MOST, default=0)
    landmark: int = within(0, MOST, default=0)
    work: int = within(0, MOST, default=0)
    artifact: int = within(0, MOST, default=0)
    survivor: int = within(0, MOST, default=0)  # only in an ending that has points of its own
    spare_day: int = within(0, MOST, default=0)  # only in a campaign that is won
    person: int = within(0, MOST, default=0)  # who is led out, in place of the days to spare


def score(world: Any, survivors: int, days_left: int) -> Iterator[Merit]:
    entries, ending = in_this_land(world.chronicle), world.content.endings[world.ending]
    topics = Counter(entry.topic for entry in entries)
    led_out = sum(entry.numbers["people"] for entry in entries if entry.topic == "exodus-won")
    counts = {
        "goal": sum(entry.numbers["achieved"] for entry in entries if entry.topic == "came-home"),
        "landmark": topics["landmark"],
        "work": topics["built"],
        "artifact": topics["artifact"],
        "survivor": survivors if ending.points else 0,
        "spare_day": max(0, days_left) if world.ending == "won" and not led_out else 0,
        "person": led_out,
    }
    if ending.points:
        yield Merit("ending", 1, ending.points)
    for what, count in counts.items():
        if points := count * getattr(world.content.merits, what):
            yield Merit(what, count, points)
