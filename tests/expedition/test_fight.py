"""The fight frame, under rules in which fighters do nothing but maneuver."""

import pytest

from zero_year.engine.dice import Dice
from zero_year.expedition.components import Fighter, Side
from zero_year.expedition.fight import LONG, Fight, range_between, run_fight
from zero_year.expedition.world import PartyWorld


class Shuffling:
    def __init__(self):
        self.world = PartyWorld(Dice("fight"))
        self.slow = self.world.spawn(Fighter(Side.PARTY, 0, initiative=1))
        self.foe = self.world.spawn(Fighter(Side.FOES, 3, initiative=2))
        self.quick = self.world.spawn(Fighter(Side.PARTY, 1, initiative=3))
        self.fight = Fight(0, [self.slow, self.foe, self.quick])
        self.world.begin(self.fight)
        self.acts, self.concluded = [], False

    def rank(self, world, who):
        return (world.get(who, Fighter).initiative,)

    def begin_round(self, world, fight):
        pass

    def act(self, world, who):
        self.acts.append(who)
        world.get(who, Fighter).spend_maneuver()
        yield from ()

    def conclude(self, world, fight):
        self.concluded = True

    def run(self, acts):
        self.acts = []
        while len(self.acts) < acts and not self.concluded:
            list(run_fight(self.world, self.fight, self) or ())
        return self.acts


@pytest.fixture
def rules():
    return Shuffling()


def test_fighters_take_two_parts_each_by_rank(rules):
    assert rules.run(6) == [rules.quick] * 2 + [rules.foe] * 2 + [rules.slow] * 2


def test_a_change_of_rank_counts_from_the_next_round(rules):
    rules.run(2)
    rules.world.get(rules.slow, Fighter).initiative = 9
    assert rules.run(6) == [rules.foe] * 2 + [rules.slow] * 4


def test_the_fallen_are_skipped(rules):
    rules.world.incapacitated = {rules.quick: "fallen"}
    assert rules.quick not in rules.run(8)


def test_a_fight_ends_when_all_of_a_side_have_fallen_or_fled(rules):
    rules.world.incapacitated = {rules.quick: "fallen"}
    rules.world.get(rules.slow, Fighter).fled = True
    assert (rules.run(1), rules.concluded, rules.world.activities) == ([], True, [])


def test_range_is_the_lanes_between_two_fighters_either_way(rules):
    assert range_between(rules.world, rules.slow, rules.foe) == LONG
    assert range_between(rules.world, rules.foe, rules.slow) == LONG


def test_an_action_that_is_owed_leaves_one_maneuver_for_one_round():
    fighter = Fighter(Side.PARTY, 0, owes_action=True)
    fighter.begin_round()
    assert (fighter.can_act, fighter.parts_left) == (False, 1)
    fighter.begin_round()
    assert (fighter.can_act, fighter.parts_left) == (True, 2)
