"""The menu of the plain mode."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import starts_of
from zero_year.cli.plain import read_number
from zero_year.storage.listing import GameFolder, list_games
from zero_year.storage.saves import SavedGame
from zero_year.text.voice import Voice


def choose_game(voice: Voice, games: GameFolder) -> SavedGame | None:
    def start(rulebook: str, mode: str, create: bool) -> SavedGame:
        return SavedGame.create(games.folder, games.setup(rulebook, None, mode, create=create))

    entries: list[tuple[str, Callable[[], SavedGame | None]]] = []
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
    for rulebook in RULEBOOKS:
        label = f"{voice.say(f'ui-new-{rulebook}')}, {voice.say('ui-choose-start')}"
        entries.append((label, partial(_choose_start, voice, games, rulebook)))
    chosen = _pick(voice, "ui-title", [label for label, _ in entries])
    return None if chosen is None else entries[chosen][1]()


def _pick(voice: Voice, title: str, labels: list[str]) -> int | None:
    print(voice.say(title))
    for number, label in enumerate(labels, 1):
        print(f"{number}. {label}")
    chosen = read_number(voice, len(labels))
    return None if chosen is None else chosen - 1


def _choose_start(voice: Voice, games: GameFolder, rulebook: str) -> SavedGame | None:
    def described(messages: Iterable[str]) -> list[str]:
        return [f"{voice.say(key)}: {voice.say(f'about-{key}')}" for key in messages]

    starts, rungs = starts_of(rulebook)
    start = _pick(voice, "ui-field-start", described(f"start-{key}" for key in starts))
    if start is None:
        return None
    ladder = described(f"ladder-{n}" for n in range(len(rungs) + 1))
    rung = _pick(voice, "ui-field-rung", ladder) if rungs else 0
    if rung is None:
        return None
    return SavedGame.create(games.folder, games.setup(rulebook, start=starts[start], rung=rung))
