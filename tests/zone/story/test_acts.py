"""The campaign's trail and its forks, and the acts that its clues bring on."""

from functools import cache

import pytest

from tests.zone.sagas import (
    CLUES,
    CONTENT,
    assert_sayable,
    bring_clues,
    come_home,
    finish_landmark,
    fork,
    out,
    saga,
    walk_the_road,
)
from zero_year.campaigns.start import make_setup, new_world
from zero_year.engine.clock import HOUR
from zero_year.zone.state.activities import WeatherTurns
from zero_year.zone.state.components import Outpost
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.story.acts import RULE, ActBegan, RoadLost
from zero_year.zone.story.landmarks import ClueFound
from zero_year.zone.survival.weather import WeatherChanged

NO_EVENTS = {"zone.arc.homecoming": "0"}


@cache
def worlds():
    return [new_world(make_setup("zone", str(seed))) for seed in range(12)]


def test_the_trail_forks_between_its_first_landmark_and_its_last():
    for world in worlds():
        trail, forks = world.ark.trail, world.saga.forks
        assert list(forks) == trail[1:-1]
        ways = [*trail, *forks.values()]
        assert len({world.landmarks[sector].landmark for sector in ways}) == len(ways) == 8


def test_table_rules_have_no_forks():
    assert new_world(make_setup("zone", "1", settings={"zone.rules": "table"})).saga.forks == {}


@pytest.mark.parametrize("place", range(4))
def test_a_landmarks_distance_varies_between_seeds(place):
    assert len({world.sectors[world.ark.trail[place]].distance for world in worlds()}) >= 3


def test_every_landmark_is_on_the_trail_of_some_seed():
    placed = {
        world.landmarks[sector].landmark
        for world in worlds()
        for sector in (*world.ark.trail, *world.saga.forks.values())
    }
    assert placed == set(CONTENT.landmarks)
    assert len(placed) == 14


def home_with_a_clue(stage):
    finish_landmark(stage, stage.world.ark.trail[0])
    come_home(stage)


def test_a_clue_names_both_ways_and_each_is_a_goal():
    stage = saga(settings=NO_EVENTS)
    trail = stage.world.ark.trail
    first = trail.pop(0)
    fork(stage)
    trail.insert(0, first)
    home_with_a_clue(stage)
    ways = [(clue.landmark.key, clue.fork) for clue in stage.events(ClueFound)]
    assert ways == [("landmark-stair", False), ("landmark-post", True)]
    assert len([goal for goal in stage.offers("goal:") if "next-clue" in stage.forecast(goal)]) == 2


@pytest.mark.parametrize(("taken", "skipped"), [("wheel", "post"), ("post", "wheel")])
def test_either_way_leads_on_and_the_other_is_remembered(taken, skipped):
    stage = saga(settings=NO_EVENTS)
    ways = {"wheel": stage.world.ark.trail[0], "post": fork(stage)}
    finish_landmark(stage, ways[taken])
    come_home(stage)
    outlook = stage.game.view.outlook()
    assert (outlook.landmark.key, outlook.landmarks_left) == ("landmark-stair", 4)
    (entry,) = (entry for entry in stage.game.chronicle if entry.topic == "skipped")
    assert entry.names["landmark"][0].key == f"landmark-{skipped}"


def test_the_second_and_the_fourth_clue_each_begin_an_act():
    stage, acts = saga(settings=NO_EVENTS), []
    for _ in range(4):
        home_with_a_clue(stage)
        begun = (event.about.key.removeprefix("about-act-") for event in stage.events(ActBegan))
        acts.append([CONTENT.acts[key].act for key in begun])
        stage.world.log.clear()
        stage.set_out()
        stage.world.clock.now += 60
    assert acts == [[], [2], [], [3]]


def before(key):
    """A party that is about to bring the clue on which an act is drawn."""
    stage, number = saga(settings=NO_EVENTS), CONTENT.acts[key].act
    rivals = [other for other, act in CONTENT.acts.items() if act.act == number]
    stage.dice.fix(RULE, (rivals.index(key) + 0.5) / len(rivals))
    bring_clues(stage, CLUES[number] - 1)
    return stage


@pytest.mark.parametrize("key", CONTENT.acts)
def test_every_act_can_come_and_has_its_effect(key):
    stage, act = before(key), CONTENT.acts[key]
    walk_the_road(stage)
    home_with_a_clue(stage)
    world = stage.world
    assert stage.last(ActBegan).about.key == f"about-act-{key}"
    new_ground = [lost.terrain.key for lost in stage.events(RoadLost)]
    assert new_ground == ([f"terrain-{act.road}"] if act.road else [])
    assert [(one.creature, one.count) for one in world.hunters.values()] == [
        (effect.creature, effect.count) for effect in act.effects
    ]
    shown = [thing.name.key for thing in stage.game.view.circumstances()]
    assert shown == ([f"act-{key}"] if act.bonuses.perks else [])
    assert_sayable(lambda voice: map(voice.event, stage.events((ActBegan, RoadLost))))


@pytest.mark.parametrize("key", [key for key, act in CONTENT.acts.items() if act.weather])
def test_an_act_brings_its_own_weather(key):
    stage, weights = before(key), CONTENT.acts[key].weather
    home_with_a_clue(stage)
    stage.set_out()
    stage.world.sky.weather = next(other for other in CONTENT.weather if other not in weights)
    stage.dice.fix("zone.weather", 0)
    stage.world.clock.schedule(0, WeatherTurns())
    stage.wait(HOUR)
    assert stage.last(WeatherChanged).weather.key == f"weather-{max(weights, key=weights.get)}"


def test_a_belt_of_the_known_road_is_lost_but_for_an_outpost():
    stage = before("quake")
    world = stage.world
    walk_the_road(stage)
    world.add(out(stage, 8), Outpost(0))
    middle = sector_name(world, out(stage, 7))
    home_with_a_clue(stage)
    road = {east: world.sectors[out(stage, east)] for east in range(1, 13)}
    assert stage.last(RoadLost).sector == middle
    assert [east for east, sector in road.items() if not sector.walked] == [7]
    swallowed = [one for one in world.sectors.values() if one.terrain == "rubble"]
    assert {one.x for one in swallowed} == {road[7].x, road[8].x}
    assert (len(swallowed), road[8].terrain) == (9, "fields")


def test_no_road_is_lost_beside_the_ark():
    stage = before("quake")
    stage.sector(walked=False)
    home_with_a_clue(stage)
    assert (len(stage.events(ActBegan)), stage.events(RoadLost)) == (1, [])
