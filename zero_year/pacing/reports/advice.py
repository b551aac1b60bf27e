"""Advice on a trip. Each line gives the figure that it follows from."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations_with_replacement
from math import ceil
from typing import Any

from zero_year.expedition.files.trips import Place, Trip
from zero_year.pacing.minutes import SESSION, clock
from zero_year.pacing.reports.order import Session, commonest, end_of, place_ending_near, rounded
from zero_year.pacing.study import Study
from zero_year.pacing.tally import Tally
from zero_year.text.voice import Voice

ENOUGH, HALF = 0.8, 0.5  # the share of runs that should fit, and the least that a cut must reach
WORTH_A_WORD = 0.05  # the least share of runs that is remarked on
LULL, SPARE, LONG_WAY_HOME = 0.5, 20, 15  # a share of runs, and two spans of minutes


def advice_on(voice: Voice, study: Study, tally: Tally, session: Session) -> Iterator[str]:
    if study.campaign:
        return
    adviser = _Adviser(voice, study.setup.rulebook, tally, session)
    for part in (
        adviser.fit,
        adviser.pause,
        adviser.lull,
        adviser.danger,
        adviser.failure,
        adviser.foes_missed,
        adviser.wants,
    ):
        yield from part()


def _is_a_branch(trip: Trip[Any], place: Place[Any]) -> bool:
    """Cutting it would make this way another way."""
    return not all(place in way for way in trip.every_way)


class _Adviser:
    def __init__(self, voice: Voice, rulebook: str, tally: Tally, session: Session) -> None:
        self._say, self._rulebook, self._tally, self._session = voice.say, rulebook, tally, session
        self._way, self._runs = tally.case.way, tally.runs
        self._limit = session.limit or SESSION
        self._for_play = self._limit - tally.rates.overhead_in(self._limit)

    def fit(self) -> Iterator[str]:
        say, minutes = partial(self._say, limit=clock(self._limit)), self._tally.spreads["minutes"]
        spare = self._for_play - minutes.at(ENOUGH)
        if spare >= SPARE:
            scene = self._tally.rates.each["scene"] + 2 * self._tally.rates.each["check"]
            yield say(
                "advice-add", minutes=rounded(spare), scenes=int(spare // scene) if scene else 0
            )
        elif spare >= 0:
            yield say("advice-fits", share=minutes.at_most(self._for_play) / self._runs)
        else:
            yield say("advice-too-long", minutes=max(1, rounded(-spare)))
            yield from self._cuts()

    def _cuts(self) -> Iterator[str]:
        """The smallest cut that is enough, or else the two best. All else is taken as it was."""
        tally, trip = self._tally, self._tally.case.trip
        if trip is None:
            return
        needed = trip.goal.places if trip.goal else [self._way[-1].number]
        cuts = [
            (place.name, own)
            for place, own in zip(self._way, tally.places, strict=True)
            if place.number not in needed
            and place.action != "camp"
            and not _is_a_branch(trip, place)
        ]
        fitting = [
            (own.without.at_most(self._for_play) / self._runs, own.minutes.at(0.5), name, own)
            for name, own in [*cuts, (None, tally.rest)]
            if own.minutes.at(0.5)
        ]
        enough = [cut for cut in fitting if cut[0] >= ENOUGH]
        best = (
            [min(enough, key=lambda cut: cut[1])]
            if enough
            else sorted(fitting, key=lambda cut: (-cut[0], -cut[1]))[:2]
        )
        now = tally.spreads["minutes"].at_most(self._for_play) / self._runs
        for fits, minutes, name, own in best:
            if fits >= max(now + WORTH_A_WORD, HALF):
                yield self._say(
                    "advice-cut" if name else "advice-cut-home",
                    place=name or "",
                    minutes=rounded(minutes),
                    most=rounded(own.minutes.at(0.9)),
                    share=fits,
                )
        if not enough and all(cut[0] < HALF for cut in best):
            evenings = ceil(tally.spreads["minutes"].at(ENOUGH) / self._for_play)
            if (
                index := place_ending_near(tally, tally.spreads["minutes"].at(0.5) / evenings)
            ) is not None:
                yield self._say("advice-split", evenings=evenings, place=self._way[index].name)

    def pause(self) -> Iterator[str]:
        if (index := self._session.break_after) is not None:
            at = self._session.clock_at(index, end_of(self._tally, index))
            yield self._say("advice-break", place=self._way[index].name, clock=clock(rounded(at)))

    def _quiet_share(self, first: int, last: int) -> float:
        runs = sum(
            n for (start, end), n in self._tally.lulls.items() if start <= first and last <= end
        )
        return runs / (self._tally.places[last].reached or 1)

    def lull(self) -> Iterator[str]:
        stretches = combinations_with_replacement(range(len(self._way)), 2)
        quiet = [
            (first, last)
            for first, last in stretches
            if last > first and self._quiet_share(first, last) >= LULL
        ]
        # A quiet first place is only a beginning, but one further on is still the slackest moment.
        quiet = quiet or [
            (n, n) for n in range(1, len(self._way)) if self._quiet_share(n, n) >= LULL
        ]
        if quiet:
            first, last = max(quiet, key=lambda one: (one[1] - one[0], self._quiet_share(*one)))
            names = {"first": self._way[first].name, "last": self._way[last].name}
            yield self._say(
                "advice-lull" if last > first else "advice-quiet",
                share=self._quiet_share(first, last),
                **names,
            )
        home = self._tally.rest
        if (
            self._way
            and home.minutes.at(0.5) >= LONG_WAY_HOME
            and home.eventful <= home.reached * LULL
        ):
            yield self._say(
                "advice-dull-home",
                minutes=rounded(home.minutes.at(0.5)),
                share=1 - home.eventful / home.reached,
            )

    def danger(self) -> Iterator[str]:
        places = list(zip(self._way, self._tally.places, strict=True))
        if not places:
            return
        place, own = max(places, key=lambda one: one[1].deadly)
        if (killer := commonest(own.killers)) and own.deadly >= WORTH_A_WORD * self._runs:
            is_staged = killer[0].key.removeprefix("creature-") in place.foes.kinds
            yield self._say(
                "advice-deadly",
                place=place.name,
                share=own.deadly / own.reached,
                killer=killer[0],
                staged=is_staged,
            )
        place, own = max(places, key=lambda one: max(one[1].fallen.values(), default=0))
        if (fallen := commonest(own.fallen)) and fallen[1] >= WORTH_A_WORD * self._runs:
            who, dies = fallen[0], self._tally.dead[fallen[0]] / self._runs
            yield self._say(
                "advice-at-risk",
                who=who,
                share=fallen[1] / own.fought,
                place=place.name,
                dies=dies,
                ever=dies > 0,
            )

    def failure(self) -> Iterator[str]:
        failures = sorted(self._tally.failures.items(), key=lambda one: (-one[1], one[0]))
        for number, ((reason, index), runs) in enumerate(failures[:3]):
            if runs >= (WORTH_A_WORD if number else WORTH_A_WORD / 5) * self._runs:
                reason = f"{reason}_{self._rulebook}" if reason == "exposure" else reason
                place = self._way[index].name if index >= 0 else ""
                yield self._say(
                    "advice-failure",
                    share=runs / self._runs,
                    reason=reason,
                    place=place,
                    placed=index >= 0,
                )

    def foes_missed(self) -> Iterator[str]:
        for place, own in zip(self._way, self._tally.places, strict=True):
            if place.foes.kinds and not place.must_fight and own.fought * 2 < own.reached:
                yield self._say(
                    "advice-slipped-past", place=place.name, share=own.fought / own.reached
                )

    def wants(self) -> Iterator[str]:
        tally = self._tally
        for lack, supply in (("thirst", "water"), ("hunger", "food")):
            amount = ceil(tally.spreads[supply].at(0.9))
            # One who lies senseless through a meal goes without, however much there is.
            is_short = amount > tally.packed.get(supply, 0)
            if is_short and tally.suffered[lack] >= 2 * WORTH_A_WORD * self._runs:
                yield self._say(
                    f"advice-{lack}", share=tally.suffered[lack] / self._runs, amount=amount
                )
        if tally.treated >= 2 * WORTH_A_WORD * self._runs:
            yield self._say("advice-treatment", share=tally.treated / self._runs)
