"""The real program in a pseudo-terminal."""

import codecs
import os
import select
import struct
import subprocess
import sys
from time import monotonic

import pytest

from tests.frames import screen_of

PATIENCE = 60  # seconds; only a failing test waits so long
TAKE_TERMINAL = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"


class Terminal:
    def __init__(self, folder, arguments, prelude="", controlling=True, **environment):
        self.master, self.slave = pytest.importorskip("pty").openpty()
        self.output, self._decode = "", codecs.getincrementaldecoder("utf-8")().decode
        self.resize(80, 24)
        self.settings_before = self.settings()
        program = f"{TAKE_TERMINAL * controlling}\n{prelude}\nimport zero_year.__main__"
        unset = ("NO_COLOR", "COLORTERM", "COLUMNS", "LINES")
        inherited = {key: value for key, value in os.environ.items() if key not in unset}
        usual = {"TERM": "xterm-256color", "LANG": "C", "ZERO_YEAR_SAVES": str(folder)}
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, *arguments],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | usual | environment,
            start_new_session=True,
        )

    def settings(self):
        return pytest.importorskip("termios").tcgetattr(self.master)

    def resize(self, width, height):
        fcntl, termios = map(pytest.importorskip, ("fcntl", "termios"))
        self._size, self._since = (width, height), len(self.output)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def send(self, text):
        """And wait long enough for a lone Escape to be taken as one."""
        os.write(self.master, text if isinstance(text, bytes) else text.encode())
        self._read(0.25)

    def _read(self, silence):
        while select.select([self.master], [], [], silence)[0]:
            self.output += self._decode(os.read(self.master, 65536))

    @property
    def screen(self):
        return screen_of(self.output[self._since :], *self._size)

    def until(self, condition):
        deadline = monotonic() + PATIENCE
        while self._read(0.1) or not condition():
            assert monotonic() < deadline, self.screen

    def shows(self, text):
        self.until(lambda: text in self.screen)

    def ends(self):
        self.until(lambda: self.process.poll() is not None)
        self._read(0)
        return self.process.returncode

    @property
    def restored(self):
        left_screen = self.output.rfind("\x1b[?1049l") > self.output.rfind("\x1b[?1049h")
        shows_cursor = self.output.rfind("\x1b[?25h") > self.output.rfind("\x1b[?25l")
        return left_screen and shows_cursor and self.settings() == self.settings_before

    def close_window(self):
        os.close(self.master)
        self.master = None
        return self.process.wait(PATIENCE)

    def discard(self):
        self.process.kill()
        self.process.wait()
        for end in filter(None, (self.master, self.slave)):
            os.close(end)


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*arguments, **options):
        started.append(Terminal(tmp_path, arguments, **options))
        return started[-1]

    yield start
    for terminal in started:
        terminal.discard()
