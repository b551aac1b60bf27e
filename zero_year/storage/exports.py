"""The files that a game leaves beside its save: the chronicle, and the party."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import tomli_w

from zero_year.campaigns.written import tables_in_place
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake, Name
from zero_year.storage.saves import SavedGame, unused, write_file
from zero_year.text.chronicle import markdown
from zero_year.text.voice import Voice


def party_toml(voice: Voice, game: Game, setup: Setup) -> str:
    """Gear that was written in place is written so again, since its id means nothing elsewhere."""
    in_place = tables_in_place(setup)

    def spelt(value: Any) -> Any:
        if isinstance(value, str):
            return in_place.get(value, value)
        if isinstance(value, list):
            return [spelt(item) for item in value]
        if not isinstance(value, dict):
            return value
        table = {key: spelt(item) for key, item in value.items() if item not in ([], {})}
        if isinstance(name := table.pop("name", None), Name):
            return {"name": str(voice.name(name)), "gender": voice.gender(name), **table}
        return table

    if not game.view.members():
        raise Mistake("no-party")
    return tomli_w.dumps(spelt(game.view.party_file()))


def write_party(voice: Voice, saved: SavedGame) -> Path:
    """Never over an earlier one, which its owner may have edited."""
    stem, folder = f"{saved.path.stem}-party", saved.path.parent
    return write_file(
        unused(folder, stem, ".toml"), party_toml(voice, saved.game, saved.recording.setup)
    )


def write_chronicle(voice: Voice, saved: SavedGame) -> Path:
    """Never over another text, which may be an older game's, or edited."""
    text = markdown(voice, saved.recording.setup, saved.game)
    for number in count(1):
        stem = saved.path.stem + (f"-chronicle-{number}" if number > 1 else "")
        path = saved.path.with_name(f"{stem}.{voice.language}.md")
        if not path.exists():
            return write_file(path, text)
        with suppress(OSError):
            if path.read_text("utf-8", errors="replace") == text:
                break
    return path
