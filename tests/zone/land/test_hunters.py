import pytest

from tests.zone.searching import campaign
from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR
from zero_year.zone.land import hunters, outposts
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.components import Outpost


def hunted(*directions, creature="thief"):
    stage = campaign(person(sneak=1, menace=1), hour=22)
    hunters.rouse(stage.world, creature, 1, "robbed")
    (hunter,) = stage.world.hunters.values()
    hunter.sector = stage.sector(*directions)
    return stage, hunter


def test_a_hunter_gives_a_head_start_and_then_comes_a_sector_at_a_time():
    stage, hunter = hunted("e", "e", "e")
    stage.wait(6 * HOUR - 1)
    assert hunter.sector == stage.sector("e", "e", "e")
    stage.wait(3 * HOUR + 1)
    assert hunter.sector == stage.sector("e")
    assert stage.events(hunters.HunterNeared)


def test_it_is_seen_coming_and_arrives_when_foretold():
    stage, _ = hunted("e")
    assert stage.forecast("sleep")["hunted"]["seconds"] == 6 * HOUR
    stage.play("sleep")
    assert (stage.topic, stage.elapsed) == ("encounter", 6 * HOUR)
    assert "turn_back" not in stage.answers


def test_it_cannot_be_frightened_and_sneaking_only_shakes_it_off():
    stage, hunter = hunted("e")
    stage.play("sleep")
    assert "menace" not in stage.answers
    stage.dice.successes(1)
    stage.play("sneak")
    assert (len(stage.world.hunters), hunter.on_the_trail) == (1, False)


def test_beating_it_ends_the_hunt():
    stage, _ = hunted("e")
    stage.play("sleep", "fight")
    stage.dice.fair = True
    stage.body().now.update(dict.fromkeys(stage.body().now, 30))
    while stage.world.fighters:
        stage.play(*stage.offers("fight_on") or stage.answers[:1])
    assert (stage.last(hunters.HunterGone).how, stage.world.hunters) == ("beaten", {})


def test_it_keeps_out_of_an_outpost():
    stage, _ = hunted("e")
    outposts.found_outpost(stage.world)
    assert "hunted" not in stage.forecast("sleep")
    stage.play("sleep")
    assert stage.events(hunters.HunterCaughtUp) == []


def test_nothing_hunts_by_the_tables_rules_and_nothing_rooted_ever_does():
    assert not hunters.can_hunt(Stage().world, "brute")
    assert not hunters.can_hunt(campaign().world, "post")
    assert hunters.can_hunt(campaign().world, "hound")


def test_an_outposts_cache_feeds_a_party_that_runs_low_once_a_trip():
    stage = campaign()
    world = stage.world
    world.stores[Supply.WATER] = 10
    world.add(stage.sector("e", walked=True), Outpost(emptied_on=-1))
    stage.play("step:e")
    assert (world.supplies[Supply.WATER], world.stores[Supply.WATER]) == (1, 9)
    stage.play("step:w", "step:e")
    assert len(stage.events(outposts.CacheOpened)) == 1


@pytest.mark.parametrize(("stored", "thirsts"), [(10, False), (0, True)])
def test_the_forecast_of_a_way_counts_the_caches_on_it(stored, thirsts):
    stage = campaign(hour=18, meals=True)
    stage.world.stores[Supply.WATER] = stored
    stage.stock(food=5)
    stage.world.add(stage.sector("w"), Outpost(emptied_on=-1))
    assert ("lack-begins" in stage.forecast("go_home")) == thirsts


def test_an_outposts_night_is_safe():
    stage = campaign(hour=22, settings={"zone.threats.near_ark": "0.9"})
    assert stage.forecast("sleep")["threat"]["chance"] > 0
    outposts.found_outpost(stage.world)
    stage.refresh()
    assert stage.forecast("sleep").get("threat", {"chance": 0})["chance"] == 0
