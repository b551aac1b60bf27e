"""The goals on offer, what achieves each kind, and its reward."""

import pytest

from tests.zone.staging import Stage, person, shipped_content, shipped_game
from zero_year.engine.clock import DAY
from zero_year.expedition.components import Fighter
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.components import Survivor, Threat
from zero_year.zone.story import goals
from zero_year.zone.story.effects import PeopleChanged
from zero_year.zone.travel.encounter import CreaturesMet


def offers(game):
    return [key for key in game.question.answers() if key.startswith("goals/")]


@pytest.mark.parametrize("seed", "123")
def test_the_first_offers_are_the_trail_and_two_other_kinds(seed):
    game, kinds = shipped_game(seed), shipped_content().goals
    offered = [key.split(":")[1] for key in offers(game)]
    assert len(set(offered)) == len(offered) == 3
    assert kinds[offered[0]].task == "landmark"
    assert "set_out" not in game.question.answers()


def test_stepping_out_and_back_deals_no_new_offers():
    game = shipped_game("1")
    before = offers(game)
    for key in (before[1], "set_out", "go_in"):
        game.choose(key)
    assert offers(game) == before


def test_a_reward_is_paid_at_home_and_only_once():
    stage = Stage()
    stage.set_goal(stage.sector("e"), "stroll")
    stage.play("walk/step:e", "cross")
    assert stage.goal_reached
    assert stage.world.stores[Supply.FOOD] == 0
    stage.go_home()
    stage.set_out()
    stage.go_home()
    assert stage.world.stores[Supply.FOOD] + stage.world.supplies[Supply.FOOD] == 7


def test_a_goal_left_undone_pays_nothing():
    stage = Stage()
    stage.set_goal(stage.sector("e"), "stroll")
    stage.go_home()
    assert stage.world.stores[Supply.FOOD] == stage.world.supplies[Supply.FOOD] == 0
    assert stage.world.get(stage.hero, Survivor).experience == 0


def test_a_survey_takes_its_sectors_in_any_order():
    stage = Stage()
    stage.set_goal(stage.sector("e", "e"), "bearings", more=[stage.sector("e")])
    stage.play("walk/step:e", "cross")
    assert (stage.last(goals.SectorSurveyed).left, stage.goal_reached) == (1, False)
    stage.play("walk/step:w", "walk/step:e")
    assert not stage.goal_reached
    stage.play("walk/step:e", "cross")
    before = stage.world.ark.yields.get(Supply.WATER, 0)
    stage.go_home()
    assert stage.world.ark.yields[Supply.WATER] == before + 1


def rescue(*, late=False):
    stage = Stage()
    stage.set_goal(stage.sector("e"), "search_party")
    if late:
        stage.wait(DAY + 1)
    stage.play("walk/step:e", "explore")
    stage.go_home()
    return stage


def test_a_rescue_in_time_brings_people_and_a_recruit():
    stage = rescue()
    assert stage.last(PeopleChanged).amount == 5
    assert len(stage.world.ark.roster) == 2


def test_only_those_who_went_learn_from_an_expedition():
    world = rescue().world
    assert [world.get(who, Survivor).experience for who in world.ark.roster] == [1, 0]


def test_a_rescue_after_its_deadline_brings_nothing():
    stage = rescue(late=True)
    assert stage.events(goals.GoalMissed)
    assert not stage.events(PeopleChanged)


def test_a_guard_meets_a_search_and_not_a_crossing():
    stage = Stage()
    stage.set_goal(stage.sector("e"), "search_party", quarry="post", count=2)
    stage.play("walk/step:e", "cross")
    assert not stage.events(CreaturesMet)
    stage.play("explore")
    assert stage.last(CreaturesMet).count == 2


def test_a_hunt_is_achieved_by_the_kill_and_not_by_slipping_past():
    stage = Stage(person(strength=12))
    stage.set_goal(stage.sector("e"), "cull", quarry="post", count=1)
    stage.dice.successes(1)
    stage.play("walk/step:e", "cross")
    stage.dice.successes(1)
    stage.play("sneak")
    assert not stage.goal_reached
    stage.play("hunt_down", "fight")
    for foe in set(stage.world.each(Fighter)) - {stage.hero}:
        stage.fell(foe, "strength")
    stage.refresh()
    assert stage.goal_reached
    assert stage.item("sabre")


def test_the_quarry_is_the_one_named_even_where_something_else_was_seen():
    stage = Stage()
    lair = stage.sector("e")
    stage.lurk(lair, "brute")
    stage.set_goal(lair, "cull", quarry="post", count=2)
    threat = stage.world.get(lair, Threat)
    assert (threat.creature, threat.count) == ("post", 2)


# The two planned goals are those of an expedition file, which has no home to change.
@pytest.mark.parametrize(
    "key", sorted(set(shipped_content().goals) - {"planned_crossing", "planned_search", "exodus"})
)
def test_each_of_the_games_goals_changes_something_at_home(key):
    def ark_after(*, done):
        stage = Stage(shipped=True)
        stage.set_goal(stage.sector("e"), key, done=done)
        stage.go_home()
        return stage.game.view.outlook(), stage.world.stores, stage.world.supplies

    assert ark_after(done=True) != ark_after(done=False)
