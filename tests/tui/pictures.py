"""A screen as plain text, with its colours, so that a change to it reads as a diff.

A picture has three parts: the characters, a grid of the same size with a code for the style of
each cell, and what the codes stand for.
"""

from collections import Counter
from string import ascii_letters, digits
from zlib import crc32

from rich.cells import cell_len
from rich.style import Style

ATTRIBUTES = ("bold", "dim", "italic", "underline", "blink", "reverse", "strike")
NO_INK = "-"
PLAIN_CODES = ascii_letters + digits
SPARE_CODES = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x250))))  # accented letters


def lines_on(screen):
    return screen._compositor.render_strips()


def _colour(colour):
    if colour is None or colour.is_default:
        return "default"
    return colour.triplet.hex if colour.triplet else f"ansi-{colour.number}"


def _styles_of(segment):
    """A style for each cell. The ink of a space cannot be seen, so it is left out."""
    style = segment.style or Style()
    paper = f"on {_colour(style.bgcolor)}"
    attributes = [name for name in ATTRIBUTES if getattr(style, name)]
    inked = " ".join([_colour(style.color), paper, *attributes])
    blank = inked if style.reverse or style.underline or style.strike else f"{NO_INK} {paper}"
    for character in segment.text:
        yield from [blank if character == " " else inked] * cell_len(character)


def _codes_for(styles):
    """A code comes from a hash of its style, so a new colour leaves the other codes alone."""
    counts = Counter(styles)
    codes = {style: "." for style, _ in counts.most_common(1) if style.startswith(NO_INK)}
    for style in sorted(counts.keys() - codes.keys()):
        number = crc32(style.encode())
        start = number % len(SPARE_CODES)
        wishes = PLAIN_CODES[number % len(PLAIN_CODES)] + SPARE_CODES[start:] + SPARE_CODES
        codes[style] = next(code for code in wishes if code not in codes.values())
    return codes


def _ruled(rows):
    """The bar at the end keeps an editor from trimming the spaces."""
    return [f"{number:02}|{row}|" for number, row in enumerate(rows)]


def picture_of(lines):
    grid = [[style for segment in line for style in _styles_of(segment)] for line in lines]
    codes = _codes_for(style for row in grid for style in row)
    parts = [
        _ruled(line.text for line in lines),
        _ruled("".join(codes[style] for style in row) for row in grid),
        [f"{codes[style]}  {style}" for style in sorted(codes)],
    ]
    return "\n\n".join("\n".join(part) for part in parts) + "\n"
