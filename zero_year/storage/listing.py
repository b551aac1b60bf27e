"""What a menu offers: the saves in a folder, with whatever is wrong with them."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, frozen

from zero_year.campaigns.files import read_toml
from zero_year.campaigns.start import make_setup, read_files, settings_for, with_start
from zero_year.campaigns.written import sort_of
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.storage import saves
from zero_year.storage.recording import Recording, Save, Summary
from zero_year.storage.saves import SavedGame
from zero_year.text.voice import Voice


@frozen
class Listed:
    path: Path
    open: Callable[[], SavedGame] | None  # of a damaged save, it opens the previous good copy
    summary: Summary | None = None
    rulebook: str = ""
    problem: Mistake | None = None

    @property
    def in_progress(self) -> bool:
        return self.summary is not None and not self.summary.ending

    @property
    def ended(self) -> bool:
        return self.summary is not None and not self.in_progress

    def describe(self, voice: Voice) -> str:
        if self.summary is None:
            assert self.problem is not None
            offer = f" {voice.say('ui-open-backup')}" if self.open else ""
            return voice.mistake(self.problem).replace(str(self.path), self.path.name) + offer
        ending = self.summary.ending
        end = f" · {voice.say(f'ending-title-{self.rulebook}-{ending}')}" if ending else ""
        if (score := self.summary.score) is not None:
            end += f" · {voice.say('ui-score', score=score)}"
        summary = voice.say(
            "ui-save-summary", day=self.summary.day, decisions=self.summary.decisions
        )
        return f"{voice.say(f'rulebook-{self.rulebook}')} · {summary}{end}"


def list_games(folder: Path) -> Iterator[Listed]:
    """The newest first. Each is read only when it is asked for."""
    for path in saves.list_saves(folder):
        try:
            save = saves.read_save(path)
            summary = _scored(path, save)
        except Mistake as problem:
            restorable = saves.is_readable(saves.backup_of(path))
            yield Listed(path, partial(_open_backup, path) if restorable else None, problem=problem)
        else:
            yield Listed(path, partial(SavedGame.open, path), summary, save.setup.rulebook)


def _scored(path: Path, save: Save) -> Summary:
    if not save.summary.ending or save.summary.score is not None:
        return save.summary
    with saves.blamed_on(path):
        return evolve(save.summary, score=Recording.resume(save).game.score)


def _open_backup(path: Path) -> SavedGame:
    return SavedGame.open(saves.restore_backup(path))


@frozen
class GameFolder:
    """Where a menu keeps its games, and what it lays over each new one."""

    folder: Path
    settings: dict[str, str] = Factory(dict)
    packs: tuple[Path, ...] = ()
    party: Path | None = None  # for the tours

    def table(self, rulebook: str) -> Setup:
        """With the party, unless that is of the other rulebook."""
        is_others = self.party and sort_of(read_toml(self.party))[1] not in ("", rulebook)
        return self.setup(rulebook, party=None if is_others else self.party)

    def files(
        self, rulebook: str, party: Path | None, expedition: Path | None, *, create: bool
    ) -> dict[str, Any]:
        return read_files(party, expedition, self.packs)

    def setup(
        self,
        rulebook: str,
        seed: str | None = None,
        mode: str | None = None,
        party: Path | None = None,
        expedition: Path | None = None,
        *,
        create: bool = False,
        start: str | None = None,
        rung: int | None = None,
    ) -> Setup:
        files = self.files(rulebook, party, expedition, create=create)
        settings = with_start(rulebook, settings_for(rulebook, self.settings), start, rung)
        return make_setup(rulebook, seed, mode, settings, create=create, **files)
