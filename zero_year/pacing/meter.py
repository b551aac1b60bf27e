"""What is measured of one run."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache
from typing import Any

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.events import RawRecord
from zero_year.engine.game import Game
from zero_year.engine.world import World
from zero_year.expedition.fight import Fight
from zero_year.expedition.fight_events import CreaturesMet, FightBegan
from zero_year.expedition.scenes import SceneOpened
from zero_year.expedition.trip_events import CameHome, ItemFound, ItemLeft, PartyLost, SetOut
from zero_year.pacing.answers import WAITING, Answers, answer_in
from zero_year.pacing.measures import measures_for
from zero_year.pacing.playthrough import Playthrough
from zero_year.pacing.run import Run
from zero_year.pacing.study import Case, Study
from zero_year.pacing.table_log import ENDINGS, TableLog, handlers

SAMPLES = 11  # of the party's condition, evenly over the run
LONGEST_RECOVERY = 30  # days
MILESTONES = {
    SetOut,
    CameHome,
    PartyLost,
    CreaturesMet,
    SceneOpened,
    FightBegan,
    ItemLeft,
    ItemFound,
    *ENDINGS,
}


@cache
def _heeded(rulebook: str) -> dict[type, Callable[..., None] | None]:
    """Each kind of event that the meter looks at, with the table log's method for it, if any."""
    measures = measures_for(rulebook)
    return dict.fromkeys((*MILESTONES, measures.loss, *measures.felt, *measures.noted)) | handlers(
        measures
    )


class Meter:
    """It starts a run, and reads its events after each action, while the party is still there."""

    def __init__(self, study: Study, case: Case, number: int) -> None:
        self.run, self._study = Run(number), study
        self._measures, self._heeded = (
            measures_for(study.setup.rulebook),
            _heeded(study.setup.rulebook),
        )
        self._activity: object = None
        self._curve: list[tuple[int, float]] = []
        self._news: list[RawRecord] = []
        self._read = self._since = self._mouths = 0
        self._is_on = self._felt = False
        self.playthrough = playthrough = Playthrough(study, case, number, self._between_actions)
        world: Any = playthrough.world
        self._view = view = playthrough.game.view
        estimates = [place.minutes for place in case.way]
        self._log = TableLog(self.run, self._measures, view, world.content.scenes, estimates)
        self._content = world.content
        self._hour, self._ration = self._measures.daily(world.content)
        self._began = self._last_thrill = world.clock.now
        self.run.packed = self._measures.stock(view) if estimates else {}
        self._log.away, self._bullets, self._is_on = view.moment().away, view.bullets(), True
        self._sample(playthrough)

    def _between_actions(self, world: World) -> None:
        if self._is_on and (world.news is not self._news or len(world.news) > self._read):
            self._read_on(world)
        if world.clock.now != self._since:
            if self._is_on and self._log.away and self._activity:
                self.run.hours[self._measures.doing(self._activity)] += (
                    world.clock.now - self._since
                )
            self._since = world.clock.now
        self._activity = world.activities[-1]

    def _read_on(self, world: World) -> None:
        measures, heeded, log = self._measures, self._heeded, self._log
        unread = world.news[self._read :] if world.news is self._news else world.news
        self._news, self._read = world.news, len(world.news)
        if not log.in_a_fight:
            log.follow(world.clock.now)
        for second, event, rules in unread:
            if (kind := type(event)) in heeded:
                self._felt = self._felt or kind in measures.felt
                if kind in measures.noted:
                    measures.noted[kind](self.run, event)
                elif kind is measures.loss and log.away:
                    lost = measures.lost(self._content, event)
                    self.run.needed.update({key: lost.get(key, 0) for key in self._ration})
                elif kind in MILESTONES:
                    self._pass_milestone(kind, second)
                if handler := heeded[kind]:
                    handler(log, event, second, rules)
        if log.in_a_fight:  # what is looted at its end must not hide what was shot
            self._count_bullets()

    def _count_bullets(self) -> None:
        bullets = self._view.bullets()
        if bullets < self._bullets and self._log.away:
            self.run.needed["bullets"] += self._bullets - bullets
        self._bullets = bullets

    def stepped(self) -> None:
        playthrough = self.playthrough
        self._read_on(playthrough.world)
        self._count_bullets()
        # A trip's first and last steps always count.
        if self._felt or playthrough.outcome or not self._log.away:
            self._sample(playthrough)
        self._felt = False

    def _pass_milestone(self, kind: type, second: int) -> None:
        if kind is SetOut:
            self._began = self._last_thrill = second
            self._log.away = self._felt = True
            self._mouths = 0
        elif kind is ItemFound:
            self.run.found += 1
        elif kind in ENDINGS:
            self.run.rounds += self._activity.round if isinstance(self._activity, Fight) else 0
        elif kind is CameHome or kind is PartyLost:
            self._end_trip(second)
        elif kind is ItemLeft:
            self.run.left_behind += self._log.away
        else:
            self.run.lull = max(self.run.lull, second - self._last_thrill)
            self._last_thrill = second

    def _sample(self, playthrough: Playthrough) -> None:
        summary = playthrough.game.view.summary()
        self._mouths = max(summary.alive, self._mouths)  # one packs for all who set out
        if summary.exposure > self.run.exposure:
            self.run.exposure = summary.exposure
        self._curve.append(
            (playthrough.world.clock.now, 0 if playthrough.outcome == "lost" else summary.health)
        )

    def _end_trip(self, second: int) -> None:
        run, meal = self.run, self._hour * HOUR
        if self._log.away:
            meals = (second - meal) // DAY - (self._began - meal) // DAY
            run.needed.update(
                {supply: meals * self._mouths * each for supply, each in self._ration.items()}
            )
            run.seconds += second - self._began
            run.lull = max(run.lull, second - self._last_thrill)
            run.trips += 1
        self._log.away = False

    def finish(self) -> Run:
        run, playthrough, campaign = self.run, self.playthrough, self._study.campaign
        now, self._is_on = playthrough.world.clock.now, False
        self._end_trip(now)
        self._log.take_stock()
        run.outcome, run.decisions, run.reason = (
            playthrough.outcome,
            playthrough.done,
            playthrough.bot.reason,
        )
        start = self._curve[0][0] if campaign else self._began
        for sample in range(SAMPLES):
            moment = start + (now - start) * sample / (SAMPLES - 1)
            run.condition.append(self._curve[max(0, bisect_right(self._curve, (moment, 2)) - 1)][1])
        if not campaign and run.outcome != "lost" and not playthrough.game.view.moment().away:
            run.patients = self._measures.patients(self._view)
            treatment = self._measures.treatment_days * bool(run.patients)  # it is a rest too
            run.recovery_days = max(treatment, self._convalesce(playthrough))
        run.hurt_by = {}
        del self.playthrough  # its game calls this meter, and a cycle would keep the world alive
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
