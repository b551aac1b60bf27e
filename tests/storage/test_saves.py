import errno
import json
import os
from random import Random

import pytest

from tests.players import play_randomly, random_key
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import make_setup
from zero_year.engine.words import Mistake
from zero_year.storage import saves
from zero_year.storage.listing import list_games
from zero_year.storage.migrations import current_format
from zero_year.storage.replay import Replay
from zero_year.storage.saves import SavedGame


@pytest.fixture(params=RULEBOOKS)
def saved(tmp_path, request):
    game = SavedGame.create(tmp_path, make_setup(request.param, "saves"))
    yield game
    game.close()


zone_only = pytest.mark.parametrize("saved", ["zone"], indirect=True)


def play_until_mid_action(saved):
    for _ in play_randomly(saved, Random(0), 2000):
        if json.loads(saved.path.read_text())["redo"]:
            return
    pytest.fail("no action asked two questions")


def edit(path, change):
    data = json.loads(path.read_text())
    del data["seal"]
    change(data)
    path.write_text(json.dumps(data))


def refusal(action, *arguments):
    with pytest.raises(Mistake) as caught:
        action(*arguments)
    return caught.value.topic


def test_a_save_is_the_only_json_file_in_its_folder(saved, tmp_path):
    list(play_randomly(saved, Random(0), 5))
    assert list(tmp_path.glob("*.json")) == [saved.path]


def test_a_second_game_with_the_same_seed_gets_its_own_file(saved, tmp_path):
    before = saved.path.read_bytes()
    other = SavedGame.create(tmp_path, saved.recording.setup)
    other.close()
    assert other.path != saved.path
    assert saved.path.read_bytes() == before


@pytest.mark.parametrize("seed", ["../x", "a/b", "=1+1", "...", "зерно"])
def test_a_seed_cannot_lead_a_save_out_of_its_folder(tmp_path, seed):
    game = SavedGame.create(tmp_path / "saves", make_setup("zone", seed))
    game.close()
    assert game.path.parent == tmp_path / "saves"
    assert saves.read_save(game.path).setup.seed == seed


@zone_only
def test_a_game_resumes_in_the_middle_of_an_action(saved):
    play_until_mid_action(saved)
    saved.close()
    resumed = SavedGame.open(saved.path)
    resumed.close()
    assert resumed.game.question.answers() == saved.game.question.answers()
    assert resumed.recording.digest() == saved.recording.digest()


@zone_only
def test_answers_that_cannot_be_redone_are_dropped_and_the_player_is_told(saved):
    play_until_mid_action(saved)
    saved.close()
    edit(saved.path, lambda data: data["choices"].__setitem__(-1, "gone 000000"))
    resumed = SavedGame.open(saved.path)
    resumed.close()
    assert resumed.recording.rewound
    assert len(resumed.recording.choices) < len(saved.recording.choices)
    assert resumed.game.question is not None


def test_a_refused_choice_rolls_no_die_and_is_not_recorded(saved):
    before = saved.recording.digest()
    for key in ("nonsense", "pack", "pack/nonsense", ""):
        assert refusal(saved.choose, key) == "no-such-choice"
    assert (saved.recording.choices, saved.recording.digest()) == ([], before)


def test_a_save_cannot_be_opened_twice(saved):
    assert refusal(SavedGame.open, saved.path) == "save-in-use"


def test_a_link_to_an_open_save_is_refused_too(saved, tmp_path):
    try:
        (tmp_path / "link.json").symlink_to(saved.path)
        (tmp_path / "link.json").lstat()  # Wine makes none, and does not say so
    except OSError:
        pytest.skip("no symbolic links here")
    assert refusal(SavedGame.open, tmp_path / "link.json") == "save-in-use"


def test_the_previous_copy_is_kept_on_a_disk_without_links(saved, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.EPERM, os.strerror(errno.EPERM))

    monkeypatch.setattr("pathlib.Path.hardlink_to", unsupported)
    before = saved.path.read_bytes()
    saved.choose(random_key(saved.game.question, Random(0)))
    assert saves.backup_of(saved.path).read_bytes() == before != saved.path.read_bytes()


def test_a_save_that_an_editor_has_laid_out_anew_still_opens(saved):
    text = json.dumps(json.loads(saved.path.read_bytes()), indent=2, ensure_ascii=False)
    saved.path.write_text(text, "utf-8-sig", newline="\r\n")
    assert saves.read_save(saved.path).setup == saved.recording.setup


def test_a_full_disk_keeps_the_previous_save_and_play_goes_on(saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before, random = saved.path.read_bytes(), Random(0)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        saved.choose(random_key(saved.game.question, random))
    assert saved.trouble.topic == "cannot-save"
    assert saved.path.read_bytes() == before
    saved.choose(random_key(saved.game.question, random))
    assert saved.trouble is None
    assert len(saves.read_save(saved.path).choices) == 2


@pytest.mark.parametrize(
    ("spoil", "topic"),
    [
        (lambda text: "", "empty-save"),
        (lambda text: text[: len(text) // 2], "damaged-save"),
        (lambda text: "[1, 2]", "damaged-save"),
        (lambda text: text.replace('"last_entity":', '"last_entity":1'), "damaged-save"),
        (lambda text: text.replace('"day":', f'"day":{10**30}', 1), "damaged-save"),
        (lambda text: text.replace(f'"format":{current_format()}', '"format":99'), "newer-save"),
    ],
)
def test_a_bad_save_is_named_kept_and_its_previous_copy_offered(saved, tmp_path, spoil, topic):
    list(play_randomly(saved, Random(0), 3))
    saved.close()
    bad = spoil(saved.path.read_text())
    saved.path.write_text(bad)
    (listed,) = list_games(tmp_path)
    assert listed.problem.topic == topic
    restored = listed.open()
    restored.close()
    assert len(restored.recording.choices) == 2
    assert saved.path.read_text() == bad


@zone_only
def test_a_save_with_a_broken_world_is_refused_and_can_be_tried_again(saved):
    saved.close()
    edit(saved.path, lambda data: data["world"]["components"].pop("ark"))
    assert [refusal(SavedGame.open, saved.path) for _ in range(2)] == ["damaged-save"] * 2


def test_a_replay_stops_at_the_first_difference(saved):
    list(play_randomly(saved, Random(0), 20))
    edit(saved.path, lambda data: data["choices"].__setitem__(6, data["choices"][6][:-1] + "z"))
    with pytest.raises(Mistake) as caught:
        Replay(saves.read_save(saved.path)).verify()
    assert caught.value.details == {"number": 7}


@zone_only
def test_a_replay_notices_an_edited_world(saved):
    edit(saved.path, lambda data: data["world"]["components"]["ark"][0][1].update(level=9))
    assert refusal(Replay(saves.read_save(saved.path)).verify) == "replay-ends-elsewhere"
