"""Telling never fails a game, and lists read as a person would write them."""

import json

import pytest

from zero_year.campaigns.start import make_setup
from zero_year.cli.plain import Plain
from zero_year.engine.words import Fact, Name, named
from zero_year.klondike.body.fatigue import Refreshed
from zero_year.klondike.body.radiation import THRESHOLDS, BandEntered
from zero_year.klondike.camp.shop import CashedIn
from zero_year.storage.saves import SavedGame
from zero_year.text.grammar import Untold
from zero_year.text.voice import voice_for
from zero_year.tui.klondike.party import DOSE_STYLES


def test_a_sale_of_any_length_is_told_with_like_things_counted():
    items = (*[named("item", "bus_bar")] * 400, named("item", "respirator"))
    told = voice_for("en").event(CashedIn(items, 320))
    assert "400 copper bus bars and" in told
    assert len(told) < 100


def test_no_list_of_names_is_too_long_and_namesakes_stay_two():
    people = tuple(Name(text="x" * 40) for _ in range(200))
    assert voice_for("ru").event(Refreshed(people)).count("x" * 40) == 200


def test_a_save_whose_log_cannot_be_told_still_opens(tmp_path, capsys):
    saved = SavedGame.create(tmp_path, make_setup("zone", "1"))
    saved.close()
    data = json.loads(saved.path.read_text("utf-8"))
    del data["seal"]
    data["world"]["log"] = json.loads(json.dumps(data["world"]["log"]).replace("clue-", "gone-"))
    saved.path.write_text(json.dumps(data), "utf-8")
    saved = SavedGame.open(saved.path)
    saved.close()
    with pytest.warns(Untold):
        Plain(voice_for("en")).begin(saved.game, saved.recording.setup)
    assert "(gone-" in capsys.readouterr().out


def test_a_fact_that_its_message_does_not_fit_is_named():
    with pytest.warns(Untold):
        assert voice_for("en").fact(Fact("takes")) == "(takes)"


def test_each_band_of_dose_has_its_own_line_and_colour():
    for language in ("en", "ru"):
        voice = voice_for(language)
        lines = {voice.event(BandEntered(Name(text="A"), 1, dose)) for dose in THRESHOLDS}
        assert len(lines) == len(THRESHOLDS)
    assert len(set(DOSE_STYLES)) == len(THRESHOLDS) + 1
