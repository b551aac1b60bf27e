"""What is kept between sittings, beside the saves: preferences, and what has been seen once."""

import os
from contextlib import suppress
from pathlib import Path

import tomli_w
from attrs import Factory, asdict, define

from zero_year.campaigns.files import read_toml
from zero_year.campaigns.names import LANGUAGES
from zero_year.engine.words import Mistake
from zero_year.expedition.files.forms import Form, Reading
from zero_year.expedition.files.vocabulary import as_id
from zero_year.storage.saves import write_file

NAME, FORMAT = "preferences.toml", 1
THEMES = ("dark", "light", "colour_blind")


@define
class Preferences:
    language: str = ""  # empty follows the system
    theme: str = THEMES[0]
    ascii: bool = False
    animation: bool = True
    hints: bool = True
    dice_in_log: bool = False
    keys: dict[str, str] = Factory(dict)  # by the id of an action


def read_preferences(folder: Path) -> tuple[Preferences, list[Mistake]]:
    path = folder / NAME
    if not os.path.exists(path):  # noqa: PTH110
        return Preferences(), []
    form = Form(read_toml(path), reading := Reading(), str(path))
    form.number("format", 1, FORMAT, FORMAT)
    bound = form.table("keys")
    preferences = Preferences(
        form.one_of("language", "word", LANGUAGES, ""),
        form.one_of("theme", "word", THEMES, THEMES[0]),
        form.flag("ascii"),
        form.flag("animation", default=True),
        form.flag("hints", default=True),
        form.flag("dice_in_log"),
        {action: bound.text(action) for action in bound.fields()},
    )
    form.done()
    reading.finish()
    return preferences, reading.warnings


def write_preferences(folder: Path, preferences: Preferences) -> None:
    """The file may have been edited since it was read. If it is broken now, it is left alone."""
    path, table = folder / NAME, {"format": FORMAT, **asdict(preferences)}
    read_preferences(folder)
    on_disk = read_toml(path) if os.path.exists(path) else {}  # noqa: PTH110
    foreign = {key: value for key, value in on_disk.items() if as_id(key) not in table}
    ours = {key: value for key, value in table.items() if value != ""}
    write_file(path, tomli_w.dumps(ours | foreign))


class Seen:
    """The hints that have been shown, and the lessons that have been passed: one id a line."""

    def __init__(self, folder: Path) -> None:
        self._path, self._ids = folder / "seen.txt", set[str]()
        with suppress(OSError):
            self._ids = set(self._path.read_text("utf-8", errors="replace").split())

    def __contains__(self, key: str) -> bool:
        return key in self._ids

    def __bool__(self) -> bool:
        return bool(self._ids)

    def add(self, key: str) -> None:
        self._ids.add(key)
        with suppress(Mistake):  # at worst, a hint is shown again
            write_file(self._path, "\n".join(sorted(self._ids)) + "\n")
