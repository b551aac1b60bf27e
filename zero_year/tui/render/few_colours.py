"""Painting for a terminal of 16 colours, or of none.

The nearest of 16 colours to a soft one is nearly always a grey, and often that of its background.
So ink keeps its hue here, tinted paper becomes plain, and a highlight becomes reverse video.
"""

from colorsys import rgb_to_hls
from functools import lru_cache

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.filter import LineFilter

from zero_year.storage.preferences import Preferences
from zero_year.tui.render import palette
from zero_year.tui.render.themes import restyled

# Up to each hue, in degrees: the ink on dark paper, and on light, where yellow cannot be read.
# Bright colours vary most between terminals, so only those stand here whose plain form is too dark.
INKS = (
    (20, "bright_red", "red"),
    (38, "yellow", "red"),
    (75, "yellow", "black"),
    (165, "green", "green"),
    (215, "cyan", "blue"),
    (255, "bright_blue", "blue"),
    (335, "magenta", "magenta"),
    (360, "bright_red", "red"),
)


def _strength(colour: Color, light: bool) -> float:
    """How far a colour is from the theme's background, from 0 to 1."""
    lightness = rgb_to_hls(*colour.get_truecolor().normalized)[1]
    return 1 - lightness if light else lightness


def _ink(colour: Color, light: bool) -> str:
    rgb, strength = colour.get_truecolor().normalized, _strength(colour, light)
    if max(rgb) - min(rgb) < 0.08 + 0.12 * strength:
        return "bright_black" if strength < 0.45 else "black" if light else "white"
    hue = rgb_to_hls(*rgb)[0] * 360
    on_dark, on_light = next(inks for limit, *inks in INKS if hue <= limit)
    return on_light if light else on_dark


@lru_cache(maxsize=8192)
def _reduced(style: Style, theme: str, coloured: bool) -> Style:
    light, ink, paper = theme == "light", style.color, style.bgcolor
    marked = paper is not None and (
        paper == restyled(theme, palette.CHOSEN).bgcolor or _strength(paper, light) > 0.45
    )
    plain = style.without_color + Style(reverse=marked or None)
    if not coloured:
        faint = ink is not None and not marked and _strength(ink, light) < 0.3
        return plain + Style(dim=faint or None)
    text = "black" if light else "white"
    return plain + Style(
        color=text if marked or ink is None else _ink(ink, light),
        bgcolor="bright_white" if light else "black",
    )


@lru_cache(maxsize=8192)
def _is_silhouette(style: Style, theme: str) -> bool:
    """Whether text has the plain background's colour, and shows only against a tint."""
    both = (style.color, style.bgcolor)
    ink, paper = (_strength(colour, theme == "light") if colour else 1 for colour in both)
    return ink < 0.1 and paper <= 0.45


class FewColours(LineFilter):
    def __init__(self, preferences: Preferences, *, coloured: bool) -> None:
        super().__init__()
        self._preferences, self._coloured = preferences, coloured

    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        theme = self._preferences.theme
        return [
            Segment(
                " " * len(text) if style and _is_silhouette(style, theme) else text,
                style and _reduced(style, theme, self._coloured),
            )
            for text, style, _ in segments
        ]
