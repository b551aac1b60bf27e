"""The menu of the plain mode."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from zero_year.cli.plain import read_number
from zero_year.storage.listing import list_games, new_game_offers
from zero_year.storage.saves import SavedGame
from zero_year.text.voice import Voice


def choose_game(voice: Voice, folder: Path, settings: Mapping[str, str]) -> SavedGame | None:
    entries: list[tuple[str, Callable[[], SavedGame]]] = [
        (voice.say(key), partial(start, settings)) for key, start in new_game_offers(folder)
    ]
    for listed in list_games(folder):
        if listed.open is None:
            print(listed.describe(voice), file=sys.stderr)
        else:
            entries.append((f"{listed.path.stem}: {listed.describe(voice)}", listed.open))
    print(voice.say("ui-title"))
    for number, (label, _) in enumerate(entries, 1):
        print(f"{number}. {label}")
    chosen = read_number(voice, len(entries))
    return None if chosen is None else entries[chosen - 1][1]()
