"""The running order, the advice, and the minutes."""

import json
import re
from pathlib import Path

import pytest
from distributed import LocalCluster

from tests.conftest import REFUSED

CLINIC = ("simulate", "zone", "--party", "zone-party.toml", "--expedition", "clinic.toml")
ONE_WAY = (*CLINIC, "--set", "trip.way=Bridge")


def advice(figures, *arguments):
    return " ".join(figures(*ONE_WAY, *arguments)["cases"][0]["advice"])


def test_the_bytes_are_the_same_for_any_jobs_and_on_a_cluster(desk):
    asked = (*CLINIC, "--runs", 16, "--json")
    alone = desk(*asked, "--jobs", 1)
    assert desk(*asked, "--jobs", 2) == alone
    with LocalCluster(n_workers=1, processes=False, dashboard_address=None) as cluster:
        assert desk(*asked, "--scheduler", cluster.scheduler_address) == alone


def test_the_places_and_the_way_home_add_up_to_the_trips_fights(figures):
    (case,) = figures(*ONE_WAY)["cases"]
    for ending, count in case["fights"].items():
        assert sum(one["fights"][ending] for one in (*case["places"], case["way_home"])) == count
    arrivals = [place["arrive"] for place in case["places"]]
    assert arrivals == sorted(arrivals)


def test_an_estimate_takes_the_place_of_all_but_a_fight(figures):
    (case,) = figures(*ONE_WAY, "--set", "trip.Clinic.minutes=100")["cases"]
    assert case["places"][2]["minutes"] == 25
    assert case["places"][3]["minutes_p10"] > 103


def test_the_advice_follows_the_time_that_the_table_has(figures):
    assert "to spare" in advice(figures, "--table-minutes", "6:00")
    long_talk = ("--table-minutes", "3:00", "--set", "trip.Allotments.minutes=90")
    assert "Cut Allotments" in advice(figures, *long_talk)
    assert "Plan 3 sessions" in advice(figures, "--table-minutes", "1:00")


def test_the_advice_names_a_lull_and_a_want_of_water(figures):
    quiet = [f"--set=trip.{key}" for key in ("1.action=cross", "1.threat=none", "2.threat=none")]
    assert "Nothing happens from Allotments through Bridge" in advice(figures, *quiet)
    dry = ("--expedition", "night-shift.toml", "--set", "trip.supplies.water=0")
    assert "thirsty" in " ".join(figures("simulate", "klondike", *dry)["cases"][0]["advice"])


def test_a_dose_that_needs_treatment_counts_its_week(figures):
    files = ("--party", "klondike-party.toml", "--expedition", "night-shift.toml")
    (case,) = figures("simulate", "klondike", *files, "--set", "trip.way=1")["cases"]
    assert case["needs_treatment"] > 0.5
    assert case["recovery_days"]["median"] >= 7


def test_a_coarse_key_prices_what_it_always_did(figures):
    free = [f"--set=table.{key}=0" for key in ("check", "fight_turn", "scene", "site", "rot_roll")]
    quiet = [f"--set=trip.{n}.threat=none" for n in (1, 2, 3)]
    trip = ("--expedition", "pump-run.toml", "--set", "trip.way_back=none", *quiet)
    (case,) = figures("simulate", "klondike", *trip, *free, "--set", "table.sector=7")["cases"]
    assert case["table"]["minutes"]["median"] == 21


def test_two_files_and_a_packs_field_are_compared_on_the_same_seeds(figures, file):
    twin = file("twin.toml", Path("clinic.toml").read_text("utf-8"))
    sweep = ("--sweep", "zone.creatures.ghoul.armor=0,12")
    cases = figures(*ONE_WAY, "--expedition", twin, *sweep, runs=10)["cases"]
    assert cases[2]["against_first"]["minutes"] == {"mean": 0, "low": 0, "high": 0}
    assert cases[1]["fights"]["won"] < cases[0]["fights"]["won"]


def test_a_report_carries_its_warnings(desk, figures):
    odd = ("--set", "party.Ira.gear=guitar")
    assert "guitar" in figures(*ONE_WAY, *odd, runs=1)["warnings"][0]
    assert "guitar" in desk(*ONE_WAY, *odd, "--runs", 1, "--html", "a.html")
    assert "guitar" in Path("a.html").read_text("utf-8")


def test_a_change_that_reaches_nothing_is_refused(desk):
    assert "clinic" in desk(*CLINIC, "--set", "trip.Clinik.count=2", status=REFUSED).lower()


def test_check_says_what_each_file_is_and_list_gives_ids_and_names(desk):
    files = ("zone-party.toml", "night-shift.toml", "flood-year.toml")
    told = json.loads(desk("check", *files, "--json"))["files"]
    assert [(one["kind"], one["rulebook"]) for one in told] == [
        *(("party", "zone"), ("trip", "klondike"), ("pack", None))
    ]
    listed = json.loads(desk("list", "zone", "creatures", "--json", "--lang", "ru"))
    assert ("ghoul", "упырь") in [(one["id"], one["name"]) for one in listed]


@pytest.mark.parametrize(
    ("flag", "path", "cause"),
    [("--party", "clinic.toml", "--expedition"), ("--party", "klondike-party.toml", "klondike")],
)
def test_a_file_of_another_sort_is_said_to_be_so(desk, flag, path, cause):
    assert cause in desk("simulate", "zone", flag, path, status=REFUSED)


def test_a_camp_or_the_place_that_makes_a_branch_is_never_the_cut(figures):
    long = [f"--set=trip.{place}.minutes=60" for place in ("Bridge", "Depot")]
    assert not re.search("Cut (Bridge|Depot)", advice(figures, "--table-minutes", "3:30", *long))


@pytest.mark.parametrize(
    ("rulebook", "place", "effect"),
    [
        ("zone", 'sectors = [{ terrain = "fields"', 'do = "stock", supply = "food"'),
        ("klondike", "routes = [{ dice = 1", 'do = "goods", supply = "tins"'),
    ],
)
def test_enough_food_allows_for_what_is_lost(figures, file, rulebook, place, effect):
    def enough(amount):
        ways = [f"{way} = {{ win = [{{ {effect}, amount = {amount} }}] }}" for way in "ab"]
        pack = file("p.toml", "\n".join([f"[{rulebook}.scenes.vermin.approaches]", *ways]))
        trip = file("t.toml", f'{place}, threat = "none", scene = "vermin" }}]')
        asked = figures("simulate", rulebook, "--pack", pack, "--expedition", trip)
        return asked["cases"][0]["covers_90"]["food"]

    assert enough(-3) == enough(-1) + 2


def test_a_sweep_takes_lists(figures):
    sweep = 'trip.Clinic.threat=["ghoul", "toll man"],["ghoul"]'
    assert len(figures(*ONE_WAY, "--sweep", sweep, runs=1)["cases"]) == 2
