"""The menu of the plain mode."""

import sys
from collections.abc import Callable
from functools import partial
from itertools import product

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.cli.plain import read_number
from zero_year.storage.listing import GameFolder, list_games
from zero_year.storage.saves import SavedGame
from zero_year.text.voice import Voice


def choose_game(voice: Voice, games: GameFolder) -> SavedGame | None:
    def start(rulebook: str, mode: str, create: bool) -> SavedGame:
        return SavedGame.create(games.folder, games.setup(rulebook, None, mode, create=create))

    entries: list[tuple[str, Callable[[], SavedGame]]] = []
    for rulebook, registered in RULEBOOKS.items():
        for mode, create in product(registered.modes, (False, True)):
            how = (
                voice.say(f"mode-{rulebook}-{mode}"),
                voice.say(f"ui-party-{'own' if create else 'ready'}"),
            )
            label = f"{voice.say(f'ui-new-{rulebook}')}, {', '.join(how)}"
            entries.append((label, partial(start, rulebook, mode, create)))
    for listed in list_games(games.folder):
        if listed.open is None:
            print(listed.describe(voice), file=sys.stderr)
        else:
            entries.append((f"{listed.path.stem}: {listed.describe(voice)}", listed.open))
    print(voice.say("ui-title"))
    for number, (label, _) in enumerate(entries, 1):
        print(f"{number}. {label}")
    chosen = read_number(voice, len(entries))
    return None if chosen is None else entries[chosen - 1][1]()
