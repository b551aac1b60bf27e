"""Writes `tests/storage/fixtures/format-N-saves.tar.xz`, when a new save format is released.

    python scripts/keep_format.py

Bots play, and a save is kept whenever it has a kind of question, activity or component that no
earlier one had. Beside each is its party. The files that users write are kept too.
"""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace

from zero_year.campaigns.carry_over import can_cross, cross_over
from zero_year.campaigns.registry import RULEBOOKS, rulebook_named
from zero_year.campaigns.start import make_setup, read_files
from zero_year.engine.dice import Dice
from zero_year.engine.setup import Setup
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.exports import party_toml
from zero_year.storage.migrations import current_format
from zero_year.storage.preferences import Preferences, write_preferences
from zero_year.storage.recording import Recording
from zero_year.storage.snapshot import load_world
from zero_year.text.voice import voice_for

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "docs" / "examples"
ARCHIVE = ROOT / "tests" / "storage" / "fixtures" / f"format-{current_format()}-saves.tar.xz"
IN_PLACE = {
    "zone": ("clinic.toml", {"name": "Grandpa's saw", "bonus": 2, "damage": 3}),
    "klondike": ("night-shift.toml", {"name": "elephant gun", "dice": 4, "reach": "long", "kg": 5}),
}


def setups() -> Iterator[tuple[str, str, Setup]]:
    """Each with the family of saves in which it must be new to be kept, and its bot."""
    for rulebook, (trip, gear) in IN_PLACE.items():
        party, pack = EXAMPLES / f"{rulebook}-party.toml", EXAMPLES / "flood-year.toml"
        files = read_files(party, EXAMPLES / trip, [pack])
        files["party"]["survivors" if rulebook == "zone" else "prospectors"][0]["gear"] += [gear]
        yield f"{rulebook}-table", "careful", make_setup(rulebook, "table", **files)
    for rulebook in RULEBOOKS:
        yield rulebook, "careful", make_setup(rulebook, "own", create=True)
        for seed, bot in enumerate(("careful",) * 4 + ("reckless",) * 2):
            yield rulebook, bot, make_setup(rulebook, str(seed))


def keep_saves(folder: Path, family: str, name: str, setup: Setup, met: set[str]) -> Recording:
    recording = Recording.start(setup)
    game, bot = recording.game, make_bot(setup.rulebook, name, habits_of(name, {}), Dice("kept"))
    while True:
        text, topic = recording.to_json(), game.question.topic if game.question else game.ending
        world = json.loads(text)["world"]
        tags = [*world["components"], *(tag for tag, _ in world["activities"])]
        if news := sorted({f"{family} {kind}" for kind in (f"?{topic}", *tags)} - met):
            met.update(news)
            stem = f"{family}-{news[0].split()[1].lstrip('?')}-{len(recording.choices)}"
            (folder / f"{stem}.json").write_text(text, "utf-8")
            view = rulebook_named(setup.rulebook).view(load_world(setup, world))
            if view.members():
                voice = voice_for("en").for_game(setup)
                party = party_toml(voice, SimpleNamespace(view=view), setup)
                (folder / f"{stem}.party.toml").write_text(party, "utf-8")
        if game.question is None or (family == "crossed" and recording.choices):
            return recording
        recording.choose(bot.choose(game.question, game.view))


def keep_written_files(folder: Path) -> None:
    shutil.copytree(EXAMPLES, folder, ignore=shutil.ignore_patterns("*.py", "__pycache__"))
    write_preferences(
        folder, Preferences("ru", "light", True, False, False, True, {"explore": ";"})
    )
    calibrate = "calibrate --expedition saturday.toml --took 2:50 --out profile.toml"
    subprocess.run([sys.executable, "-m", "zero_year", *calibrate.split()], cwd=folder, check=True)


def main() -> None:
    if ARCHIVE.exists():
        sys.exit(f"{ARCHIVE.name} is there already, and a released one is never replaced.")
    with tempfile.TemporaryDirectory() as name:
        folder, met = Path(name), set[str]()
        for family, bot, setup in setups():
            game = keep_saves(folder, family, bot, setup, met).game
            if can_cross(game):
                keep_saves(folder, "crossed", bot, cross_over(setup, game), met)
        keep_written_files(folder / "written")
        with tarfile.open(ARCHIVE, "w:xz") as archive:
            for path in sorted(path for path in folder.rglob("*") if path.is_file()):
                entry = tarfile.TarInfo(path.relative_to(folder).as_posix())
                entry.size = path.stat().st_size
                with path.open("rb") as file:
                    archive.addfile(entry, file)


if __name__ == "__main__":
    main()
