"""Adds runs up as they come. No run is kept, so a million take the memory of a hundred."""

from collections import Counter, defaultdict
from itertools import groupby

from zero_year.engine.clock import HOUR
from zero_year.engine.words import Name
from zero_year.pacing.meter import SAMPLES
from zero_year.pacing.run import COUNTED, Run, Visit
from zero_year.pacing.statistics import Spread
from zero_year.pacing.study import Case, Study

SUPPLIES = ("food", "water", "bullets")
FIGHT_ENDINGS = ("won", "fled", "lost")


class PlaceTally:
    def __init__(self) -> None:
        self.reached = self.fought = self.deadly = self.eventful = 0  # runs
        self.minutes, self.arrival, self.second = Spread(), Spread(), Spread()
        self.health, self.water = Spread(), Spread()
        self.without = Spread()  # the minutes of the whole run, less those of this place
        self.fights, self.killers, self.fallen = Counter[str](), Counter[Name](), Counter[Name]()

    def add(self, visit: Visit, arrival: float, minutes: float) -> None:
        self.reached += 1
        self.fought += bool(visit.fights)
        self.deadly += bool(visit.killers)
        self.eventful += visit.eventful
        self.minutes.add(minutes)
        self.arrival.add(arrival)
        self.second.add(visit.second // HOUR * HOUR)
        self.health.add(visit.health)
        self.water.add(visit.water)
        self.fights.update(visit.fights)
        self.killers.update(visit.killers)
        self.fallen.update(set(visit.fallen))


class Tally:
    """Of one case."""

    def __init__(self, study: Study, case: Case) -> None:
        self.case, self.rates = case, study.rates_of(case)
        self.runs = self.deadly = self.treated = self.seconds = self.encounters = 0
        self.spreads = defaultdict[str, Spread](Spread)
        self.outcomes, self.suffered = Counter[str](), Counter[str]()
        self.counts, self.hours = Counter[str](), Counter[str]()
        self.deaths, self.runs_with_death = Counter[str](), Counter[str]()
        self.fell, self.dead, self.left_for_dead = Counter[Name](), Counter[Name](), Counter[Name]()
        self.packed: dict[str, int] = {}
        self.anyone_fell = self.anyone_gone = 0
        self.condition = [0.0] * SAMPLES
        self.places, self.rest = [PlaceTally() for _ in case.way], PlaceTally()
        self.lulls = Counter[tuple[int, int]]()  # each stretch of quiet places: its first and last
        self.failures = Counter[tuple[str, int]]()  # why, and at which place
        self.against_first = defaultdict[str, Spread](Spread)
        self.first_with: dict[tuple[str, float], int] = {}  # a run, by its outcome and its minutes
        self.worst: tuple[bool, int, float, int] = (True, 1, 2, 0)

    def add(self, run: Run) -> float:
        """Returns the run's minutes at the table."""
        each = [self.rates.of(visit.counts) for visit in run.visits]
        minutes, spreads = round(sum(each), 2), self.spreads
        self.runs, self.packed = self.runs + 1, run.packed
        self.outcomes[run.outcome] += 1
        spreads["minutes"].add(minutes)
        spreads["hours"].add(run.seconds / HOUR)
        spreads["lull"].add(run.lull / HOUR)
        for name in ("decisions", "rounds", *COUNTED):
            spreads[name].add(getattr(run, name))
        for supply in SUPPLIES:
            spreads[supply].add(run.needed[supply] / max(1, run.trips))
        if run.outcome != "lost":
            spreads["recovery_days"].add(run.recovery_days)
        self.seconds += run.seconds
        self.encounters += run.encounters
        self.hours.update(run.hours)
        self.condition = [
            total + now for total, now in zip(self.condition, run.condition, strict=True)
        ]
        self.first_with.setdefault((run.outcome, minutes), run.number)
        self.worst = min(
            self.worst, (run.outcome != "lost", -run.deaths.total(), min(run.condition), run.number)
        )
        self._add_the_harm(run)
        self._add_the_places(run, each)
        return minutes

    def _add_the_harm(self, run: Run) -> None:
        self.deadly += bool(run.dead)
        self.treated += bool(run.patients)
        self.suffered.update(run.suffered)
        self.deaths.update(run.deaths)
        self.runs_with_death.update(run.deaths.keys())
        fallen = {who for visit in run.visits for who in visit.fallen}
        self.anyone_fell += bool(fallen)
        self.anyone_gone += bool(run.dead or run.left_for_dead)
        if self.places:  # a campaign's people come and go
            self.fell.update(fallen)
            self.dead.update(set(run.dead))
            self.left_for_dead.update(set(run.left_for_dead))

    def _add_the_places(self, run: Run, each: list[float]) -> None:
        tallies, whole, arrival = [*self.places[: len(run.places)], self.rest], sum(each), 0.0
        for tally, visit, minutes in zip(tallies, run.visits, each, strict=True):
            self.counts.update(visit.counts)
            tally.add(visit, arrival, minutes)
            tally.without.add(whole - minutes)
            arrival += minutes
        for unreached in self.places[len(run.places) :]:
            unreached.without.add(whole)
        for eventful, stretch in groupby(enumerate(run.places), lambda one: one[1].eventful):
            indexes = [index for index, _ in stretch]
            self.lulls[indexes[0], indexes[-1]] += not eventful
        if run.outcome == "returned":
            self.failures[self._failure(run)] += 1

    def _failure(self, run: Run) -> tuple[str, int]:
        """A party that had its chance and missed it may well be hurt too, but that is not why."""
        trip, farthest = self.case.trip, len(run.places) - 1
        if trip and trip.goal and not any(one.number in trip.goal.places for one in self.case.way):
            return "elsewhere", -1
        if trip and run.reason != "beaten":
            at = trip.goal.places if trip.goal else [self.case.way[-1].number]
            for index, (place, visit) in enumerate(zip(self.case.way, run.places, strict=False)):
                if place.number in at and visit.tried and (trip.goal or not run.reason):
                    return "missed", index
        return run.reason or "missed", farthest


class Tallies:
    """Of a whole study. Each later case is compared with the first, run for run."""

    def __init__(self, study: Study) -> None:
        self.study, self.cases = study, [Tally(study, case) for case in study.cases]
        self._first: dict[int, tuple[str, float]] = {}  # by run, until the last case has had it

    def add(self, case: int, run: Run) -> float:
        tally = self.cases[case]
        minutes = tally.add(run)
        if not case:
            self._first[run.number] = run.outcome, minutes
        else:
            outcome, first_minutes = self._first[run.number]
            tally.against_first["minutes"].add(minutes - first_minutes)
            for one in self.outcomes:
                tally.against_first[one].add((run.outcome == one) - (outcome == one))
        if case == len(self.cases) - 1:
            del self._first[run.number]
        return minutes

    @property
    def outcomes(self) -> tuple[str, ...]:
        return ("won", "lost") if self.study.campaign else ("achieved", "returned", "lost")
