"""The Ark between trips: homecomings, favour, twists, housekeeping, works and graves."""

import pytest

from tests.zone.sagas import (
    CONTENT,
    DEEDS,
    answer_scene,
    assert_sayable,
    assert_scene_is_sayable,
    come_home,
    meet_conditions,
    saga,
    scene_key,
)
from zero_year.engine.words import named
from zero_year.expedition.scenes import SceneOpened, memory
from zero_year.zone.ark.folk import SeenOff
from zero_year.zone.ark.market import Sold, purse
from zero_year.zone.schema.enums import Cue, Supply
from zero_year.zone.state.gear import scrap_at_hand
from zero_year.zone.story.campaign_effects import FeelingChanged

SCRAP = sorted(CONTENT.scrap, key=lambda key: -CONTENT.scrap[key].price)[:8]


def all_seen_but(stage, *keys):
    memory(stage.world).ever[:] = [key for key in CONTENT.homecomings if key not in keys]
    return stage


def another_trip(stage):
    stage.set_out()
    stage.world.clock.now += 60
    come_home(stage)


def feelings(stage):
    return {one.name.key: one.facts[0].details["feeling"] for one in stage.game.view.folk()}


def twists(stage):
    names = (one.name.key for one in stage.game.view.circumstances())
    return [name for name in names if name.startswith("twist-")]


def test_each_homecoming_opens_one_event_and_none_comes_twice():
    stage = all_seen_but(saga(), "tide_due", "boat_drill", "swing_chain")
    met = []
    come_home(stage)
    for _ in range(3):
        met.append(scene_key(stage))
        answer_scene(stage)
        assert stage.topic == "home"
        another_trip(stage)
    assert sorted(met) == ["boat_drill", "swing_chain", "tide_due"]
    assert stage.topic == "home"


def test_a_step_out_of_the_gate_brings_no_event():
    stage = saga(at_home=True)
    stage.set_out()
    stage.go_home()
    assert (stage.topic, stage.events(SceneOpened)) == ("home", [])


def test_table_rules_have_no_homecomings_and_no_folk():
    stage = saga(settings={"zone.rules": "table"})
    come_home(stage)
    assert (stage.topic, stage.game.view.folk()) == ("home", [])


@pytest.mark.parametrize("key", CONTENT.homecomings)
def test_every_homecoming_can_come_and_be_said(key):
    stage = all_seen_but(saga(), key)
    subject = meet_conditions(stage, CONTENT.homecomings[key])
    come_home(stage)
    assert (scene_key(stage), stage.game.view.scene()[1].subject) == (key, subject)
    assert_scene_is_sayable(stage)


@pytest.mark.parametrize(("way", "topic"), [("post", "scene"), ("springs", "home")])
def test_a_story_goes_on_only_after_the_choice_that_it_waits_for(way, topic):
    stage = all_seen_but(saga(), "iron_mule", "mule_kicks")
    come_home(stage)
    stage.play(f"approach:{way}")
    another_trip(stage)
    assert stage.topic == topic


def test_an_event_is_not_about_an_earlier_trip():
    stage = all_seen_but(saga())
    DEEDS[Cue.GRAVE](stage)
    come_home(stage)
    all_seen_but(stage, "roll_call")
    another_trip(stage)
    assert stage.topic == "home"


def test_favour_makes_a_friend_and_an_enemy_as_foretold():
    stage = all_seen_but(saga(), "swing_chain")
    come_home(stage)
    assert "becomes" not in stage.forecast("approach:push")
    facts = stage.game.question.find("approach:lift").forecast()
    told = {f.details["person"].key: f.details["feeling"] for f in facts if f.topic == "becomes"}
    before = feelings(stage)
    stage.play("approach:lift")
    assert told == {"person-cinder": "friend", "person-pip": "enemy"}
    assert {event.person.key: event.feeling for event in stage.events(FeelingChanged)} == told
    assert feelings(stage) == before | told


@pytest.mark.parametrize(("favour", "gifts"), [(2, 1), (1, 0), (-2, 0)])
@pytest.mark.parametrize("who", CONTENT.folk)
def test_only_a_friend_sees_the_party_off(who, favour, gifts):
    stage = saga(at_home=True)
    stage.world.saga.favour[who] = favour
    stage.set_out()
    assert stage.events(SeenOff) == [SeenOff(named("person", who))] * gifts
    assert_sayable(lambda voice: map(voice.event, stage.events(SeenOff)))


def test_a_gift_comes_once_a_trip():
    stage = all_seen_but(saga(at_home=True))
    stage.world.saga.favour["captain"] = 2
    gift, before = CONTENT.folk["captain"].gift[0].amount, purse(stage.world)
    stage.set_out()
    stage.go_home()
    another_trip(stage)
    assert purse(stage.world) == before + gift
    stage.set_out()
    assert purse(stage.world) == before + 2 * gift


def test_a_twist_lasts_one_trip():
    stage = all_seen_but(saga(), "iron_mule")
    come_home(stage)
    usual = stage.game.view.pack().capacity
    stage.play("approach:post")
    stage.set_out()
    stage.go_home()  # which is no trip
    assert twists(stage) == ["twist-porters"]
    assert stage.game.view.pack().capacity == usual + CONTENT.twists["porters"].carry
    another_trip(stage)
    assert (twists(stage), stage.game.view.pack().capacity) == ([], usual)


def test_every_twist_is_given_by_something():
    ways = [way for scene in CONTENT.every_scene.values() for way in scene.approaches.values()]
    effects = [effect for way in ways for effect in way.price + way.win + way.lose]
    effects += [effect for person in CONTENT.folk.values() for effect in person.gift]
    assert {effect.twist for effect in effects if effect.do == "twist"} == set(CONTENT.twists)


def with_chores(*, scrap=8, food=4, water=12, bullets=40, rot=0):
    """A party that has just come in."""
    stage = all_seen_but(saga())
    for kind in SCRAP[:scrap]:
        stage.pack(kind)
    stage.world.stores.update({Supply.FOOD: food, Supply.WATER: water, Supply.BULLETS: bullets})
    stage.rot().points, stage.rot().fresh = rot, True
    come_home(stage)
    return stage


def belongings(stage):
    world = stage.world
    held = {supply: world.stores[supply] + world.supplies[supply] for supply in world.stores}
    return held | {"scrap": len(scrap_at_hand(world))}


@pytest.mark.parametrize(
    ("state", "chores"),
    [
        ({}, {"sells", "buys"}),
        ({"scrap": 3}, {"buys"}),
        ({"food": 24, "water": 24}, {"sells"}),
        ({"rot": 4}, {"water-cost", "sells", "buys"}),
    ],
)
def test_housekeeping_does_what_its_forecast_says(state, chores):
    stage = with_chores(**state)
    expected, facts = belongings(stage), list(stage.game.question.find("housekeeping").forecast())
    assert {fact.topic for fact in facts} == chores
    for fact in facts:
        details = fact.details
        if fact.topic == "sells":
            expected["scrap"] -= details["count"]
            expected[Supply.BULLETS] += details["bullets"]
        elif fact.topic == "buys":
            expected[details["supply"]] += details["amount"]
            expected[Supply.BULLETS] -= details["bullets"]
        else:
            expected[Supply.WATER] -= details["amount"]
    stage.play("housekeeping")
    assert belongings(stage) == expected
    assert (expected["scrap"], stage.rot().points) == (3, state.get("rot", 0) // 2)
    assert "housekeeping" not in stage.answers


@pytest.mark.parametrize(
    "state", [{"food": 24, "water": 24, "bullets": 99}, {"food": 0, "water": 0, "bullets": 10}]
)
def test_housekeeping_buys_neither_beyond_eight_days_nor_with_the_last_ten_bullets(state):
    stage = with_chores(scrap=3, **state)
    assert stage.topic == "home"
    assert "housekeeping" not in stage.answers


def test_later_does_nothing_and_the_chores_stay_on_offer():
    stage = with_chores()
    before, forecast = belongings(stage), stage.forecast("housekeeping")
    stage.play("later")
    assert (stage.topic, belongings(stage), stage.events(Sold)) == ("home", before, [])
    assert stage.forecast("housekeeping") == forecast


def hand_in(stage):
    stage.pack(next(key for key, kind in CONTENT.artifacts.items() if not kind.teaches))
    stage.refresh()
    stage.play(stage.offers("hand_in_one")[0])


def built(stage):
    return [level.works[0].key for level in stage.game.view.levels() if level.built]


def test_each_level_offers_its_own_works_and_one_that_was_passed_over():
    stage = saga(at_home=True)
    hand_in(stage)
    assert (stage.topic, stage.answers) == ("work", ["raise:rain_catch", "raise:handcarts"])
    stage.play("raise:handcarts")
    assert stage.topic == "home"
    hand_in(stage)
    assert stage.answers == ["raise:garden", "raise:smokehouse", "raise:rain_catch"]
    stage.play("raise:rain_catch")
    assert built(stage) == ["work-handcarts", "work-rain_catch"]
    assert stage.game.view.outlook().daily == {Supply.FOOD: -3, Supply.WATER: -2}


@pytest.mark.parametrize("key", CONTENT.works)
def test_every_work_can_be_built_at_its_level(key):
    stage = saga(at_home=True)
    stage.world.ark.level = CONTENT.works[key].level - 1
    hand_in(stage)
    option = stage.game.question.find(f"raise:{key}")
    assert_sayable(lambda voice: [voice.option(option), voice.facts(option.forecast())])
    stage.play(f"raise:{key}")
    assert (stage.topic, built(stage)) == ("home", [f"work-{key}"])


@pytest.mark.parametrize(("mode", "buried"), [("standard", True), ("gentle", False)])
@pytest.mark.parametrize("death", [Cue.GRAVE, Cue.ABANDONED])
def test_the_dead_have_graves_but_not_those_who_will_come_back(death, mode, buried):
    stage = saga(mode=mode)
    name = DEEDS[death](stage)
    come_home(stage)
    assert stage.game.view.graves() == [name] * buried
