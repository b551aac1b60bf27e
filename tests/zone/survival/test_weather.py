"""zone.cold. The staged party checks for it every four hours."""

from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR
from zero_year.zone.body.recovery import ConditionBegan, ConditionEnded
from zero_year.zone.body.trauma import TraumaSuffered
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.schema.enums import Condition
from zero_year.zone.state.activities import WeatherTurns


def test_a_failed_endure_check_in_cold_weather_brings_hypothermia():
    stage = Stage(person(), person(), weather="freeze")
    stage.dice.successes(1, stage.people[1])
    stage.wait(4 * HOUR)
    assert [roll.skill for roll in stage.events(PoolRolled)] == ["endure", "endure"]
    assert (list(map(stage.conditions, stage.people)), stage.now()) == ([["cold"], []], (4,) * 4)
    assert "zone.cold" in stage.cited(PoolRolled) & stage.cited(ConditionBegan)


def test_each_further_failure_is_one_damage_and_one_confusion():
    stage = Stage(weather="freeze")
    for successes in (0, 1, 0, 0):
        stage.dice.successes(successes)
    stage.wait(16 * HOUR)
    assert stage.now() == (2, 4, 2, 4)
    assert "zone.cold" in stage.cited(TraumaSuffered)


def test_nobody_rolls_in_mild_weather():
    stage = Stage()
    stage.wait(12 * HOUR)
    assert not stage.events(PoolRolled)


def test_a_fire_in_shelter_ends_it_but_a_rest_in_the_open_does_not():
    stage = Stage(weather="freeze")
    stage.play("rest")
    assert stage.conditions() == ["cold"]
    stage.sector(terrain="huts")
    stage.play("rest")
    assert (stage.conditions(), stage.cited(ConditionEnded)) == ([], {"zone.cold"})


def test_warm_gear_ends_it_and_spares_the_check():
    stage = Stage(person("quilt"), weather="freeze")
    stage.conditions().append(Condition.COLD)
    stage.wait(4 * HOUR)
    assert (stage.conditions(), stage.events(PoolRolled)) == ([], [])


def test_a_thaw_ends_it():
    stage = Stage(weather="freeze")
    stage.conditions().append(Condition.COLD)
    stage.world.clock.schedule(HOUR, WeatherTurns())
    stage.wait(2 * HOUR)
    assert stage.times(ConditionEnded) == [HOUR]
