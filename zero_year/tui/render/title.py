"""The picture above the menu: the game's name over a ruined skyline at dusk."""

from random import Random

from textual.strip import Strip

from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.render.painting import GOLD, blank, console_strips, shade

LETTERS = {
    "Z": ("▀▀▀█", " ▄▀ ", "█▄▄▄"),
    "E": ("█▀▀▀", "█▀▀ ", "█▄▄▄"),
    "R": ("█▀▀▄", "█▄▄▀", "█  █"),
    "O": ("▄▀▀▄", "█  █", "▀▄▄▀"),
    "Y": ("█   █", " ▀▄▀ ", "  █  "),
    "A": ("▄▀▀▄", "█▄▄█", "█  █"),
    " ": ("  ", "  ", "  "),
}
DUSK, WINDOW = (190, 90, 60), (120, 95, 50)


def title_lines(appearance: Appearance, width: int, height: int) -> list[Strip]:
    console = blank(max(1, width), max(1, height))
    horizon = height - 1
    for y in range(horizon):
        console.bg[y] = shade(DUSK, 0.75 * (y / horizon) ** 2)
    random, x = Random("skyline").random, 0
    while x < width:
        wide, tall = 2 + int(random() * 6), random() ** 1.5 * height * 0.5
        for column in range(x, min(width, x + wide)):
            top = horizon - max(0.3, tall - random() ** 4 * 2)  # a broken roofline
            console.print(column, int(top), "█▆▄▂"[int(top % 1 * 4)], fg=palette.NIGHT)
            for y in range(int(top) + 1, horizon):
                console.print(
                    column, y, "▪" if random() < 0.04 else " ", fg=WINDOW, bg=palette.NIGHT
                )
        x += wide + int(random() * 2)
    name = [" ".join(LETTERS[letter][row] for letter in "ZERO YEAR") for row in range(3)]
    if appearance.ascii_only:
        name = ["", "Z E R O   Y E A R"]
        console.ch[console.ch > 127] = ord("#")
    for row, text in enumerate(name):
        console.print((width - len(text)) // 2, max(1, height // 4 - 1) + row, text, fg=GOLD)
    return console_strips(console)
