"""The debt, contracts, the shop, the clinic, the modes and each ending."""

import pytest

from tests.klondike.staging import Stage, giant, person
from zero_year.engine.clock import DAY
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.camp.clinic import Treated
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.state.components import Route
from zero_year.klondike.story.contracts import KeyGiven, current
from zero_year.klondike.story.debt import DebtPaid, PaymentMissed, defer


def indebted(money, mode=None):
    return Stage(at_home=True, mode=mode, settings={"debt.days": 2, "camp.money": money})


def money(stage):
    return stage.world.ledger.money


def die(stage):
    roll_damage(stage.world, stage.hero, 0, Cause.HAZARD, plus=99)
    stage.refresh()


def test_payments_grow_and_the_last_cannot_be_met():
    stage = indebted(9000)
    stage.sleep(30 * 24)
    assert [event.amount for event in stage.events(DebtPaid)] == [300, 400, 500]
    assert (stage.game.ending, stage.elapsed) == ("overdue", 8 * DAY)


def test_a_second_missed_payment_in_a_row_ends_the_game():
    stage = indebted(200)
    stage.sleep(30 * 24)
    assert stage.last(PaymentMissed).arrears == 150
    assert (stage.game.ending, stage.elapsed) == ("foreclosed", 4 * DAY)


def test_arrears_can_be_paid_with_the_next_payment():
    stage = indebted(200)
    stage.sleep(48)
    stage.world.ledger.money = 550
    stage.sleep(48)
    assert (stage.game.ending, money(stage), stage.game.view.outlook().arrears) == ("", 0, False)


def test_the_debt_can_be_put_off_and_is_slower_in_the_gentle_mode():
    stage = indebted(9000, "gentle")
    defer(stage.world, 1)
    stage.sleep(9 * 24)
    assert stage.times(DebtPaid) == [5 * DAY, 9 * DAY]


@pytest.mark.parametrize("kind", ["visit", "carry"])
def test_a_contract_is_paid_back_in_camp(kind):
    stage = Stage(at_home=True)
    stage.contract(kind, stage.near)
    stage.play("set_out", "to_goal")
    assert (stage.game.view.goal().done, money(stage)) == (True, 1000)
    stage.play("go_home")
    assert (money(stage), current(stage.world), stage.game.view.items()) == (1100, None, [])


def test_goods_that_were_left_behind_are_not_delivered():
    stage = Stage(at_home=True)
    stage.contract("carry", stage.near)
    stage.play("leave", "set_out", "to_goal", "go_home")
    assert (money(stage), stage.world.ledger.fulfilled) == (1000, 0)


@pytest.mark.parametrize(("kind", "ending"), [("bring", ""), ("heart", "won")])
def test_what_is_wanted_is_fetched_from_the_site_and_the_prize_wins(kind, ending):
    stage = Stage()
    stage.contract(kind, stage.near)
    stage.site("<.", enter=False)
    stage.play("enter_site", "send_in", "fetch", "go_out", "go_home")
    assert (money(stage), stage.game.ending) == (1100, ending)


def test_the_heart_is_shut_until_enough_contracts_are_fulfilled():
    stage = Stage()
    stage.world.ledger.fulfilled, stage.world.march.place = 1, stage.heart
    assert not stage.offers("enter_site")
    stage.world.march.place = stage.near
    stage.contract("visit", stage.far)
    stage.refresh()
    stage.play("to_goal", "go_home")
    assert stage.events(KeyGiven)
    assert stage.offers(f"contract:heart:{stage.heart}")


@pytest.mark.parametrize(("faces", "price"), [((4, 4), 75), ((4, 3), 100)])
def test_barter_is_tried_once_a_stay(faces, price):
    stage = Stage(person(barter=0), at_home=True)
    stage.checks(faces)
    stage.play("haggle", "buy:club")
    assert (money(stage), stage.offers("haggle")) == (1000 - price, [])
    assert stage.state("club").holder == stage.hero


def test_the_shop_sells_supplies_and_maps_and_mends():
    stage = Stage(person("mask"), at_home=True)
    stage.state("mask").broken = True
    stage.play("buy_rations:tins", "buy:map", "repair")
    assert (money(stage), stage.world.stock) == (1000 - 15 - 60 - 25, {"tins": 3})
    assert stage.world.get(stage.routes[1], Route).known
    assert not stage.state("mask").broken


def test_finds_fetch_their_price_and_gear_a_share():
    stage = Stage(at_home=True, settings={"camp.money": 0})
    club, _, _ = map(stage.pack, ("club", "brick", "anvil"))
    assert not stage.offers("buy") + stage.offers("buy_rations")
    stage.play("sell_salvage", f"sell:{club}")
    assert money(stage) == 30 + 70 + 40


def test_the_crew_is_hired_up_to_three():
    stage = Stage(person(), person(), at_home=True)
    stage.play("hire")
    assert (len(stage.world.members), money(stage), stage.offers("hire")) == (3, 850, [])


def test_a_weeks_treatment_removes_the_dose_with_no_sickness_rolls():
    stage = Stage(giant(dose=20_000), at_home=True)
    roll_damage(stage.world, stage.hero, 1, Cause.RADIATION)
    stage.play("treat")
    (member,) = stage.game.view.members()
    assert (stage.elapsed, money(stage), member.dose, member.locked) == (7 * DAY, 700, 0, {})
    assert stage.cited(Treated) == {"klondike.treatment"}
    stage.sleep(48)
    assert (stage.events(CheckRolled), stage.now()) == ([], (24, 24, 24))


def test_a_lost_crew_is_replaced_or_the_game_given_up():
    stage = Stage()
    die(stage)
    assert (stage.topic, bool(stage.offers("hire"))) == ("no_crew", True)
    stage.play("give_up")
    assert stage.game.ending == "lost"


def test_in_the_gentle_mode_the_dead_straggle_in():
    stage = Stage(mode="gentle")
    die(stage)
    assert (stage.topic, stage.elapsed, stage.now()) == ("camp", 3 * DAY, (7, 7, 7))


@pytest.mark.parametrize(
    ("choices", "ending"), [(["to_goal", "go_home"], "achieved"), (["go_home"], "returned")]
)
def test_a_single_trip_has_no_debt_and_ends_in_camp(choices, ending):
    stage = Stage(mode="single")
    stage.contract("visit", stage.far)
    assert stage.game.view.outlook() is None
    stage.play(*choices)
    assert stage.game.ending == ending


def test_a_single_trip_ends_with_its_crew():
    stage = Stage(mode="single")
    die(stage)
    assert stage.game.ending == "lost"
