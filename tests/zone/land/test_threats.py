"""zone.night_threats, and what the party meets."""

import pytest
from pytest import approx

from tests.zone.staging import Stage
from zero_year.engine.clock import HOUR
from zero_year.zone.land.threats import draw_creatures
from zero_year.zone.state.activities import Encounter, Expedition, Walk
from zero_year.zone.travel.cross_and_explore import cross, walk_on
from zero_year.zone.travel.encounter import CreaturesMet

DANGER = {
    "zone.threats.near_ark": "0.4",
    "zone.threats.known_ground_share": "0.5",
    "zone.threats.crossing_share": "0.5",
}
BY_DAY = 0.2  # on known ground, with those settings


def meetings_in_crossings(stage, crossings):
    """The meetings of each crossing of the camp's sector, all begun at the same hour."""
    world, start, counts = stage.world, stage.world.clock.now, []
    world.clock.agenda.clear()
    for _ in range(crossings):
        world.clock.now, world.activities = start, [Expedition(start)]
        list(cross(world, stage.sector()))
        while walk := world.doing(Walk):
            list(walk_on(world, walk) or ())
        counts.append(sum(isinstance(activity, Encounter) for activity in world.activities))
    return counts


@pytest.mark.parametrize(
    ("hour", "weather", "factor"), [(8, "fair", 1), (8, "murk", 1), (22, "fair", 3)]
)
def test_meetings_on_the_move_are_tripled_by_night_and_not_by_fog(hour, weather, factor):
    stage = Stage(settings=DANGER, hour=hour, weather=weather)
    shown = stage.forecast("walk/step:w")["threat"]["chance"]
    counts = meetings_in_crossings(stage, 2000)
    assert sum(counts) / 2000 == approx(BY_DAY * factor, abs=0.04)
    assert sum(map(bool, counts)) / 2000 == approx(shown, abs=0.04)


def test_what_the_night_adds_is_a_creature_of_the_night():
    stage = Stage(settings=DANGER, hour=22)
    stage.dice.fix("zone.threat", 0.3)
    stage.dice.fix("zone.night_threats", 0.2)
    stage.play("walk/step:w")
    assert stage.last(CreaturesMet).creature.key == "creature-prowler"
    assert "zone.night_threats" in stage.cited(CreaturesMet)
    assert stage.elapsed < HOUR


def test_night_does_not_raise_the_danger_to_a_camp():
    day, night = (Stage(settings=DANGER, hour=hour).forecast("rest") for hour in (8, 22))
    assert day["threat"] == night["threat"]


def test_a_search_is_shown_as_more_dangerous_than_a_crossing():
    stage = Stage(settings=DANGER)
    stage.play("walk/step:e")
    chances = [stage.forecast(gait)["threat"]["chance"] for gait in ("cross", "explore")]
    assert chances == approx([0.2, 0.4])


def test_a_creature_with_no_weight_never_wanders():
    stage = Stage()
    drawn = {draw_creatures(stage.world, stage.world.here)[0] for _ in range(100)}
    assert drawn == {"brute", "prowler"}
