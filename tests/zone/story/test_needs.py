import pytest

from tests.zone.searching import campaign, go_in, lay_out
from tests.zone.staging import Stage, person
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.components import Need
from zero_year.zone.story import needs
from zero_year.zone.story.needs import NeedMet, NeedMissed, NeedNamed


def thirsty():
    stage = campaign(person(scouting=1))
    stage.world.ark.need = Need("thirst")
    lay_out(stage, "barrel", "crate")
    return stage


def test_the_spot_with_what_the_ark_needs_is_marked():
    stage = go_in(thirsty())
    assert [stage.forecast(f"spot:{n}")["yields"]["wanted"] for n in (0, 1)] == [True, False]


@pytest.mark.parametrize(("spot", "event", "people"), [(0, NeedMet, 52), (1, NeedMissed, 47)])
def test_a_need_has_its_named_consequence_and_the_next_is_of_another_kind(spot, event, people):
    stage = thirsty()
    stage.stock(water=8)  # what was brought from home does not count
    go_in(stage).play(f"spot:{spot}", "leave_search")
    stage.go_home()
    assert stage.events(event)
    assert stage.world.ark.people == people
    assert stage.last(NeedNamed).loot == "food"


def test_a_find_that_was_drunk_on_the_way_meets_no_need():
    stage = go_in(thirsty())
    stage.play("spot:0", "leave_search")
    stage.stock(water=3)
    stage.go_home()
    assert stage.events(NeedMissed)


def test_by_the_tables_rules_the_ark_names_no_need():
    stage = Stage(at_home=True)
    assert stage.topic == "home"
    assert stage.world.ark.need is None


def test_medicine_counts_wherever_it_was_found_and_is_not_asked_of_a_party_that_has_it():
    stage = Stage(shipped=True, fair=True, settings={"zone.rules": "campaign"})
    stage.world.ark.need = Need("fever")
    stage.pack("medicine")
    assert needs.still_needed(stage.world) == 1
    stage.pack("medicine")
    for _ in range(30):
        needs.name_a_need(stage.world)
        assert needs.needed(stage.world) != "medicine"


def test_the_ark_spares_half_of_the_rations_and_what_was_bought_for_the_trip_is_packed_too():
    stage = campaign(at_home=True)
    stage.world.stores.update({Supply.WATER: 50, Supply.FOOD: 50, Supply.BULLETS: 50})
    stage.play(stage.offers("goals/")[0])
    assert stage.world.supplies[Supply.WATER] < stage.forecast("set_out")["trip-days"]["days"]
    assert stage.offers("pack_more:water") == []
    packed = stage.world.supplies[Supply.WATER]
    stage.play(*stage.offers("buy_rations"), *stage.offers("buy_for_trip"))
    assert stage.world.supplies[Supply.WATER] == packed + 4


def test_the_needs_that_have_come_least_often_come_first():
    world = Stage(shipped=True, fair=True, settings={"zone.rules": "campaign"}).world
    world.ark.people = 500
    needs.name_a_need(world)
    come = []
    for _ in range(len(world.content.needs) - 1):  # the last may be of the kind before it
        come.append(world.ark.need.kind)
        needs.settle_need(world, met=False)
    assert len(set(come)) == len(come)
