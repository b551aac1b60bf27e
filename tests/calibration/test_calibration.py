"""Plays both games, and holds every shown chance, time, harm and healing to what followed."""

import pytest

from tests.calibration import klondike, searches, trips, visits, zone
from tests.calibration.descriptions import DESCRIPTIONS, FAMILIES
from tests.calibration.judges import Bench, Pair, chance, mean
from tests.calibration.sequels import sequels
from tests.calibration.trials import klondike_trials, zone_trials
from zero_year.text.voice import voice_for

FEWEST = 2  # cases for each judge. The rarest are sure things, which one case can refute.
ZONE = Bench(zone.holds, zone.bench + searches.bench)
KLONDIKE = Bench(klondike.holds, klondike.bench + visits.bench + trips.bench)


@pytest.mark.parametrize(
    ("game", "bench", "trials"),
    [(zone, ZONE, zone_trials), (klondike, KLONDIKE, klondike_trials)],
    ids=["zone", "klondike"],
)
def test_what_is_shown_is_what_follows(game, bench, trials):
    heard = bench.hear(sequels(trials(), game.state_of, game.carries_on))
    faults = {}
    for judge in bench:
        for topic in judge.topics:
            pairs = heard[judge.name, topic]
            found = judge.compare(pairs) if len(pairs) >= FEWEST else ["the trials hardly meet it"]
            if found:
                faults[f"{judge.name} ({topic}, {len(pairs)} cases)"] = found[:3]
    assert faults == {}


def test_every_kind_of_fact_has_a_judge_or_is_known_to_foretell_nothing():
    keys = voice_for("en").catalog.sources
    topics = {key.removeprefix("fact-") for key in keys if key.startswith("fact-")}
    judged = {topic for judge in ZONE + KLONDIKE for topic in judge.topics}
    assert judged.isdisjoint(DESCRIPTIONS)
    assert judged | DESCRIPTIONS == {topic for topic in topics if not topic.startswith(FAMILIES)}


@pytest.mark.parametrize(("shown", "honest"), [(0.5, True), (0.57, False), (0.29, False)])
def test_a_chance_that_is_a_little_off_is_caught(shown, honest):
    pairs = [Pair(shown, n % 2, "turn/strike") for n in range(1000)]
    assert (chance(pairs) == []) == honest


def test_a_fault_in_one_answer_is_not_hidden_by_the_others():
    pairs = [Pair(3.5, 1 + n % 6, "turn/strike") for n in range(6000)]
    pairs += [Pair(5, 1 + n % 6, "site/fall") for n in range(60)]
    assert mean()(pairs) == ["site/fall: 5.000 shown and 3.500 found, in 60"]
