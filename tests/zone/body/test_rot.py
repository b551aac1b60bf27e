"""Rot: exposure, the roll, symptoms, protection and clearing."""

from statistics import fmean

import pytest
from pytest import approx

from tests.zone.staging import Stage, person, shipped_content
from zero_year.engine.clock import DAY, HOUR, MINUTE
from zero_year.expedition.trip_events import TurnedBack
from zero_year.zone.body.rot import (
    RotFelt,
    RotGained,
    RotProtectionRolled,
    RotShed,
    RotSickness,
    gain_point,
    take_point,
)
from zero_year.zone.body.trauma import TraumaSuffered

ONE_DIE = {"zone.rot_roll": "one"}


@pytest.mark.parametrize(("level", "period"), [(1, DAY), (2, HOUR), (3, MINUTE)])
def test_a_level_gives_a_point_a_day_an_hour_or_a_minute(level, period):
    stage = Stage()
    stage.sector(rot=level)
    stage.wait(4 * period - 1)
    assert stage.times(RotGained) == [period, 2 * period, 3 * period]
    assert "zone.rot_exposure" in stage.cited(RotGained)


def test_level_zero_gives_nothing():
    stage = Stage()
    stage.wait(5 * DAY)
    assert not stage.events(RotGained)


def test_the_fallen_are_exposed_with_the_rest():
    stage = Stage(person(), person())
    stage.sector(rot=2)
    stage.fell(stage.hero)
    stage.wait(HOUR)
    assert [stage.rot(who).points for who in stage.people] == [1, 1]


def test_a_fraction_of_a_point_carries_over_between_sectors_even_clean_ones():
    stage = Stage()
    stage.sector("e", rot=1)
    stage.sector("e", "e", "e", rot=2)
    stage.play(*["walk/step:e", "cross"] * 3)
    assert stage.times(RotGained) == [4 * HOUR + 55 * MINUTE]  # 2 hours at level 1 were 1/12


@pytest.mark.parametrize(("settings", "points"), [({}, 4), ({"zone.rot_exposure": "moving"}, 0)])
def test_rot_builds_up_in_camp_unless_set_otherwise(settings, points):
    stage = Stage(settings=settings)
    stage.sector(rot=2)
    stage.play("rest", *["go_on"] * bool(points))
    assert (stage.elapsed, stage.rot().points) == (4 * HOUR, points)


def test_rot_builds_up_on_the_move_under_the_alternative_too():
    stage = Stage(settings={"zone.rot_exposure": "moving"})
    stage.sector("e", rot=2)
    stage.play("walk/step:e", "explore", "go_on")
    assert stage.rot().points == 4


def test_the_rounds_of_a_fight_count_toward_exposure():
    stage = Stage()
    stage.sector(rot=3)
    stage.fight(gap=3)
    stage.play(*["end_turn"] * 9)
    assert stage.times(RotGained) == [MINUTE]


@pytest.mark.parametrize("gait", ["cross", "explore"])
@pytest.mark.parametrize(("level", "first"), [(2, HOUR), (3, MINUTE)])
def test_the_first_fast_point_interrupts_and_turning_back_costs_the_time_walked(gait, level, first):
    stage = Stage()
    camp = stage.sector()
    stage.sector("e", rot=level)
    stage.play("walk/step:e", gait)
    assert (stage.topic, stage.elapsed, stage.rot().points) == ("halt", first, 1)
    assert stage.forecast("turn_back")["takes"]["seconds"] == first
    stage.play("turn_back")
    assert (stage.sector(), stage.elapsed, stage.rot().points) == (camp, 2 * first, 2)
    assert stage.cited(RotFelt) == stage.cited(TurnedBack) == {"zone.rot_exposure"}


def test_only_the_first_point_interrupts():
    stage = Stage()
    stage.sector("e", rot=2)
    stage.play("walk/step:e", "explore", "go_on")
    assert (stage.elapsed, stage.rot().points, len(stage.events(RotFelt))) == (4 * HOUR, 4, 1)


def test_a_point_at_level_one_does_not_interrupt():
    stage = Stage()
    stage.sector("e", rot=1)
    stage.world.trek.exposure = 23 * HOUR
    stage.play("walk/step:e", "cross")
    assert (stage.times(RotGained), stage.elapsed) == ([HOUR], 2 * HOUR)


@pytest.mark.parametrize("felt", [True, False])
def test_fast_rot_halts_a_recrossing(felt):
    stage = Stage()
    stage.sector("e", rot=3, walked=True, sickening=felt)
    stage.play("walk/step:e")
    assert (stage.topic, stage.elapsed) == ("halt", MINUTE)


def test_a_point_that_is_stopped_sounds_no_alarm():
    stage = Stage(person("cape"))
    sector = stage.sector("e", rot=2, walked=True)
    stage.dice.set("zone.rot_protection", 6)
    stage.play("walk/step:e")
    assert (stage.topic, stage.elapsed, stage.events(RotFelt)) == ("sector", HOUR, [])
    assert not stage.world.sectors[sector].sickening


@pytest.mark.parametrize(("settings", "dice"), [({}, [3, 4, 5]), (ONE_DIE, [1, 1, 1])])
def test_each_point_gained_rolls_as_many_dice_as_are_now_held(settings, dice):
    stage = Stage(settings=settings)
    stage.rot().points = 2
    stage.sector(rot=3)
    stage.wait(3 * MINUTE)
    assert [len(gained.dice) for gained in stage.events(RotGained)] == dice
    assert not stage.events(RotSickness)


def test_each_one_is_a_damage_with_a_symptom_and_neither_armor_nor_a_push_helps():
    stage = Stage(person("vest"), pushes=True)
    stage.rot().points = 3
    stage.sector(rot=2)
    stage.dice.set("zone.rot_roll", 1, 6, 1, 2)
    stage.dice.set("zone.armor", 6, 6, 6)
    stage.wait(HOUR)
    assert stage.now() == (2, 4, 4, 4)
    assert stage.topic != "push"
    assert "zone.rot_roll" in stage.cited(RotGained) & stage.cited(TraumaSuffered)
    assert [record.rules for record in stage.records(RotSickness)] == [("zone.rot_symptom",)]


def test_rot_sickness_has_no_fixed_signs():
    stage = Stage(person(strength=20))
    for _ in range(12):
        stage.dice.set("zone.rot_roll", 1)
        gain_point(stage.world, stage.hero)
    assert len({sickness.symptom for sickness in stage.events(RotSickness)}) > 1


@pytest.mark.parametrize("n", [1, 4, 8])
def test_mean_damage_from_clean_after_n_points_is_n_times_n_plus_one_over_twelve(n):
    stage, damage = Stage(person(strength=99), fair=True), []
    for _ in range(1500):
        stage.lower(strength=99)
        stage.rot().points = 0
        for _ in range(n):
            gain_point(stage.world, stage.hero)
        damage.append(99 - stage.now()[0])
    dice = sum(len(gained.dice) for gained in stage.events(RotGained)[:n])
    assert dice / 6 == approx(n * (n + 1) / 12)
    assert fmean(damage) == approx(n * (n + 1) / 12, abs=0.03 * n)


def test_protection_is_rolled_for_each_point_and_any_six_stops_it_for_the_wearer():
    stage = Stage(person("cape"), person())
    stage.sector(rot=3)
    for faces in [(2, 2, 6), (1, 5, 5), (6, 6, 6)]:
        stage.dice.set("zone.rot_protection", *faces)
    stage.wait(3 * MINUTE)
    assert [rolled.stopped for rolled in stage.events(RotProtectionRolled)] == [True, False, True]
    assert [stage.rot(who).points for who in stage.people] == [1, 3]
    assert "zone.rot_protection" in stage.cited(RotProtectionRolled)


def test_only_the_best_rating_is_rolled():
    stage = Stage(person("cape", "mask"))
    take_point(stage.world, stage.hero)
    assert len(stage.last(RotProtectionRolled).dice) == 3


def test_a_rating_of_three_lets_most_points_through():
    stage = Stage(person("cape", strength=999), settings=ONE_DIE, fair=True)
    for _ in range(2000):
        take_point(stage.world, stage.hero)
    assert stage.rot().points / 2000 == approx((5 / 6) ** 3, abs=0.04)


def test_a_gearhead_makes_a_cloak_with_a_rating_of_three():
    content = shipped_content()
    assert 3 in [content.items[key].traits.rot_protection for key in content.recipes]


@pytest.mark.parametrize(
    ("origin", "hours"), [("mutant", 12), ("half_blood", 24), ("pureblood", 48)]
)
def test_the_body_sheds_rot_by_origin_until_none_is_left(origin, hours):
    stage = Stage(person(origin=origin))
    stage.rot().points = 2
    stage.wait(hours * HOUR - 1)
    assert stage.rot().points == 2
    stage.wait(1)
    assert stage.rot().points == 1
    stage.wait(3 * hours * HOUR)
    assert (stage.rot().points, stage.cited(RotShed)) == (0, {"zone.rot_clearing"})


@pytest.mark.parametrize(
    ("ruling", "level", "left"), [(None, 1, 1), ("clean_ground", 1, 2), ("clean_ground", 0, 1)]
)
def test_rot_is_shed_anywhere_unless_set_to_clean_ground(ruling, level, left):
    stage = Stage(person(origin="mutant"), settings=ruling and {"zone.rot_clearing": ruling})
    stage.sector(rot=level)
    stage.rot().points = 2
    stage.wait(12 * HOUR)
    assert stage.rot().points == left


def test_time_spent_clean_is_not_banked_against_the_next_point():
    stage = Stage(person(origin="mutant"))
    stage.wait(11 * HOUR)
    gain_point(stage.world, stage.hero)
    stage.wait(11 * HOUR)
    assert stage.rot().points == 1
