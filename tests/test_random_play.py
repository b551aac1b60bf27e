"""Properties that hold whatever the player does."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.invariants import check_invariants
from tests.players import play_randomly, random_key
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import make_setup, new_game
from zero_year.storage.recording import Recording, Save
from zero_year.storage.replay import Replay
from zero_year.storage.snapshot import converter

RULINGS = {
    "zone.push_gear": "wear",
    "zone.mutation_points": "attribute",
    "zone.revisit": "exploring_too",
    "zone.rot_exposure": "moving",
    "zone.rot_roll": "one",
    "zone.rot_clearing": "clean_ground",
}
zone_setups = st.builds(
    make_setup,
    st.just("zone"),
    st.integers(0, 10**6).map(str),
    st.sampled_from(RULEBOOKS["zone"].modes),
    st.fixed_dictionaries({}, optional={key: st.just(value) for key, value in RULINGS.items()}),
)


klondike_setups = st.builds(
    make_setup,
    st.just("klondike"),
    st.integers(0, 10**6).map(str),
    st.sampled_from(RULEBOOKS["klondike"].modes),
    st.sampled_from([{}, {"klondike.hot_ground": "moving"}]),
    create=st.booleans(),
)
setups = zone_setups | klondike_setups


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def reloaded(recording):
    return Recording.resume(converter.structure(json.loads(recording.to_json()), Save))


def play_and_check(setup):
    game = new_game(setup)
    for _ in play_randomly(game, Random(setup.seed), 300):
        check_invariants(game)
    assert game.question or game.ending


@seeded(30)
@given(zone_setups)
def test_random_play_has_no_crash_no_dead_end_and_no_negative_stock(setup):
    play_and_check(setup)


@seeded(30)
@given(klondike_setups)
def test_random_play_in_the_klondike_has_no_crash_no_dead_end_and_no_negative_stock(setup):
    play_and_check(setup)


@seeded(6)
@given(setups)
def test_saving_and_loading_at_every_question_changes_nothing(setup):
    straight, interrupted, random = Recording.start(setup), Recording.start(setup), Random(1)
    for _ in range(120):
        interrupted = reloaded(interrupted)
        assert not interrupted.rewound
        assert interrupted.digest() == straight.digest()
        question, again = straight.game.question, interrupted.game.question
        if question is None:
            break
        assert (again.topic, again.details) == (question.topic, question.details)
        assert again.exhibit == question.exhibit
        key = random_key(question, random)
        straight.choose(key)
        interrupted.choose(key)
    assert interrupted.choices == straight.choices


@seeded(10)
@given(setups)
def test_a_replay_arrives_where_the_game_did(setup):
    recording = Recording.start(setup)
    for game in play_randomly(recording, Random(2), 150):
        # Looking is free: a front end that reads everything must not shift the dice.
        assert all(option.forecast() is not None for option in game.question.options)
        game.view.way_home()
    save = converter.structure(json.loads(recording.to_json()), Save)
    assert Replay(save).verify() == recording.digest()
