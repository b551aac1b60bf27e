"""The Ark's day."""

import pytest

from tests.zone.staging import Stage
from zero_year.engine.clock import DAY, HOUR
from zero_year.zone.ark.decline import ArkFell, Famine
from zero_year.zone.schema.enums import Supply


def ark(*, food=30, water=30, **options):
    stage = Stage(**options)
    stage.start_ark_clock(food=food, water=water)
    return stage


def state(stage):
    world = stage.world
    return world.ark.people, world.stores[Supply.FOOD], world.stores[Supply.WATER]


@pytest.mark.parametrize(("mode", "after"), [("standard", (46, 18, 18)), ("gentle", (48, 24, 24))])
def test_the_days_take_stores_and_people_while_the_party_is_away(mode, after):
    stage = ark(mode=mode)
    stage.wait(4 * DAY)
    assert state(stage) == after


def test_what_the_ark_makes_comes_before_what_it_eats():
    stage = ark(food=0)
    stage.world.ark.yields[Supply.FOOD] = 3
    stage.wait(DAY)
    assert state(stage) == (49, 0, 27)
    assert not stage.events(Famine)


def test_a_respite_spares_people_for_its_days():
    stage = ark()
    stage.world.ark.respite = 2
    stage.wait(3 * DAY)
    assert stage.world.ark.people == 49


def test_a_famine_kills_more_and_one_full_day_ends_it():
    stage = ark(water=0)
    stage.wait(2 * DAY)
    assert stage.world.ark.people == 46
    assert [famine.days_left for famine in stage.events(Famine)] == [5, 4]
    stage.world.stores[Supply.WATER] = 3
    stage.wait(DAY)
    assert stage.world.ark.famine == 0


@pytest.mark.parametrize(("food", "ending"), [(7, "starved"), (300, "dwindled")])
def test_the_ark_lasts_as_long_as_its_outlook_says(food, ending):
    stage = ark(food=food, water=300)
    days = stage.game.view.outlook().days_left
    stage.wait(60 * DAY)
    assert (stage.game.ending, stage.elapsed) == (ending, (days - 1) * DAY + HOUR)
    last = ArkFell(stage.world.ark.people) if ending == "dwindled" else Famine(0)
    assert stage.events((ArkFell, Famine))[-1] == last


@pytest.mark.parametrize("waited", [1, 2, 3])
def test_in_the_gentle_mode_the_outlook_counts_calendar_days(waited):
    stage = ark(food=7, water=300, mode="gentle")
    stage.wait(waited * DAY)
    days = stage.game.view.outlook().days_left
    stage.wait(60 * DAY)
    assert stage.elapsed == (waited + days - 1) * DAY + HOUR


def test_nobody_starves_beside_a_packed_bag_and_the_bag_is_packed_again():
    stage = ark(food=0, at_home=True)
    stage.world.ark.packed = True
    stage.stock(food=8, water=4)
    stage.wait(DAY)
    assert not stage.events(Famine)
    assert min(stage.world.supplies[Supply.FOOD], stage.world.supplies[Supply.WATER]) > 0


def test_a_bag_stays_as_packed_while_the_ark_makes_enough():
    stage = ark(food=0, at_home=True)
    stage.world.ark.packed, stage.world.ark.yields[Supply.FOOD] = True, 3
    stage.stock(food=1, water=7)
    stage.wait(DAY)
    assert (stage.world.supplies[Supply.FOOD], stage.world.supplies[Supply.WATER]) == (1, 7)


def test_those_who_stay_at_home_mend():
    stage = ark()
    reserve = stage.reserve()
    stage.lower(reserve, strength=1)
    stage.wait(DAY)
    assert stage.now(reserve) == (4, 4, 4, 4)
