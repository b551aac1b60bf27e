"""A game is killed at random moments. ZERO_YEAR_KILLS=200 makes the full count in each campaign."""

import os
import signal
from itertools import count
from random import Random
from time import sleep

import pytest

from tests.players import play_randomly
from tests.storage.situations import both_campaigns
from zero_year.campaigns.start import make_setup
from zero_year.storage.saves import SavedGame, list_saves

KILLS = int(os.environ.get("ZERO_YEAR_KILLS", "10"))


def play_and_be_killed(saved, random):
    """How many choices the player had seen the result of."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            for _ in play_randomly(saved, random, 1000):
                os.write(writing, b".")
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as questions:
        questions.read(1)
        sleep(random.uniform(0, 0.04))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return len(questions.read())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@both_campaigns
def test_a_kill_loses_at_most_the_last_choice(tmp_path, rulebook):
    random, saved, games = Random(0), None, count(1)
    for _ in range(KILLS):
        if saved is None or saved.game.ending:
            saved = SavedGame.create(tmp_path, make_setup(rulebook, str(number := next(games))))
            saved.close()
        before = saved.recording.choices
        seen = len(before) + play_and_be_killed(saved, random)
        saved = SavedGame.open(saved.path)
        saved.close()
        assert not saved.recording.rewound
        assert saved.recording.choices[: len(before)] == before
        assert len(saved.recording.choices) in (seen, seen + 1)
        assert len(list_saves(tmp_path)) == number
