"""Dose, protection, the hot ground and sickness."""

import pytest

from tests.klondike.staging import Stage, giant, person
from zero_year.engine.clock import DAY, HOUR
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.body.fatigue import tire
from zero_year.klondike.body.radiation import Irradiated, add_dose
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.schema.enums import Cause, Ground, Tiring
from zero_year.klondike.state.activities import SicknessDue


def next_rolls(stage):
    agenda, now = stage.world.clock.agenda, stage.world.clock.now
    return [second - now for second, what in agenda if what == SicknessDue(stage.hero)]


@pytest.mark.parametrize(("ground", "times"), list(zip(Ground, (0, 1, 10, 20), strict=True)))
def test_each_hour_of_travel_gives_one_die_multiplied(ground, times):
    stage = Stage()
    stage.road.ground = ground
    stage.dice.set("klondike.hot_ground", 1)
    stage.walk(2)
    assert stage.prospector().dose == (1 + 3) * times
    assert stage.cited(Irradiated) == ({"klondike.hot_ground", "klondike.dose"} if times else set())


def test_protection_adds_up_and_comes_off_each_roll_while_the_drug_lasts():
    stage = Stage(person("apron"))
    stage.road.ground = Ground.CONTAMINATED
    stage.stock(antirad=1)
    stage.play("take_drug")
    assert stage.game.view.members()[0].protection == 40
    for face in (1, 6, 6):
        stage.dice.set("klondike.hot_ground", face)
    stage.walk(3)
    assert stage.prospector().dose == 0 + 20 + 45


def test_neither_drugs_nor_time_take_a_dose_away():
    stage = Stage(person(dose=99))
    stage.stock(antirad=1, litre=20, tins=10)
    stage.play("take_drug")
    stage.sleep(10 * 24)
    assert stage.prospector().dose == 99


@pytest.mark.parametrize(("ruling", "dose"), [("always", 12), ("moving", 0)])
def test_the_ground_counts_in_camp_unless_set_otherwise(ruling, dose):
    stage = Stage(settings={"hot_ground": ruling})
    stage.world.here.ground = Ground.RESIDUAL
    stage.play("nap")
    assert stage.prospector().dose == dose


@pytest.mark.parametrize(("dose", "warned"), [(975, False), (976, True)])
def test_a_camp_that_could_bring_1000_is_warned_of(dose, warned):
    stage = Stage(person(dose=dose))
    stage.world.here.ground = Ground.RESIDUAL
    assert ("nap/anyway" in stage.answers) == warned


@pytest.mark.parametrize(("dose", "warned"), [(279, False), (280, True)])
def test_a_route_that_could_bring_1000_is_warned_of(dose, warned):
    stage = Stage(person(dose=dose))
    stage.road.ground = Ground.HOT
    assert (f"routes/route:{stage.far}/anyway" in stage.answers) == warned


def test_a_grave_dose_wakes_a_crew_that_has_slept_through_a_lesser_alarm():
    stage = Stage(giant(dose=525))
    stage.world.here.ground = Ground.RESIDUAL
    stage.sleep(30)
    assert (stage.prospector().dose, stage.elapsed) == (600, 25 * HOUR)


def test_99_is_below_every_band():
    stage = Stage()
    add_dose(stage.world, stage.hero, 99)
    assert (stage.events(object), next_rolls(stage)) == ([], [])
    assert stage.game.view.members()[0].threshold == 100


@pytest.mark.parametrize(
    ("doses", "target", "dice", "interval"),
    [
        ((100, 199), 5, 1, 3 * 7 * DAY),
        ((200, 599), 6, 1, 6 * DAY),
        ((600, 999), 7, 2, 3 * DAY),
        ((1000, 10_000), 8, 3, 3 * HOUR),
        ((10_001, 99_999), 12, 6, HOUR),
    ],
)
def test_only_the_highest_band_is_rolled_on_entering_it(doses, target, dice, interval):
    for dose in doses:
        stage = Stage(giant())
        stage.checks((1, 1))
        add_dose(stage.world, stage.hero, dose)
        (check,), (damage,) = stage.events(CheckRolled), stage.events(DamageTaken)
        assert (check.target, len(damage.dice), next_rolls(stage)) == (target, dice, [interval])
        assert "klondike.sickness" in stage.cited(CheckRolled) & stage.cited(DamageTaken)


def test_a_band_is_rolled_again_only_after_each_newly_rolled_interval():
    stage = Stage(giant())
    for face in (2, 5, 6):
        stage.dice.set("klondike.sickness.interval", face)
    add_dose(stage.world, stage.hero, 1000)
    add_dose(stage.world, stage.hero, 500)
    stage.sleep(8)
    assert stage.times(CheckRolled) == [0, 2 * HOUR, 7 * HOUR]


def test_sickness_spills_over_locked_and_fatigue_is_on_its_check_alone():
    stage = Stage(person(strength=8))
    tire(stage.world, stage.people, Tiring.ORDEAL)
    add_dose(stage.world, stage.hero, 1000)
    assert (len(stage.last(CheckRolled).dice), stage.last(DamageTaken).kept) == (3, (3, 3, 3))
    assert stage.now() == (6, 7, 0)
    assert stage.game.view.members()[0].locked == {Cause.RADIATION: 9}
