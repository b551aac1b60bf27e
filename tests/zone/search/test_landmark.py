import pytest
from attrs import evolve

from tests.zone.searching import campaign, go_in, make_noise
from tests.zone.staging import person
from zero_year.engine.clock import DAY
from zero_year.zone.story.landmarks import ClueCarried, ClueFound

DEEPER, GATE, WINDOW = "spot:0", "spot:1", "spot:2"


def at_the_keep():
    stage = campaign(person(scouting=1))
    content = stage.world.content
    kept = {"keep": evolve(content.landmarks["keep"], keeper="post")}
    stage.world.content = evolve(content, landmarks=content.landmarks | kept)
    stage.lay_trail(keep=stage.sector("e"), barrier=stage.sector("e", "e"))
    return go_in(stage)


def go_deeper(stage):
    stage.play(DEEPER, "approach:knock")


def test_a_landmark_has_six_turns_two_ways_in_and_a_keeper():
    stage = at_the_keep()
    assert stage.game.question.details["turns"] == 6
    assert {GATE, WINDOW, "storm"} <= set(stage.answers)
    assert DEEPER not in stage.answers


def test_a_way_in_opens_the_heart_and_the_other_ways_are_needed_no_more():
    stage = at_the_keep()
    stage.dice.successes(1)
    stage.play(GATE)
    assert DEEPER in stage.answers
    assert not {WINDOW, "storm"} & set(stage.answers)


def test_a_way_in_that_failed_stays_shut_until_the_party_brings_more_dice():
    stage = at_the_keep()
    stage.play(GATE)
    assert GATE not in stage.answers
    stage.play("leave_search")
    stage.play("explore", "explore")
    assert WINDOW in stage.answers
    assert GATE not in stage.answers
    stage.pack("jack")
    stage.refresh()
    assert GATE in stage.answers


@pytest.mark.parametrize(("days", "steps"), [(1, 2), (2, 4)])
def test_the_keeper_takes_two_days_to_settle(days, steps):
    stage = at_the_keep()
    make_noise(stage, 2)
    stage.play(GATE, "leave_search")
    stage.wait(days * DAY)
    assert stage.forecast("explore")["danger"]["steps"] == steps
    stage.play("explore", "explore")
    assert stage.world.layouts[stage.world.trek.sector].steps == steps


def test_the_clue_counts_only_once_it_is_home():
    stage = at_the_keep()
    stage.dice.successes(1)
    stage.play(GATE)
    go_deeper(stage)
    go_deeper(stage)
    stage.play("leave_search")
    assert stage.events(ClueCarried)
    assert (len(stage.world.ark.trail), stage.events(ClueFound)) == (2, [])
    stage.go_home()
    assert stage.last(ClueFound).landmark.key == "landmark-barrier"


def test_a_party_that_is_lost_loses_the_clue_with_it():
    stage = at_the_keep()
    keep = stage.world.trek.sector
    stage.reserve()
    stage.dice.successes(1)
    stage.play(GATE)
    go_deeper(stage)
    go_deeper(stage)
    stage.play("leave_search")
    stage.lose_party()
    assert (len(stage.world.ark.trail), stage.world.landmarks[keep].step) == (2, 1)


def test_a_party_that_the_keeper_drives_out_has_failed_for_now():
    stage = at_the_keep()
    keep = stage.world.trek.sector
    for way in (GATE, WINDOW):
        make_noise(stage, 2)
        stage.play(way)
    stage.play("drop_haul")
    assert stage.world.trek.sector != keep
    assert stage.world.landmarks[keep].step == 0
