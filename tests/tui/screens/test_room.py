import pytest

from zero_year.engine.clock import HOUR
from zero_year.engine.events import Event, Record
from zero_year.tui.render.last_roll import unless_stale
from zero_year.tui.screens.room import Claims, Room, columns_for, share_rows


@pytest.mark.parametrize("tales", [0, 3, 8, 30])
def test_a_long_tale_never_hides_the_answers_to_a_scene(tales):
    def prompt(most):
        return min(most, 5)  # a title and four answers

    claims = Claims(Room.SHARED, prompt, 0, tales, tales, 0, may_float=False, card=14)
    rows = share_rows(24, columns_for(80, 24, lambda: 0), claims)
    assert prompt(rows.prompt) == 5 < rows.lower


@pytest.mark.parametrize(("hours", "kept"), [(1, True), (24, False)])
def test_yesterdays_dice_leave_the_tray(hours, kept):
    roll, news = Record(0, Event(), ()), Record(hours * HOUR, Event(), ())
    assert bool(unless_stale([roll], [news])) == kept
