"""Times the real program in a pseudo-terminal: the first frame, a key, and memory. POSIX only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from time import perf_counter

from zero_year.campaigns.start import make_setup
from zero_year.engine.dice import Dice
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.saves import SavedGame, find_save

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("Ready")
Empty().run()
"""
# The least that a roguelike in Textual does for a key: it redraws a coloured map, moved by a cell.
BARE_MAP = """
from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static
COLOURS = {".": "green", ",": "yellow", "#": "white", "~": "blue", "^": "red"}
TILES = [Segment(glyph, Style(color=colour)) for glyph, colour in COLOURS.items()]
class Map(Widget):
    left = 0
    def render_line(self, y):
        columns = range(self.left, self.left + self.size.width)
        return Strip([TILES[hash((x // 4, y // 2)) % len(TILES)] for x in columns]).simplify()
class Bare(App):
    def compose(self):
        yield Static("Party")
        yield Map()
    def on_mount(self):
        width, height = self.size
        styles = self.query_one(Map).styles
        styles.width = width - (48 if width >= 130 else 30)
        styles.height = height - max(10, height // 3) - 1
    def on_key(self):
        self.query_one(Map).left += 1
        self.query_one(Map).refresh()
Bare().run()
"""
STARTS, KEYS = 11, 160
PAUSE = 0.03  # of silence, after which a frame counts as complete
REST = 0.26  # between keys: longer than a frame of motion, and than a hasty Enter


class Terminal:
    def __init__(self, arguments: list[str], size: tuple[int, int] = (80, 24)) -> None:
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled
        self.started = perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, *arguments], stdin=slave, stdout=slave, stderr=slave, env=environment
        )
        os.close(slave)

    def wait_for(self, text: str) -> float:
        output = b""
        while text.encode() not in output:
            if not select.select([self.master], [], [], 30)[0]:
                raise TimeoutError(f"The screen never showed {text!r}.")
            output += os.read(self.master, 65536)
        return perf_counter() - self.started

    def drain(self, silence: float) -> float:
        """Read until the output pauses, and return when its last byte came."""
        last = perf_counter()
        while select.select([self.master], [], [], silence)[0]:
            os.read(self.master, 65536)
            last = perf_counter()
        return last

    def press(self, key: bytes) -> float | None:
        pressed = perf_counter()
        os.write(self.master, key)
        if not select.select([self.master], [], [], 1)[0]:
            return None
        painted = self.drain(PAUSE)
        self.drain(REST)
        return painted - pressed

    def close(self) -> float:
        """Returns the peak memory in MB."""
        self.process.kill()
        usage = os.wait4(self.process.pid, 0)[2]
        os.close(self.master)
        return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def first_frames(starts: dict[str, tuple[list[str], str]]) -> dict[str, float]:
    """They take turns, so that a machine that slows down slows them all."""
    times = {label: [] for label in starts}
    for _ in range(STARTS):
        for label, (arguments, text) in starts.items():
            terminal = Terminal(arguments)
            times[label].append(terminal.wait_for(text))
            terminal.close()
    return {label: median(seconds) for label, seconds in times.items()}


def time_keys(arguments: list[str], size: tuple[int, int], keys: Iterable[bytes]) -> float:
    """The median milliseconds of a key."""
    terminal = Terminal(arguments, size)
    terminal.wait_for("Party")
    terminal.drain(REST)
    times = [1000 * seconds for seconds in map(terminal.press, keys) if seconds]
    terminal.close()
    return median(times)


def time_autosave(path: Path) -> float:
    """The median milliseconds of a save. It follows the frame, so a key's time leaves it out."""
    saved, times = SavedGame.open(path), []
    for _ in range(KEYS):
        started = perf_counter()
        saved.save()
        times.append(1000 * (perf_counter() - started))
    saved.close()
    return median(times)


def memory_after(arguments: list[str], screens: int) -> float:
    """The peak MB of a game in which the party's sheets are opened and closed so many times."""
    terminal = Terminal(arguments)
    terminal.wait_for("Party")
    for _ in range(screens):
        for key in (b"v", b"\r"):
            os.write(terminal.master, key)
            select.select([terminal.master], [], [], 1)
            terminal.drain(PAUSE)
    return terminal.close()


def save_inside_a_site(folder: Path) -> Path:
    saved = SavedGame.create(folder, make_setup("klondike", "bench"))
    game, bot = saved.game, make_bot("klondike", "careful", habits_of("careful", {}), Dice("bench"))
    while game.question.topic != "visit":
        saved.choose(bot.choose(game.question, game.view))
    saved.close()
    return saved.path


def main() -> None:
    with tempfile.TemporaryDirectory() as saves:
        game = ["-m", "zero_year", "--saves", saves]
        new = [*game, "new", "zone", "--seed", "bench"]
        starts = {"empty": (["-c", EMPTY_APP], "Ready"), "menu": (game, "Quit")}
        frames = first_frames(starts | {"new game": (new, "Party")})
        empty = frames.pop("empty")
        print(f"first frame, empty Textual app: {empty:.2f} s")
        for label, seconds in frames.items():
            print(f"first frame, {label}: {seconds:.2f} s, {seconds / empty:.1f}x (budget 3.5x)")
        for size in ((80, 24), (160, 50)):
            site = [*game, "resume", str(save_inside_a_site(Path(saves)))]
            bare = time_keys(["-c", BARE_MAP], size, [b"l"] * (KEYS // 2))
            print(f"a key at {size[0]}x{size[1]}, bare Textual map: {bare:.0f} ms")
            for label, arguments, keys in (
                ("Zone", new, [b"\r"] * KEYS),
                ("Klondike site", site, [b"l", b"l", b"h", b"h"] * (KEYS // 8)),
            ):
                took = time_keys(arguments, size, keys)
                whole = took + time_autosave(find_save(Path(saves), None))
                print(
                    f"  {label}: {took:.0f} ms, {took / bare:.1f}x; "
                    f"with the autosave {whole:.0f} ms, {whole / bare:.1f}x (budget 3x)"
                )
        few, many = (memory_after(new, screens) for screens in (200, 2000))
        print(f"memory: {few:.0f} MB after 200 screens, {many:.0f} after 2,000 (budget 200, level)")


if __name__ == "__main__":
    main()
