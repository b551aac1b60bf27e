"""What makes a trip a plan: two contracts, their small print, rumours, emissions and water."""

from itertools import pairwise

import pytest

from tests.klondike.staging import CAMPAIGN, Stage, person, shipped_game
from zero_year.engine.clock import DAY, HOUR
from zero_year.klondike.body.radiation import Irradiated
from zero_year.klondike.land.routes import chart, dose_along, find_way, likely_hours
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.state.components import ComingEmission, Contract, Route, Rumour
from zero_year.klondike.state.goods import jolt_the_goods
from zero_year.klondike.story.contracts import ContractForfeited, ContractPaid, current, sign
from zero_year.klondike.story.debt import defer
from zero_year.klondike.story.emissions import (
    EmissionStruck,
    LodestarWoke,
    coming,
    expect_emission,
    strike,
    wake_lodestar,
)
from zero_year.klondike.story.rival import RivalBeaten, RivalWon, race
from zero_year.klondike.story.rumours import RumourTested, hear_rumour, rumours
from zero_year.klondike.travel.ways import usual_way

RULES = CAMPAIGN | {
    "trips.home_scene": 0,
    "trips.road_scene": 0,
    "trips.forfeit": 0.3,
    "trips.race_bonus": 0.5,
    "trips.rival_hours": 5,
    "trips.litres_a_head": 6,
    "trips.well_share": 0,
    "trips.emission_days": 30,
    "trips.emission_times": 20,
    "trips.lodestar_hours": 26,
}


def in_camp(*people, **settings):
    stage = Stage(*people, settings=RULES | settings, at_home=True, shipped=False)
    stage.stock(litre=6, grain=6)
    return stage


def two_contracts():
    stage = in_camp()
    sign(stage.world, Contract("visit", stage.near, 100))
    sign(stage.world, Contract("carry", stage.far, 200), beside=True)
    stage.play("set_out")
    return stage


def go(stage, *verbs):
    """Each journey to its end, through its nights."""
    for verb in verbs:
        end = stage.game.question.find(verb).details["place"]
        while stage.world.place_name() != end or stage.topic == "midway":
            stage.play(next(v for v in ("go_on", verb, "make_camp") if stage.offers(v)))


def test_looking_at_contracts_and_signing_them_charts_nothing():
    game = shipped_game("office")
    known = len(game.view.roads())
    for key in [key for key in game.question.answers() if key.startswith("contracts/")]:
        game.question.find(key).forecast()
        game.choose(key)
    assert len(game.view.roads()) == known
    game.choose("set_out")
    assert len(game.view.roads()) > known


def test_both_contracts_pay_and_only_the_first_counts_toward_the_key():
    stage = two_contracts()
    go(stage, "to_goal", "to_goal", "go_home")
    assert stage.events(RivalBeaten) and not stage.events(RivalWon)
    assert [paid.pay for paid in stage.events(ContractPaid)] == [100, 300]
    assert stage.world.ledger.fulfilled == 1


def test_a_second_contract_shows_the_hours_and_the_dose_that_its_cool_ways_add():
    def trip(world, *places):
        stops = pairwise((world.home, *places, world.home))
        way = [route for ends in stops for route in find_way(world, *ends)]
        return likely_hours(world, way), dose_along(world, way)

    doses = []
    for seed in range(8):
        game = shipped_game(f"detour-{seed}", {"klondike.trips.rival_hours": "48"})
        world = game._world
        game.choose(next(key for key in game.question.answers() if key.startswith("contracts/")))
        offers = [key for key in game.question.answers() if key.startswith("second_contract/")]
        shown = {
            int(key.rpartition(":")[2]): fact.details
            for key in offers
            for fact in game.question.find(key).forecast()
            if fact.topic == "adds-hours"
        }
        chart(world, len(world.routes))
        first = current(world).place
        for place, adds in shown.items():
            pairs = zip(trip(world, place, first), trip(world, first), strict=True)
            assert [adds["hours"], adds["dose"]] == [max(0, round(a - b)) for a, b in pairs]
            doses.append(adds["dose"])
    assert min(doses) == 0 and max(doses) > 50


def test_the_rivals_take_the_second_contract_from_a_party_that_dawdles():
    stage = two_contracts()
    due = stage.game.view.goals()[1].rival_in
    stage.play("make_camp")
    assert stage.times(RivalWon) == [due] and not stage.offers("to_second")
    go(stage, "to_goal", "go_home")
    assert stage.last(ContractForfeited).money == 60
    assert stage.world.ledger.money == 1000 + 100 - 60


@pytest.mark.parametrize(
    ("twist", "mishap"),
    [
        ("fragile", lambda stage: jolt_the_goods(stage.world)),
        ("hurried", lambda stage: stage.play("make_camp")),
    ],
)
def test_small_print_halves_the_pay_after_a_mishap(twist, mishap):
    for unlucky in (False, True):
        stage = in_camp()
        sign(stage.world, Contract("carry", stage.near, 200, twist=twist))
        stage.play("set_out")
        if unlucky:
            mishap(stage)
        go(stage, "to_goal", "go_home")
        assert stage.last(ContractPaid).pay == (100 if unlucky else 200)


def test_hot_goods_dose_the_party_while_they_are_carried():
    doses = []
    for twist in ("", "hot_goods"):
        stage = in_camp()
        sign(stage.world, Contract("carry", stage.far, 200, twist=twist))
        stage.play("set_out", "make_camp")
        doses.append(stage.prospector().dose)
    assert doses[0] == 0 < doses[1]


def test_a_client_remembers_whether_the_work_was_done():
    for favour in (1, -1):
        stage = in_camp()
        sign(stage.world, Contract("visit", stage.far, 100, client="doctor"))
        stage.play("set_out")
        go(stage, "to_goal" if favour > 0 else f"routes/route:{stage.near}", "go_home")
        assert stage.world.ledger.favours == {"doctor": favour}


def test_a_payment_that_is_brought_forward_still_gives_a_days_notice():
    world = in_camp(**{"debt.days": 2}).world
    defer(world, -3)
    assert world.ledger.due - world.clock.now == DAY


@pytest.mark.parametrize("true", [True, False])
def test_a_true_rumour_lies_in_its_site_under_its_own_name(true):
    stage = Stage(settings=RULES, shipped=True)
    stage.world.here.site = "quarry"
    stage.world.add(stage.near, Rumour("window_dressing", 0.5, true))
    stage.play("enter_site", "send_in")
    assert stage.last(RumourTested).true == true
    names = [mark.name.key for mark in stage.game.view.site().marks]
    assert ("item-window_dressing" in names) == true


def test_rumours_are_as_often_true_as_their_sources_say_and_three_are_kept():
    world, heard = shipped_game("gossip")._world, {0.5: [], 0.75: [], 1: []}
    for _ in range(600):
        hear_rumour(world)
        newest = list(rumours(world).values())[-1]
        heard[newest.chance].append(newest.true)
    assert len(rumours(world)) == 3
    for chance, truths in heard.items():
        assert sum(truths) / len(truths) == pytest.approx(chance, abs=0.1)


def test_an_emission_doses_a_party_on_a_route_and_spares_one_that_sits_it_out():
    for shelters in (False, True):
        stage = Stage(settings=RULES | {"trips.emission_days": 2})
        stage.stock(litre=20, grain=9)
        expect_emission(stage.world)
        stage.sleep((coming(stage.world).due - stage.world.clock.now) // HOUR - 2)
        stage.road.hours = 6
        way = f"routes/route:{stage.far}"
        assert stage.forecast(way)["caught-out"] == {
            "seconds": 2 * HOUR,
            "times": 20,
            "likely": True,
        }
        stage.play("sit_out" if shelters else way)
        assert stage.last(EmissionStruck).caught != shelters
        assert any(hit.times == 20 for hit in stage.events(Irradiated)) != shelters


@pytest.mark.parametrize("seed", range(8))
def test_emissions_move_the_hot_ground_and_never_cut_a_place_off(seed):
    world = shipped_game(f"sky {seed}")._world
    grounds = {entity: route.ground for entity, route in world.each(Route).items()}
    for _ in range(6):
        foretold = world.get(world.party, ComingEmission)
        strike(world, None)
        assert {e for e, route in world.routes.items() if route.closed} == set(foretold.closes)
        hotter = {e for e, route in world.routes.items() if route.ground is not grounds[e]}
        assert hotter == set(foretold.heats) != set()
        for place in set(world.places) - {world.home}:
            assert find_way(world, world.home, place, known=False)


def test_an_emission_makes_the_other_sites_anew():
    stage = Stage(settings=RULES)
    stage.living("<.$", enter=False)
    stage.world.march.place = stage.far
    expect_emission(stage.world)
    strike(stage.world, None)
    assert stage.near not in stage.world.plans and not stage.world.items


def test_the_lodestar_brings_the_emissions_after_it():
    stage = Stage(settings=RULES)
    expect_emission(stage.world)
    stage.pack("prize")
    wake_lodestar(stage.world)
    wake_lodestar(stage.world)
    assert len(stage.events(LodestarWoke)) == 1
    assert coming(stage.world).due - stage.world.clock.now == 26 * HOUR


def test_the_flasks_hold_only_so_much_and_a_well_fills_them():
    stage = in_camp(person(), person(), **{"trips.well_share": 1})
    stage.contract("visit", stage.near)
    while stage.offers("supplies/buy_rations:litre"):
        stage.play("supplies/buy_rations:litre")
    assert stage.world.stock["litre"] == 12
    stage.stock(litre=1)
    stage.play("set_out", "to_goal")
    assert stage.world.stock["litre"] == 12


def test_a_quicker_hotter_way_is_offered_beside_the_usual_one():
    stage = in_camp()
    short_cut = stage.world.spawn(Route((stage.world.home, stage.heart), 1, Ground.HOT))
    stage.world.routes[short_cut].known = stage.world.routes[short_cut].read = True
    stage.contract("visit", stage.heart)
    stage.play("set_out")
    usual, quick = stage.forecast("to_goal"), stage.forecast("other_way")
    assert quick["route-dice"]["hours"] < usual["about-hours"]["hours"]
    assert quick["ground"]["dose"] > usual["way-dose"]["dose"]


def test_the_way_home_goes_round_a_route_that_will_have_closed():
    stage = Stage(settings=RULES)
    world = stage.world
    long_way = world.spawn(Route((world.home, stage.far), 4, Ground.CLEAN))
    world.march.place = stage.heart
    for route in world.routes.values():
        route.known = route.read = True
    for hours, way in ((20, stage.routes[::-1]), (2, [stage.routes[2], long_way])):
        world.add(world.party, ComingEmission(world.clock.now + hours * HOUR, stage.routes[:1], []))
        assert usual_way(world, world.home) == way


def before_an_emission(hours, dose=0):
    stage = Stage(person(dose=dose), settings=RULES)
    stage.stock(litre=20, grain=9)
    world = stage.world
    world.add(world.party, ComingEmission(world.clock.now + hours * HOUR, [], []))
    for route in world.routes.values():
        route.known = route.read = True
    world.places[stage.heart].known = True
    return stage


def test_an_emission_that_could_bring_a_grave_dose_is_confirmed_first():
    for hours, asks in ((5, True), (7, False)):  # the route takes six at most
        stage = before_an_emission(hours, dose=950)
        assert bool(stage.offers("go_home/anyway")) == asks


def test_a_journey_stops_at_the_last_shelter():
    stage = before_an_emission(8)
    stage.play(f"journey/route:{stage.heart}")
    assert stage.world.march.place == stage.far and stage.offers("sit_out")


def test_a_sleep_that_would_lose_the_race_says_so():
    stage = two_contracts()
    race(stage.world).rival_at = stage.world.clock.now + 6 * HOUR
    stage.refresh()
    assert "rival-first" in stage.forecast("nap")
