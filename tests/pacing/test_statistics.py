from collections import Counter

import pytest

from zero_year.pacing.meter import Run
from zero_year.pacing.statistics import paired, percentile, share, summarise


def test_a_share_has_its_wilson_interval():
    assert share(81, 263) == pytest.approx({"share": 0.308, "low": 0.2553, "high": 0.3662})
    assert share(0, 20) == pytest.approx({"share": 0, "low": 0, "high": 0.1611})


def test_a_percentile_is_the_least_value_that_covers_so_many():
    assert [percentile(range(10, 0, -1), part) for part in (0.5, 0.9, 0.91)] == [5, 9, 10]


def test_a_paired_difference_has_no_margin_when_every_pair_agrees():
    assert paired([2, 2, 2]) == {"mean": 2, "low": 2, "high": 2}
    assert paired([1, -1, 1, -1])["high"] == pytest.approx(1.1316)


def run(number, outcome, checks):
    return Run(number, outcome, 10, counts=Counter(check=checks, scene=2), condition=[1, 0.5])


def test_time_at_the_table_is_counts_times_the_set_minutes(study):
    answers = study(
        "zone", "careful", "reckless", settings={"table.check": "2", "table.scene": "5"}
    )
    first = [run(1, "achieved", 10), run(2, "achieved", 20), run(3, "lost", 60)]
    second = [run(1, "lost", 15), run(2, "achieved", 25), run(3, "lost", 65)]
    one, other = summarise(answers, [first, second], 50)["cases"]
    assert one["table"]["minutes"] == {"mean": 70, "median": 50, "p90": 130}
    assert one["table"]["where"] == {"check": 60, "scene": 10}
    assert one["table"]["fits"]["share"] == 0.6667
    assert (one["outcomes"], one["decisions"]) == ({"achieved": 2, "returned": 0, "lost": 1}, 30)
    assert (one["typical_run"], one["worst_run"]) == (2, 3)
    assert other["against_first"]["minutes"] == {"mean": 10, "low": 10, "high": 10}
    assert other["against_first"]["lost"]["mean"] == 0.3333
