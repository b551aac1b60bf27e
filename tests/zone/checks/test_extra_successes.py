"""zone.extra_successes, in the skills where each applies by itself, and in scenes."""

import pytest

from tests.zone.staging import Stage, creature, person
from zero_year.engine.clock import MINUTE
from zero_year.expedition.scenes import open_scene
from zero_year.zone.checks.pool import PoolRolled, party_pools
from zero_year.zone.checks.skill_check import CarriedThrough, ExtrasApplied, group_check
from zero_year.zone.land.threats import meet_wanderers
from zero_year.zone.schema.enums import Extra, Skill
from zero_year.zone.state.activities import Encounter
from zero_year.zone.state.load import SuppliesGained
from zero_year.zone.survival.finds import ScrapFound


def meeting(*sheets, pushes=False):
    talker = creature(talks=True, tactic="rooted")
    stage = Stage(*sheets, pushes=pushes, creatures={"talker": talker})
    stage.world.begin(Encounter("talker", 1, surprised=False, resident=False))
    return stage


def in_scene(key, *sheets, **staging):
    stage = Stage(*sheets, **staging)
    open_scene(stage.world, key)
    return stage


def test_endure_carries_the_weakest_companions_through():
    stage = Stage(person(), person(), person(), person())
    strong, plain, weak, weaker = stage.people
    stage.lower(weak, wits=3)
    stage.lower(weaker, wits=2)
    stage.dice.successes(3, strong)
    stage.run(group_check(stage.world, party_pools(stage.world, Skill.ENDURE)))
    assert (stage.result, stage.cited(CarriedThrough)) == ([plain], {"zone.extra_successes"})


def test_one_who_has_passed_endure_may_push_for_a_companion():
    stage = Stage(person(), person(), pushes=True)
    stage.dice.successes(1, stage.hero)
    stage.dice.push(stage.hero, attribute=[6])
    stage.run(group_check(stage.world, party_pools(stage.world, Skill.ENDURE)))
    stage.play(f"push_some/push_for:{stage.hero}")
    assert stage.result == []


def test_force_gets_more_out_of_a_locked_store():
    stage = Stage(settings={"zone.finds.cache": "1"})
    stage.dice.successes(3)
    stage.sector(explored=False)
    stage.play("explore")
    assert stage.last(SuppliesGained).amount == 3 + 4


def test_sneaking_past_shortens_the_walk():
    stage = Stage()
    stage.lurk(stage.sector("e", walked=True), "post").seen = True
    stage.play("walk/step:e")
    stage.dice.successes(2)
    stage.play("sneak")
    assert stage.elapsed == 45 * MINUTE


def test_an_ambush_gains_initiative():
    stage = meeting()
    assert stage.forecast("ambush")["trait-initiative"] == {"amount": 2}
    stage.dice.successes(3)
    stage.play("ambush")
    assert stage.fighter().initiative == 3 + 2 + 2


def test_notice_gains_initiative():
    stage = Stage()
    stage.dice.successes(2)
    stage.run(meet_wanderers(stage.world))
    stage.play("fight")
    assert stage.fighter().initiative == 3 + 1


def test_move_gives_dice_to_those_who_follow():
    stage = Stage(person(), person())
    stage.fight(gap=2)
    stage.dice.successes(3)
    stage.play("flee", "flee")
    assert len(stage.last(PoolRolled).dice.skill) == 2


def test_comprehend_shows_first_whoever_has_a_use_for_the_thing():
    stage = Stage(person(), person(), person(force=2))
    stage.pack("winch")
    stage.dice.successes(2)
    stage.play(stage.offers(f"comprehend:{stage.hero}")[0])
    known = [stage.world.survivors[who].understands for who in stage.people]
    assert known == [["winch"], [], ["winch"]]


def test_read_people_helps_the_talk_and_persuade_brings_a_gift():
    stage = meeting()
    stage.dice.successes(3)
    stage.dice.successes(2)
    stage.play("size_up", "talk")
    assert len(stage.last(PoolRolled).dice.skill) == stage.world.house.threats.read_bonus + 2
    assert stage.world.supplies["bullets"] == 2


def test_menace_makes_them_drop_scrap():
    stage = meeting(person(menace=3))
    stage.dice.successes(3)
    stage.play("menace")
    assert len(stage.last(ScrapFound).scrap) == 2


@pytest.mark.parametrize(("successes", "left"), [(1, 0), (2, 1), (4, 1)])
def test_tinkering_saves_the_scrap_that_went_in(successes, left):
    stage = Stage(person(tinkering=1))
    stage.pack("slag")
    stage.pack("lever", broken=True)
    stage.dice.successes(successes)
    stage.play(stage.offers("repair:")[0])
    assert sum(item.kind == "slag" for item in stage.world.items.values()) == left


def test_a_scene_gives_a_quarter_more_of_its_gain():
    stage = in_scene("larder")
    stage.dice.successes(3)
    stage.play("approach:raid")
    assert (stage.world.supplies["food"], stage.last(ExtrasApplied).count) == (6 + 2 * 2, 2)


def test_a_scene_with_nothing_to_count_halves_its_delay():
    stage = in_scene("toll")
    stage.dice.successes(3)
    stage.play("approach:tiptoe")
    assert stage.elapsed == 45 * MINUTE


def test_any_other_scene_gives_experience():
    stage = in_scene("toll")
    stage.dice.successes(2)
    stage.play("approach:shove")
    assert stage.world.survivors[stage.hero].experience == 1


def test_a_success_can_be_pushed_and_the_question_says_for_what():
    stage = in_scene("larder", pushes=True)
    stage.dice.successes(1)
    stage.play("approach:raid")
    assert stage.forecast("push")["extra"] == {"extra": Extra.MORE}
