"""Each role's ability comes into play at its moment, for a standing member who has the skill."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.expedition.trip_events import Haggled
from zero_year.zone import abilities
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.schema.enums import Supply


def rollers(stage, skill):
    return [roll.who.text for roll in stage.events(PoolRolled) if roll.skill == skill]


@pytest.mark.parametrize("successes", [0, 1, 2])
def test_a_trapper_brings_in_food_from_a_search(successes):
    stage = Stage(person(trapping=1), settings={"zone.finds.rations_per_success": "2"})
    stage.stock(food=0)
    stage.play("walk/step:e")
    stage.dice.successes(successes)
    stage.play("explore")
    assert rollers(stage, "trapping") == ["survivor 1"]
    assert stage.world.supplies[Supply.FOOD] == 2 * successes


def test_the_best_of_those_standing_rolls():
    stage = Stage(person(trapping=1), person(trapping=2), person(trapping=3))
    stage.play("walk/step:e")
    stage.fell(stage.people[2])
    stage.run(abilities.after_a_search(stage.world))
    assert rollers(stage, "trapping") == ["survivor 2"]


def test_a_party_without_the_skill_does_not_roll():
    stage = Stage()
    stage.play("walk/step:e", "explore")
    assert rollers(stage, "trapping") == []


def test_a_stitcher_restores_a_point_for_each_success_after_a_rest():
    def strength_after(successes):
        stage = Stage(person(doctoring=1), person(strength=5))
        stage.lower(stage.people[1], strength=1)
        stage.dice.successes(successes, stage.hero)
        stage.play("rest")
        return stage.now(stage.people[1])[0]

    assert [strength_after(successes) for successes in (0, 1, 2)] == [2, 3, 4]


def test_a_stitcher_does_not_roll_for_a_party_that_is_whole():
    stage = Stage(person(doctoring=1))
    stage.play("rest")
    assert rollers(stage, "doctoring") == []


@pytest.mark.parametrize(("successes", "share"), [(0, 0), (1, 0.25), (2, 0.5), (4, 0.6)])
def test_a_peddler_haggles_once_a_stay_up_to_a_limit(successes, share):
    settings = {"zone.ark.haggle_discount": "0.25"}
    stage = Stage(person(haggling=1), settings=settings, at_home=True)
    stage.dice.successes(successes)
    stage.play("haggle")
    assert stage.events(Haggled) == [Haggled(share)]
    assert not stage.offers("haggle")


def test_only_a_peddler_is_offered_haggling():
    assert not Stage(at_home=True).offers("haggle")
