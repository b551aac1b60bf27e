"""zone.pool: which dice a check rolls, and what counts as a success."""

import pytest

from tests.dice import BLANK
from tests.zone.staging import Stage, person
from zero_year.zone.checks.pool import PoolRolled, Roll, Size, best_pool, modifier, pool_for
from zero_year.zone.checks.skill_check import check
from zero_year.zone.schema.enums import Skill
from zero_year.zone.state.components import Survivor


def force(stage, dice=0):
    return pool_for(stage.world, stage.hero, Skill.FORCE, modifier("test", dice))


def test_a_pool_is_attribute_plus_skill_plus_gear():
    stage = Stage(person("lever", strength=4, force=2))
    stage.run(check(stage.world, force(stage)))
    dice = stage.last(PoolRolled).dice
    assert (len(dice.attribute), len(dice.skill), len(dice.gear), dice.negative) == (4, 2, 1, ())
    assert stage.cited(PoolRolled) == {"zone.pool"}


def test_every_six_is_a_success_and_no_other_face_is():
    stage = Stage(person("lever", force=2))
    stage.dice.pool(attribute=[6, 5, 4, 1], skill=[6, 2], gear=[6])
    stage.run(check(stage.world, force(stage)))
    assert stage.result == stage.last(PoolRolled).successes == 3


def test_one_item_serves_a_check_and_it_is_the_best():
    assert force(Stage(person("lever", "jack"))).size.gear == 3


def test_a_broken_item_gives_no_dice():
    stage = Stage(person("lever"))
    stage.pack("jack", broken=True)
    assert force(stage).size.gear == 1


@pytest.mark.parametrize(
    ("change", "skill", "negative"), [(2, 4, 0), (-1, 1, 0), (-2, 0, 0), (-3, 0, 1), (-9, 0, 7)]
)
def test_modifiers_change_skill_dice_and_below_zero_become_negative_dice(change, skill, negative):
    assert force(Stage(person("lever", force=2)), change).size == Size(4, skill, 1, negative)


@pytest.mark.parametrize(("sixes", "against", "net"), [(3, 1, 2), (2, 2, 0), (1, 3, 0), (0, 2, 0)])
def test_negative_sixes_cancel_successes(sixes, against, net):
    stage = Stage()
    stage.dice.pool(attribute=[6] * sixes, negative=[6] * against)
    stage.run(check(stage.world, force(stage, -3)))
    assert stage.result == stage.last(PoolRolled).successes == net


def test_zero_dice_of_a_kind_rolls_none():
    stage = Stage()
    stage.run(check(stage.world, force(stage)))
    assert stage.last(PoolRolled).dice == Roll((BLANK,) * 4, (), (), ())


def test_a_lowered_attribute_gives_fewer_dice():
    stage = Stage()
    stage.lower(strength=2)
    stage.run(check(stage.world, force(stage)))
    assert len(stage.last(PoolRolled).dice.attribute) == 2
    assert "zone.trauma" in stage.cited(PoolRolled)


def test_a_worn_bonus_counts_once_however_many_are_carried():
    stage = Stage(person("gloves", force=1))
    stage.pack("gloves")
    assert force(stage).size.skill == 2


def test_an_injury_takes_skill_dice_once():
    stage = Stage(person(force=2))
    stage.world.get(stage.hero, Survivor).injuries.append("sprain")
    assert force(stage).size.skill == 1


def test_a_pool_cannot_be_changed():
    stage = Stage()
    pool = pool_for(stage.world, stage.hero, Skill.FORCE)
    with pytest.raises(AttributeError):
        pool.sources = ()
    with pytest.raises(AttributeError):
        pool.sources[0].dice = 12


@pytest.mark.parametrize(
    ("attribute", "skills"),
    [
        ("strength", ["endure", "force", "fight"]),
        ("agility", ["sneak", "move", "shoot", "scouting"]),
        ("wits", ["notice", "comprehend", "zone_lore"]),
        ("empathy", ["read_people", "persuade", "heal"]),
    ],
)
def test_each_skill_rolls_its_own_attribute(attribute, skills):
    stage = Stage(person(**{attribute: 2}))
    assert {pool_for(stage.world, stage.hero, Skill(s)).size.attribute for s in skills} == {2}


def test_a_role_skill_cannot_be_rolled_untrained():
    world = Stage().world
    assert best_pool(world, Skill.SCOUTING) is None
    assert best_pool(world, Skill.TINKERING) is None
    assert best_pool(world, Skill.NOTICE).size == Size(4, 0, 0)


def test_two_of_a_kind_in_the_pack_give_their_dice_once():
    def skill_dice_with(ropes):
        stage = Stage(person(force=2))
        for _ in range(ropes):
            stage.pack("rope")
        return force(stage).size.skill

    assert [skill_dice_with(ropes) for ropes in (0, 1, 2)] == [2, 3, 3]
