"""Attacks: range, zone.aim, zone.extra_successes, zone.defend, zone.armor and zone.cover."""

import pytest
from pytest import approx

from tests.zone.staging import Stage, person
from zero_year.zone.body.trauma import Injured
from zero_year.zone.checks.pool import PoolPushed, PoolRolled
from zero_year.zone.fight.armor import ProtectionRolled
from zero_year.zone.fight.defend import DefenceDeclared, Parried
from zero_year.zone.fight.stunts import ExtrasSpent
from zero_year.zone.state.components import Stance


def shooter(gun="rifle"):
    stage = Stage(person(gun))
    stage.stock(bullets=9)
    return stage


def modifier_rolled(stage):
    dice = stage.events(PoolRolled)[0].dice
    return len(dice.skill) - len(dice.negative)


def attacked(successes, *gear, by="brute", gap=0, **options):
    """A survivor under an attack that deals 2 damage, before their own turn."""
    stage = Stage(person(*gear, strength=6, fight=1), **options)
    stage.dice.successes(successes, stage.fight(by, gap=gap, foe_first=True))
    return stage


@pytest.mark.parametrize(("gap", "modifier"), [(0, -3), (1, 0), (2, -1), (3, -2)])
def test_shooting_is_modified_by_range(gap, modifier):
    stage = shooter()
    stage.play(f"shoot:{stage.fight(gap=gap)}")
    assert modifier_rolled(stage) == modifier
    assert ("zone.move" in stage.cited(PoolRolled)) == bool(modifier)


def test_a_weapon_cannot_shoot_beyond_its_reach():
    stage = shooter("pistol")
    stage.fight(gap=2)
    assert not stage.offers("shoot")


@pytest.mark.parametrize(("covered", "bonus"), [("nobody", 1), ("shooter", 2), ("target", 1)])
def test_aiming_gives_one_or_two_from_the_shooters_own_cover(covered, bonus):
    stage = shooter()
    foe = stage.fight(gap=1)
    stage.world.get(stage.hero, Stance).covered = covered == "shooter"
    stage.world.get(foe, Stance).covered = covered == "target"
    assert stage.forecast(f"aim_shoot:{foe}")["hit"]["chance"] == approx(1 - (5 / 6) ** (5 + bonus))
    stage.play(f"aim_shoot:{foe}")
    assert modifier_rolled(stage) == bonus
    assert "zone.aim" in stage.cited(PoolRolled)


def test_an_aim_needs_the_turns_maneuver_and_does_not_carry_over():
    stage = shooter()
    foe = stage.fight(gap=1)
    stage.play(f"aim_shoot:{foe}", "take_cover")
    assert not stage.offers("aim")
    stage.play(f"shoot:{foe}")
    assert stage.last(PoolRolled).dice.skill == ()


@pytest.mark.parametrize(("successes", "damage"), [(0, 0), (1, 2), (2, 3), (4, 5)])
def test_a_hit_deals_the_weapons_damage_and_each_extra_success_can_add_one(successes, damage):
    stage = Stage(person("club"))
    foe = stage.fight()
    stage.dice.successes(successes, stage.hero)
    stage.play(f"strike:{foe}", *["more_damage"] * (successes > 1))
    assert stage.now(foe)[0] == 9 - damage


def test_extra_successes_can_be_split_between_stunts_and_damage():
    stage = Stage(person("club"))
    foe = stage.fight("gunner")
    stage.dice.successes(4, stage.hero)
    stage.play(f"strike:{foe}", "stunt:tire", "stunt:disarm")
    assert stage.body(foe).in_hand is None
    stage.play("more_damage")
    assert stage.now(foe)[:2] == (6, 2)
    assert stage.cited(ExtrasSpent) == {"zone.extra_successes"}


def test_stunts_come_from_the_list_of_the_skill_rolled():
    stage = shooter()
    stage.dice.successes(2, stage.hero)
    stage.play(f"shoot:{stage.fight('gunner', gap=1)}")
    assert set(stage.answers) == {"more_damage", "stunt:knock_down", "stunt:initiative"}


def test_a_blow_lands_in_full_though_its_push_breaks_the_weapon_and_the_attacker():
    stage = Stage(person("sabre", strength=1), person(), pushes=True)
    foe = stage.fight()
    stage.dice.pool(stage.hero, attribute=[1], gear=[1])
    stage.dice.push(gear=[6])
    stage.play(f"strike:{foe}", "push")
    assert (stage.now(foe)[0], stage.now()[0], stage.state("sabre").broken) == (8, 0, True)


def test_a_broken_weapon_is_of_no_further_use():
    stage = Stage(person("club"))
    foe = stage.fight()
    stage.state("club").broken = True
    stage.dice.successes(1, stage.hero)
    stage.play(f"strike:{foe}")
    assert (stage.last(PoolRolled).dice.gear, stage.now(foe)[0]) == ((), 8)


def test_an_attack_that_empties_strength_injures():
    stage = Stage(person(strength=2), person())
    stage.dice.fix("zone.prey", 0)
    stage.dice.successes(1, stage.fight("brute", foe_first=True))
    stage.refresh()
    assert (stage.world.fallen, len(stage.events(Injured))) == ([stage.hero], 1)


def test_defend_is_declared_before_the_attack_is_rolled_and_spent_even_on_a_miss():
    stage = attacked(0, defends=True)
    assert (stage.topic, stage.events(PoolRolled)) == ("defend", [])
    stage.play("defend")
    assert stage.game.question.details["action"] is False
    assert (stage.fighter().parts_left, stage.cited(DefenceDeclared)) == (1, {"zone.defend"})


@pytest.mark.parametrize(("held", "damage"), [(0, 3), (1, 2), (2, 0), (3, 0)])
def test_each_success_of_a_defence_cancels_one_of_the_attackers(held, damage):
    stage = attacked(2, defends=True)
    stage.dice.successes(held, stage.hero)
    stage.play("defend")
    assert (stage.now()[0], stage.last(PoolRolled).skill) == (6 - damage, "fight")
    assert "zone.defend" in stage.cited(PoolRolled)


def test_a_defence_can_be_pushed():
    stage = attacked(1, defends=True, pushes=True)
    stage.dice.push(skill=[6])
    stage.play("defend", "push")
    assert (stage.now()[0], stage.last(Parried).cancelled) == (6, 1)


def test_not_defending_keeps_the_action():
    stage = attacked(1, defends=True)
    stage.play("take_it")
    assert (stage.now()[0], stage.game.question.details["action"]) == (4, True)


def test_with_this_rounds_action_gone_a_defence_uses_the_next():
    stage = Stage(defends=True)
    foe = stage.fight("brute")
    stage.play(f"strike:{foe}", "end_turn", "defend")
    assert stage.last(DefenceDeclared).next_round
    assert (stage.game.view.battle().round, stage.game.question.details["action"]) == (2, False)


def test_an_action_left_unused_in_ones_turn_pays_for_a_defence_in_that_round():
    stage = Stage(defends=True)
    stage.fight("brute")
    stage.play("end_turn", "defend")
    assert (stage.game.view.battle().round, stage.game.question.details["action"]) == (2, True)


def test_there_is_no_third_defence_once_both_actions_are_spent():
    stage = Stage(defends=True)
    for foe in stage.open_fight("brute", count=3):
        stage.fighter(foe).lane, stage.fighter(foe).initiative = stage.fighter().lane, 99
    stage.play("defend", "defend")
    assert (stage.topic, len(stage.events(PoolRolled))) == ("turn", 3)


def test_there_is_no_defence_against_a_shot():
    stage = attacked(1, by="gunner", gap=1, defends=True)
    assert (stage.topic, stage.now()[0]) == ("turn", 4)


@pytest.mark.parametrize(("faces", "damage"), [((1, 5, 5), 2), ((6, 1, 2), 1), ((6, 6, 6), 0)])
def test_armor_rolls_its_rating_and_each_six_stops_a_point_with_no_push(faces, damage):
    stage = attacked(1, "vest", pushes=True)
    stage.dice.set("zone.armor", *faces)
    assert (stage.topic, stage.now()[0]) == ("turn", 6 - damage)
    assert (stage.last(ProtectionRolled).dice, stage.events(PoolPushed)) == (faces, [])
    assert stage.cited(ProtectionRolled) == {"zone.armor"}


def test_a_creatures_armor_works_the_same_way():
    stage = Stage(person("club"))
    foe = stage.fight("tortoise")
    stage.dice.successes(1, stage.hero)
    stage.dice.set("zone.armor", 6, who=foe)
    stage.play(f"strike:{foe}")
    assert (stage.now(foe)[0], len(stage.last(ProtectionRolled).dice)) == (8, 2)


@pytest.mark.parametrize(("by", "gap", "damage"), [("gunner", 1, 1), ("brute", 0, 2)])
def test_cover_works_as_armor_against_ranged_attacks_only(by, gap, damage):
    stage = attacked(1, by=by, gap=gap)
    stage.world.get(stage.hero, Stance).covered = True
    stage.dice.set("zone.cover", 6, 5)
    stage.refresh()
    assert stage.now()[0] == 6 - damage
    assert stage.cited(ProtectionRolled) == ({"zone.cover"} if gap else set())


@pytest.mark.parametrize(("covered", "damage"), [(True, 1), (False, 2)])
def test_cover_adds_to_armor_but_only_for_someone_who_has_taken_it(covered, damage):
    stage = attacked(2, "vest", by="gunner", gap=1)
    stage.world.get(stage.hero, Stance).covered = covered
    stage.dice.set("zone.cover", 6)
    stage.dice.set("zone.armor", 6)
    stage.refresh()
    assert stage.now()[0] == 6 - damage
