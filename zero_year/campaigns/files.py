"""Reads the TOML files that users write."""

import math
import re
from errno import EINVAL
from pathlib import Path
from typing import Any

import tomli

from zero_year.engine.words import Mistake, because

LARGEST_FILE_KB = 1024
DEEPEST = 12
# The parser takes quadratic time over a dotted key, so one of a hundred parts never reaches it.
_ENDLESS_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){100}"""


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE_KB * 1024 + 1)
    except (OSError, ValueError) as error:
        reason = because(error if isinstance(error, OSError) else OSError(EINVAL, ""))
        raise Mistake("unreadable", path=str(path), reason=reason) from error
    if len(data) > LARGEST_FILE_KB * 1024:
        raise Mistake("huge-file", path=str(path), limit=LARGEST_FILE_KB)
    try:
        text = data.decode("utf-8-sig")
        if re.search(_ENDLESS_KEY, text):
            raise RecursionError
        plain: dict[str, Any] = _plain(tomli.loads(text), DEEPEST)
    except UnicodeDecodeError as error:
        raise Mistake("not-utf8", path=str(path)) from error
    except tomli.TOMLDecodeError as error:
        line = error.doc.split("\n")[error.lineno - 1].strip()[:100]
        raise Mistake(
            "bad-toml",
            path=str(path),
            number=str(error.lineno),
            column=str(error.colno),
            line="".join(filter(str.isprintable, line)),
            reason=error.msg[:100],
            cause=_cause_of(error),
        ) from error
    except ValueError as error:
        raise Mistake("huge-number", path=str(path)) from error
    except RecursionError as error:
        raise Mistake("deep-file", path=str(path), limit=DEEPEST) from error
    return plain


def _cause_of(error: tomli.TOMLDecodeError) -> str:
    """The slips that people make most, each as what stands before and after the parser's place."""
    before, after = error.doc[max(0, error.pos - 1) : error.pos], error.doc[error.pos :][:2]
    slips = {
        "quotes": ("", "[“”„«»‘’]"),
        "space": ("", "[\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}−–—]"),
        "time": ("[0-9]", ":"),
        "dice": ("[0-9]", "[dDкд][0-9]"),
        "comma": ("[0-9]", ",[0-9]"),
        "letters": ("", "[А-яЁё]"),
    }
    if error.msg.startswith(("Cannot declare", "Cannot overwrite")):
        return "twice"
    return next(
        (
            slip
            for slip, (one, other) in slips.items()
            if re.match(one, before) and re.match(other, after)
        ),
        "other",
    )


def _plain(value: Any, depth: int) -> Any:
    """Only what a save can hold: TOML's dates, `inf` and `nan` become text."""
    if not depth:
        raise RecursionError
    if isinstance(value, dict):
        return {key: _plain(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item, depth - 1) for item in value]
    if isinstance(value, int) and abs(value) >= 2**63:
        raise ValueError("a number is too large")
    if isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return str(value)
