import re
from pathlib import Path

import pytest

from tests.conftest import REFUSED

FILES = ("--party", "zone-party.toml", "--expedition", "clinic.toml", "--set", "trip.way=Bridge")


def test_a_profile_makes_the_report_say_what_the_session_took(desk, figures):
    figures("calibrate", *FILES, "--took", "5:00", "--overhead", "1:00", "--name", "Наш стол")
    using = ("simulate", "zone", *FILES, "--table", "table.toml", "--table-minutes", "5:00")
    table = figures(*using)["cases"][0]["table"]
    assert table["minutes"]["median"] == pytest.approx(240, rel=0.03)
    assert (table["overhead"], table["profile"]) == (60, "Наш стол")
    assert "Наш стол" in desk(*using, "--runs", 1)


def test_a_slow_fight_slows_fights_more_than_travel(figures):
    times = ("--place", "allotments=20", "--place", "Clinic=2:00", "--fought", "Clinic")
    paces = figures("calibrate", *FILES, *times)["paces"]
    assert paces["fights"] > 1.5 * paces["rest"]


def test_set_outranks_a_profile_and_a_time_is_typed_as_printed(figures, file):
    profile = file("t.toml", '[table]\nroll = "0,5"\ncamp = "0:10"\nturn = 9')
    (case,) = figures("simulate", "zone", *FILES, "--table", profile, "--set", "table.turn=0,25")[
        "cases"
    ]
    assert [case["table"]["assumptions"][key] for key in ("roll", "camp", "turn")] == [
        0.5,
        10,
        0.25,
    ]


@pytest.mark.parametrize(
    ("times", "cause"),
    [
        ((), "--took"),
        (("--took", "soon"), "soon"),
        (("--took", "25:00"), "24"),
        (("--took", "4"), "4:00"),
        (("--took", "60", "--place", "Clinic=90"), "--took"),
        (("--place", "Clinik=30"), "Clinik"),
        (("--took", "3:00", "--out", "clinic.toml"), "clinic.toml"),
    ],
)
def test_times_that_make_no_sense_are_refused_and_write_nothing(desk, times, cause):
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    assert cause in desk("calibrate", *FILES, *times, "--runs", 5, "--jobs", 1, status=REFUSED)
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


def test_a_place_with_no_fight_is_expected_to_take_all_the_rest_of_its_time(desk):
    asked = ("calibrate", "--expedition", "pump-run.toml", "--place", "Pump Three=60", "--runs", 20)
    expected = [
        re.search(r"Pump Three +1:00 +(\d):(\d\d)", desk(*asked, *fought, "--jobs", 1)).groups()
        for fought in ((), ("--fought", "The Cutting"))
    ]
    usual, peaceful = (int(hours) * 60 + int(minutes) for hours, minutes in expected)
    assert 0.7 * usual < peaceful <= usual
