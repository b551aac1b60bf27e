"""Random decisions over both campaigns, with the invariants checked at each.

    python -m tests.soak [DECISIONS [FIRST_GAME]]

A failure names its game. `python -m tests.soak 1 GAME` plays that one again.
"""

import sys
import warnings
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from random import Random
from time import perf_counter

from tests.invariants import check_invariants
from tests.players import random_key
from zero_year.campaigns.registry import RULEBOOKS, rulebook_named
from zero_year.campaigns.start import make_setup, new_world
from zero_year.engine.dice import Dice
from zero_year.engine.game import Game
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.snapshot import dump_world, load_world
from zero_year.text.grammar import Untold
from zero_year.text.log import story
from zero_year.text.narrator import narrator_for
from zero_year.text.option_rows import rows_of
from zero_year.text.voice import voice_for

LONGEST = 3000  # decisions in one game
HEAD_STARTS = (0, 0, 30, 150, 350)  # by a careful bot, since random play seldom gets far


def say_everything(game, voice):
    assert voice.question(game.question)
    assert all(voice.event(record.event) for record in game.news)
    narrator = narrator_for(game.rulebook.id)
    assert all(told.text for told in story(voice, narrator, game.news))
    assert all(row.label for row in rows_of(voice, narrator, list(game.question.options)))
    for option in game.question.options:
        voice.facts(option.forecast())
    assert list(narrator.surroundings(voice, game.view))


def play(number):
    warnings.simplefilter("error", Untold)
    random, rulebook = Random(number), list(RULEBOOKS)[number % 2]
    mode, create = random.choice(RULEBOOKS[rulebook].modes), random.random() < 0.15
    setup = make_setup(rulebook, f"soak {number}", mode, create=create)
    world, decisions = new_world(setup), 0
    game = Game(rulebook_named(rulebook), world)
    bot = make_bot(rulebook, "careful", habits_of("careful", {}), Dice(setup.seed))
    try:
        for _ in range(0 if create else random.choice(HEAD_STARTS)):
            if game.question:
                game.choose(bot.choose(game.question, game.view))
        while game.question and decisions < LONGEST:
            check_invariants(game)
            if decisions % 7 == 0:
                say_everything(game, voice_for(random.choice(["en", "ru"])))
            before = world.clock.now
            game.choose(random_key(game.question, random))
            assert world.clock.now >= before
            decisions += 1
        assert game.question or game.ending
        saved = dump_world(world)
        assert dump_world(load_world(setup, saved)) == saved
    except Exception as error:
        error.add_note(f"in game {number} ({rulebook}, {mode}), at random decision {decisions}")
        raise
    return rulebook, game.ending or "unfinished", decisions


def main(wanted=1_000_000, first=1):
    started, numbers, decisions, endings = perf_counter(), count(first), Counter(), Counter()
    with ProcessPoolExecutor() as pool:
        while (left := wanted - decisions.total()) > 0:
            for rulebook, ending, made in pool.map(play, islice(numbers, 1 + min(99, left // 500))):
                decisions[rulebook] += made
                endings[f"{rulebook} {ending}"] += 1
    print(f"{decisions.total()} random decisions {dict(decisions)} in {endings.total()} games,")
    print(f"{perf_counter() - started:.0f} s: {dict(sorted(endings.items()))}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
