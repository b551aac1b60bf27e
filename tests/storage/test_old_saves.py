"""Saves that every later release must open, and the migrations that let it."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from tests.players import play_randomly
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.storage import migrations
from zero_year.storage.saves import SavedGame, read_save
from zero_year.text.voice import voice_for

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("*.json"))


def test_there_is_a_fixture_of_each_campaign_and_one_in_the_middle_of_an_action():
    saves = list(map(read_save, FIXTURES))
    assert {save.setup.rulebook for save in saves} == set(RULEBOOKS)
    assert any(save.redo for save in saves)


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_a_fixture_opens_and_plays_on(fixture, tmp_path):
    saved, voice = SavedGame.open(Path(shutil.copy(fixture, tmp_path))), voice_for("ru")
    made, old = len(saved.recording.choices), read_save(fixture)
    assert made >= len(old.choices) - old.redo
    assert all(voice.event(record.event) for record in saved.game.log)
    assert all(map(voice.entry, saved.game.chronicle))
    assert all(voice.question(game.question) for game in play_randomly(saved, Random(0), 30))
    saved.close()
    assert len(read_save(saved.path).choices) > made


def test_a_save_goes_once_through_each_migration_that_is_newer_than_it(tmp_path, monkeypatch):
    def adding(letter):
        return lambda data: data["setup"].update(seed=data["setup"]["seed"] + letter)

    path, first = Path(shutil.copy(FIXTURES[0], tmp_path)), migrations.current_format()
    seed = read_save(path).setup.seed
    for letters in ("ab", "abc", "abc"):
        with monkeypatch.context() as patch:
            patch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, *map(adding, letters)])
            saved = SavedGame.open(path)
            saved.save()
            saved.close()
        assert saved.recording.setup.seed == seed + letters
        assert json.loads(path.read_bytes())["format"] == first + len(letters)
