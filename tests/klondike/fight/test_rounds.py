"""Initiative, the turn, the attack, the chokehold, and hazards in a fight."""

import pytest

from tests.klondike.staging import Stage, giant, person
from zero_year.expedition.fight_events import FightWon
from zero_year.klondike.body.damage import DamageDealt, DamageTaken
from zero_year.klondike.body.radiation import Irradiated
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.fight.chokehold import Seized
from zero_year.klondike.fight.opening import OrderRolled
from zero_year.klondike.site.rounds import pass_hazard_round
from zero_year.klondike.state.components import Breath, Burning, Choked


def test_initiative_is_2d6_and_dexterity_rolled_once():
    stage = Stage(person(dexterity=9))
    stage.dice.set("klondike.fight.initiative", 5, 4, who=stage.hero)
    stage.fight()
    stage.play("end_turn", "end_turn")
    (order,) = stage.events(OrderRolled)
    assert (order.totals, stage.game.view.battle().round) == ((10, 6), 3)
    assert stage.cited(OrderRolled) == {"klondike.fight"}


def test_a_turn_is_an_action_and_a_maneuver():
    stage = Stage(person("gun"))
    stage.stock(cartridge=5)
    stage.fight()
    stage.play("advance", "shoot")
    assert (stage.game.view.battle().round, stage.world.stock["cartridge"]) == (2, 4)


@pytest.mark.parametrize(("faces", "dealt"), [((4, 3), []), ((4, 4), [4])])
def test_an_attack_needs_8_and_deals_the_weapons_dice_less_armor(faces, dealt):
    stage = Stage(person("club", melee=0))
    stage.fight()
    stage.checks(faces, who=stage.hero)
    stage.play("advance", "end_turn", "charge")
    assert [event.amount for event in stage.events(DamageDealt)] == dealt
    assert "klondike.fight" in stage.cited(CheckRolled)


def test_a_strangler_comes_unseen_and_chokes_until_its_hold_is_broken():
    stage = Stage()
    stage.site("<@.c")
    assert "beast" not in [mark.sort for mark in stage.game.view.site().marks]
    stage.play("stand_still")
    assert stage.has(Choked)
    assert stage.cited(Seized) == {"klondike.sudden_suffocation"}
    stage.play("break_free")
    assert "klondike.breath" in stage.cited(DamageTaken)
    stage.checks((6, 6), who=stage.hero)
    stage.play("break_free")
    assert not stage.has(Choked)


def test_one_prospectors_fire_going_out_spares_nobody_else_a_round_without_air():
    stage = Stage(giant(), giant())
    world, (burning, choked) = stage.world, stage.people
    stage.fight()
    world.add(burning, Burning())
    world.add(choked, Choked(next(iter(world.beasts))))
    world.add(choked, Breath(0))
    stage.checks((6, 6), who=burning)
    before = sum(stage.now(choked))
    pass_hazard_round(world)
    assert not world.burning
    assert sum(stage.now(choked)) < before


def test_hazards_keep_working_in_a_fight():
    stage = Stage()
    stage.site("<1@p")
    stage.play("attack_first", "stand_still", "stand_still")
    assert len(stage.events(Irradiated)) == 2


def test_a_crossing_does_not_go_on_from_where_a_fight_broke_it_off():
    stage = Stage(giant("gun", guns=8))
    stage.stock(cartridge=1)
    stage.site("<.@~~~~.w")
    stage.play("swim")
    stage.play("step:w", "shoot")
    assert stage.events(FightWon)
    assert stage.at == (3, 1)
