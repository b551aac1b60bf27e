"""Reads the TOML files that users write."""

import tomllib
from pathlib import Path
from typing import Any

from zero_year.engine.words import Mistake

LARGEST_FILE_KB = 1024
DEEPEST = 12


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE_KB * 1024 + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise Mistake("unreadable", path=str(path), reason=reason) from error
    if len(data) > LARGEST_FILE_KB * 1024:
        raise Mistake("huge-file", path=str(path), limit=LARGEST_FILE_KB)
    try:
        table = tomllib.loads(data.decode("utf-8-sig"))
        plain: dict[str, Any] = _plain(table, DEEPEST)
    except UnicodeDecodeError as error:
        raise Mistake("not-utf8", path=str(path)) from error
    except ValueError as error:
        raise Mistake("bad-toml", path=str(path), reason=str(error)[:200]) from error
    except RecursionError as error:
        raise Mistake("deep-file", path=str(path), limit=DEEPEST) from error
    return plain


def _plain(value: Any, depth: int) -> Any:
    """Only what a save can hold: TOML's dates become text."""
    if not depth:
        raise RecursionError
    if isinstance(value, dict):
        return {key: _plain(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item, depth - 1) for item in value]
    if isinstance(value, int) and abs(value) >= 2**63:
        raise ValueError("a number is too large")
    return value if isinstance(value, str | int | float) else str(value)
