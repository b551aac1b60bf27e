"""zone.push and its price: trauma, gear and mutation points."""

from statistics import fmean

import pytest
from pytest import approx

from tests.zone.staging import Stage, mutant, person
from zero_year.zone.body.trauma import Injured, TraumaSuffered
from zero_year.zone.checks.effects import MutationPointsChanged
from zero_year.zone.checks.pool import PoolPushed, modifier, party_pools, pool_for
from zero_year.zone.checks.push import GearBroke, GearWorn
from zero_year.zone.checks.skill_check import check, group_check
from zero_year.zone.schema.enums import Extra, PushOrder, Skill
from zero_year.zone.state.components import Dying, Mutant

WEAR = {"zone.push_gear": "wear"}


def roll(stage, rolled=Skill.FORCE, change=0, *, extra=None, **faces):
    stage.dice.pool(**faces)
    pool = pool_for(stage.world, stage.hero, rolled, modifier("test", change))
    stage.run(check(stage.world, pool, extra=extra))


def test_a_push_rerolls_every_die_that_shows_neither_one_nor_six():
    stage = Stage(person("jack", force=2), pushes=True)
    roll(stage, extra=Extra.STUNT, attribute=[1, 6, 2, 5], skill=[6, 4], gear=[1, 6, 3])
    stage.dice.push(attribute=[4, 6], skill=[5], gear=[2])
    stage.play("push")
    dice = stage.last(PoolPushed).dice
    assert (dice.attribute, dice.skill, dice.gear) == ((1, 6, 4, 6), (6, 5), (1, 6, 2))
    assert stage.result == 4
    assert "zone.push" in stage.cited(PoolPushed)


def test_a_skill_dies_one_is_rerolled_and_never_harms():
    stage = Stage(mutant(force=2), pushes=True)
    roll(stage, skill=[1, 1])
    stage.dice.push(skill=[6, 1])
    stage.play("push")
    assert stage.last(PoolPushed).dice.skill == (6, 2)
    assert (stage.now(), stage.mutant().points) == ((4, 4, 4, 4), 1)


def test_negative_dice_are_rerolled_like_skill_dice():
    stage = Stage(pushes=True)
    roll(stage, change=-3, negative=[1, 6, 4])
    stage.dice.push(attribute=[6, 6, 6], negative=[6, 1])
    stage.play("push")
    assert stage.last(PoolPushed).dice.negative == (6, 6, 2)
    assert (stage.result, stage.now()) == (1, (4, 4, 4, 4))


def test_a_check_is_pushed_only_once():
    stage = Stage(pushes=True)
    roll(stage)
    stage.play("push")
    assert stage.result == 0
    assert stage.topic != "push"


def test_ones_cost_nothing_without_a_push():
    stage = Stage(mutant(gear=["lever"]), pushes=True)
    roll(stage, attribute=[1, 1, 1], gear=[1])
    stage.play("accept")
    assert (stage.now(), stage.mutant().points) == ((4, 4, 4, 4), 1)
    assert not stage.state("lever").broken


@pytest.mark.parametrize("extra", [Extra.STUNT, None])
def test_a_success_may_be_pushed_where_more_successes_count(extra):
    stage = Stage(pushes=True)
    roll(stage, extra=extra, attribute=[6])
    assert (stage.topic == "push") == bool(extra)


def test_no_push_is_offered_with_nothing_to_reroll():
    stage = Stage(pushes=True)
    roll(stage, attribute=[1, 1, 1, 1])
    assert stage.result == 0


@pytest.mark.parametrize(("first", "second"), [(1, 0), (0, 1), (1, 2)])
def test_the_ones_of_both_throws_each_inflict_a_point_of_trauma(first, second):
    stage = Stage(pushes=True)
    roll(stage, attribute=[1] * first)
    stage.dice.push(attribute=[1] * second)
    stage.play("push")
    assert stage.now() == (4 - first - second, 4, 4, 4)
    assert "zone.push_trauma" in stage.cited(TraumaSuffered)


@pytest.mark.parametrize(
    ("skill", "left"),
    [(Skill.SNEAK, (4, 3, 4, 4)), (Skill.NOTICE, (4, 4, 3, 4)), (Skill.HEAL, (4, 4, 4, 3))],
)
def test_a_pushs_trauma_falls_on_the_attribute_rolled(skill, left):
    stage = Stage(pushes=True)
    roll(stage, skill, attribute=[1])
    stage.play("push")
    assert stage.now() == left


def test_a_push_that_breaks_keeps_its_result_and_neither_injures_nor_kills():
    stage = Stage(person(strength=2, force=1), person(), pushes=True)
    roll(stage, attribute=[1, 1])
    stage.dice.push(skill=[6])
    stage.play("push")
    assert (stage.result, stage.world.fallen) == (1, [stage.hero])
    assert not stage.events(Injured)
    assert not stage.world.has(stage.hero, Dying)


def test_armor_does_not_stop_a_pushs_trauma():
    stage = Stage(person("vest"), pushes=True)
    stage.dice.set("zone.armor", 6, 6, 6)
    roll(stage, attribute=[1])
    stage.play("push")
    assert stage.now() == (3, 4, 4, 4)


@pytest.mark.parametrize(("first", "second"), [([6, 1], []), ([6], [1])])
def test_a_one_on_a_gear_die_breaks_the_item_after_its_sixes_count(first, second):
    stage = Stage(person("jack"), pushes=True)
    roll(stage, extra=Extra.STUNT, gear=first)
    stage.dice.push(gear=second)
    stage.play("push")
    assert (stage.result, stage.now()) == (1, (4, 4, 4, 4))
    assert stage.state("jack").broken
    assert stage.cited(GearBroke) == {"zone.push_gear"}


@pytest.mark.parametrize("ones", [1, 2])
def test_with_wear_each_gear_one_lowers_the_bonus_by_one(ones):
    stage = Stage(person("jack"), pushes=True, settings=WEAR)
    roll(stage, gear=[1] * ones)
    stage.play("push")
    assert pool_for(stage.world, stage.hero, Skill.FORCE).size.gear == 3 - ones
    assert stage.cited(GearWorn) == {"zone.push_gear"}


def test_with_wear_an_item_with_no_bonus_left_is_broken():
    stage = Stage(person("jack"), pushes=True, settings=WEAR)
    roll(stage, gear=[1, 1, 1])
    stage.play("push")
    assert stage.state("jack").broken


@pytest.mark.parametrize(
    ("settings", "gain"), [({}, 3), ({"zone.mutation_points": "attribute"}, 2)]
)
def test_a_mutant_gains_a_point_for_each_one_in_a_push(settings, gain):
    stage = Stage(mutant(gear=["lever"]), pushes=True, settings=settings)
    stage.mutant().points = 0
    roll(stage, attribute=[1], gear=[1])
    stage.dice.push(attribute=[1])
    stage.play("push")
    assert (stage.mutant().points, stage.now()) == (gain, (2, 4, 4, 4))
    assert stage.cited(MutationPointsChanged) == {"zone.mutation_points"}


@pytest.mark.parametrize("origin", ["half_blood", "pureblood"])
def test_no_other_origin_gains_mutation_points(origin):
    stage = Stage(person(origin=origin), pushes=True)
    roll(stage, attribute=[1])
    stage.play("push")
    assert not stage.world.has(stage.hero, Mutant)
    assert not stage.events(MutationPointsChanged)


def test_a_mutant_holds_at_most_ten_points():
    stage = Stage(mutant(), pushes=True)
    stage.mutant().points = 9
    roll(stage, attribute=[1, 1, 1])
    stage.play("push")
    assert stage.mutant().points == 10


@pytest.mark.parametrize(("before", "after"), [(0, 1), (4, 4)])
def test_a_mutant_sets_out_with_at_least_one_point(before, after):
    stage = Stage(mutant(), at_home=True)
    stage.mutant().points = before
    stage.set_out()
    assert stage.mutant().points == after


def test_the_push_forecast_states_the_chance_and_the_price():
    stage = Stage(person("club", strength=2, fight=3), pushes=True)
    stage.dice.pool(attribute=[1, 3])
    stage.play(f"strike:{stage.fight()}")
    forecast = stage.forecast("push")
    assert forecast["push-success"]["chance"] == approx(1 - (5 / 6) ** 5)
    assert forecast["push-certain"]["amount"] == 1
    assert forecast["push-broken"]["chance"] == approx(1 / 6)
    assert forecast["push-gear"]["chance"] == approx(1 / 6)


def test_one_question_settles_the_pushes_of_a_check_that_everyone_rolls():
    stage = Stage(person(), person(), person(), pushes=True)
    passes, pushes, accepts = stage.people
    stage.dice.successes(1, passes)
    stage.dice.pool(accepts, attribute=[1])
    stage.dice.push(pushes, attribute=[6, 1])
    stage.run(group_check(stage.world, party_pools(stage.world, Skill.ENDURE)))
    stage.play(f"push_some/push_for:{pushes}")
    assert stage.result == [accepts]
    assert [stage.now(who)[0] for who in stage.people] == [4, 3, 4]


@pytest.mark.parametrize(("faces", "pushes"), [([2], 1), ([1], 0), ([6], 0)])
def test_the_safe_order_pushes_only_failures_with_no_certain_harm(faces, pushes):
    stage = Stage()
    stage.world.orders.push = PushOrder.SAFE
    roll(stage, extra=Extra.STUNT, attribute=faces)
    assert len(stage.events(PoolPushed)) == pushes
    assert stage.topic != "push"


def test_seeded_rolls_of_four_two_and_one_dice_match_the_figures():
    stage = Stage(person("lever", force=2), pushes=True, fair=True)
    lever, pool = stage.state("lever"), pool_for(stage.world, stage.hero, Skill.FORCE)
    trials = []
    for _ in range(6000):
        stage.lower(strength=4)
        lever.broken = False
        action = check(stage.world, pool, extra=Extra.STUNT)
        try:
            first = next(action).exhibit[0].successes
        except StopIteration as settled:  # nothing to reroll, so no push
            first = successes = settled.value
        else:
            with pytest.raises(StopIteration) as settled:
                action.send(True)
            successes = settled.value.value
        trials.append((first > 0, successes > 0, 4 - stage.now()[0], lever.broken))
    plain, pushed, trauma, broke = map(fmean, zip(*trials, strict=True))
    assert plain == approx(0.72092, abs=0.02)
    assert pushed == approx(0.90524, abs=0.015)
    assert trauma == approx(1.1111, abs=0.04)
    assert broke == approx(0.27778, abs=0.02)
