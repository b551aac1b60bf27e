import weakref

import pytest

from tests.pacing.running import play
from zero_year.klondike.state.activities import Errand
from zero_year.pacing.klondike.measures import doing
from zero_year.pacing.meter import Meter

both = pytest.mark.parametrize("rulebook", ["zone", "klondike"])


@both
@pytest.mark.parametrize("bot", ["careful", "reckless"])
def test_the_meter_misses_no_change_in_the_partys_condition(study, monkeypatch, rulebook, bot):
    def runs():
        return [play(study(rulebook, bot), 0, number) for number in range(1, 9)]

    stepped, sparing = Meter.stepped, runs()

    def sampling_always(meter):
        stepped(meter)
        meter._sample(meter.playthrough)

    monkeypatch.setattr(Meter, "stepped", sampling_always)
    assert runs() == sparing
    assert any(min(run.condition) < 1 for run in sparing)


@both
def test_the_hours_of_a_trip_add_up_to_its_length(study, rulebook):
    for number in range(1, 6):
        run = play(study(rulebook), 0, number)
        assert run.hours.total() == run.seconds > 0


def test_a_finished_run_frees_its_game_without_the_collector(study):
    meter = Meter(one := study("zone"), one.cases[0], 1)
    game = weakref.ref(meter.playthrough.game)
    meter.finish()
    assert game() is None


def test_a_walk_through_a_living_site_is_time_spent_exploring():
    assert doing(Errand([(1, 1)], 0)) == "exploring"
