import pytest

from zero_year.engine.dice import Dice
from zero_year.engine.events import Event, Record
from zero_year.engine.world import LOG_FROM_BEFORE, LONGEST_LOG, Interruptible, World


@pytest.fixture
def world():
    return World(Dice("world"))


def test_a_record_carries_its_second_and_its_rules(world):
    world.clock.now, event = 90, Event()
    world.emit(event, "a", "b")
    assert list(world.log) == [Record(90, event, ("a", "b"))]


def test_the_log_keeps_only_its_tail(world):
    for second in range(LONGEST_LOG + 5):
        world.clock.now = second
        world.emit(Event())
    assert (len(world.log), Record(*world.log[0]).second) == (LONGEST_LOG, 5)


@pytest.mark.parametrize(
    ("records", "is_cut"), [(LOG_FROM_BEFORE, False), (LOG_FROM_BEFORE + 1, True)]
)
def test_trimming_keeps_the_latest_and_remembers_a_cut(world, records, is_cut):
    for second in range(records):
        world.clock.now = second
        world.emit(Event())
    world.trim_log()
    assert (len(world.log), world.log[-1][0]) == (LOG_FROM_BEFORE, records - 1)
    assert world.log_trimmed is is_cut


def test_an_interruption_halts_the_innermost_interruptible_activity(world):
    outer, inner = Interruptible(), Interruptible()
    for activity in (outer, inner, "a fight"):
        world.begin(activity)
    world.interrupt("reason")
    assert (outer.halted, inner.halted) == ("", "reason")


def test_finishing_an_activity_leaves_an_equal_one_alone(world):
    outer, inner = Interruptible(), Interruptible()
    world.begin(outer)
    world.begin(inner)
    world.finish(inner)
    assert world.doing(Interruptible) is outer
