"""zone.flee."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.clock import DAY, HOUR
from zero_year.expedition.items import held_by
from zero_year.expedition.trip_events import StraggledIn
from zero_year.zone.body.trauma import Died, LeftForDead
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.fight.aftermath import FightFled
from zero_year.zone.schema.enums import Cause
from zero_year.zone.state.components import Dying


@pytest.mark.parametrize(("gap", "modifier"), [(0, -2), (1, -1), (2, 0), (3, 1)])
def test_fleeing_is_a_move_check_modified_by_range(gap, modifier):
    stage = Stage(person(move=1))
    stage.fight(gap=gap)
    stage.play("flee")
    roll = stage.last(PoolRolled)
    assert (roll.skill, len(roll.dice.skill) - len(roll.dice.negative)) == ("move", 1 + modifier)
    assert "zone.flee" in stage.cited(PoolRolled)


def test_the_range_is_to_the_nearest_standing_enemy():
    stage = Stage()
    far, near, fallen = stage.open_fight("post", count=3)
    for who, lane in {stage.hero: 0, far: 3, near: 1, fallen: 0}.items():
        stage.fighter(who).lane = lane
    stage.fell(fallen)
    stage.play("flee")
    assert len(stage.last(PoolRolled).dice.negative) == 1


def test_gear_for_move_adds_its_dice_to_fleeing():
    stage = Stage(person("skates"))
    stage.fight(gap=2)
    _, on_the_sheet = stage.game.view.sheet(stage.hero).skills["move"]
    stage.play("flee")
    dice = stage.last(PoolRolled).dice
    assert len(dice.attribute + dice.skill + dice.gear) == on_the_sheet == 6


def test_a_failure_spends_the_action_and_the_fight_goes_on():
    stage = Stage()
    stage.fight(gap=2)
    stage.play("flee")
    assert stage.game.question.details["action"] is False
    assert "flee" not in stage.answers


def test_each_survivor_flees_alone_and_the_fight_ends_with_the_last():
    stage = Stage(person(), person())
    stage.fight(gap=2)
    for _ in stage.people:
        assert stage.game.view.battle()
        stage.dice.successes(1)
        stage.play("flee")
    assert (stage.game.view.battle(), stage.world.members) == (None, stage.people)
    assert stage.cited(FightFled) == {"zone.flee"}


def cornered(creature="post"):
    """A fight in which the second of two survivors is down, and the first will get away."""
    stage = Stage(person(), person("rifle"))
    stage.fell(stage.people[1])
    stage.fight(creature, gap=2)
    stage.dice.successes(1, stage.hero)
    return stage, stage.people[1]


def test_a_runner_can_carry_the_fallen_off():
    stage, fallen = cornered("butcher")
    assert "leaves-fallen" not in stage.forecast(f"flee_with:{fallen}")
    stage.play(f"flee_with:{fallen}")
    assert fallen in stage.world.members
    assert not stage.events(Died)


def test_one_who_is_left_behind_crawls_home_without_their_gear():
    stage, fallen = cornered()
    assert stage.forecast("flee")["leaves-fallen"] == {"doomed": False}
    stage.play("flee")
    assert stage.events(LeftForDead)
    assert fallen not in stage.world.members + stage.world.ark.roster
    stage.wait(3 * DAY)
    assert stage.events(StraggledIn)
    assert fallen in stage.world.ark.roster
    assert not held_by(stage.world, fallen)
    assert not stage.events(Died)


@pytest.mark.parametrize("doom", ["killers", "dying", "rot"])
def test_one_who_is_left_to_killers_or_dying_or_in_rot_three_dies(doom):
    stage, fallen = cornered("butcher" if doom == "killers" else "post")
    if doom == "dying":
        stage.world.add(fallen, Dying(HOUR, Cause.ATTACK))
    stage.sector(rot=3 * (doom == "rot"), rot_read=True)
    assert stage.forecast("flee")["leaves-fallen"] == {"doomed": True}
    stage.play("flee")
    assert [died.cause for died in stage.events(Died)] == ["abandoned"]


def test_the_forecast_of_a_flight_does_not_count_the_one_who_is_carried_as_doomed():
    stage = Stage(person(), person(), person())
    _, dying, stunned = stage.people
    stage.fell(dying)
    stage.fell(stunned)
    stage.fight("post", gap=2)
    stage.world.add(dying, Dying(HOUR, Cause.ATTACK))
    assert stage.forecast(f"flee_with:{dying}")["leaves-fallen"] == {"doomed": False}
    assert stage.forecast(f"flee_with:{stunned}")["leaves-fallen"] == {"doomed": True}


def test_a_campaign_with_nobody_else_left_waits_for_the_straggler():
    stage, fallen = cornered()
    stage.play("flee")
    stage.lose_party()
    assert (stage.topic, stage.world.members) == ("home", [fallen])


def test_fleeing_from_a_crossing_leads_back_the_way_the_party_came():
    stage = Stage()
    camp = stage.sector()
    stage.lurk(stage.sector("e"), "post")
    stage.play("walk/step:e", "cross")
    stage.dice.successes(1, stage.hero)
    stage.play("flee")
    assert stage.sector() == camp
