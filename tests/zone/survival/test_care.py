"""zone.broken: Heal, tending the dying, and a party with nobody left standing."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR
from zero_year.zone.body.trauma import Died, GotUp, Saved, TraumaHealed, suffer
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.schema.enums import Attribute, Cause, Condition
from zero_year.zone.survival.care import PartyLost


@pytest.fixture
def stage():
    return Stage(person(), person(heal=1), person(heal=3))


@pytest.mark.parametrize(("successes", "agility"), [(0, 0), (1, 1), (3, 3)])
def test_the_best_healer_restores_a_point_a_success(stage, successes, agility):
    stage.dice.successes(successes, stage.people[2])
    stage.fell(stage.hero)
    stage.refresh()
    assert stage.now() == (4, agility, 4, 4)
    assert "zone.broken" in stage.cited(PoolRolled)


def test_heal_restores_no_more_than_was_lost():
    stage = Stage(person(agility=2), person())
    stage.dice.successes(4)
    stage.fell(stage.hero)
    stage.refresh()
    assert (stage.now()[1], stage.last(TraumaHealed).amount) == (2, 2)


def test_heal_is_rolled_once_a_break(stage):
    stage.fell(stage.hero)
    stage.wait(6 * HOUR)
    assert len(stage.events(PoolRolled)) == 1
    stage.fell(stage.hero)
    stage.refresh()
    assert len(stage.events(PoolRolled)) == 2


def test_heal_works_only_on_the_broken(stage):
    stage.lower(strength=1)
    stage.fell(stage.people[2])
    stage.fight(gap=3)
    stage.play("end_turn")
    assert stage.offers("heal") == [f"heal:{stage.people[2]}"]


def test_in_a_fight_heal_takes_the_action(stage):
    patient = stage.people[1]
    stage.fell(patient)
    stage.fight(gap=3)
    stage.dice.successes(2, stage.hero)
    stage.play(f"heal:{patient}")
    assert (stage.now(patient)[1], stage.fighter().can_act) == (2, False)


def test_each_companion_tries_once_to_save_a_life(stage):
    suffer(stage.world, stage.hero, Attribute.STRENGTH, 5, Cause.ROT)
    stage.wait(7 * HOUR)
    assert (
        len({roll.who for roll in stage.events(PoolRolled)}) == len(stage.events(PoolRolled)) == 2
    )
    assert stage.events(Died)


def test_a_second_try_saves_the_life_but_restores_nothing(stage):
    stage.dice.successes(2, stage.people[1])
    suffer(stage.world, stage.hero, Attribute.STRENGTH, 5, Cause.ROT)
    stage.refresh()
    assert (stage.now()[0], stage.cited(Saved)) == (0, {"zone.broken"})
    stage.wait(7 * HOUR)
    assert not stage.events(Died)


@pytest.mark.parametrize("level", [0, 2])
def test_a_party_that_is_all_broken_lies_until_someone_wakes(level):
    stage = Stage(person(), person())
    stage.sector(rot=level)
    stage.dice.set("zone.broken.waking", 2, who=stage.people[1])
    for who in stage.people:
        stage.fell(who)
    assert not stage.is_lost
    assert stage.times(GotUp) == [2 * HOUR]


def test_a_party_that_is_all_broken_in_rot_three_is_lost():
    stage = Stage()
    stage.sector(rot=3)
    stage.fell(stage.hero)
    assert stage.is_lost
    assert stage.cited(PartyLost) == {"zone.broken"}


@pytest.mark.parametrize(
    ("condition", "attribute", "lost"),
    [
        (Condition.THIRST, "wits", True),
        (Condition.HUNGER, "strength", True),
        (Condition.HUNGER, "wits", False),
        (Condition.SLEEP, "wits", False),
    ],
)
def test_a_party_is_lost_when_nobody_can_wake(condition, attribute, lost):
    stage = Stage()
    stage.conditions().append(condition)
    stage.fell(stage.hero, attribute)
    assert stage.is_lost == lost


def test_a_party_is_lost_when_its_last_member_dies():
    stage = Stage()
    stage.dice.set("zone.broken.dying", 1)
    suffer(stage.world, stage.hero, Attribute.STRENGTH, 5, Cause.ROT)
    assert stage.is_lost


def test_a_lost_party_is_not_asked_what_to_drop():
    stage = Stage()
    stage.stock(food=4, water=4)
    stage.sector(rot=3)
    stage.fell(stage.hero)
    assert stage.is_lost
