"""Brings the data of an older save up to the format of this release. See docs/saves.md."""

from collections.abc import Callable

from zero_year.storage.snapshot import Json

# The first turns format 1 into format 2, in place, and so on. Add to the end, and never remove.
MIGRATIONS: list[Callable[[Json], None]] = []


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(data: Json) -> None:
    if type(data["format"]) is not int or data["format"] < 1:
        raise ValueError("no such format")
    for step in MIGRATIONS[data["format"] - 1 :]:
        step(data)
        data["format"] += 1
