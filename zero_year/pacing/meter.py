"""What is measured of one run."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping, Set
from functools import cache
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from attrs import Factory, define, frozen

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import content_of
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.events import Event
from zero_year.engine.game import Game
from zero_year.engine.view import View
from zero_year.engine.words import Name
from zero_year.engine.world import World
from zero_year.expedition.fight import TurnEnded
from zero_year.expedition.fight_events import CreaturesMet, FightBegan
from zero_year.expedition.scenes import SceneOpened
from zero_year.expedition.trip_events import CameHome, ItemFound, ItemLeft, PartyLost, SetOut
from zero_year.pacing.answers import WAITING, Answers, answer_in
from zero_year.pacing.playthrough import Playthrough

V = TypeVar("V", bound=View)
C = TypeVar("C")

SAMPLES = 11  # of the party's condition, evenly over the run
LONGEST_RECOVERY = 30  # days
AT_THE_TABLE: dict[type, str] = {
    CreaturesMet: "scene",
    SceneOpened: "scene",
    FightBegan: "fight_turn",
    TurnEnded: "fight_turn",
}
MILESTONES = {SetOut, CameHome, PartyLost, CreaturesMet, SceneOpened, FightBegan, ItemLeft}


@define
class Run:
    number: int
    outcome: str = ""
    decisions: int = 0
    seconds: int = 0
    trips: int = 0
    counts: Counter[str] = Factory(Counter)  # of whatever takes time at a table
    hours: Counter[str] = Factory(Counter)  # in seconds, by what the party was doing
    deaths: Counter[str] = Factory(Counter)
    needed: Counter[str] = Factory(Counter)  # food, water and bullets
    found: int = 0
    left_behind: int = 0
    exposure: int = 0  # the most Rot, or the highest dose, that anyone had
    pushes: int = 0
    push_trauma: int = 0
    recovery_days: int = 0
    encounters: int = 0
    lull: int = 0
    condition: list[float] = Factory(list)
    journal: list[str] = Factory(list)
    hurt_by: dict[Name, str] = Factory(dict)  # the cause of each person's latest harm

    def died(self, who: Name, cause: str) -> None:
        """One who is left behind counts to whatever struck them down."""
        self.deaths[self.hurt_by.get(who, cause) if cause == "abandoned" else cause] += 1


@frozen(kw_only=True)
class Measures(Generic[V, C]):
    """What the meter needs to know of a rulebook."""

    at_the_table: Mapping[type[Event], str]  # the events that take time there, and as what
    felt: Set[type[Event]]  # the events of a trip that may change the party's health or exposure
    noted: Mapping[type[Event], Callable[[Run, Any], None]]  # each adds its event to a run
    doing: Callable[[object], str]  # where the time goes while this is the top activity
    is_well: Callable[[V], bool]
    # The hour of the day's meal, and what one person needs at it.
    daily: Callable[[C], tuple[int, dict[str, int]]]


@cache
def measures_for(rulebook: str) -> Measures[Any, Any]:
    measures: Measures[Any, Any] = resolve_name(RULEBOOKS[rulebook].measures)
    return measures


@cache
def _watched(rulebook: str) -> dict[type, int]:
    """A count of 0 for each kind of event that the meter heeds."""
    measures = measures_for(rulebook)
    kinds = (
        *AT_THE_TABLE,
        *MILESTONES,
        ItemFound,
        *measures.at_the_table,
        *measures.felt,
        *measures.noted,
    )
    return dict.fromkeys(kinds, 0)


class Meter:
    def __init__(self, rulebook: str, number: int) -> None:
        self.run = Run(number)
        self._measures = measures_for(rulebook)
        self._activity: object = None
        self._since = 0
        self._tally = _watched(rulebook).copy()
        self._curve: list[tuple[int, float]] = []
        self._away = False
        self._began = self._last_thrill = self._bullets = self._mouths = self._hour = 0
        self._ration: dict[str, int] = {}

    def between_actions(self, world: World) -> None:
        if world.clock.now != self._since:
            if self._away and self._activity:
                self.run.hours[self._measures.doing(self._activity)] += (
                    world.clock.now - self._since
                )
            self._since = world.clock.now
        self._activity = world.activities[-1]

    def begin(self, playthrough: Playthrough) -> None:
        self._hour, self._ration = self._measures.daily(content_of(playthrough.setup))
        self._away, self._began = playthrough.game.view.moment().away, playthrough.world.clock.now
        self._last_thrill = self._began
        self._bullets = playthrough.game.view.bullets()
        self._sample(playthrough)

    def stepped(self, playthrough: Playthrough) -> None:
        measures, tally = self._measures, self._tally
        felt = not self._away or bool(
            playthrough.outcome
        )  # a trip's first and last steps always count
        for second, event, _ in playthrough.world.news:
            if (kind := type(event)) in tally:
                tally[kind] += 1
                felt = felt or kind in measures.felt
                if kind in measures.noted:
                    measures.noted[kind](self.run, event)
                elif kind in MILESTONES:
                    self._pass_milestone(kind, second)
        bullets = playthrough.game.view.bullets()
        if bullets < self._bullets and self._away:
            self.run.needed["bullets"] += self._bullets - bullets
        self._bullets = bullets
        if felt or not self._away:
            self._sample(playthrough)

    def _pass_milestone(self, kind: type, second: int) -> None:
        if kind is SetOut:
            self._away, self._began, self._last_thrill = True, second, second
        elif kind is CameHome or kind is PartyLost:
            self._end_trip(second)
        elif kind is ItemLeft:
            self.run.left_behind += self._away
        else:
            self.run.lull = max(self.run.lull, second - self._last_thrill)
            self._last_thrill = second

    def _sample(self, playthrough: Playthrough) -> None:
        summary = playthrough.game.view.summary()
        self._mouths = summary.alive or self._mouths
        if summary.exposure > self.run.exposure:
            self.run.exposure = summary.exposure
        self._curve.append(
            (playthrough.world.clock.now, 0 if playthrough.outcome == "lost" else summary.health)
        )

    def _end_trip(self, second: int) -> None:
        run, meal = self.run, self._hour * HOUR
        if self._away:
            meals = (second - meal) // DAY - (self._began - meal) // DAY
            run.needed.update(
                {supply: meals * self._mouths * each for supply, each in self._ration.items()}
            )
            run.seconds += second - self._began
            run.lull = max(run.lull, second - self._last_thrill)
            run.trips += 1
        self._away = False

    def finish(self, playthrough: Playthrough, *, campaign: bool) -> Run:
        run, now = self.run, playthrough.world.clock.now
        self._end_trip(now)
        run.outcome, run.decisions = playthrough.outcome, playthrough.done
        for kind, what in {**AT_THE_TABLE, **self._measures.at_the_table}.items():
            run.counts[what] += self._tally[kind]
        run.encounters = run.counts["scene"]
        run.found += self._tally[ItemFound]
        start = self._curve[0][0] if campaign else self._began
        for sample in range(SAMPLES):
            moment = start + (now - start) * sample / (SAMPLES - 1)
            run.condition.append(self._curve[max(0, bisect_right(self._curve, (moment, 2)) - 1)][1])
        if not campaign and run.outcome != "lost" and not playthrough.game.view.moment().away:
            run.recovery_days = self._convalesce(playthrough)
        return run

    def _convalesce(self, playthrough: Playthrough) -> int:
        """The party goes on resting at home, in the same game, until it is well."""
        world, game, back = playthrough.world, playthrough.game, playthrough.world.clock.now
        while (
            not self._measures.is_well(game.view)
            and world.clock.now - back < LONGEST_RECOVERY * DAY
        ):
            if game.question is None:  # a single trip is over, or the clock has run out
                world.ending = ""
                game = Game(game.rulebook, world)
            if game.question is None or not game.view.headcount():
                break
            answers = Answers(game.question.options)
            game.take(answer_in(answers.first(*WAITING) or answers.any()))
        return round((world.clock.now - back) / DAY)
