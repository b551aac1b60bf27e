"""Reads the files of a pack."""

import os
from pathlib import Path

from zero_year.campaigns.files import LARGEST_FILE_KB, read_toml
from zero_year.engine.words import Mistake, because
from zero_year.expedition.files.kinds import Table

MOST_FILES = 100  # in a folder


def read_pack(path: Path) -> list[Table]:
    """A file, or each TOML file of a folder. Only the data is kept, and the name for messages."""
    files = _files_in(path) if os.path.isdir(path) else [path]  # noqa: PTH112
    # A save is UTF-8, and a file's name need not be.
    pack = [
        {"file": file.name.encode(errors="replace").decode(), "data": read_toml(file)}
        for file in files
    ]
    if not any(file["data"] for file in pack):
        raise Mistake("empty-pack", path=str(path))
    return pack


def _files_in(folder: Path) -> list[Path]:
    try:
        # Editors and macOS leave hidden files of their own beside the real ones.
        files = [
            file
            for file in folder.iterdir()
            if file.suffix.lower() == ".toml" and not file.name.startswith(".")
        ]
        size = sum(file.stat().st_size for file in files)
    except OSError as error:
        raise Mistake("unreadable", path=str(error.filename), reason=because(error)) from error
    if not 0 < len(files) <= MOST_FILES or size > LARGEST_FILE_KB * 1024:
        raise Mistake("pack-files", path=str(folder), limit=MOST_FILES, size=LARGEST_FILE_KB)
    return sorted(files, key=lambda file: file.name)
