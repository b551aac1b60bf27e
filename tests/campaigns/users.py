"""What the tests of users' files share."""

from pathlib import Path
from random import Random

import pytest

from tests.players import play_randomly
from zero_year.campaigns.start import check_setup, new_game
from zero_year.campaigns.written import read_written
from zero_year.engine.words import Mistake
from zero_year.expedition.files.forms import Reading
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import voice_for

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def refusal(action, *arguments):
    """The English message. It has to be sayable in Russian too."""
    with pytest.raises(Mistake) as refused:
        action(*arguments)
    assert voice_for("ru").mistake(refused.value)
    return voice_for("en").mistake(refused.value)


def warnings_of(setup):
    oddities = check_setup(setup)
    assert all(map(voice_for("ru").mistake, oddities))
    return [voice_for("en").mistake(oddity) for oddity in oddities]


def play_aloud(setup, decisions, language="en"):
    """All that is said in a random game."""
    game, voice, said = new_game(setup), voice_for(language).for_game(setup), []
    for _ in play_randomly(game, Random(setup.seed), decisions):
        assert game.question.options
        said += [voice.event(record.event) for record in game.news]
        said.append(voice.question(game.question))
        for option in game.question.options[:6]:
            said += [voice.option(option), voice.facts(option.forecast())]
    if game.question:
        said += narrator_for(setup.rulebook).sheets(voice, game.view)
    assert game.question or game.ending
    return "\n".join(said)


def written_for(setup, content):
    """A setup's files, read against content that has the tests' own props."""
    written = read_written(setup, content, reading := Reading())
    reading.finish()
    return written
