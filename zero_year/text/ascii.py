"""ASCII stand-ins for the glyphs that the game draws with. Letters are left alone."""

_STAND_INS = {
    "-": "─━╌−–—·•‾",
    "|": "│┃┊╎▏║",
    "+": "┌┐└┘╭╮╰╯├┤┬┴┼╤",
    "#": "█▓▒■▮▆▄▀▙▟▛▜",
    ".": "░□▯∙▖▗",
    "*": "◆★☼●✦",
    ">": "▸►→›…",
    "<": "◂←‹",
    "^": "▲↑",
    "v": "▼↓",
    "x": "×†✓",
    "(": "☾",
    "~": "≈±",
    "_": "▁▂▃",
    "=": "▅▇═",
    "/": "╱",
    "\\": "╲",
    "H": "⌂",
    "&": "♣♠",
    '"': "«»“”„",
    "'": "’´",
    "o": "°",
    "{": "§",
    "0": "Ø",
    ")": "Ω",
}
_TABLE = {ord(glyph): plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


def to_ascii(text: str) -> str:
    """One character for one, so that nothing moves."""
    return text.translate(_TABLE)
