"""Gaps, drops, water, gas, hot metal and faint signs."""

import pytest

from tests.klondike.staging import Stage, giant, person
from zero_year.engine.clock import MINUTE, ROUND
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.body.radiation import Irradiated
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.hazards.fall import Fell
from zero_year.klondike.hazards.gas import GasStopped
from zero_year.klondike.schema.effects import Tear
from zero_year.klondike.site.jump import Jumped
from zero_year.klondike.story.effects import apply_all


@pytest.mark.parametrize(
    ("row", "verb", "rolls"),
    [
        ("<@_.", "jump", 0),
        ("<@__.", "jump", 1),
        ("<..@___.", "run_jump", 0),
        ("<..@____.", "run_jump", 1),
    ],
)
def test_a_jump_is_1_or_3_m_and_a_check_adds_1(row, verb, rolls):
    stage = Stage(person(athletics=0))
    stage.site(row)
    stage.play(f"step:e/{verb}")
    assert (stage.at, len(stage.events(CheckRolled))) == ((len(row), 1), rolls)
    assert stage.cited(Jumped) == {"klondike.jump"}


@pytest.mark.parametrize("row", ["<..@_____.", "<#.@___."])
def test_no_jump_is_offered_that_cannot_be_made(row):
    stage = Stage()
    stage.site(row)
    assert not stage.offers("step:e") + stage.offers("risk")


@pytest.mark.parametrize(("faces", "falls"), [((3, 3), []), ((3, 2), [5])])
def test_a_jumps_target_is_the_load_with_no_penalty_on_top(faces, falls):
    stage = Stage(person("boiler_plate", strength=3, athletics=0))
    stage.site("<@__.", metres=5)
    assert stage.forecast("jump")["chance"]["chance"] == pytest.approx(26 / 36)
    stage.checks(faces)
    stage.play("jump")
    assert [event.metres for event in stage.events(Fell)] == falls
    assert stage.at == ((2, 1) if falls else (5, 1))


def test_a_plunge_is_sudden():
    stage = Stage(giant())
    stage.site("<@__.", kind="cistern")
    stage.checks((1, 1))
    stage.play("jump")
    assert "klondike.sudden_suffocation" in stage.cited(CheckRolled)


@pytest.mark.parametrize(("gear", "metres"), [((), 7), (("cord",), 3)])
def test_a_drop_is_a_fall_of_what_the_rope_does_not_reach_and_leads_one_way(gear, metres):
    stage = Stage(person(*gear))
    stage.site("<@v..", metres=7)
    stage.play("drop_down")
    assert (stage.last(Fell).metres, stage.offers("step:w")) == (metres, [])


@pytest.mark.parametrize(("metres", "hits"), [(5, 0), (6, 1), (7, 2)])
def test_breath_lasts_as_many_rounds_as_current_endurance(metres, hits):
    stage = Stage()
    stage.lower(endurance=5)
    stage.site(f"<@{'~' * metres}.")
    assert stage.forecast("swim").get("harm", {"dice": 0})["dice"] == hits
    stage.play("swim")
    assert (len(stage.events(DamageTaken)), stage.at) == (hits, (metres + 3, 1))


@pytest.mark.parametrize(("gear", "dice"), [("shell15", 3), ("mask", 1)])
def test_gas_is_rolled_on_the_first_breath_and_then_each_minute(gear, dice):
    stage = Stage(giant(gear, endurance=2))
    stage.state(gear).broken = gear == "mask"
    stage.site("<@" + '"' * 13 + ".")
    stage.play("one_breath")
    assert stage.times(DamageTaken) == [3 * ROUND, 3 * ROUND + MINUTE]
    assert len(stage.last(DamageTaken).kept) == dice
    assert "klondike.gas" in stage.cited(DamageTaken)


def test_a_sound_respirator_stops_gas():
    stage = Stage(person("mask"))
    stage.site("<@" + '"' * 13 + ".")
    stage.play("walk_masked")
    assert (stage.events(DamageTaken), stage.cited(GasStopped)) == ([], {"klondike.gas"})


def test_a_sealed_suit_has_air_until_it_is_torn():
    stage = Stage(person("diving_suit", endurance=1))
    stage.site("<~~~~.", enter=False)
    stage.put_inside((3, 1))
    stage.play(*["stand_still"] * 3)
    assert stage.events(DamageTaken) == []
    apply_all(stage.world, [Tear()], stage.hero)
    stage.play("stand_still")
    assert "klondike.sudden_suffocation" in stage.cited(CheckRolled)
    assert len(stage.events(DamageTaken)) == 1


@pytest.mark.parametrize(("row", "dose"), [("<@1", 3), ("<@3", 9), ("<@..3", 3), ("<@.1", 0)])
def test_hot_metal_gives_1_to_3_dice_a_round(row, dose):
    stage = Stage()
    stage.site(row)
    stage.play("stand_still")
    assert stage.prospector().dose == dose
    assert not dose or "klondike.hot_metal" in stage.cited(Irradiated)


def test_a_bolt_clears_dust_and_shows_the_first_distortion():
    stage = Stage()
    stage.stock(bolt=1)
    stage.site("<@?!!")
    stage.play("throw_bolt")
    marks = {mark.at[0]: mark.sort for mark in stage.game.view.site().marks}
    assert marks == {2: "prospector", 4: "distortion", 5: "sign"}
    assert (stage.world.stock["bolt"], stage.events(DamageTaken)) == (0, [])


def test_stepping_on_a_sign_finds_out_the_hard_way():
    stage = Stage()
    stage.site("<@?!")
    stage.play("step:e/step_in")
    assert stage.events(DamageTaken) == []
    stage.play("step:e/step_in")
    assert "klondike.distortion" in stage.cited(DamageTaken)
