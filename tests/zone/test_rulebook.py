"""Whole games with the game's own content, played at random."""

from random import Random

import pytest

from tests.zone.staging import shipped_game
from zero_year.engine.choices import Menu, offered
from zero_year.engine.words import Mistake

RULES = """
    pool extra_successes push push_trauma push_gear mutation_points
    mutation mutation_trigger backlash
    initiative initiative_shift turn move take_cover take_item pick_up ready_weapon prepare_shot
    aim defend armor cover flee
    trauma broken recovery hunger thirst sleep cold
    goal load travel scouting hard_terrain cross explore haste revisit vehicle night fog
    night_threats forage wild_water
    artifact comprehend teach development scrap repair
    rot_exposure rot_roll rot_symptom rot_reading rot_ration rot_protection shower rot_clearing
    spots noise haul needs landmarks leads outposts hunters meetings spoils intents ground questions
    growth talents traits last_stand folk works acts exodus starts
"""
ALTERNATIVES = {
    "zone.push_gear": "wear",
    "zone.mutation_points": "attribute",
    "zone.revisit": "exploring_too",
    "zone.rot_exposure": "moving",
    "zone.rot_roll": "one",
    "zone.rot_clearing": "clean_ground",
}


def blunder(game, seed, decisions, *, curious=False):
    """Choose at random, leaning to the first options. Returns everything witnessed."""
    random, witnessed = Random(seed), []
    while game.question and decisions:
        options, path = offered(game.question.options), []
        while options:
            option = options[int(random.random() ** 3 * len(options))]
            path.append(option.key)
            if curious:
                for other in options[:8]:
                    other.forecast()
            options = option.open() if isinstance(option, Menu) else []
        if curious:
            with pytest.raises(Mistake):
                game.choose("no such key")
        game.choose("/".join(path))
        witnessed += game.news
        decisions -= 1
    return witnessed


@pytest.mark.parametrize("settings", [{}, ALTERNATIVES], ids=["rulings", "alternatives"])
def test_random_play_cites_only_public_ids_and_keeps_numbers_in_range(settings):
    game = shipped_game("random play", settings)
    witnessed = blunder(game, "choices", 400)
    cited = {rule for record in witnessed for rule in record.rules}
    assert {"zone.pool", "zone.travel"} <= cited <= {f"zone.{rule}" for rule in RULES.split()}
    seconds = [record.second for record in witnessed]
    assert seconds == sorted(seconds)
    assert min(game.view.pack().supplies.values()) >= 0
    for member in game.view.members():
        assert all(0 <= member.now[key] <= full for key, full in member.full.items())
        assert member.broken == (0 in member.now.values())


def test_forecasts_and_refused_keys_leave_the_same_seed_playing_the_same_game():
    plain = blunder(shipped_game("twice"), "choices", 120)
    assert plain == blunder(shipped_game("twice"), "choices", 120, curious=True)
