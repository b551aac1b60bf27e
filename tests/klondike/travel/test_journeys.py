"""Routes, the Guide, traps, the working day and sleep."""

import pytest

from tests.klondike.staging import Stage, person
from zero_year.campaigns.start import make_setup, new_world
from zero_year.engine.clock import DAY, HOUR, ROUND
from zero_year.expedition.trip_events import RestBegan
from zero_year.klondike.body.damage import DamageTaken, roll_damage
from zero_year.klondike.body.fatigue import Fatigued, Refreshed, tire
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.land.routes import RoutesCharted, chart, find_way
from zero_year.klondike.schema.enums import Cause, Tiring
from zero_year.klondike.state.activities import Sleep, Vigil
from zero_year.klondike.state.components import Place
from zero_year.klondike.travel.journeys import RouteRolled
from zero_year.klondike.travel.traps import TrapMet


def provisioned(*people, **arguments):
    stage = Stage(*people, **arguments)
    stage.stock(litre=8, tins=4)
    return stage


@pytest.mark.parametrize(("depth", "breadth"), [(3, 2), (7, 4), (12, 5)])
def test_every_place_can_be_reached(depth, breadth):
    settings = {"klondike.map.depth": str(depth), "klondike.map.breadth": str(breadth)}
    for seed in range(25):
        world = new_world(make_setup("klondike", str(seed), settings=settings))
        for entity, place in world.each(Place).items():
            assert len(find_way(world, world.home, entity, known=False)) >= place.depth


def test_the_crew_knows_the_routes_from_where_it_stands_and_those_on_maps():
    stage = Stage()
    assert list(stage.game.view.roads()) == stage.routes[:2]
    assert not stage.offers(f"route:{stage.heart}")
    chart(stage.world, 1)
    assert list(stage.refresh().view.roads()) == stage.routes
    assert stage.offers(f"route:{stage.heart}")
    assert stage.cited(RoutesCharted) == {"klondike.map"}


@pytest.mark.parametrize(
    ("check", "dice", "hours"), [((4, 4), (6, 2), 8), ((4, 5), (6, 2, 3), 5)], ids=("8", "9")
)
def test_the_guide_drops_the_highest_of_one_more_die_on_9(check, dice, hours):
    stage = Stage(person(navigation=0))
    stage.road.dice = 2
    stage.checks(check)
    stage.dice.set("klondike.route_time", *dice)
    stage.walk(None)
    assert (stage.last(RouteRolled).dice, stage.elapsed) == (dice, hours * HOUR)
    assert {"klondike.route_time", "klondike.routes"} <= stage.cited(RouteRolled)
    assert "klondike.guide" in stage.cited(CheckRolled)
    assert stage.road.hours is None


def test_fatigue_is_on_navigation_and_never_on_the_routes_dice():
    stage = Stage()
    tire(stage.world, stage.people, Tiring.ORDEAL)
    stage.walk(None)
    assert (len(stage.last(CheckRolled).dice), len(stage.last(RouteRolled).dice)) == (3, 1)


def test_a_heavy_load_never_slows_the_crew():
    stage = Stage()
    stage.stock(litre=56)
    stage.walk(None)
    assert stage.elapsed == 3 * HOUR


def test_turning_back_costs_the_hours_walked_and_the_roll_stands():
    stage = provisioned()
    stage.road.dice, stage.world.march.worked = 2, 10 * HOUR
    stage.walk(None)
    stage.play("turn_back", "force_march")
    assert (stage.world.march.place, stage.elapsed) == (stage.near, 4 * HOUR)
    stage.play("make_camp", f"route:{stage.far}")
    assert (len(stage.events(CheckRolled)), stage.elapsed) == (1, DAY + 6 * HOUR)


@pytest.mark.parametrize("seen", [True, False])
def test_the_guide_checks_for_traps_and_is_hit_first(seen):
    stage = Stage(person(navigation=3), person(vigilance=0), settings={"routes.trap": 1})
    stage.play(f"guide/pick:{stage.people[1]}")
    stage.checks((4, 3 + seen))
    stage.walk(1)
    assert (stage.now(), stage.now(stage.people[1])[2]) == ((7, 7, 7), 7 if seen else 4)
    assert stage.cited(TrapMet) == {"klondike.traps"}


def test_twelve_hours_bring_no_fatigue():
    stage = Stage()
    stage.walk(12)
    assert (stage.world.march.place, stage.events(Fatigued)) == (stage.far, [])


def test_a_forced_march_tires_from_the_start_of_hour_13_and_ends_at_16():
    stage = provisioned()
    stage.walk(17)
    assert (stage.elapsed, stage.events(Fatigued)) == (12 * HOUR, [])
    stage.play("force_march")
    assert (stage.times(Fatigued), stage.events(CheckRolled)) == ([12 * HOUR], [])
    assert {"klondike.forced_march", "klondike.fatigue"} <= stage.cited(Fatigued)
    assert stage.elapsed == 16 * HOUR
    assert not stage.offers("force_march") + stage.offers("go_on")
    stage.play("make_camp")
    assert (stage.times(Refreshed), stage.world.march.place) == ([DAY], stage.far)
    assert stage.cited(RestBegan) == {"klondike.sleep", "klondike.day"}


def test_walking_and_work_in_a_site_share_the_day():
    stage = Stage()
    stage.site("<.", enter=False)
    stage.play("enter_site", "send_in", "go_out")
    stage.walk(12)
    assert (stage.topic, stage.elapsed) == ("midway", 12 * HOUR)


@pytest.mark.parametrize("lie_in", [0, 23], ids=("from dawn", "from before dawn"))
def test_a_nap_does_not_renew_the_day(lie_in):
    stage = provisioned()
    stage.sleep(lie_in)
    stage.walk(13)
    stage.play("nap")
    assert stage.game.question.details["reason"] == "hour12"


def test_a_night_that_is_broken_before_dawn_still_renews_the_day():
    stage = provisioned(person(vigilance=3, stealth=8))
    stage.walk(12)
    stage.world.begin(Sleep(12 * HOUR, visited_at=2 * HOUR))
    stage.refresh()
    stage.play("sneak")
    assert (stage.elapsed, stage.world.march.worked) == (DAY, 0)


@pytest.mark.parametrize(("hours", "fatigue"), [(7, [Tiring.ORDEAL]), (8, [])])
def test_eight_hours_of_sleep_remove_fatigue(hours, fatigue):
    stage = Stage()
    tire(stage.world, stage.people, Tiring.ORDEAL)
    stage.sleep(hours)
    assert stage.prospector().fatigue == fatigue
    assert stage.cited(Refreshed) == (set() if fatigue else {"klondike.sleep"})


def test_the_eight_hours_must_be_unbroken():
    stage = Stage()
    tire(stage.world, stage.people, Tiring.ORDEAL)
    stage.sleep(7)
    stage.walk(1)
    stage.sleep(7)
    assert stage.prospector().fatigue


def test_last_nights_sleep_does_not_cure_this_mornings_fatigue():
    stage = Stage()
    stage.sleep(8)
    tire(stage.world, stage.people, Tiring.ORDEAL)
    stage.play("nap")
    assert stage.prospector().fatigue


@pytest.mark.parametrize(("slept", "fatigue"), [(4 * HOUR - 1, [Tiring.SLEEP]), (4 * HOUR, [])])
def test_under_four_hours_of_sleep_in_a_day_tire(slept, fatigue):
    stage = provisioned()
    stage.world.begin(Vigil(DAY - slept))
    stage.world.begin(Sleep(slept))
    stage.refresh()
    assert stage.prospector().fatigue == fatigue


def test_a_visitor_who_is_slipped_past_does_not_break_a_sound_sleep():
    stage = provisioned()
    stage.prospector().fatigue.append(Tiring.MARCH)
    stage.world.begin(Sleep(8 * HOUR, visited_at=3 * HOUR))
    stage.checks((6, 6, 6), (6, 6, 6))
    stage.refresh()
    stage.play("sneak")
    assert stage.prospector().fatigue == []


def test_a_dawn_that_passes_during_a_round_does_not_put_off_the_next():
    stage = provisioned()
    stage.world.clock.now += DAY + 5 * ROUND
    stage.play("make_camp")
    assert (stage.elapsed, stage.world.stock["litre"]) == (2 * DAY, 4)


@pytest.mark.parametrize(("fallen", "moves"), [(1, True), (2, False)])
def test_each_who_stands_can_drag_one_at_minus_2(fallen, moves):
    stage = Stage(person(strength=8), person(), person())
    for who in stage.people[-fallen:]:
        roll_damage(stage.world, who, 0, Cause.RADIATION, plus=14)
    assert bool(stage.offers("go_home")) == moves
    if moves:
        stage.walk(13)
        sheets = [stage.game.view.sheet(who) for who in stage.people[:2]]
        assert [sheet.skills["athletics"][1] for sheet in sheets] == [-5, -3]
    assert len(stage.events(DamageTaken)) == fallen
