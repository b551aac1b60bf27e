import pytest

from tests.zone.searching import campaign
from tests.zone.staging import shipped_game
from zero_year.engine.clock import DAY
from zero_year.zone.land import leads
from zero_year.zone.schema.enums import Loot
from zero_year.zone.state.activities import LeadFades
from zero_year.zone.state.components import Lead
from zero_year.zone.story import goals, needs


def with_a_lead(*directions, stale_in=None):
    stage = campaign()
    stage.set_goal(stage.sector(*"eeee", seen=True))
    sector = stage.sector(*directions, seen=True)
    lead = stage.world.add(sector, Lead("smoke", Loot.FOOD))
    if stale_in:
        lead.stale_at = stage.world.clock.now + stale_in
        stage.world.clock.schedule(stale_in, LeadFades(sector))
    return stage, sector


@pytest.mark.parametrize("seed", "abcdef")
def test_several_leads_lie_near_the_way_and_one_has_what_the_ark_needs(seed):
    game = shipped_game(seed)
    game.choose(next(key for key in game.question.answers() if key.startswith("goals/")))
    game.choose("set_out")
    world = game._world
    goal = goals.current(world).sector
    near = [lead for at, lead in world.leads.items() if leads.detour_to(world, at, goal) <= 2]
    assert len(near) >= 2
    assert needs.needed(world) in [lead.loot for lead in near]


def test_a_way_past_a_lead_names_its_find_and_takes_longer():
    stage, _ = with_a_lead("ne", "ne", "n")
    (way,) = stage.offers("by_lead")
    assert stage.forecast(way)["lead"]["loot"] == "food"
    assert stage.forecast(way)["takes"]["seconds"] > stage.forecast("to_goal")["takes"]["seconds"]


def test_that_way_stops_at_the_lead():
    stage, sector = with_a_lead("ne", "n")
    stage.play(*stage.offers("by_lead"))
    while stage.world.trek.sector != sector:
        stage.play("cross")
    assert "explore" in stage.answers


def test_with_nothing_to_choose_between_there_is_one_way():
    stage, _ = with_a_lead("w", "nw")
    assert not stage.offers("by_lead") + stage.offers("quick_way") + stage.offers("known_way")


def test_no_way_is_offered_to_a_lead_that_would_be_stale_on_arrival():
    stage, _ = with_a_lead("ne", "ne", stale_in=60)
    assert stage.offers("by_lead") == []


def test_a_lead_goes_stale():
    stage, sector = with_a_lead("ne", "ne", stale_in=DAY // 2)
    stage.wait(DAY // 2)
    assert stage.events(leads.LeadWentStale)
    assert sector not in stage.world.leads


def test_a_lead_tells_nothing_of_the_rot():
    stage = campaign(fair=True)
    for sector in stage.world.sectors.values():
        sector.rot = 3
    leads.sight_one(stage.world)
    (sector,) = stage.world.leads
    assert not stage.world.sectors[sector].rot_read
