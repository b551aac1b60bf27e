from collections import Counter

import pytest

from zero_year.pacing.meter import SAMPLES
from zero_year.pacing.reports.figures import summarise
from zero_year.pacing.run import Run, Visit
from zero_year.pacing.statistics import Spread, share
from zero_year.pacing.tally import Tallies
from zero_year.text.voice import voice_for


def test_a_share_has_its_wilson_interval():
    assert share(81, 263) == pytest.approx({"share": 0.308, "low": 0.2553, "high": 0.3662})
    assert share(0, 20) == pytest.approx({"share": 0, "low": 0, "high": 0.1611})


def test_a_percentile_is_the_least_value_that_covers_so_many():
    assert [Spread(range(10, 0, -1)).at(part) for part in (0.5, 0.9, 0.91)] == [5, 9, 10]


def test_a_paired_difference_has_no_margin_when_every_pair_agrees():
    assert Spread([2, 2, 2]).paired() == {"mean": 2, "low": 2, "high": 2}
    assert Spread([1, -1, 1, -1]).paired()["high"] == pytest.approx(1.1316)


def run(number, outcome, checks):
    rest = Visit(Counter(check=checks, scene=2))
    return Run(number, outcome, decisions=10, rest=rest, condition=[1] * SAMPLES)


def summary_of(study, limit):
    tallies = Tallies(study)
    first = [run(1, "achieved", 10), run(2, "achieved", 20), run(3, "lost", 60)]
    second = [run(1, "lost", 15), run(2, "achieved", 25), run(3, "lost", 65)]
    for case, runs in enumerate((first, second)):
        for one in runs:
            tallies.add(case, one)
    return summarise(voice_for("en"), tallies, limit)["cases"]


SET = {"table.check": "2", "table.scene": "5"}


def test_time_at_the_table_is_counts_times_the_set_minutes(study):
    settings = SET | {"table.overhead": "0"}
    one, other = summary_of(study("zone", "careful", "reckless", settings=settings), 50)
    assert one["table"]["minutes"] == {"mean": 70, "median": 50, "p90": 130}
    assert one["table"]["where"] == {"check": 60, "scene": 10}
    assert one["table"]["fits"]["share"] == 0.6667
    assert (one["outcomes"], one["decisions"]) == ({"achieved": 2, "returned": 0, "lost": 1}, 30)
    assert (one["typical_run"], one["worst_run"]) == (2, 3)
    assert other["against_first"]["minutes"] == {"mean": 10, "low": 10, "high": 10}
    assert other["against_first"]["lost"]["mean"] == 0.3333


def test_overhead_is_left_out_of_the_minutes_and_counted_in_what_fits(study):
    one, _ = summary_of(study("zone", "careful", "reckless", settings=SET), 48)
    assert (one["table"]["minutes"]["median"], one["table"]["overhead"]) == (50, 9)
    assert one["table"]["fits"]["share"] == 0.3333
