"""What there is to draw of a fight."""

from functools import cache
from typing import NamedTuple

from attrs import evolve

from zero_year.campaigns.content import built_in_file
from zero_year.engine.words import Name
from zero_year.expedition.pictures import Picture, Portrait, rows_of
from zero_year.tui.render.painting import Rgb

_PAIRS = "()<>/\\[]{}╭╮╰╯┌┐└┘├┤╱╲`´"
_MIRROR = str.maketrans(_PAIRS[::2] + _PAIRS[1::2], _PAIRS[1::2] + _PAIRS[::2])


class Figure(NamedTuple):
    id: int
    name: Name
    label: str
    glyph: str
    looks: Portrait
    ours: bool
    lane: int
    initiative: int
    left: int
    full: int
    fallen: bool
    notes: list[str]
    kit: list[str]
    prone: bool = False
    covered: bool = False
    stunned: bool = False
    menacing: bool = False  # its first note is an intent that the party should answer


class Field(NamedTuple):
    figures: list[Figure]  # in the order of play
    acting: int | None
    round: int
    backdrop: Picture | None
    glyphs: str  # scattered on the ground
    colour: Rgb
    lanes: list[list[str]]  # for each, what lies there, the fullest wording first
    ranged: bool = True  # whether a lane stands for a range

    def next_up(self) -> list[Figure]:
        at = next((n for n, figure in enumerate(self.figures) if figure.id == self.acting), -1)
        order = self.figures[at + 1 :] + self.figures[: max(0, at)]
        return [figure for figure in order if not figure.fallen]


@cache
def _pose(key: str) -> Portrait:
    return Portrait(**built_in_file("figures.toml")[key])


def person(reach: int | None) -> Portrait:
    """By the reach of the weapon in hand."""
    return _pose("unarmed" if reach is None else "gun" if reach else "melee")


def creature(picture: Portrait | None, glyph: str) -> Portrait:
    """A pack's creature may have no figure, or none for when it has fallen."""
    picture, stranger = picture or Portrait(), _pose("stranger")
    if picture.figure and picture.fallen:
        return picture
    figure = picture.figure or stranger.figure.replace("?", glyph)
    return evolve(picture, figure=figure, fallen=picture.fallen or stranger.fallen)


@cache
def mirrored(art: str) -> str:
    rows = rows_of(art)
    width = max(map(len, rows))
    return "\n".join(row.ljust(width)[::-1].translate(_MIRROR) for row in rows)
