"""The real `zero-year serve`, on a free port of the loopback address."""

import os
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
PATIENCE = 60  # seconds; only a failing test waits so long


class Host:
    def __init__(self, folder, *arguments):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "zero_year", "serve", "--port", "0", *map(str, arguments)],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"LC_ALL": "C", "ZERO_YEAR_SAVES": str(folder)},
        )
        self.printed = []
        for line in self.process.stdout:
            self.printed.append(line.rstrip("\n"))
            if line.startswith("http://"):
                self.link = line.strip()
                return
        raise AssertionError(f"the server gave no link: {self.printed}")

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE)
        return self.process.returncode
