"""Keeps a number on one line with the word that it counts."""

import re

_BETWEEN = re.compile(r"(?<=\d) (?=[^\W\d])")


def glued(text: str, glue: str = "\N{NO-BREAK SPACE}") -> str:
    return _BETWEEN.sub(glue, text)
