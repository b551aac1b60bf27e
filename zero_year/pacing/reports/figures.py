"""Turns tallies into figures. What it returns is also what `--json` prints."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.words import Mistake
from zero_year.pacing.reports.advice import advice_on
from zero_year.pacing.reports.order import Session, running_order
from zero_year.pacing.run import COUNTED
from zero_year.pacing.statistics import Figures, part, share
from zero_year.pacing.study import Case, Study
from zero_year.pacing.tally import FIGHT_ENDINGS, SUPPLIES, Tallies, Tally
from zero_year.text.voice import Voice


def summarise(
    voice: Voice, tallies: Tallies, limit: int | None, warnings: Sequence[Mistake] = ()
) -> Figures:
    study, cases = tallies.study, []
    for tally in tallies.cases:
        own = voice.for_game(study.setup_of(tally.case, 1))
        session = Session.of(tally, limit)
        figures = {
            **_names(own, study, tally.case),
            **_outcomes(tally, tallies.outcomes),
            "table": _table(tally, session, study.profile.name),
            **_costs(tally),
            **running_order(own, tally, session),
        }
        figures["advice"] = list(advice_on(own, study, tally, session))
        if tally.against_first:
            figures["against_first"] = {
                key: tally.against_first[key].paired() for key in (*tallies.outcomes, "minutes")
            }
        cases.append(figures)
    return {
        "rulebook": study.setup.rulebook,
        "seed": study.setup.seed,
        "campaign": study.campaign,
        "cases": cases,
        "warnings": [voice.warning(oddity) for oddity in warnings],
    }


def _names(voice: Voice, study: Study, case: Case) -> Figures:
    trip = case.trip
    goal = (
        trip and trip.goal and {"aim": str(trip.goal.aim), "name": str(voice.name(trip.goal.name))}
    )
    return {
        "bot": case.bot,
        "settings": case.settings,
        "name": (trip.title if trip else "") or (case.expedition.stem if case.expedition else ""),
        "label": " · ".join(differences(voice, study.cases, case)),
        "party": case.party and str(case.party),
        "expedition": case.expedition and str(case.expedition),
        "way": case.fork or None,
        "goal": goal,
    }


def differences(voice: Voice, cases: Sequence[Case], case: Case) -> Iterator[str]:
    """What tells a case from the others."""
    if any(other.bot != case.bot for other in cases):
        yield voice.say(f"bot-{case.bot}")
    for field in ("party", "expedition"):
        path, paths = getattr(case, field), {getattr(other, field) for other in cases}
        if len(paths) > 1:
            yield path.name if len({one.name for one in paths}) == len(paths) else str(path)
    if case.fork and case.trip:
        own = [
            place.name for place in case.way if not all(place in way for way in case.trip.every_way)
        ]
        yield voice.say("lab-by-way", places=tuple(own), straight=not own)
    for key, value in case.settings.items():
        if any(other.settings[key] != value for other in cases):
            yield f"{key}={value}"


def _outcomes(tally: Tally, outcomes: Sequence[str]) -> Figures:
    runs, middle = tally.runs, tally.spreads["minutes"].at(0.5)
    usual = max(outcomes, key=tally.outcomes.__getitem__)
    fights = sum((place.fights for place in (*tally.places, tally.rest)), Counter[str]())
    typical = min(
        tally.first_with.items(),
        key=lambda one: (one[0][0] != usual, abs(one[0][1] - middle), one[1]),
    )
    return {
        "runs": runs,
        "decisions": int(sum(value * n for value, n in tally.spreads["decisions"].counts.items())),
        "outcomes": {outcome: tally.outcomes[outcome] for outcome in outcomes},
        "shares": {outcome: share(tally.outcomes[outcome], runs) for outcome in outcomes},
        "fights": {ending: fights[ending] for ending in FIGHT_ENDINGS},
        "someone_dies": share(tally.deadly, runs),
        "deaths": {
            cause: {"count": tally.deaths[cause], **share(tally.runs_with_death[cause], runs)}
            for cause in sorted(tally.deaths)
        },
        "typical_run": typical[1],
        "worst_run": tally.worst[-1],
    }


def _means(totals: Mapping[str, float], runs: float) -> dict[str, float]:
    return {key: round(totals[key] / runs, 2) for key in sorted(totals) if totals[key]}


def _table(tally: Tally, session: Session, profile: str) -> Figures:
    minutes = tally.spreads["minutes"]
    table = {
        "minutes": minutes.figures(),
        "overhead": round(session.overhead, 2),
        "profile": profile or None,
        "assumptions": tally.rates.assumptions(),
        "where": _means(tally.rates.by_heading(tally.counts), tally.runs),
    }
    if session.limit:
        table |= {
            "limit": session.limit,
            "fits": share(minutes.at_most(session.for_play), tally.runs),
        }
    return table


def _costs(tally: Tally) -> Figures:
    spreads, runs = tally.spreads, tally.runs
    return {
        "game_hours": spreads["hours"].figures(),
        "decisions_a_run": spreads["decisions"].figures(),
        "hours_spent": _means(tally.hours, runs * HOUR),
        "covers_90": {supply: ceil(spreads[supply].at(0.9)) for supply in SUPPLIES},
        **{name: spreads[name].figures() for name in (*COUNTED, "recovery_days")},
        "conditions": {name: part(tally.suffered[name], runs) for name in sorted(tally.suffered)},
        "needs_treatment": part(tally.treated, runs),
        "encounters_a_day": round(tally.encounters * DAY / max(1, tally.seconds), 2),
        "lull_hours": spreads["lull"].figures(),
        "condition": [round(total / runs, 3) for total in tally.condition],
    }
