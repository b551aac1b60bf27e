"""zone.shower."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.zone.ark.shower import Showered
from zero_year.zone.body.rot import gain_point


def come_home(*points, settings=None, **supplies):
    stage = Stage(*[person()] * len(points), settings=settings)
    stage.stock(**supplies)
    for who, held in zip(stage.people, points, strict=True):
        stage.rot(who).points, stage.rot(who).fresh = held, True
    stage.go_home()
    return stage


@pytest.mark.parametrize(("before", "after"), [(1, 0), (2, 1), (4, 2), (5, 2)])
def test_a_shower_removes_half_of_the_points_rounded_up(before, after):
    stage = come_home(before, water=8)
    stage.play(f"shower:{stage.hero}")
    assert (stage.rot().points, stage.cited(Showered)) == (after, {"zone.shower"})
    assert not stage.offers("shower")


@pytest.mark.parametrize(("water", "heads"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_it_takes_two_clean_water_a_head(water, heads):
    stage = come_home(4, 4, water=water, tainted_water=8)
    stage.play(*stage.offers("shower:")[:1])
    left = stage.world.stores["water"] + stage.world.supplies["water"]
    assert (len(stage.events(Showered)), left) == (heads, water - 2 * heads)


def test_a_single_expedition_ends_with_one_unasked():
    stage = Stage(mode="single")
    stage.stock(water=8)
    stage.rot().points, stage.rot().fresh = 4, True
    stage.go_home()
    assert (stage.game.question, stage.game.ending) == (None, "returned")
    assert stage.rot().points == 2


def test_it_is_offered_only_straight_after_coming_home():
    stage = come_home(4, water=8)
    stage.play("no_shower")
    assert (stage.rot().points, stage.offers("shower")) == (4, [])


@pytest.mark.parametrize(("gained", "after"), [(0, 4), (1, 4), (4, 6)])
def test_with_new_the_points_that_a_shower_has_left_are_not_halved_again(gained, after):
    stage = come_home(8, water=8, settings={"zone.shower": "new"})
    stage.play(f"shower:{stage.hero}")
    stage.set_out()
    stage.rot().points += gained
    stage.go_home()
    stage.play(*stage.offers("shower:")[:1])
    assert stage.rot().points == after


@pytest.mark.parametrize(("crosses", "gains", "after"), [(1, 1, 2), (0, 1, 5), (1, 0, 4)])
def test_a_shower_halves_all_the_points_of_one_who_crossed_and_gained_rot(crosses, gains, after):
    stage = come_home(8, water=16)
    stage.play(f"shower:{stage.hero}")
    stage.set_out()
    stage.play(*["walk/step:e"] * crosses)
    if gains:
        gain_point(stage.world, stage.hero)
    stage.go_home()
    stage.play(*stage.offers("shower:")[:1])
    assert stage.rot().points == after
