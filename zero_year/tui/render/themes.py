"""Themes. The game is painted for a dark terminal, and a theme recolours what was painted."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

import numpy as np
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

# Red against green becomes orange against blue. Hues are in degrees, and are blended in between.
HUES, SAFE_HUES = (0, 45, 80, 95, 170, 220, 300, 360), (22, 50, 58, 200, 205, 235, 300, 382)


def _light(hue: float, lightness: float, saturation: float) -> tuple[float, float, float]:
    if lightness <= 0.3:  # a background
        return hue, min(1, 1.04 - lightness), saturation
    # The eye takes yellow and green for lighter than they are, so such ink must go darker still.
    glare = 0.5 * saturation if 50 < hue * 360 < 190 else 0
    return hue, (1.04 - lightness) ** 1.25 * (1 - glare), saturation


def _colour_blind(hue: float, lightness: float, saturation: float) -> tuple[float, float, float]:
    return float(np.interp(hue * 360, HUES, SAFE_HUES)) % 360 / 360, lightness, saturation


@lru_cache(maxsize=8192)
def restyled(theme: str, style: Style) -> Style:
    if theme == "dark":
        return style

    def changed(colour: Color | None) -> Color | None:
        if colour is None:
            return None
        hls = rgb_to_hls(*colour.get_truecolor().normalized)
        red, green, blue = hls_to_rgb(*(_light if theme == "light" else _colour_blind)(*hls))
        return Color.from_rgb(red * 255, green * 255, blue * 255)

    return style + Style.from_color(changed(style.color), changed(style.bgcolor))


def themed(theme: str, segments: list[Segment]) -> list[Segment]:
    if theme == "dark":
        return segments
    return [Segment(text, style and restyled(theme, style)) for text, style, _ in segments]
