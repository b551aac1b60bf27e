"""Reads what Textual has written to a terminal."""

import re

# Textual draws with nothing but cursor addresses, styles and text.
TOKEN = re.compile(r"\x1b\[(\d+);(\d+)H|\x1b\[[^@-~]*[@-~]?|(.)", re.DOTALL)


def screen_of(output, width, height):
    cells, x, y = {}, 0, 0
    for row, column, character in TOKEN.findall(output):
        if row:
            x, y = int(column) - 1, int(row) - 1
        elif character in ("\r", "\n"):
            x, y = 0, y + (character == "\n")
        elif character:
            cells[x, y], x = character, x + 1
    return "\n".join("".join(cells.get((x, y), " ") for x in range(width)) for y in range(height))
