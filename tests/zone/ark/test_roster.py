"""Picking the party, recruits and training."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.expedition.party import name_of
from zero_year.zone.ark.homecoming import SteppedIn
from zero_year.zone.ark.roster import call_for_recruits
from zero_year.zone.body.trauma import kill
from zero_year.zone.schema.enums import Cause, Skill, Supply
from zero_year.zone.state.components import Survivor


def test_the_party_is_picked_from_the_roster_and_is_never_empty():
    stage = Stage(at_home=True)
    reserve = stage.reserve()
    assert not stage.offers("bench")
    stage.play(f"bring:{reserve}", f"bench:{stage.hero}")
    assert stage.world.members == [reserve]
    assert stage.world.ark.roster == [stage.hero, reserve]


def test_a_full_party_takes_one_only_in_place_of_another():
    stage = Stage(*[person()] * 4, at_home=True)
    reserve = stage.reserve()
    stage.play(f"bring:{reserve}/instead_of:{stage.hero}")
    assert stage.world.members == [*stage.people[1:], reserve]


def recruiting(bullets=8, people=50, roster=1):
    stage = Stage(at_home=True)
    for _ in range(roster - 1):
        stage.reserve()
    stage.world.stores[Supply.BULLETS], stage.world.ark.people = bullets, people
    call_for_recruits(stage.world)
    return stage


def bullets(stage):
    return stage.world.stores[Supply.BULLETS] + stage.world.supplies[Supply.BULLETS]


def test_a_recruit_is_hired_with_the_sheet_that_was_on_show():
    stage = recruiting()
    who = stage.world.ark.recruits[0]
    shown = stage.game.view.sheet(who)
    stage.play(f"hire:{who}")
    hired = stage.game.view.sheet(who)
    assert hired.member.full == shown.member.full
    assert [one.name for one in hired.mutations] == [one.name for one in shown.mutations]
    assert [level for level, _ in hired.skills.values()] == [n for n, _ in shown.skills.values()]


def test_a_recruit_costs_bullets_and_one_of_the_people():
    stage = recruiting(bullets=20)
    first, second = stage.world.ark.recruits
    stage.play(f"hire:{first}")
    assert (bullets(stage), stage.world.ark.people) == (12, 49)
    assert stage.world.members == [stage.hero, first]
    assert stage.offers("hire") == [f"recruits/hire:{second}"]


@pytest.mark.parametrize("lack", [{"bullets": 7}, {"people": 10}, {"roster": 8}])
def test_a_recruit_needs_the_price_a_spare_hand_and_a_bunk(lack):
    assert recruiting().offers("recruits/")
    assert not recruiting(**lack).offers("recruits/")


def test_a_recruit_of_ones_own_making_is_paid_for_only_when_kept():
    stage = recruiting()
    stage.play("make_recruit", "reroll", "cancel")
    assert (bullets(stage), len(stage.world.ark.roster)) == (8, 1)
    stage.play("make_recruit", "keep")
    assert (bullets(stage), len(stage.world.ark.roster), stage.topic) == (0, 2, "home")


def test_experience_raises_a_skill_but_not_past_the_best_nor_another_roles():
    stage = Stage(person(fight=5, shoot=1), at_home=True)
    survivor = stage.world.get(stage.hero, Survivor)
    survivor.experience = 5
    assert not stage.offers("dial:fight") + stage.offers("dial:tinkering")
    stage.play("dial:shoot")
    assert (stage.body().skills[Skill.SHOOT], survivor.experience) == (2, 2)
    assert not stage.offers("train/")


def test_the_log_says_who_takes_the_place_of_the_dead():
    stage = Stage(person(), person())
    reserve = stage.reserve()
    kill(stage.world, stage.hero, Cause.HAZARD)
    stage.go_home()
    assert stage.last(SteppedIn).who == (name_of(stage.world, reserve),)
