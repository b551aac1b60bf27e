"""Character art, as content keeps it beside an entry."""

from collections.abc import Callable
from typing import Any, Literal

from attrs import frozen

from zero_year.engine.bounds import Invalid, checked, one_cell
from zero_year.engine.words import Name

Tint = Literal[
    "bone",
    "ash",
    "steel",
    "earth",
    "rust",
    "blood",
    "ember",
    "gold",
    "rot",
    "moss",
    "water",
    "ice",
    "violet",
]
# The most columns and rows. Each fits its place on a screen of 80×24, or of 160×50 if it is large.
PICTURE, FIGURE, POSTER, LARGE = (24, 7), (7, 3), (38, 8), (72, 15)
SPRITE = (9, 2)


def rows_of(art: str) -> list[str]:
    """The rows of a drawing, without the blank ones at its ends or the margin at its left."""
    rows = [row.rstrip() for row in art.rstrip().split("\n")]
    while rows and not rows[0]:
        del rows[0]
    margin = min((len(row) - len(row.lstrip()) for row in rows if row), default=0)
    return [row[margin:] for row in rows]


def at_most(width: int, height: int) -> Callable[[str], None]:
    def rule(art: str) -> None:
        rows = rows_of(art)
        if len(rows) > height or any(len(row) > width for row in rows):
            raise Invalid("problem-art", width=width, height=height)
        for glyph in set(art) - {" ", "\n"}:
            one_cell(glyph)

    return rule


@frozen(kw_only=True)
class Picture:
    """An outline in one tint. The glyphs of `accented` are in a second."""

    art: str = checked(at_most(*PICTURE))
    tint: Tint = "bone"
    accent: Tint = "gold"
    accented: str = ""


@frozen(kw_only=True)
class Portrait(Picture):
    """A creature's picture, and the small figure that stands for it in a fight, facing left."""

    art: str = checked(at_most(*PICTURE), default="")
    figure: str = checked(at_most(*FIGURE), default="")
    fallen: str = checked(at_most(FIGURE[0], 1), default="")


@frozen(kw_only=True)
class Sprite(Picture):
    """A small thing that stands in a drawn place."""

    art: str = checked(at_most(*SPRITE))


@frozen(kw_only=True)
class Poster(Picture):
    """A picture that has a screen to itself, and a larger form for a large terminal."""

    art: str = checked(at_most(*POSTER))
    large: str = checked(at_most(*LARGE), default="")


@frozen(kw_only=True)
class Building:
    """A part of the picture of home."""

    picture: Poster
    verbs: tuple[str, ...] = ()  # of the options that are done there


def picture_in(content: object, name: Name) -> Any:
    """The picture of the entry that a name stands for: `creature-ghoul` is in `creatures`."""
    kind, _, key = name.key.partition("-")
    picture = getattr(getattr(content, f"{kind}s", {}).get(key), "picture", None)
    return picture if picture and (picture.art or getattr(picture, "figure", "")) else None
