"""What a menu offers: new games, and the saves in a folder with whatever is wrong with them."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from attrs import asdict, frozen

from zero_year.campaigns.start import RULEBOOKS, make_setup
from zero_year.engine.words import Mistake
from zero_year.storage import saves
from zero_year.storage.saves import SavedGame
from zero_year.text.voice import Voice


@frozen
class Listed:
    path: Path
    open: Callable[[], SavedGame] | None  # of a damaged save, it opens the previous good copy
    summary: dict[str, object] | None = None
    problem: Mistake | None = None

    @property
    def in_progress(self) -> bool:
        return self.summary is not None and not self.summary.get("ending")

    def describe(self, voice: Voice) -> str:
        if self.summary is None:
            assert self.problem is not None
            offer = f" {voice.say('ui-open-backup')}" if self.open else ""
            return voice.mistake(self.problem).replace(str(self.path), self.path.name) + offer
        return voice.say("ui-save-summary", **self.summary)


def list_games(folder: Path) -> Iterator[Listed]:
    """The newest first. Each is read only when it is asked for."""
    for path in saves.list_saves(folder):
        try:
            save = saves.read_save(path)
        except Mistake as problem:
            restorable = saves.has_good_backup(path)
            yield Listed(path, partial(_open_backup, path) if restorable else None, problem=problem)
        else:
            summary = asdict(save.summary) | {"ending": save.summary.ending or None}
            yield Listed(path, partial(SavedGame.open, path), summary)


def _open_backup(path: Path) -> SavedGame:
    return SavedGame.open(saves.restore_backup(path))


def new_game_offers(folder: Path) -> list[tuple[str, Callable[[Mapping[str, str]], SavedGame]]]:
    """The message that names each kind of new game, and a function of the settings to start it."""

    def start(rulebook: str, mode: str, settings: Mapping[str, str]) -> SavedGame:
        return SavedGame.create(folder, make_setup(rulebook, None, mode, settings))

    return [
        (f"mode-{rulebook.id}-{mode}", partial(start, rulebook.id, mode))
        for rulebook in RULEBOOKS.values()
        for mode in rulebook.modes
    ]
