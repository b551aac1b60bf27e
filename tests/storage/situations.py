"""Saves that stand at a kind of question, found by letting a bot play."""

from functools import cache
from itertools import cycle
from pathlib import Path

import pytest

from zero_year.campaigns.files import read_toml
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import make_setup
from zero_year.engine.choices import Menu
from zero_year.engine.dice import Dice
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.recording import Recording

both_campaigns = pytest.mark.parametrize("rulebook", RULEBOOKS)


def free_steps(game):
    """The directions in which one key walks."""
    walks = (option for option in game.question.options if option.verb == "walk")
    return [step.ids[0] for walk in walks for step in walk.value() if not isinstance(step, Menu)]


def on_the_map(game):
    return {"e", "se"} <= set(free_steps(game))


def in_a_search(game):
    return game.question.topic == "search" and game.question.details["turn"] == 1


def after_dice(game):
    """A push in the Zone. The Klondike has none, so there it is a turn of a fight."""
    if game.rulebook.id == "zone":
        return game.question.topic == "push"
    return any(option.verb == "flee" for option in game.question.options)


@cache
def save_text(rulebook, wanted):
    for seed in map(str, range(20)):
        recording = Recording.start(make_setup(rulebook, seed))
        game = recording.game
        bot = make_bot(rulebook, "careful", habits_of("careful", {}), Dice(seed))
        while game.question and len(recording.choices) < 80:
            if wanted(game):
                return recording.to_json()
            recording.choose(bot.choose(game.question, game.view))
    pytest.fail(f"no game came to {wanted.__name__}")


def save_at(folder, rulebook, wanted):
    path = folder / f"{rulebook}.json"
    path.write_text(save_text(rulebook, wanted), "utf-8")
    return path


def party_named(rulebook, names, **more):
    """The data of a party file: the example's people, as many times over as there are names."""
    party = read_toml(Path(__file__).parents[2] / "docs" / "examples" / f"{rulebook}-party.toml")
    key = "survivors" if rulebook == "zone" else "prospectors"
    people = [person | {"name": name} for name, person in zip(names, cycle(party[key]))]
    return party | {key: people} | more
