"""The plain mode, from the first question to the files that a game leaves."""

import json
import re
import sys
import tomllib
from html import escape
from types import SimpleNamespace

import pytest
from markdown_it import MarkdownIt

from tests.klondike.staging import Stage
from tests.storage.situations import after_dice, both_campaigns, in_a_search, party_named, save_at
from zero_year.campaigns.start import make_setup, new_game
from zero_year.cli.plain import Plain
from zero_year.engine.choices import Menu, offered
from zero_year.engine.dice import Dice
from zero_year.engine.game import Game
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.exports import write_party
from zero_year.storage.saves import SavedGame, read_save
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import voice_for

NAMES = ["[bold]", "<b>", "{ $x }", "=1+1", "../x"]


def typed_by_a_bot(game):
    bot = make_bot(game.rulebook.id, "careful", habits_of("careful", {}), Dice("plain"))
    for _ in range(1000):
        options = offered(game.question.options)
        for step in bot.choose(game.question, game.view).split("/"):
            index = [option.key for option in options].index(step)
            options = options[index].open() if isinstance(options[index], Menu) else []
            yield f"{index + 1}\n"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_search_is_told_in_words_with_each_spot_and_its_odds(
    tmp_path, monkeypatch, capsys, language
):
    saved, voice = SavedGame.open(save_at(tmp_path, "zone", in_a_search)), voice_for(language)
    spots = [option for option in saved.game.question.options if option.verb == "spot"]
    told = [voice.option(spot) for spot in spots]
    told += [voice.facts([fact]) for o in spots for fact in o.forecast() if fact.topic == "noise"]
    lines = iter(["?\n", "1\n"])
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(readline=lambda: next(lines, "")))
    Plain(voice).play(saved)
    saved.close()
    output = " ".join(capsys.readouterr().out.split())
    assert len(spots) >= 4
    assert all(" ".join(part.split()) in output for part in told)
    assert not in_a_search(saved.game)


def test_a_living_site_is_told_with_where_things_are_and_what_they_will_do():
    stage, voice = Stage(), voice_for("en")
    stage.living("<@...A.$", distortion="punch_clock")
    told = []
    for _ in range(4):
        told.append(" ".join(narrator_for("klondike").surroundings(voice, stage.game.view)))
        stage.wait(1)
    for rounds, lines in zip((4, 3, 2, 1), told, strict=True):
        assert f"Punch clock: 4 m E, strikes in {rounds}." in lines


@both_campaigns
def test_a_whole_game_is_played_in_words_and_odd_names_stay_text(
    tmp_path, monkeypatch, capsys, rulebook
):
    setup = make_setup(rulebook, "../x", "single", party=party_named(rulebook, NAMES))
    saved, voice = SavedGame.create(tmp_path / "saves", setup), voice_for("en")
    around = list(narrator_for(rulebook).surroundings(voice, saved.game.view))
    party = tomllib.loads(write_party(voice, saved).read_text("utf-8"))
    lines = typed_by_a_bot(saved.game)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(readline=lambda: next(lines, "")))
    Plain(voice).play(saved)
    saved.close()
    output = capsys.readouterr().out
    assert voice.say(f"ending-{rulebook}-{saved.game.ending}") in output
    assert around
    assert all(line in output for line in around)
    assert not re.search(r"[\x1b\u2500-\u259f]", output)  # no escapes, boxes or blocks

    (chronicle,) = tmp_path.rglob("*.md")
    page = MarkdownIt().render(chronicle.read_text("utf-8"))
    assert all(name in output and escape(name) in page for name in NAMES)
    assert [one["name"] for one in party.get("survivors") or party["prospectors"]] == NAMES
    assert {path.parent for path in tmp_path.rglob("*.*")} == {tmp_path / "saves"}


@both_campaigns
def test_an_error_keeps_the_save_and_its_report_reproduces_it(
    plain, tmp_path, monkeypatch, rulebook
):
    path, choose = save_at(tmp_path, rulebook, after_dice), Game.choose
    saved, save = path.read_bytes(), read_save(path)

    def faulty(game, key):
        if after_dice(game):
            raise KeyError("a fault in a rule")
        choose(game, key)

    monkeypatch.setattr(Game, "choose", faulty)
    message = plain("resume", lines="1\n" * 5)[1]
    (report,) = tmp_path.glob("error-*.txt")
    assert all(part in message for part in (str(report), str(path), f"seed is {save.setup.seed}"))
    assert path.read_bytes() == saved
    assert list(tmp_path.glob("*.json")) == [path]

    told = dict(re.findall(r"^(\w+): (.*)$", report.read_text("utf-8"), re.MULTILINE))
    game, keys = new_game(make_setup(told["rulebook"], told["seed"])), json.loads(told["choices"])
    for key in keys[:-1]:
        game.choose(key)
    assert len(keys) == len(save.choices) + 1
    assert game.question.find(keys[-1])
    with pytest.raises(KeyError):
        game.choose(keys[-1])


def test_an_error_before_the_first_save_still_names_the_seed(plain, tmp_path, monkeypatch):
    monkeypatch.setattr("zero_year.storage.recording.new_world", lambda _: 1 / 0)
    seed = re.search("The seed is (.+)", plain("new", "zone")[1])[1]
    (report,) = tmp_path.iterdir()
    assert f"\nseed: {seed}\n" in report.read_text("utf-8")


@both_campaigns
def test_resume_names_a_damaged_save_and_its_previous_copy(plain, tmp_path, rulebook):
    plain("new", rulebook, "--seed", "x", lines="1\n1\n1\n")
    (tmp_path / f"{rulebook}-x.json").write_text("")
    message = plain("resume")[1]
    assert "is empty" in message
    assert f"{rulebook}-x.json.bak" in message
