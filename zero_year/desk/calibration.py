"""Fits the minutes to one table, from what a real session took."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import tomli_w
from attrs import asdict, frozen

from zero_year.campaigns.packs.remarks import one_line
from zero_year.engine.hints import hint
from zero_year.engine.words import Mistake, Mistakes
from zero_year.expedition.files.numbers import read_minutes
from zero_year.expedition.files.trips import LONGEST_TITLE, Place
from zero_year.expedition.files.ways import places_called
from zero_year.pacing.minutes import COARSE, MOST, MOST_OVERHEAD, SESSION, Rates, clock
from zero_year.pacing.reports.terminal import columns
from zero_year.pacing.run import Run
from zero_year.pacing.statistics import Spread
from zero_year.pacing.study import Case
from zero_year.text.voice import Voice

LONGEST = 24 * 60  # minutes of one session
# The kinds of play that can each have a pace of their own: their headings, and their settings.
KINDS = {
    "fights": (("fight_turn",), ("fight", "turn", "fight_turn")),
    "scenes": (("scene",), ("played_scene", "meeting", "scene")),
    "sites": (("site",), ("room", "hazard", "site")),
    "estimates": (("estimate",), ("estimate",)),
    "rest": (
        ("check", "sector", "rot_roll"),
        ("roll", "party_roll", "crossing", "search", "camp", "check", "sector", "rot_roll"),
    ),
}
# One evening is little to go on, so a kind leaves the common pace only as far as it is pushed:
# as if it had also been timed at that pace for this many minutes.
PRIOR = 20
SLOWEST, QUICKEST = 10, 0.1


def read_time(flag: str, text: str) -> float:
    minutes = read_minutes(text)
    if minutes is None or not 0 <= minutes <= LONGEST:
        raise Mistake("bad-time", what=flag, text=text[:40], hours=LONGEST // 60)
    return minutes


@frozen
class Timings:
    took: float | None  # the whole session, with its overhead
    overhead: float | None
    places: Mapping[str, float]
    fought: Sequence[str]  # the places where it came to a fight, if the game master says

    @classmethod
    def read(
        cls, took: str | None, overhead: str | None, places: Sequence[str], fought: Sequence[str]
    ) -> "Timings":
        timed: dict[str, float] = {}
        for text in places:
            name, equals, time = text.rpartition("=")
            if not equals or name.strip() in timed:
                raise Mistake("place-form", text=text[:80])
            timed[name.strip()] = read_time("--place", time)
        if took is None and not timed:
            raise Mistake("nothing-timed")
        timings = cls(
            None if took is None else read_time("--took", took),
            None if overhead is None else read_time("--overhead", overhead),
            timed,
            fought,
        )
        if (
            timings.took is not None
            and sum(timed.values()) + (timings.overhead or 0) > timings.took
        ):
            raise Mistake("times-disagree")
        return timings

    def case_among(self, cases: Sequence[Case]) -> Case:
        """The way that the party took, which is the one that has every place that is named."""
        trip, names = cases[0].trip, [*self.places, *self.fought]
        if trip is None:
            if names:
                raise Mistake("change-needs-file", key="--place", flag="--expedition")
            return cases[0]
        titles = [place.title for place in trip.places]
        known = [title.casefold() or str(number) for number, title in enumerate(titles, 1)]
        if unknown := [name for name in names if len(places_called(titles, name)) != 1]:
            raise Mistakes(
                [
                    Mistake("change-nowhere", key="--place", name=name[:60], hint=hint(name, known))
                    for name in unknown
                ]
            )
        fitting = [
            case for case in cases if all(_index_in(case, name) is not None for name in names)
        ]
        if len(fitting) != 1:
            raise Mistake("which-way" if fitting else "no-such-way", ways=len(trip.every_way))
        return fitting[0]


def _index_in(case: Case, name: str) -> int | None:
    assert case.trip is not None
    place: Place[Any] = case.trip.places[
        places_called([one.title for one in case.trip.places], name)[0]
    ]
    return case.way.index(place) if place in case.way else None


class Timed(NamedTuple):
    place: Place[Any] | None  # or all the rest of the session
    took: float
    expected: dict[str, float]  # by kind of play


class Calibration(NamedTuple):
    timed: list[Timed]
    paces: dict[str, float]  # by kind of play; 2 is twice as slow
    settings: dict[str, float]


class Sample:
    """What the bots' runs lead one to expect of each place, with a fight there and without."""

    def __init__(self, case: Case, rates: Rates) -> None:
        self.case, self.rates = case, rates
        self._counts = [
            {False: Counter[str](), True: Counter[str]()} for _ in range(len(case.way) + 1)
        ]
        self._runs = [Counter[bool]() for _ in self._counts]
        self.whole, self.any = Spread(), Spread()

    def add(self, run: Run) -> None:
        self.any.add(minutes := self.rates.of(run.counts))
        if len(run.places) == len(self.case.way):
            self.whole.add(minutes)
        for index, visit in [*enumerate(run.places), (len(self.case.way), run.rest)]:
            self._counts[index][bool(visit.fights)].update(visit.counts)
            self._runs[index][bool(visit.fights)] += 1

    def expected(self, index: int, fought: bool | None) -> dict[str, float]:
        """Runs with no fight are often those that turned back, so they stand for nothing alone."""
        sorts = [True] if fought and self._runs[index][True] else [False, True]
        runs = sum(self._runs[index][sort] for sort in sorts) or 1
        minutes = self.rates.by_heading(
            sum((self._counts[index][sort] for sort in sorts), Counter())
        )
        expected = {
            kind: sum(minutes[one] for one in headings) / runs
            for kind, (headings, _) in KINDS.items()
        }
        return expected | ({"fights": 0} if fought is False else {})


def _added(tables: Iterable[dict[str, float]]) -> dict[str, float]:
    listed = list(tables)
    return {kind: sum(table[kind] for table in listed) for kind in KINDS}


def calibrate(timings: Timings, sample: Sample) -> Calibration:
    case, rates = sample.case, sample.rates
    fights = {_index_in(case, name) for name in timings.fought}
    expected = [
        sample.expected(index, index in fights if fights and index < len(case.way) else None)
        for index in range(len(case.way) + 1)
    ]
    own = {_index_in(case, name) or 0: minutes for name, minutes in timings.places.items()}
    timed = [Timed(case.way[index], own[index], expected[index]) for index in sorted(own)]
    overhead = timings.overhead
    if timings.took is not None:
        rest, left = (
            _added(one for index, one in enumerate(expected) if index not in own),
            timings.took - sum(own.values()),
        )
        if not own and not fights:  # a report goes by the median, which a few long runs do not move
            rest = _scaled(rest, (sample.whole if sample.whole.size else sample.any).at(0.5))
        if overhead is None:
            overhead = min(left, rates.overhead_in(timings.took)) if sum(rest.values()) else left
        if sum(rest.values()) and left > overhead:
            timed.append(Timed(None, left - overhead, rest))
    paces = _paces(timed)
    values = asdict(rates.minutes)
    settings = {
        key: round(min(MOST, values[key] * paces[kind]), 2)
        for kind, (_, keys) in KINDS.items()
        for key in keys
        if key not in COARSE or key in rates.coarse
    }
    session = timings.took or sum(own.values()) + (overhead or 0)
    in_four_hours = rates.minutes.overhead if overhead is None else overhead * SESSION / session
    return Calibration(
        timed, paces, settings | {"overhead": round(min(MOST_OVERHEAD, in_four_hours), 1)}
    )


def _scaled(minutes: dict[str, float], total: float) -> dict[str, float]:
    return {kind: value * total / (sum(minutes.values()) or 1) for kind, value in minutes.items()}


def _paces(timed: Sequence[Timed]) -> dict[str, float]:
    """Least squares, with each kind held toward the common pace. The total comes out exact."""
    timed = [one for one in timed if sum(one.expected.values())]
    took = np.array([one.took for one in timed])
    expected = np.array([list(one.expected.values()) for one in timed])
    if not timed or not QUICKEST <= (common := took.sum() / expected.sum()) <= SLOWEST:
        raise Mistake("no-pace", quickest=round(1 / QUICKEST), slowest=SLOWEST)
    weighed = expected.T / expected.sum(axis=1)
    misses = took - common * expected.sum(axis=1)
    apart = np.linalg.solve(weighed @ expected + PRIOR * np.eye(len(KINDS)), weighed @ misses)
    paces = np.clip(common + apart, common / 3, common * 3)
    paces *= took.sum() / (expected @ paces).sum()
    return {kind: round(float(pace), 3) for kind, pace in zip(KINDS, paces, strict=True)}


def profile_name(text: str) -> str:
    name = one_line(text)
    if not 0 < len(name) <= LONGEST_TITLE:
        raise Mistake("form-not-a-line", where="--name", value=repr(name[:60]), limit=LONGEST_TITLE)
    return name


def profile_text(name: str, calibration: Calibration) -> str:
    return tomli_w.dumps({"name": name, "table": calibration.settings})


def lines_of(voice: Voice, fitted: Calibration) -> Iterator[str]:
    rows = [
        ["", *(voice.say(f"desk-column-{column}") for column in ("took", "expected", "fitted"))]
    ]
    for place, took, expected in fitted.timed:
        whole = "desk-the-rest" if fitted.timed[1:] else "desk-all-play"
        now = sum(minutes * fitted.paces[kind] for kind, minutes in expected.items())
        rows.append(
            [
                voice.title(place.name) if place else voice.say(whole),
                *map(clock, (took, sum(expected.values()), now)),
            ]
        )
    yield from (line.plain for line in columns(rows))
    for kind, pace in fitted.paces.items():
        if any(timed.expected[kind] for timed in fitted.timed):
            yield voice.say("desk-pace", kind=kind, pace=round(pace, 2))
    yield voice.say("desk-own-overhead", minutes=round(fitted.settings["overhead"]))
