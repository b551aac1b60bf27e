"""Plays the game under Wine, and compares it with the same game on this system.

`scripts/windows.sh` installs what it needs, and runs it.
"""

import json
import subprocess
import sys
import tarfile
from pathlib import Path
from random import Random

PYTHON, WORK = sys.argv[1], Path(sys.argv[2])
SYSTEMS = {"windows": ["wine", PYTHON], "here": [sys.executable]}
TESTS = sys.argv[3:] or ["tests/tui", "tests/storage", "tests/seeds", "tests/web"]
GAMES = (("zone", "ru"), ("klondike", "en"))


def game(system: str, *arguments: str, typed: str = "") -> str:
    """Through pipes, since Wine's Python cannot write to this system's terminal or files."""
    command = [*SYSTEMS[system], "-m", "zero_year", *arguments, "--saves", f"Сохранения {system}"]
    done = subprocess.run(command, cwd=WORK, input=typed.encode(), capture_output=True, timeout=600)
    assert done.returncode == 0, (command, done.stderr.decode(errors="replace"))
    return done.stdout.decode().replace("\r\n", "\n")


def play_both_games() -> None:
    luck = Random(1)
    typed = "".join(f"{luck.randint(1, 4)}\r\n" for _ in range(300))
    for rulebook, language in GAMES:
        new = ("new", rulebook, "--seed", "ёж", "--plain", "--lang", language)
        windows, here = (game(system, *new, typed=typed) for system in SYSTEMS)
        assert windows.replace("windows\\", "here/") == here, f"the {rulebook} reads otherwise"
        save = f"Сохранения windows/{rulebook}-ёж.json"
        made = json.loads(game("here", "replay", save, "--verify", "--json"))["decisions"]
        assert made > 30
        print(f"{rulebook}: {made} choices in --plain read the same, and the save replays here")


def open_old_saves() -> None:
    with tarfile.open(WORK / "tests/storage/fixtures/format-1-saves.tar.xz") as archive:
        for name in ("zone-sector.json", "klondike-site.json"):
            member = next(one for one in archive if Path(one.name).name == name)
            (WORK / name).write_bytes(archive.extractfile(member).read())
            game("windows", "resume", name, "--plain", typed="1\n" * 10)
            assert json.loads((WORK / name).read_bytes())["format"] > 1
            print(f"{name} of format 1 opens, plays on and is saved")


def compare_journals() -> None:
    for rulebook, _ in GAMES:
        study = ("simulate", rulebook, "--runs", "20", "--seed", "1", "--jobs", "1", "--json")
        reports = {game(system, *study, "--journal", f"{system}.jsonl") for system in SYSTEMS}
        windows, here = ((WORK / f"{system}.jsonl").read_bytes() for system in SYSTEMS)
        assert windows and windows == here and len(reports) == 1, f"the {rulebook} plays otherwise"
        print(f"{rulebook}: the journal of 20 runs is the same {len(here):,} bytes")


def run_tests() -> int:
    command = [*SYSTEMS["windows"], "-m", "pytest", "-q", "--tb=short", *TESTS]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=WORK, **pipes) as tests:
        for line in tests.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    return tests.returncode


if __name__ == "__main__":
    play_both_games()
    open_old_saves()
    compare_journals()
    sys.exit(run_tests())
