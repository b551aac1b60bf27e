import pytest

from tests.zone.searching import campaign, go_in, haul, lay_out, make_noise, searching
from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR, MINUTE
from zero_year.zone.land.scouting import ThreatSpotted
from zero_year.zone.schema.enums import Supply
from zero_year.zone.search.noise import NoiseRolled
from zero_year.zone.search.spots import SpotGone
from zero_year.zone.travel.cross_and_explore import Explored

FIVE = ("barrel", "crate", "yard", "dew", "heap")


def noise(stage, number, menu=""):
    return stage.forecast(f"{menu}spot:{number}")["noise"]["dice"]


def test_four_turns_take_the_rulebooks_four_hours_and_leave_a_spot_unsearched():
    stage = searching(*FIVE)
    stage.play("spot:0", "spot:1", "spot:2")
    assert (stage.topic, stage.elapsed) == ("search", 3 * HOUR)
    stage.play("spot:3")
    assert (stage.topic, stage.elapsed) == ("sector", 4 * HOUR)
    assert stage.last(Explored).seconds == 4 * HOUR
    assert "explore" not in stage.answers


@pytest.mark.parametrize("staging", [{"hour": 23}, {"weather": "murk"}], ids=["night", "fog"])
def test_a_turn_takes_twice_as_long_in_the_dark(staging):
    stage = searching(*FIVE, **staging)
    stage.play("spot:0")
    assert stage.elapsed == 2 * HOUR


def test_haste_halves_a_turn():
    stage = campaign(person(scouting=1))
    lay_out(stage, *FIVE)
    stage.dice.successes(2)
    stage.play("step:e", "explore", "stunt:haste", "spot:0")
    assert stage.elapsed == 30 * MINUTE


def test_leaving_early_takes_no_less_than_a_crossing_and_ends_the_search_for_good():
    crossing = campaign(person(scouting=1))
    crossing.play("step:e", "cross")
    stage = searching(*FIVE)
    assert "leave_search" not in stage.answers
    stage.play("spot:0", "leave_search")
    assert stage.elapsed >= crossing.elapsed
    assert "explore" not in stage.answers


def test_the_haul_reaches_the_pack_only_when_the_party_leaves():
    stage = searching(*FIVE)
    stage.play("spot:0")
    assert (haul(stage), stage.world.supplies[Supply.WATER]) == ([("water", 4)], 0)
    stage.play("leave_search")
    assert stage.world.supplies[Supply.WATER] == 4


def test_by_the_tables_rules_a_sector_is_explored_in_one_go():
    stage = Stage(person(scouting=1))
    go_in(stage)
    assert (stage.topic, stage.elapsed) == ("sector", 4 * HOUR)


def test_each_1_or_2_brings_the_danger_a_step_closer():
    stage = searching(*FIVE)
    stage.dice.set("zone.noise", 2, 3, 1)
    stage.play("spot:1")
    assert (stage.last(NoiseRolled).closer, stage.last(NoiseRolled).steps) == (2, 2)


def test_the_chance_that_it_comes_is_that_of_enough_low_dice():
    stage = searching(*FIVE, steps=2)
    assert stage.forecast("spot:0")["comes"]["chance"] == pytest.approx(1 / 9)
    assert stage.forecast("spot:1")["comes"]["chance"] == pytest.approx(7 / 27)


@pytest.mark.parametrize(("successes", "dice"), [(0, 4), (1, 3), (2, 2), (4, 1)])
def test_a_failure_adds_a_noise_die_and_an_extra_success_takes_one_off(successes, dice):
    stage = searching("locker", "barrel")
    stage.dice.successes(successes)
    stage.play("spot:0")
    assert len(stage.last(NoiseRolled).dice) == dice
    assert haul(stage) == [("medicine", 2)] * bool(successes)


def test_a_push_adds_a_noise_die():
    stage = campaign(person(scouting=1), pushes=True)
    lay_out(stage, "locker", "barrel")
    stage.dice.successes(1)
    stage.play("step:e", "accept", "explore")
    stage.dice.push(attribute=[6])
    stage.play("spot:0", "push")
    assert len(stage.last(NoiseRolled).dice) == 4


def test_a_tool_takes_a_noise_die_off():
    assert noise(searching("locker", "barrel", sheet=person("lever", scouting=1)), 0) == 2


def test_going_softly_takes_a_die_off_for_a_second_turn():
    stage = searching(*FIVE)
    assert noise(stage, 1, "creep/") == 2
    stage.play("creep/spot:1")
    assert (stage.game.question.details["turn"], stage.elapsed) == (3, 2 * HOUR)


@pytest.mark.parametrize(("hour", "dice"), [(8, 4), (23, 2)])
def test_open_ground_is_louder_by_day_and_quieter_by_night(hour, dice):
    assert noise(searching("yard", "barrel", hour=hour), 0) == dice


def test_a_failed_scout_sees_neither_the_danger_nor_its_lair():
    stage = searching("barrel", "crate", danger="thief", scouted=False)
    assert "comes" not in stage.forecast("spot:0")
    assert "spot:2" not in stage.answers
    stage.play("spot:0")
    assert (stage.last(NoiseRolled).danger, stage.last(NoiseRolled).steps) == (None, None)


def test_a_high_place_shows_the_danger_and_a_lead():
    stage = searching("perch", "barrel", danger="thief", scouted=False)
    stage.play("spot:0")
    assert stage.last(ThreatSpotted).creature.key == "creature-thief"
    assert noise(stage, 2) == 5
    assert len(stage.world.leads) == 1


def test_a_spot_that_gives_anyway_hurts_on_a_failure():
    stage = searching("swamp", "barrel")
    stage.play("spot:0")
    assert (haul(stage), stage.now()) == ([("parts", 2)], (3, 4, 4, 4))


def test_a_spot_that_ripens_gives_more_with_each_turn():
    stage = searching(*FIVE)
    stage.play("spot:0", "spot:1", "spot:3")
    assert haul(stage)[-1] == ("water", 6)


def test_a_spot_that_fades_is_gone_after_the_first_turn():
    stage = searching("embers", "barrel", "crate")
    stage.play("spot:1")
    assert "spot:0" not in stage.answers
    assert stage.last(SpotGone).why == "fades"


def test_a_brittle_spot_falls_when_the_danger_first_moves():
    stage = searching("ledge", *FIVE)
    stage.play("spot:1")
    assert "spot:0" in stage.answers
    make_noise(stage, 1)
    stage.play("spot:2")
    assert "spot:0" not in stage.answers


def test_a_heap_can_be_worked_again_and_is_louder_each_time():
    stage = searching("heap", "barrel")
    stage.play("spot:0", "spot:0")
    assert (noise(stage, 0), len(haul(stage))) == (4, 2)


def test_a_slow_spot_needs_two_turns_left():
    stage = searching("shaft", *FIVE)
    stage.play("spot:1", "spot:2")
    assert "spot:0" in stage.answers
    stage.play("spot:3")
    assert "spot:0" not in stage.answers


@pytest.mark.parametrize("bullets", [2, 3])
def test_a_price_must_be_in_hand(bullets):
    stage = campaign(person(scouting=1))
    stage.stock(bullets=bullets)
    lay_out(stage, "stall", "barrel", "crate")
    assert ("spot:0" in go_in(stage).answers) == (bullets == 3)


def test_one_spot_opens_another():
    stage = searching("key", "safe", "barrel")
    assert "spot:1" not in stage.answers
    assert stage.forecast("spot:0")["opens"]["loot"] == "relic"
    stage.play("spot:0", "spot:1")
    assert haul(stage)[-1] == ("relic", 1)


def test_a_lure_sends_the_danger_off():
    stage = searching("gong", "barrel", steps=2)
    stage.play("spot:0")
    assert stage.last(NoiseRolled).steps == 4


def test_a_hush_covers_the_noise_of_every_later_spot():
    stage = searching("fan", "crate")
    stage.play("spot:0")
    assert noise(stage, 1) == 2


def test_a_stash_puts_the_haul_out_of_danger():
    stage = searching("barrel", "hoist", "crate")
    stage.play("spot:0", "spot:1")
    assert (haul(stage), stage.world.supplies[Supply.WATER]) == ([], 4)


def test_a_flood_takes_the_spots_that_lie_low():
    stage = searching("dam", "swamp", "crate")
    stage.play("spot:0")
    assert stage.offers("spot:1") == []
    assert "spot:2" in stage.answers


def test_in_fast_rot_the_party_can_go_back_the_short_way_with_its_haul():
    stage = searching(*FIVE)
    behind = stage.sector("w")
    stage.play("spot:0")
    assert "back_out" not in stage.answers
    stage.sector(rot=2, rot_read=True)
    stage.refresh()
    stage.play("back_out")
    while stage.topic == "halt":
        stage.play("go_on")
    assert (stage.world.trek.sector, stage.elapsed) == (behind, 2 * HOUR)
    assert stage.world.supplies[Supply.WATER] == 4


def test_withdrawing_costs_an_hour_in_the_sector_behind():
    stage = campaign(person(scouting=1))
    behind = stage.world.trek.sector
    stage.play("step:e", "withdraw")
    assert (stage.world.trek.sector, stage.elapsed) == (behind, HOUR)
