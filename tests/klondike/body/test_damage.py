"""Damage, falling unconscious, death and healing."""

import pytest

from tests.klondike.staging import Stage, person
from zero_year.klondike.body.damage import DamageTaken, PassedOut, Perished, roll_damage
from zero_year.klondike.body.healing import Healed
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.state.components import Unconscious


def hit(stage, amount, cause=Cause.HAZARD):
    roll_damage(stage.world, stage.hero, 0, cause, plus=amount)


def test_endurance_goes_first_and_then_the_higher_until_it_is_gone():
    stage, left = Stage(person(strength=6, dexterity=8, endurance=5)), []
    for amount in (4, 4, 3, 3):
        hit(stage, amount)
        left.append(stage.now())
    assert left == [(6, 8, 1), (6, 5, 0), (6, 2, 0), (5, 0, 0)]
    assert stage.cited(DamageTaken) == {"klondike.damage"}


@pytest.mark.parametrize(
    ("amount", "verdict"), [(13, []), (14, [PassedOut]), (20, [PassedOut]), (21, [Perished])]
)
def test_one_hit_is_judged_once(amount, verdict):
    stage = Stage()
    hit(stage, amount)
    assert [type(event) for event in stage.events(PassedOut | Perished)] == verdict
    assert len(stage.world.chronicle) == len(verdict)


@pytest.mark.parametrize(("faces", "endurance"), [((6, 6), 5), ((1, 1), 2)])
def test_first_aid_is_tried_once_a_wound(faces, endurance):
    stage = Stage(person(medicine=0))
    stage.checks(faces)
    hit(stage, 5)
    stage.play("nap")
    assert (len(stage.events(CheckRolled)), stage.now()[2]) == (1, endurance)
    assert "klondike.healing" in stage.cited(CheckRolled)


def test_first_aid_heals_no_more_than_the_wound_and_can_wake_the_fallen():
    stage = Stage(person(), person(medicine=2))
    stage.lower(endurance=0, strength=2)
    hit(stage, 1)
    hit(stage, 7)
    stage.vitals().untended = 2
    assert stage.has(Unconscious)
    stage.refresh()
    assert (stage.last(Healed).amount, stage.has(Unconscious)) == (2, False)


@pytest.mark.parametrize(("hours", "endurance"), [(23, 1), (24, 4)])
def test_a_days_rest_heals_d6(hours, endurance):
    stage = Stage(at_home=True)
    stage.lower(endurance=1)
    stage.sleep(hours)
    assert stage.now()[2] == endurance


def test_thirst_hunger_and_radiation_each_keep_their_own_lock():
    stage = Stage()
    stage.prospector().dry_days = stage.prospector().missed_meals = 1
    for amount, cause in enumerate((Cause.THIRST, Cause.HUNGER, Cause.RADIATION), 1):
        hit(stage, amount, cause)
    stage.stock(litre=4)
    stage.sleep(48)
    assert stage.game.view.members()[0].locked == {Cause.HUNGER: 2, Cause.RADIATION: 3}
    assert stage.now() == (7, 7, 2)
