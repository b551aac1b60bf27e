"""What an option says of its time and its harm."""

import pytest
from pytest import approx

from tests.klondike.staging import Stage, giant, person
from zero_year.engine.choices import Rash
from zero_year.engine.clock import DAY, HOUR
from zero_year.klondike.body.healing import Healed
from zero_year.klondike.story.debt import DebtCalledIn, PaymentMissed, set_due


def test_a_camp_with_no_water_warns_of_thirst():
    stage = Stage(giant())
    stage.stock(tins=9)
    assert stage.forecast("make_camp")["tires"] == {"cause": "thirst", "seconds": DAY}
    stage.play("make_camp")
    facts = stage.forecast("make_camp")
    assert facts["lack-harms"] == {"lack": "thirst", "seconds": DAY}
    assert facts["refreshes"] == {"all": False}


def test_a_forecast_changes_nothing():
    stage = Stage(person(strength=1, dexterity=1, endurance=1))
    stage.stock(tins=9)
    stage.prospector().dry_days = 3
    stage.refresh()
    before = repr((stage.world.tables, stage.world.clock.agenda, stage.dice.drawn, stage.world.log))
    assert "lack-harms" in stage.forecast("make_camp")
    after = stage.world.tables, stage.world.clock.agenda, stage.dice.drawn, stage.world.log
    assert repr(after) == before


def test_a_rest_promises_no_more_healing_than_there_is_room_for_and_says_when_it_is_capped():
    stage = Stage(at_home=True)
    stage.lower(endurance=6)
    assert stage.forecast("wait")["effect-heal"]["most"] == 1
    stage.play("wait")
    assert (stage.last(Healed).amount, stage.last(Healed).capped) == (1, True)


@pytest.mark.parametrize(("arrears", "warning"), [(0, "payment"), (900, "ruin")])
def test_a_wait_says_that_a_payment_falls_in_it(arrears, warning):
    stage = Stage(at_home=True)
    stage.world.ledger.arrears, stage.world.ledger.money = arrears, 100
    set_due(stage.world, HOUR)
    assert warning in stage.forecast("wait")
    stage.play("wait")
    if arrears:
        assert stage.last(DebtCalledIn) == DebtCalledIn(1200, 100)
    else:
        assert stage.last(PaymentMissed) == PaymentMissed(300, interest=100)


def test_the_hours_of_a_way_count_the_guide():
    stage = Stage(person(navigation=8))
    assert stage.game.view.way_home().hours == approx(2.5278, abs=1e-4)


def test_a_forced_march_says_how_far_short_it_will_stop():
    stage = Stage()
    stage.walk(17)
    facts = stage.forecast("force_march")
    assert (facts["takes"], facts["stops-short"]) == ({"seconds": 4 * HOUR}, {"seconds": HOUR})


def test_running_through_fire_has_no_bonus_for_rolling():
    stage = Stage()
    stage.site("<@^..")
    assert stage.forecast("run_through")["burns"]["chance"] == approx(15 / 36)


def test_a_drop_counts_the_dexterity_check():
    stage = Stage()
    stage.site("<@v..", metres=12)
    assert stage.forecast("drop_down")["harm"]["mean"] == approx(
        19.5 * 5 / 6 + 14.0691 / 6, abs=1e-3
    )


def test_a_long_stretch_of_gas_counts_every_minute():
    stage = Stage(giant(endurance=2, strength=24))
    stage.site("<@" + '"' * 13 + "..")
    assert stage.forecast("one_breath")["harm"]["mean"] == approx(21)


def test_a_jump_over_water_counts_the_plunge():
    means = []
    for kind in ("shed", "pump_station"):
        stage = Stage(person(), shipped=kind == "pump_station")
        stage.site("<@__..", kind=kind)
        means.append(stage.forecast("jump")["else"]["facts"][-1].details["mean"])
    assert means[1] > means[0] + 3


def test_a_closed_ring_counts_the_way_out():
    stage = Stage(giant(endurance=24))
    stage.site("<@?$#")
    facts = stage.forecast("step_in")
    assert ("in-and-out" in facts, facts["harm"]["mean"]) == (True, approx(21))


def test_a_bolt_stays_ahead_of_a_step_into_what_the_last_one_found():
    stage = Stage()
    stage.stock(bolt=5)
    stage.site("<@!..", "..#..", "..?..")
    stage.play("risks/risk:throw_bolt")
    risks = next(option for option in stage.game.question.options if option.verb == "risks").open()
    assert [(risk.ids[0], isinstance(risk, Rash)) for risk in risks] == [
        ("throw_bolt", False),
        ("step_in", True),
        ("step_in", True),
    ]


def test_a_swim_of_any_length_is_reckoned_round_by_round():
    stage = Stage()
    stage.site("<@" + "~" * 44 + "..")
    harm = stage.forecast("swim")["harm"]
    assert (harm["out"], 14 <= harm["mean"] < 20) == (approx(1), True)
