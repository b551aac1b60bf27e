"""zone.mutation, zone.mutation_trigger and zone.backlash."""

import pytest
from pytest import approx

from tests.zone.staging import Stage, mutant, person
from zero_year.zone.body.trauma import Injured
from zero_year.zone.checks.backlash import BacklashStruck
from zero_year.zone.checks.mutations import MutationUsed
from zero_year.zone.checks.pool import PoolRolled, pool_for
from zero_year.zone.checks.skill_check import check
from zero_year.zone.fight.opening import FightBegan
from zero_year.zone.schema.enums import Skill
from zero_year.zone.travel.encounter import CreaturesMet


def charged(*mutations, points=5, gear=(), companions=(), **options):
    stage = Stage(mutant(*mutations, gear=gear), *companions, **options)
    stage.mutant().points = points
    return stage


def use(stage, mutation, points):
    return f"powers/mutate:{stage.hero}:{mutation}:{stage.hero}:{points}"


def backlash(stage, result, points=2):
    stage.dice.set("zone.backlash", 1)
    stage.dice.set("zone.backlash.table", result)
    stage.play(use(stage, "dew", points))


@pytest.mark.parametrize("origin", ["half_blood", "pureblood"])
def test_only_mutants_have_mutations(origin):
    assert not Stage(person(origin=origin, mutations=["dew"])).offers("powers/")


@pytest.mark.parametrize("points", [1, 2, 3])
def test_a_mutation_works_with_no_check_and_scales_with_the_points_paid(points):
    stage = charged("dew")
    stage.play(use(stage, "dew", points))
    assert (stage.world.supplies["water"], stage.mutant().points) == (points, 5 - points)
    assert not stage.events(PoolRolled)
    assert "zone.mutation" in stage.cited(MutationUsed)


@pytest.mark.parametrize("points", [0, 2])
def test_no_more_points_can_be_spent_than_are_held(points):
    stage = charged("dew", points=points)
    assert stage.offers("powers/") == [use(stage, "dew", n + 1) for n in range(points)]


def test_in_a_fight_a_mutation_takes_the_action():
    stage = charged("scorch")
    foe = stage.fight(gap=1)
    stage.play(f"mutations/mutate_at:{stage.hero}:scorch:{foe}:2")
    assert stage.now(foe)[0] == 7
    assert stage.game.question.details["action"] is False
    assert "advance" in stage.answers


def test_a_mutations_own_price_is_no_attack_and_rolls_no_injury():
    stage = charged("bloodletting", companions=[person()])
    stage.lower(strength=1)
    stage.play(use(stage, "bloodletting", 1))
    assert stage.now()[0] == 0
    assert not stage.events(Injured)


def test_an_enhancing_mutation_is_offered_on_its_trigger():
    stage = charged("talons", gear=["club"])
    foe = stage.fight()
    assert not stage.offers("mutations/")
    stage.dice.successes(1, stage.hero)
    stage.play(f"strike:{foe}", "trigger:talons:2")
    assert (stage.now(foe)[0], stage.mutant().points) == (9 - 2 - 2, 3)
    assert "zone.mutation_trigger" in stage.cited(MutationUsed)


def test_a_reactive_mutation_takes_no_action():
    stage = charged("bark")
    stage.dice.successes(1, stage.fight("brute", foe_first=True))
    stage.play("trigger:bark:1")
    assert stage.now()[0] == 3
    assert (stage.fighter().can_act, stage.fighter().parts_left) == (True, 2)


def test_a_trigger_may_be_passed_up_at_no_cost():
    stage = charged("bark")
    stage.dice.successes(1, stage.fight("brute", foe_first=True))
    stage.play("hold_back")
    assert (stage.now()[0], stage.mutant().points) == (2, 5)


@pytest.mark.parametrize(
    ("points", "skill", "asked"),
    [(1, Skill.FORCE, True), (0, Skill.FORCE, False), (1, Skill.SNEAK, False)],
)
def test_the_player_is_asked_only_on_the_trigger_and_with_a_point_at_hand(points, skill, asked):
    stage = charged("grit", points=points)
    stage.run(check(stage.world, pool_for(stage.world, stage.hero, skill)))
    assert (stage.topic == "trigger") == asked


def test_a_point_from_a_push_can_pay_for_that_checks_trigger():
    stage = charged("grit", points=0, pushes=True)
    stage.dice.pool(attribute=[1])
    stage.run(check(stage.world, pool_for(stage.world, stage.hero, Skill.FORCE)))
    stage.play("push", "trigger:grit:1")
    assert stage.result == 1


def test_a_mutation_triggered_by_surprise_can_cancel_it():
    stage = charged("whiskers")
    stage.lurk(stage.sector("e"))
    stage.play("walk/step:e", "cross")
    assert stage.last(CreaturesMet).surprised
    stage.play("trigger:whiskers:1", "fight")
    assert stage.last(FightBegan).surprise == "none"


def test_the_surprise_that_follows_a_failed_ambush_is_a_trigger_too():
    stage = Stage(mutant("whiskers", scouting=1))
    stage.lurk(stage.sector("e"))
    stage.dice.successes(1)
    stage.play("walk/step:e", "cross", "ambush")
    assert stage.offers("trigger:whiskers")


def test_a_backlash_die_is_rolled_for_each_point_and_only_a_one_counts():
    stage = charged("dew", pushes=True)
    assert stage.forecast(use(stage, "dew", 3))["backlash"]["chance"] == approx(91 / 216)
    stage.dice.set("zone.backlash", 2, 6, 5)
    stage.play(use(stage, "dew", 3))
    assert stage.last(MutationUsed).dice == (2, 6, 5)
    assert not stage.events(BacklashStruck)
    assert stage.topic != "push"


def test_the_table_is_rolled_once_however_many_ones():
    stage = charged("dew")
    stage.dice.set("zone.backlash", 1, 1, 1)
    stage.play(use(stage, "dew", 3))
    assert len(stage.events(BacklashStruck)) == 1
    assert stage.cited(BacklashStruck) == {"zone.backlash"}


@pytest.mark.parametrize("result", range(1, 7))
def test_no_backlash_cancels_the_effect(result):
    stage = charged("dew")
    backlash(stage, result)
    assert stage.world.supplies["water"] == 2


def test_backlash_one_takes_an_attribute_point_for_good_and_gives_a_mutation():
    stage = charged("dew")
    backlash(stage, 1)
    assert sorted(stage.body().full.values()) == sorted(stage.now()) == [3, 4, 4, 4]
    assert len(set(stage.mutant().mutations)) == 2


@pytest.mark.parametrize("wits", [1, 2])
def test_backlash_one_never_takes_an_attribute_below_one(wits):
    stage = Stage(mutant("dew", strength=1, agility=1, wits=wits, empathy=1))
    backlash(stage, 1, points=1)
    assert tuple(stage.body().full.values()) == stage.now() == (1, 1, 1, 1)


def test_backlash_two_makes_the_mutant_suffer_the_effect_too():
    stage = charged("scorch")
    foe = stage.fight(gap=1)
    stage.dice.set("zone.backlash", 1)
    stage.dice.set("zone.backlash.table", 2)
    stage.play(f"mutations/mutate_at:{stage.hero}:scorch:{foe}:2")
    assert (stage.now(foe)[0], stage.now()[0]) == (7, 2)


@pytest.mark.parametrize(("held", "left"), [(5, 1), (3, 0)])
def test_backlash_three_doubles_the_price_as_far_as_it_can_be_paid(held, left):
    stage = charged("dew", points=held)
    backlash(stage, 3)
    assert stage.mutant().points == left


def test_backlash_four_locks_that_mutation_until_home():
    stage = charged("dew", "bloodletting")
    backlash(stage, 4)
    stage.play("rest")
    assert use(stage, "dew", 1) not in stage.answers
    assert use(stage, "bloodletting", 1) in stage.answers
    stage.go_home()
    stage.set_out()
    assert use(stage, "dew", 1) in stage.answers


def test_backlash_five_changes_the_mutants_looks_for_good():
    stage = charged("dew")
    backlash(stage, 5)
    stage.go_home()
    assert len(stage.game.view.sheet(stage.hero).marks) == 1


def test_backlash_six_refunds_the_points():
    stage = charged("dew")
    backlash(stage, 6)
    assert stage.mutant().points == 5
