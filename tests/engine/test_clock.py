import pytest

from zero_year.engine.clock import DAY, HOUR, Clock


def test_day_one_begins_at_second_zero():
    assert [Clock(second).day for second in (0, DAY - 1, DAY)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("now", "wait"), [(5 * HOUR - 1, 1), (5 * HOUR, DAY), (DAY + 21 * HOUR, 8 * HOUR)]
)
def test_the_wait_for_an_hour_is_a_whole_day_while_it_is_striking(now, wait):
    assert Clock(now).until_hour(5) == wait


def test_things_fall_due_by_time_and_then_in_the_order_scheduled():
    clock = Clock()
    for delay, what in [(9, "late"), (5, "z"), (5, "a"), (1, "early")]:
        clock.schedule(delay, what)
    clock.now = 5
    assert list(iter(clock.pop_due, None)) == ["early", "z", "a"]


def test_time_is_free_only_up_to_the_next_thing_due():
    clock = Clock(100)
    assert clock.free_for(50) == 50
    clock.schedule(20, "thing")
    assert (clock.free_for(50), clock.free_for(10)) == (20, 10)


def test_cancelling_removes_every_equal_thing_and_no_other():
    clock = Clock()
    for what in ("a", "b", "a"):
        clock.schedule(0, what)
    clock.cancel("a")
    assert list(iter(clock.pop_due, None)) == ["b"]


def test_a_kind_of_thing_is_expected_until_it_has_happened():
    clock = Clock()
    clock.schedule(0, "a")
    assert (clock.expects(str), clock.expects(int)) == (True, False)
    clock.pop_due()
    assert not clock.expects(str)
