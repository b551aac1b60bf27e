"""Turns runs into figures. What it returns is also what `--json` prints."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import Any

from attrs import asdict

from zero_year.engine.clock import DAY, HOUR
from zero_year.pacing.meter import Run
from zero_year.pacing.study import Case, Minutes, Study

Z = 1.959964  # for 95%
Figures = dict[str, Any]


def share(hits: int, runs: int) -> Figures:
    """With its Wilson interval, which stays honest near 0 and 1."""
    p, spread = hits / runs, Z * Z / runs
    centre = (p + spread / 2) / (1 + spread)
    half = sqrt(spread * (p * (1 - p) + spread / 4)) / (1 + spread)
    return {
        "share": round(p, 4),
        "low": round(max(0, centre - half), 4),
        "high": round(min(1, centre + half), 4),
    }


def percentile(values: Iterable[float], fraction: float) -> float:
    """The least value that covers this fraction of them."""
    ranked = sorted(values)
    return round(ranked[max(0, ceil(fraction * len(ranked)) - 1)], 2) if ranked else 0


def spread_of(values: Iterable[float]) -> Figures:
    values = list(values)
    mean = round(fmean(values), 2) if values else 0
    return {"mean": mean, "median": percentile(values, 0.5), "p90": percentile(values, 0.9)}


def paired(differences: list[float]) -> Figures:
    mean = fmean(differences)
    half = Z * stdev(differences) / sqrt(len(differences)) if len(differences) > 1 else 0
    return {"mean": round(mean, 4), "low": round(mean - half, 4), "high": round(mean + half, 4)}


def minutes_of(run: Run, minutes: Minutes) -> float:
    return float(sum(count * getattr(minutes, what) for what, count in run.counts.items()))


def _means(tables: list[Mapping[str, float]], scale: float = 1) -> dict[str, float]:
    keys = sorted({key for table in tables for key, value in table.items() if value})
    return {key: round(fmean(table.get(key, 0) for table in tables) / scale, 2) for key in keys}


def _figures(study: Study, case: Case, runs: list[Run], table_minutes: int | None) -> Figures:
    rates, count = case.minutes, len(runs)
    outcomes = ("won", "lost") if study.campaign else ("achieved", "returned", "lost")
    tally, at_table = Counter(run.outcome for run in runs), [minutes_of(run, rates) for run in runs]
    causes = sorted({cause for run in runs for cause in run.deaths})
    middle, usual = percentile(at_table, 0.5), max(outcomes, key=tally.__getitem__)
    table: Figures = {"minutes": spread_of(at_table), "assumptions": asdict(rates)}
    table["where"] = _means(
        [{what: n * getattr(rates, what) for what, n in run.counts.items()} for run in runs]
    )
    if table_minutes:
        table |= {
            "limit": table_minutes,
            "fits": share(sum(m <= table_minutes for m in at_table), count),
        }
    return {
        "bot": case.bot,
        "settings": case.settings,
        "runs": count,
        "decisions": sum(run.decisions for run in runs),
        "outcomes": {outcome: tally[outcome] for outcome in outcomes},
        "shares": {outcome: share(tally[outcome], count) for outcome in outcomes},
        "table": table,
        "deaths": {
            c: {
                "count": sum(run.deaths[c] for run in runs),
                **share(sum(run.deaths[c] > 0 for run in runs), count),
            }
            for c in causes
        },
        "game_hours": spread_of(run.seconds / HOUR for run in runs),
        "decisions_a_run": spread_of(run.decisions for run in runs),
        "trips": spread_of(run.trips for run in runs),
        "hours_spent": _means([run.hours for run in runs], HOUR),
        "covers_90": {
            s: ceil(percentile((run.needed[s] / max(1, run.trips) for run in runs), 0.9))
            for s in ("food", "water", "bullets")
        },
        **{
            name: spread_of(getattr(run, name) for run in runs)
            for name in ("found", "left_behind", "exposure", "pushes", "push_trauma")
        },
        "recovery_days": spread_of(run.recovery_days for run in runs if run.outcome != "lost"),
        "encounters_a_day": round(
            sum(run.encounters for run in runs) * DAY / max(1, sum(run.seconds for run in runs)), 2
        ),
        "lull_hours": spread_of(run.lull / HOUR for run in runs),
        "condition": [
            round(fmean(samples), 3)
            for samples in zip(*(run.condition for run in runs), strict=True)
        ],
        "typical_run": min(
            runs, key=lambda r: (r.outcome != usual, abs(minutes_of(r, rates) - middle))
        ).number,
        "worst_run": min(
            runs, key=lambda r: (r.outcome != "lost", -r.deaths.total(), min(r.condition))
        ).number,
    }


def summarise(study: Study, results: Sequence[list[Run]], table_minutes: int | None) -> Figures:
    """Each later case is compared with the first, run for run, on the same seeds."""
    cases: list[Figures] = []
    for case, runs in zip(study.cases, results, strict=True):
        figures = _figures(study, case, runs, table_minutes)
        if cases:
            pairs = list(zip(results[0], runs, strict=False))
            rates = case.minutes
            first_rates = study.cases[0].minutes
            figures["against_first"] = {
                outcome: paired([(b.outcome == outcome) - (a.outcome == outcome) for a, b in pairs])
                for outcome in figures["outcomes"]
            } | {
                "minutes": paired(
                    [minutes_of(b, rates) - minutes_of(a, first_rates) for a, b in pairs]
                )
            }
        cases.append(figures)
    return {
        "rulebook": study.setup.rulebook,
        "seed": study.setup.seed,
        "campaign": study.campaign,
        "cases": cases,
    }
