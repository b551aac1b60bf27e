import pytest

from tests.conftest import REFUSED
from zero_year.desk.encounter import label_of

both = pytest.mark.parametrize(("rulebook", "foe"), [("zone", "упырь"), ("klondike", "dial elk")])


@both
def test_more_foes_make_a_longer_fight_and_every_run_has_one_ending(figures, rulebook, foe):
    cases = figures("encounter", rulebook, foe, "--up-to", 4)["cases"]
    assert [case["foes"][0]["count"] for case in cases] == [1, 2, 3, 4]
    assert all(case["won"] + case["fled"] + case["lost"] == case["runs"] == 20 for case in cases)
    assert cases[0]["rounds"] < cases[-1]["rounds"]


@both
@pytest.mark.parametrize("worse", [("--wounds", 8), ("--surprise", "foes")])
def test_wounds_and_surprise_cost_the_party(figures, rulebook, foe, worse):
    usual, bad = (
        figures("encounter", rulebook, f"{foe}:2", "--range", "melee", *flags, runs=60)["cases"][0]
        for flags in (("--surprise", "party"), worse)
    )
    assert bad["party"] < usual["party"]


def test_it_points_to_the_most_that_is_no_worse_than_hard(figures):
    summary = figures("encounter", "zone", "ghoul", "--up-to", 9)
    labels = [case["label"] for case in summary["cases"]]
    assert labels[summary["hard_but_fair"] - 1] in ("easy", "fair", "hard")
    assert {*labels[summary["hard_but_fair"] :]} <= {"deadly", "hopeless"}
    assert labels[-1] in ("deadly", "hopeless")


@pytest.mark.parametrize(
    ("shares", "label"),
    [
        ((1, 0.01, 0.2), "easy"),
        ((1, 0.01, 0.3), "fair"),
        ((0.75, 0.19, 1), "hard"),
        ((0.9, 0.196, 1), "deadly"),
        ((0.39, 0, 1), "hopeless"),
    ],
)
def test_a_label_goes_by_the_percents_that_are_printed(shares, label):
    assert label_of(*shares) == label


def test_the_fight_can_be_played_in_the_sandbox(desk):
    shown = desk("encounter", "zone", "ghoul:2", "toll man", "--play", "--plain", "--seed", "1")
    assert all(word in shown for word in ("Ghoul 2", "Toll man", "Hidden"))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("ghol",), "ghoul"),
        (("ghoul:13",), "12"),
        (("ghoul:0",), "ghoul:0"),
        (("ghoul", "--up-to", 10**6), "12"),
        (("ghoul", "--range", "mars"), "mars"),
        (("ghoul", "--runs", 10**9), "--runs"),
    ],
)
def test_what_is_past_a_limit_or_unknown_is_refused(desk, arguments, cause, language):
    assert cause in desk("encounter", "zone", *arguments, "--lang", language, status=REFUSED)


def test_a_trip_lends_its_foes_and_its_places(figures):
    asked = ("encounter", "klondike", "--expedition", "night-shift.toml")
    (place,), (foes,) = (
        figures(*asked, *words)["cases"]
        for words in (["rolling mill"], ["Foreman", "tin-licker:2"])
    )
    assert [foe["name"] for foe in place["foes"]] == ["Foreman", "tin-licker"]
    assert place == foes


def test_a_place_is_fought_on_its_own_terrain(figures):
    asked = ("encounter", "zone", "--expedition", "clinic.toml")
    place, near, short = (
        figures(*asked, *words)["cases"]
        for words in (["clinic"], ["clinic", "--range", "near"], ["clinic", "--range", "short"])
    )
    assert place == near != short
