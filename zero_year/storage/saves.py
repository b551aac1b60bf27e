"""Save files: where they are, reading them, and writing them so that none is ever half there."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import count
from pathlib import Path
from time import sleep

from filelock import FileLock, Timeout

from zero_year.campaigns.carry_over import cross_over
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake, because
from zero_year.storage.error_reports import in_game
from zero_year.storage.migrations import current_format, migrate
from zero_year.storage.recording import Recording, Save, encode, seal
from zero_year.storage.snapshot import converter

LARGEST_SAVE_MB = 64


def list_saves(folder: Path) -> list[Path]:
    """The newest first, and after them whatever else in the folder ends in `.json`."""
    saves = (path for path in folder.glob("*.json") if path.is_file())
    return sorted(saves, key=lambda path: (is_stray(path), -path.stat().st_mtime_ns))


def is_stray(path: Path) -> bool:
    """Whether a file was never a save. One that is damaged has its backup, or its opening."""
    with suppress(OSError), path.open("rb") as file:
        opening = file.read(200)
        looks_right = b'"format"' in opening and b'"release"' in opening
        return not looks_right and not backup_of(path).exists()
    return False


def find_save(folder: Path, name: str | None) -> Path:
    """A path, a name in the saves folder, or else the newest save there."""
    saves = list_saves(folder)
    if name is None:
        if not saves:
            raise Mistake("no-saves", folder=str(folder))
        return saves[0]
    if os.path.isfile(name):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return Path(name)
    for path in saves:
        if name in (path.name, path.stem):
            return path
    raise Mistake("no-such-save", name=name, folder=str(folder))


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """A damaged save can trip any code that reads it, and it is all one thing to the player."""
    try:
        yield
    except Mistake:
        raise
    except OSError as error:
        raise Mistake("unreadable", path=str(path), reason=because(error)) from error
    except Exception as error:
        raise Mistake("damaged-save", path=str(path)) from error


def read_save(path: Path) -> Save:
    with blamed_on(path):
        size = path.stat().st_size
        if not size:
            raise Mistake("empty-save", path=str(path))
        if size > LARGEST_SAVE_MB * 2**20:
            raise Mistake("huge-save", path=str(path), limit=LARGEST_SAVE_MB)
        data = json.loads(path.read_bytes())
        if data["format"] > current_format():
            raise Mistake("newer-save", path=str(path), release=f"{data.get('release')!s:.40}")
        if "seal" in data and data["seal"] != seal(encode(data["setup"]), encode(data["world"])):
            raise ValueError("changed since it was written")
        migrate(data)
        save = converter.structure(data, Save)
        rulebook, ending = save.setup.rulebook, save.summary.ending
        if save.setup.mode not in RULEBOOKS[rulebook].modes or ending not in (
            "",
            *RULEBOOKS[rulebook].endings,
        ):
            raise ValueError("not a game that exists")
        made = len(save.choices)
        counted = 0 <= save.redo <= made and made == save.summary.decisions
        if not counted or not 0 < save.summary.day < 10**6:
            raise ValueError("the counts are impossible")
        return save


def is_readable(path: Path) -> bool:
    try:
        read_save(path)
    except Mistake:
        return False
    return True


def _keep_as_backup(path: Path) -> None:
    """A second name for the file that is about to be replaced, so that nothing is written twice."""
    backup = backup_of(path)
    backup.unlink(missing_ok=True)
    try:
        backup.hardlink_to(path)
    except (OSError, NotImplementedError):  # FAT and some network drives have no links
        shutil.copyfile(path, backup)


def restore_backup(path: Path) -> Path:
    """Make the previous good copy a save of its own. The damaged file stays as it is."""
    restored = unused(path.parent, f"{path.stem}-restored")
    with blamed_on(path):
        write_whole(restored, backup_of(path).read_text("utf-8"))
    return restored


def unused(folder: Path, stem: str, suffix: str = ".json") -> Path:
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def replace_file(draft: Path, path: Path) -> None:
    """On Windows a virus scanner may hold either file for a moment, so a refusal is retried."""
    for pause in (0.01, 0.05, 0.2, 0.5) if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        sleep(pause)
    draft.replace(path)


def write_whole(path: Path, text: str, *, sync: bool = True, backup: bool = False) -> None:
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        if backup:
            with suppress(OSError):  # the save matters more than its spare
                _keep_as_backup(path)
        replace_file(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, text: str) -> Path:
    """Any file but a save."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text, sync=False)
    except OSError as error:
        raise Mistake("cannot-write", path=str(path), reason=because(error)) from error
    return path


class SavedGame:
    """A game that holds its file's lock, and writes the file after every choice."""

    def __init__(self, path: Path, lock: FileLock, recording: Recording) -> None:
        self.path = path
        self.recording = recording
        self.game = recording.game
        self.trouble: Mistake | None = None  # why the last save failed
        self._lock = lock

    @classmethod
    def create(cls, folder: Path, setup: Setup, stem: str = "") -> "SavedGame":
        with in_game(setup):
            recording = Recording.start(setup)
        label = re.sub(r"\W+", "-", setup.seed).strip("-")[:32] or "game"
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Mistake("cannot-save", path=str(folder), reason=because(error)) from error
        path = unused(folder, stem or f"{setup.rulebook}-{label}")
        saved = cls(path, _locked(path), recording)
        saved.save()
        return saved

    @classmethod
    def open(cls, path: Path) -> "SavedGame":
        path = path.resolve() if path.is_symlink() else path  # one file, one lock
        lock = _locked(path)
        try:
            with blamed_on(path):
                return cls(path, lock, Recording.resume(read_save(path)))
        except Mistake:
            lock.release()
            raise

    def walk_on(self) -> "SavedGame":
        """This party's game in the Klondike. It crosses once: after that, the same game opens."""
        setup, stem = cross_over(self.recording.setup, self.game), f"{self.path.stem}-klondike"
        path = self.path.with_name(f"{stem}.json")
        return (
            SavedGame.open(path)
            if path.exists()
            else SavedGame.create(self.path.parent, setup, stem)
        )

    def reporting(self, *pending: str) -> AbstractContextManager[None]:
        """An unexpected error inside this becomes a `Fault` that names the game."""
        return in_game(self.recording.setup, self.recording.choices, self.path, *pending)

    def choose(self, key: str) -> None:
        self.choose_unsaved(key)
        self.save()

    def choose_unsaved(self, key: str) -> None:
        """For a screen, which shows what came of a choice first, and then calls `save`."""
        with self.reporting(key):
            self.recording.choose(key)

    def save(self) -> None:
        """A failure leaves the previous save as it was, and play goes on."""
        try:
            write_whole(self.path, self.recording.to_json(), backup=True)
        except OSError as error:
            self.trouble = Mistake("cannot-save", path=str(self.path), reason=because(error))
        else:
            self.trouble = None

    def close(self) -> None:
        self._lock.release()


def _locked(path: Path) -> FileLock:
    lock = FileLock(path.absolute().with_name(f"{path.name}.lock"), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise Mistake("save-in-use", path=str(path)) from None
    except OSError as error:
        raise Mistake("cannot-save", path=str(path), reason=because(error)) from error
    return lock
