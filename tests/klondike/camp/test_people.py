"""Prospectors who grow, the camp's faces, and the starts."""

import pytest

from tests.klondike.staging import CAMPAIGN, Stage, person, play_out, shipped_content, shipped_game
from zero_year.expedition.scenes import SceneMemory, SceneOpened
from zero_year.klondike.body.damage import kill
from zero_year.klondike.schema.enums import Cause, Shock
from zero_year.klondike.state.character import shock
from zero_year.klondike.state.gear import total
from zero_year.klondike.story.faces import shift_favour
from zero_year.klondike.story.scenes import chance_upon

RULES = CAMPAIGN | {
    "growth.experience": 2,
    "growth.skill_price": 50,
    "growth.knack_price": 160,
    "growth.knacks": 2,
    "trips.favour": 0.1,
    "trips.home_scene": 0,
}


def pupil(experience=2):
    stage = Stage(settings=RULES, at_home=True)
    stage.prospector().experience = experience
    return stage


def knacks_on_offer(stage):
    ids = [key.rpartition(":")[2] for key in stage.offers("lesson")]
    return [key for key in ids if key in stage.world.content.knacks]


def test_a_contract_and_a_visit_each_give_experience():
    stage = Stage(person(), person(), settings=RULES)
    stage.stock(litre=12, grain=9)
    stage.contract("bring", stage.near)
    stage.living("<.", enter=False)
    stage.play("enter_site", "send_in", "fetch", "go_out", "go_home")
    assert [stage.prospector(who).experience for who in stage.people] == [2, 1]


def test_a_lesson_takes_experience_and_money():
    assert not pupil(1).offers("lesson")
    stage = pupil()
    stage.play("lesson:stealth")
    assert stage.prospector().skills["stealth"] == 0 and stage.world.ledger.money == 900
    assert not stage.offers("lesson")


def test_a_knack_is_one_of_three_and_two_are_the_most():
    stage = pupil(6)
    for _ in range(2):
        offered = knacks_on_offer(stage)
        assert len(offered) == 3
        stage.play(f"lesson:{offered[0]}")
    assert knacks_on_offer(stage) == [] and len(stage.prospector().knacks) == 2


def test_a_knack_and_a_trait_add_up_with_gear():
    stage = Stage(person() | {"trait": "joker", "knacks": ["cat_feet"]}, settings=RULES)
    assert total(stage.world, stage.hero, "hush") == 2 - 1


def test_favour_takes_a_tenth_off_for_each_point_up_to_three():
    stage = pupil()
    shift_favour(stage.world, "cotter", 5)
    stage.play("lesson:stealth")
    assert stage.world.ledger.money == 1000 - 70


def test_a_companions_death_rewrites_a_trait():
    stage = Stage(*[person() | {"trait": "proud"}] * 2, settings=RULES)
    kill(stage.world, stage.people[1], Cause.FALL)
    assert stage.prospector().trait == "mourning"


@pytest.mark.parametrize(("had", "becomes"), [("proud", "hardened"), ("guilty", "guilty")])
def test_a_lesser_shock_rewrites_only_a_trait_that_someone_was_born_with(had, becomes):
    stage = Stage(person() | {"trait": had}, settings=RULES | {"growth.shock": 1})
    shock(stage.world, stage.hero, Shock.SURGED)
    assert stage.prospector().trait == becomes


def test_a_homecomings_scene_is_not_met_twice():
    stage = Stage(settings=RULES, at_home=True, shipped=True)
    for _ in range(40):
        stage.world.activities[1:] = []
        stage.world.get(stage.world.party, SceneMemory).lately.clear()
        chance_upon(stage.world, 1, "home")
    scenes = [opened.scene for opened in stage.events(SceneOpened)]
    assert len(scenes) == len(set(scenes)) > 8


def test_each_start_has_its_own_party_and_can_be_played():
    parties = set()
    for key, start in shipped_content().starts.items():
        game = shipped_game("start", {"klondike.start": key})
        parties.add(tuple(member.name for member in game.view.members()))
        assert set(start.gear) <= {item.kind for item in game._world.items.values()}
        assert play_out(game, most=150)._world.ledger.trips
    assert len(parties) == 3
