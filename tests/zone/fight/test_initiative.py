"""zone.initiative and zone.initiative_shift."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.expedition.components import Side
from zero_year.zone.fight.initiative import InitiativeRolled
from zero_year.zone.state.positions import InitiativeShifted


def order(stage):
    return [fighter.id for fighter in stage.game.view.battle().fighters]


def opened(stage, ours, theirs, surprise=None):
    stage.dice.set("zone.initiative", ours, who=stage.hero)
    stage.dice.set("zone.initiative", theirs)
    return stage.open_fight("post", surprise=surprise)[0]


def test_each_fighter_rolls_one_die_that_cannot_be_pushed_and_the_higher_acts_first():
    stage = Stage(person(), person(), pushes=True)
    low, high = stage.people
    stage.dice.set("zone.initiative", 6, who=high)
    foe = opened(stage, 1, 4)
    assert (order(stage), stage.topic) == ([high, foe, low], "turn")
    assert stage.game.view.battle().acting == high
    assert stage.last(InitiativeRolled).totals == (6, 4, 1)
    assert stage.cited(InitiativeRolled) == {"zone.initiative"}


@pytest.mark.parametrize(
    ("agility", "ours", "theirs", "first"),
    [(4, 1, 6, True), (2, 6, 1, False), (3, 5, 2, True), (3, 2, 5, False)],
)
def test_ties_go_to_agility_and_then_to_a_die(agility, ours, theirs, first):
    stage = Stage(person(agility=agility))
    stage.dice.set("zone.initiative.tie", ours, who=stage.hero)
    stage.dice.set("zone.initiative.tie", theirs)
    opened(stage, 3, 3)
    assert (order(stage)[0] == stage.hero) == first


def test_the_die_that_settles_a_tie_favours_neither_side():
    stage, firsts = Stage(person(agility=3), fair=True), 0
    for _ in range(1500):
        foe = opened(stage, 3, 3)
        firsts += stage.last(InitiativeRolled).who[0].text == "survivor 1"
        stage.world.despawn(foe)
    assert firsts / 1500 == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize(("side", "totals"), [(Side.PARTY, (5, 3)), (Side.FOES, (3, 5))])
def test_the_side_with_surprise_gets_two(side, totals):
    stage = Stage()
    foe = opened(stage, 3, 3, side)
    assert (stage.fighter().initiative, stage.fighter(foe).initiative) == totals


def test_initiative_is_rolled_once_and_sorted_again_only_when_a_round_begins():
    stage = Stage(person(), person(agility=5))
    first, second = stage.people
    foe = stage.fight(gap=3)
    stage.fighter(first).initiative, stage.fighter(second).initiative = 5, 4
    stage.play("end_turn", "advance")
    assert order(stage) == [first, second, foe]
    stage.play("fall_back")
    assert order(stage) == [second, first, foe]
    assert len(stage.events(InitiativeRolled)) == 1


@pytest.mark.parametrize(("second", "gain"), [("take_cover", 1), ("end_turn", 0)])
def test_a_turn_of_two_maneuvers_gives_one(second, gain):
    stage = Stage()
    stage.fight(gap=3)
    before = stage.fighter().initiative
    stage.play("advance", second, "advance")
    assert stage.fighter().initiative - before == gain


@pytest.mark.parametrize(("stunt", "shifts"), [("initiative", (2, 0)), ("knock_down", (0, -2))])
def test_a_stunt_gives_two_and_being_knocked_down_takes_two(stunt, shifts):
    stage = Stage(person("club"))
    foe = stage.fight()
    before = stage.fighter().initiative
    stage.dice.successes(2, stage.hero)
    stage.play(f"strike:{foe}", f"stunt:{stunt}")
    assert (stage.fighter().initiative - before, stage.fighter(foe).initiative) == shifts
    assert stage.cited(InitiativeShifted) == {"zone.initiative_shift"}
