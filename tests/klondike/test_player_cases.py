"""Faults that other games are known for: needless stops, and bonuses lost or counted twice."""

import pytest

from tests.klondike.staging import Stage, giant, person
from zero_year.klondike.checks.check import check_for
from zero_year.klondike.schema.enums import Ground, Skill
from zero_year.klondike.state.components import Route
from zero_year.klondike.state.gear import put_on


@pytest.mark.parametrize("walked", [True, False])
def test_the_way_home_stops_before_hot_ground_only_if_it_is_new(walked):
    stage = Stage(giant())
    stage.walk(1)
    route = stage.world.get(stage.routes[0], Route)
    route.ground, route.walked, route.read, route.hours = Ground.CONTAMINATED, walked, True, 1
    stage.refresh()
    stage.play("go_home")
    assert stage.world.march.place == (stage.world.home if walked else stage.near)


def test_a_bonus_from_gear_reaches_its_skill_once_and_no_other():
    bare, stage = Stage(person()), Stage(person("charm"))
    put_on(stage.world, stage.pack("charm"), stage.hero)
    for skill in Skill:
        terms, without = (check_for(one.world, one.hero, skill).terms for one in (stage, bare))
        added = [term.edge for term in terms if term not in without]
        assert added == [1] * (skill is Skill.NAVIGATION)
