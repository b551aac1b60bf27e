"""zone.turn, and each maneuver."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.fight.maneuvers import Maneuvered
from zero_year.zone.state.components import Stance
from zero_year.zone.state.positions import disarm


def round_of(stage):
    return stage.game.view.battle().round


def test_a_turn_is_an_action_and_a_maneuver_in_either_order_or_two_maneuvers():
    stage = Stage(person("rifle"))
    stage.stock(bullets=9)
    shoot = f"shoot:{stage.fight(gap=3)}"
    for turn, keys in enumerate([(shoot, "advance"), ("advance", shoot), ("fall_back",) * 2], 1):
        for key in keys:
            assert round_of(stage) == turn
            stage.play(key)
    assert round_of(stage) == 4
    assert "zone.turn" in stage.cited(PoolRolled) & stage.cited(Maneuvered)


def test_a_turn_has_no_second_action():
    stage = Stage(person("rifle"))
    stage.stock(bullets=9)
    stage.play(f"shoot:{stage.fight(gap=3)}")
    assert set(stage.answers) == {"end_turn", "advance", "take_cover"}


def test_a_maneuver_can_follow_a_blow():
    stage = Stage(person("club"))
    foe = stage.fight()
    stage.play("orders/order_ask_after_blow", f"strike:{foe}", "take_cover")
    assert round_of(stage) == 2


def test_a_round_is_six_seconds():
    stage = Stage()
    stage.fight(gap=3)
    stage.play("end_turn", "end_turn")
    assert (round_of(stage), stage.elapsed) == (3, 18)


def test_creatures_keep_to_the_same_turn():
    stage = Stage()
    foe = stage.fight("brute", gap=3, foe_first=True)
    stage.refresh()
    assert (stage.fighter(foe).lane, len(stage.events(PoolRolled))) == (1, 0)
    stage.play("end_turn")
    assert (stage.fighter(foe).lane, len(stage.events(PoolRolled))) == (0, 1)


def test_the_broken_take_no_turn():
    stage = Stage(person(), person())
    stage.fell(stage.hero)
    stage.fight(gap=3)
    assert stage.game.view.battle().acting == stage.people[1]


def test_a_move_is_one_range_step():
    stage = Stage()
    stage.fight(gap=3)
    stage.play("advance")
    assert (stage.fighter().lane, stage.fighter().parts_left) == (1, 1)
    assert "zone.move" in stage.cited(Maneuvered)


@pytest.mark.parametrize(("gap", "verbs"), [(0, {"strike"}), (1, {"charge"}), (2, set())])
def test_a_blow_needs_arms_length(gap, verbs):
    stage = Stage(person("club"))
    foe = stage.fight(gap=gap)
    assert {key.split(":")[0] for key in stage.answers if key.endswith(f":{foe}")} == verbs


def test_taking_cover_is_a_maneuver_and_moving_leaves_the_cover():
    stage = Stage()
    stage.fight(gap=3)
    stance = stage.world.get(stage.hero, Stance)
    stage.play("take_cover")
    assert (stance.covered, stage.fighter().parts_left) == (True, 1)
    assert "zone.take_cover" in stage.cited(Maneuvered)
    stage.play("advance")
    assert not stance.covered


def test_there_is_no_taking_cover_on_open_ground():
    stage = Stage()
    stage.sector(terrain="pond")
    stage.fight(gap=3)
    assert "take_cover" not in stage.answers


def test_taking_a_weapon_from_the_pack_is_a_maneuver():
    stage = Stage()
    club = stage.pack("club")
    stage.fight(gap=3)
    stage.play(f"take_weapon:{club}")
    assert (stage.state("club").holder, stage.fighter().parts_left) == (stage.hero, 1)
    assert "zone.take_item" in stage.cited(Maneuvered)
    assert stage.body().in_hand is None
    stage.play(f"ready:{club}")
    assert stage.body().in_hand == club


def test_an_item_must_be_taken_out_before_it_is_used():
    stage = Stage(person("tonic"))
    stage.lower(strength=1)
    stage.fight(gap=3)
    stage.play("advance")
    assert not stage.offers("use_item/")
    stage.play("end_turn", f"use_item/use:{stage.item('tonic')}:{stage.hero}")
    assert (round_of(stage), stage.now()[0]) == (3, 2)
    assert "zone.take_item" in stage.cited(Maneuvered)


def test_picking_up_is_a_maneuver_made_where_the_item_lies():
    stage = Stage(person("club"))
    club = stage.item("club")
    stage.fight(gap=3)
    disarm(stage.world, stage.hero)
    stage.play("advance")
    assert not stage.offers("pick_up") + stage.offers("ready")
    stage.play("fall_back", f"pick_up:{club}")
    assert (stage.body().in_hand, stage.fighter().parts_left) == (club, 1)
    assert "zone.pick_up" in stage.cited(Maneuvered)


def test_readying_a_weapon_is_a_maneuver():
    stage = Stage(person("sabre", "longbow"))
    bow = stage.item("longbow")
    stage.fight(gap=3)
    stage.play(f"ready:{bow}")
    assert (stage.body().in_hand, stage.fighter().parts_left) == (bow, 1)
    assert "zone.ready_weapon" in stage.cited(Maneuvered)


def test_a_bow_is_prepared_before_every_shot():
    stage = Stage(person("longbow"))
    foe = stage.fight(gap=2)
    for turn in (1, 2):
        assert not stage.offers("shoot") + stage.offers("aim_shoot")
        stage.play(f"prepare_shoot:{foe}")
        assert round_of(stage) == turn + 1
    assert "zone.prepare_shot" in stage.cited(Maneuvered)


def test_a_shot_prepared_in_one_turn_can_be_aimed_in_the_next():
    stage = Stage(person("longbow"))
    foe = stage.fight(gap=1)
    stage.play("prepare", "end_turn", f"aim_shoot:{foe}")
    assert len(stage.last(PoolRolled).dice.skill) == 1


def test_a_gun_spends_a_bullet_a_shot_pushed_or_not_and_cannot_fire_without():
    stage = Stage(person("rifle"), pushes=True)
    stage.stock(bullets=2)
    shoot = f"shoot:{stage.fight(gap=2)}"
    stage.play(shoot, "push", "end_turn", shoot, "accept", "end_turn")
    assert stage.world.supplies["bullets"] == 0
    assert not stage.offers(shoot)
