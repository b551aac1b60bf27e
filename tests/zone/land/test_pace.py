"""zone.revisit, zone.vehicle, zone.night and zone.fog."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR
from zero_year.zone.state.activities import WeatherTurns
from zero_year.zone.travel.cross_and_explore import Crossed, Explored, Slowed

SPEEDUPS = {"zone.revisit", "zone.vehicle"}
EXPLORING_TOO = {"zone.revisit": "exploring_too"}


def timed(stage, key):
    """The hours that a choice takes, which must be what its forecast said."""
    shown = stage.forecast(key)["takes"]["seconds"]
    stage.play(key)
    assert stage.elapsed == shown
    return stage.elapsed / HOUR


@pytest.mark.parametrize("settings", [{}, EXPLORING_TOO])
@pytest.mark.parametrize(
    ("walked", "gear", "hours", "rules"),
    [
        (True, [], 1, {"zone.revisit"}),
        (False, ["cart"], 1, {"zone.vehicle"}),
        (True, ["cart"], 0.5, SPEEDUPS),
    ],
)
def test_known_ground_and_a_vehicle_each_halve_a_crossing(settings, walked, gear, hours, rules):
    stage = Stage(person(*gear), settings=settings)
    stage.sector("e", walked=walked)
    if not walked:
        stage.play("walk/step:e")
    assert timed(stage, "walk/step:e" if walked else "cross") == hours
    assert stage.cited(Crossed) & SPEEDUPS == rules


@pytest.mark.parametrize(
    ("settings", "gear", "hours", "rules"),
    [
        ({}, ["cart"], 4, set()),
        (EXPLORING_TOO, [], 2, {"zone.revisit"}),
        (EXPLORING_TOO, ["cart"], 1, SPEEDUPS),
    ],
)
def test_they_speed_exploring_only_under_the_alternative(settings, gear, hours, rules):
    stage = Stage(person(*gear), settings=settings)
    stage.sector(explored=False)
    assert timed(stage, "explore") == hours
    assert stage.cited(Explored) & SPEEDUPS == rules


def test_a_sector_withdrawn_from_is_not_known_ground():
    stage = Stage()
    stage.play("walk/step:e", "withdraw", "walk/step:e")
    assert timed(stage, "cross") == 2


@pytest.mark.parametrize(("terrain", "broken"), [("bog", False), ("plain", True)])
def test_a_vehicle_is_useless_in_hard_terrain_or_broken(terrain, broken):
    stage = Stage()
    stage.pack("cart", broken=broken)
    stage.sector("e", terrain=terrain)
    stage.play("walk/step:e")
    assert timed(stage, "cross") == 2


def test_night_runs_from_nine_in_the_evening_to_five_in_the_morning():
    seconds = (21 * HOUR - 1, 21 * HOUR, 29 * HOUR - 1, 29 * HOUR)
    assert list(map(Stage().world.is_night, seconds)) == [False, True, True, False]


@pytest.mark.parametrize(("start", "hours"), [(17, 4), (19, 6), (21, 8), (3, 5), (5, 4)])
def test_each_minute_of_a_search_by_night_counts_half(start, hours):
    stage = Stage(hour=start)
    stage.play("walk/step:e")
    assert timed(stage, "explore") == hours
    assert stage.cited(Slowed) == ({"zone.night"} if hours > 4 else set())


@pytest.mark.parametrize("start", [8, 19, 21])
def test_fog_doubles_a_search_and_with_night_doubles_it_once(start):
    stage = Stage(hour=start, weather="murk")
    stage.play("walk/step:e")
    assert timed(stage, "explore") == 8
    assert "zone.fog" in stage.cited(Slowed)


def test_a_search_speeds_up_when_the_fog_lifts():
    stage = Stage(weather="murk")
    stage.world.clock.schedule(2 * HOUR, WeatherTurns())
    stage.play("walk/step:e", "explore")
    assert stage.elapsed == 5 * HOUR


def test_neither_night_nor_fog_slows_a_crossing():
    stage = Stage(hour=22, weather="murk")
    stage.play("walk/step:e")
    assert timed(stage, "cross") == 2
    assert not stage.events(Slowed)


def test_haste_by_night_takes_the_usual_four_hours():
    stage = Stage(person(scouting=1), hour=22)
    stage.dice.successes(2)
    stage.play("walk/step:e", "explore", "stunt:haste")
    assert stage.elapsed == 4 * HOUR
