"""What the game's own campaigns do on the road without a question."""

import pytest

from tests.zone.searching import campaign, lay_out
from tests.zone.staging import person
from zero_year.expedition.fight_events import FightBegan
from zero_year.zone.schema.enums import PushOrder
from zero_year.zone.travel.halts import JourneyPaused


def bound_for_home(*spots):
    """Two sectors of new ground lie between the party and the walked road."""
    stage = campaign(person(scouting=1))
    stage.stock(water=4, food=4)
    stage.world.move_to(stage.sector("e", "e", "e", walked=True))
    for sector in stage.world.sectors.values():
        sector.seen = True
    stage.world.index_sectors()
    beside = stage.world.trek.sector
    stage.world.move_to(stage.sector("w", "w"))
    between = lay_out(stage, "barrel", *spots)
    stage.world.move_to(beside)
    return stage, between


@pytest.mark.parametrize(
    ("successes", "spot", "asks"), [(1, "crate", False), (0, "crate", True), (1, "safe", True)]
)
def test_homeward_the_party_stops_only_for_a_failed_scout_or_a_prize(successes, spot, asks):
    stage, between = bound_for_home(spot)
    stage.dice.successes(successes)
    stage.play("go_home")
    assert stage.topic == "threshold"
    assert (stage.world.trek.sector == between) == asks


def test_a_party_that_only_steps_out_of_the_gate_keeps_its_goal():
    stage = campaign(at_home=True)
    stage.set_out()
    stage.play("go_in")
    assert "set_out" in stage.answers


def test_dusk_stops_a_journey_at_the_edge_of_the_sector_and_says_so():
    stage = campaign(hour=20)
    stage.world.clock.now += 1800
    stage.play("go_home")
    assert (stage.topic, stage.last(JourneyPaused).reason) == ("sector", "dusk")


@pytest.mark.parametrize(("agility", "topic"), [(4, "sector"), (1, "group_push")])
def test_hard_ground_asks_about_a_push_only_if_failing_could_break_someone(agility, topic):
    stage = campaign(person(agility=agility))
    stage.world.orders.push = PushOrder.ASK_USEFUL
    stage.sector("e", terrain="bog", walked=True)
    stage.play("step:e")
    assert stage.topic == topic


@pytest.mark.parametrize(("creature", "surprise"), [("hound", "foes"), ("thief", "none")])
def test_a_predator_pounces_on_a_party_that_fails_to_sneak_past(creature, surprise):
    stage = campaign(person(scouting=1))
    stage.lurk(stage.sector("e"), creature)
    stage.dice.successes(1)
    stage.play("step:e", "cross", "sneak")
    assert stage.last(FightBegan).surprise == surprise
