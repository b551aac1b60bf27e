"""Whole campaigns, their endings, and the modes."""

import pytest

from tests.zone.staging import Stage, play_out, shipped_game
from zero_year.engine.clock import DAY
from zero_year.expedition.components import Item
from zero_year.zone.ark.homecoming import PartyFormed, StraggledIn
from zero_year.zone.body.trauma import Died


def topics(game):
    return [entry.topic for entry in game.chronicle]


def test_a_campaign_is_won_through_ordinary_choices():
    games = (play_out(shipped_game(seed), "careful", seed) for seed in map(str, range(10)))
    game = next((game for game in games if game.ending == "won"), None)
    assert game is not None
    outlook = game.view.outlook()
    assert game.question is None
    assert outlook.landmarks_left == 0
    assert outlook.level >= outlook.road_level
    assert topics(game).count("set-out") > 1


def test_a_campaign_is_lost_by_waiting_at_home():
    game = play_out(shipped_game("idle"), "idle")
    assert game.ending in ("starved", "dwindled")
    assert "set-out" not in topics(game)


@pytest.mark.parametrize(
    ("ending", "food", "deaths"), [("starved", "100", "0"), ("dwindled", "0", "50")]
)
def test_the_ark_fails_for_want_of_stores_or_of_people(ending, food, deaths):
    rules = {"food_a_day": food, "deaths_a_day": deaths, "water_a_day": "0", "famine_deaths": "0"}
    rules |= {"people": "120", "fewest_people": "10"}
    settings = {f"zone.campaign.{key}": value for key, value in rules.items()}
    assert play_out(shipped_game("idle", settings), "idle").ending == ending


def test_the_campaign_is_lost_with_the_last_survivor():
    stage = Stage()
    stage.lose_party()
    assert stage.is_lost


def test_the_reserves_carry_on_and_a_lost_pack_lies_where_it_fell():
    stage = Stage()
    reserve, camp, lever = stage.reserve(), stage.sector(), stage.pack("lever")
    stage.stock(food=4)
    stage.set_goal(stage.sector("e"))
    stage.lose_party()
    assert (stage.topic, stage.world.members) == ("home", [reserve])
    assert stage.events(PartyFormed)
    assert stage.world.get(lever, Item).holder == camp
    assert stage.world.supplies["food"] == stage.world.stores["food"] == 0
    assert stage.game.view.goal() is None
    stage.set_out()
    assert not stage.is_home


def test_in_the_gentle_mode_the_fallen_find_their_way_home():
    stage = Stage(mode="gentle")
    stage.lose_party()
    assert (stage.topic, stage.world.members) == ("home", [stage.hero])
    assert stage.times(StraggledIn) == [3 * DAY]
    assert stage.now() == (4, 4, 4, 4)
    assert not stage.events(Died)


def test_the_gentle_ark_lasts_twice_as_long():
    settings = {"zone.campaign.people": "30", "zone.campaign.deaths_a_day": "2"}
    standard, gentle = (shipped_game("1", settings, mode) for mode in ("standard", "gentle"))
    assert gentle.view.outlook().days_left == 2 * standard.view.outlook().days_left


@pytest.mark.parametrize(("choices", "ending"), [(["explore"], "achieved"), ([], "returned")])
def test_a_single_expedition_ends_at_the_gate(choices, ending):
    stage = Stage(mode="single")
    stage.set_goal(stage.sector("e"))
    stage.play("walk/step:e", "cross", *choices)
    stage.go_home()
    assert stage.game.ending == ending


def test_a_single_expedition_has_no_second_party():
    stage = Stage(mode="single")
    stage.reserve()
    stage.lose_party()
    assert stage.is_lost


def test_a_single_expedition_has_no_trail_and_no_clock():
    game = shipped_game("1", mode="single")
    for _ in range(60):
        game.choose("wait")
    assert (game.ending, game.view.outlook(), game.view.trail()) == ("", None, None)
