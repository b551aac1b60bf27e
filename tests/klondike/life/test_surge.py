"""The clock of a visit."""

from tests.klondike.staging import CAMPAIGN, Stage, creature, giant
from zero_year.engine.clock import HOUR, ROUND
from zero_year.klondike.life.quickening import HeartQuickened
from zero_year.klondike.life.surge import SurgeBegan, SurgeFelt, SurgePassed, rounds_left


def entered(rounds=40):
    stage = Stage(giant())
    stage.living("<...$....$", rounds=rounds, enter=False)
    stage.play("enter_site", "send_in")
    return stage


def test_it_is_felt_coming_and_then_each_round_is_a_dose():
    stage = entered()
    stage.wait(40)
    assert stage.times(SurgeFelt) == [HOUR + 25 * ROUND] and stage.prospector().dose == 0
    stage.wait(2)
    assert stage.events(SurgeBegan) and stage.prospector().dose == 2 * 30


def test_it_comes_in_waves_and_the_forecast_counts_them():
    for waited, waves in ((0, 2), (1, 2), (2, 3), (9, 6)):
        stage = Stage(giant(), settings=CAMPAIGN | {"living.surge_every": 2})
        stage.living("<...$....$", rounds=16, enter=False)
        stage.play("enter_site", "send_in")
        stage.play(stage.offers("fetch")[-1])
        stage.wait(waited)
        before, shown = stage.prospector().dose, stage.forecast("go_out")["overstay"]["dose"]
        stage.play("go_out")
        assert stage.prospector().dose == waves * 30 == before + shown // 35 * 30


def test_spare_is_what_is_left_on_getting_out_again():
    stage = entered()
    far = stage.offers("fetch")[-1]
    spare = stage.forecast(far)["spare"]["rounds"]
    stage.play(far, "go_out")
    assert stage.topic == "place" and rounds_left(stage.world) == spare == 21


def test_a_walk_that_is_too_long_shows_its_dose():
    stage = entered(16)
    far = stage.offers("fetch")[-1]
    assert stage.forecast(far)["overstay"] == {"rounds": 3, "dose": 105}
    stage.play(far, "go_out")
    assert stage.prospector().dose == 3 * 30


def test_going_out_and_in_again_spends_the_same_clock():
    stage = entered()
    stage.play("fetch", "go_out")
    left = rounds_left(stage.world)
    assert stage.forecast("enter_site")["clock-runs"]["rounds"] == left - 10
    stage.play("enter_site", "send_in")
    assert rounds_left(stage.world) == left - 10 and len(stage.offers("fetch")) == 1


def test_afterwards_the_site_is_shut_for_a_while_and_its_finds_are_gone():
    stage = entered()
    stage.play("go_out", "nap")
    assert not stage.offers("enter_site")
    stage.play("make_camp", "enter_site", "send_in")
    assert stage.topic == "visit" and not stage.offers("fetch")


def test_whoever_sits_it_out_inside_sees_the_finds_turn_to_slag():
    stage = entered(16)
    stage.wait(46)
    assert stage.events(SurgePassed) and not stage.offers("fetch")
    assert stage.prospector().dose == 30 * 30


def test_lifting_the_lodestar_wakes_the_heart_as_was_foretold():
    rules = CAMPAIGN | {"living.heart_rounds": 20}
    stage = Stage(giant(), settings=rules, creatures={"hound": creature(glyph="h")})
    stage.world.march.place = stage.heart
    stage.contract("heart", stage.heart)
    stage.living("<@.....", "#######", "......h", rounds=100)
    stage.world.here.site = "heart"
    stage.lay("prize", (6, 1))
    assert stage.forecast("fetch")["spare"]["rounds"] == 20 - 5
    stage.play("fetch")
    assert stage.last(HeartQuickened).rounds == rounds_left(stage.world) == 20
    assert not any(beast.dozing for beast in stage.world.beasts.values())
