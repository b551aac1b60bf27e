"""The command line, run as a user runs it."""

import json
import os
import re
import shlex
import subprocess
import sys
from random import Random

import pytest
from typer.main import get_command

from zero_year.cli.main import app
from zero_year.cli.surroundings import Surroundings, system_language


@pytest.fixture
def run(tmp_path):
    def run(*arguments, lines="", **environment):
        return subprocess.run(
            [sys.executable, "-m", "zero_year", *arguments],
            input=lines,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"ZERO_YEAR_SAVES": str(tmp_path), "LANG": "C"} | environment,
            check=False,
        )

    return run


def numbers(count):
    random = Random(3)
    return "".join(f"{random.choice([1, 1, 1, 2])}\n" for _ in range(count))


def last_question(output):
    return output.rsplit("\n1. ", 1)[1]


def test_the_same_seed_and_choices_give_the_same_digest_in_any_process_and_language(run):
    checks = []
    for language, hash_seed, name in (("en", "1", "zone-x"), ("ru", "2", "zone-x-2")):
        options = ("--seed", "x", "--plain", "--lang", language)
        played = run("new", "zone", *options, lines=numbers(120), PYTHONHASHSEED=hash_seed)
        assert (played.returncode, played.stderr) == (0, "")
        checks.append(json.loads(run("replay", name, "--verify", "--json").stdout))
    assert checks[0] == checks[1]
    assert checks[0]["decisions"] > 50


def test_resume_shows_the_question_at_which_the_input_ended(run):
    first = run("new", "zone", "--seed", "x", "--plain", lines="1\n" * 9)
    assert last_question(run("resume", "--plain").stdout) == last_question(first.stdout)


def test_a_wrong_line_asks_again_and_decides_nothing(run):
    played = run("new", "zone", "--seed", "x", "--plain", lines="0\n99\nyes\n\n-1\n²\n")
    assert played.stdout.count("Type a number from 1 to") == 6
    assert json.loads(run("replay", "zone-x", "--verify", "--json").stdout)["decisions"] == 0


def test_the_plain_menu_starts_a_game_in_russian(run, tmp_path):
    played = run("--plain", "--lang", "ru", lines="1\n1\n")
    assert "Ковчег" in played.stdout
    assert len(list(tmp_path.glob("*.json"))) == 1


def test_ascii_leaves_nothing_but_ascii_in_english(run):
    assert run(
        "new", "zone", "--seed", "x", "--plain", "--ascii", lines=numbers(80)
    ).stdout.isascii()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["new", "mars"], "mars"),
        (["new", "zone", "--seed", " "], "seed"),
        (["new", "zone", "--seed", "x" * 101], "100"),
        (["new", "zone", "--mode", "easy"], "standard"),
        (["new", "zone", "--lang", "de"], "de"),
        (["new", "zone", "--set", "zone.push_gaer=wear"], "zone.push_gear"),
        (["new", "zone", "--set", "zone.push_gear=melt"], "melt"),
        (["new", "zone", "--set", "zone.fights.surprise=two"], "zone.fights.surprise"),
        (["new", "zone", "--set", "zone.load.rations_per_slot=0"], "rations_per_slot"),
        (["new", "zone", "--set", "zone.push_gear"], "KEY=VALUE"),
        (["resume"], "no save"),
        (["resume", "missing"], "missing"),
        (["resume", "--set", "zone.push_gear=wear"], "--set"),
    ],
)
def test_a_mistake_gets_a_short_message_and_writes_nothing(run, tmp_path, arguments, cause):
    result = run(*arguments, "--plain")
    assert result.returncode != 0
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
    assert len(result.stderr) < 400
    assert not list(tmp_path.iterdir())


def test_a_damaged_save_is_named_and_left_alone(run, tmp_path):
    (tmp_path / "torn.json").write_text('{"format": 1, "wor')
    for arguments in (["resume", "--plain"], ["replay", "torn", "--verify"]):
        result = run(*arguments)
        assert result.returncode == 1
        assert "torn.json is damaged" in result.stderr
    assert (tmp_path / "torn.json").read_text() == '{"format": 1, "wor'


def test_the_screens_refuse_a_pipe(run):
    assert "--plain" in run("new", "zone").stderr


def test_a_stray_json_file_does_not_stop_a_bare_resume(run, tmp_path):
    run("new", "zone", "--seed", "x", "--plain", lines="1\n")
    (tmp_path / "notes.json").write_text("{}")
    resumed = run("resume", "--plain")
    assert (resumed.returncode, "notes.json is not a save" in resumed.stderr) == (0, True)


def test_bad_preferences_do_not_stop_a_command(run, tmp_path):
    (tmp_path / "preferences.toml").write_text("theme = ")
    odds = run("odds", "fall", "4")
    assert (odds.returncode, "default preferences" in odds.stderr) == (0, True)


@pytest.mark.parametrize("command", ["rules --markdown | head -c 1", "new zone --plain <&-"])
def test_a_closed_pipe_or_input_prints_no_traceback(tmp_path, command):
    line = f"{shlex.quote(sys.executable)} -m zero_year --saves . {command}"
    ended = subprocess.run(["sh", "-c", line], cwd=tmp_path, capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("variables", "locale_name", "language"),
    [
        ({"LC_ALL": "ru_RU.UTF-8", "LANG": "en_GB"}, "C", "ru"),
        ({"LC_ALL": "", "LC_MESSAGES": "C", "LANG": "ru_RU"}, "C", "en"),
        ({}, "Russian_Russia.1251", "ru"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, locale_name, language):
    monkeypatch.setattr(os, "environ", variables)
    monkeypatch.setattr("locale.setlocale", lambda _: locale_name)
    assert system_language() == language


@pytest.mark.parametrize(
    "arguments", ["--help", "simulate --help", "odds", "nwe", "new", "new zone --party нет"]
)
def test_help_and_errors_are_in_russian(run, arguments):
    ended = run("--lang", "ru", *arguments.split())
    words = set(re.findall(r"[a-z]+", (ended.stdout + ended.stderr).lower()))
    assert words.isdisjoint({"the", "of", "usage", "options", "no", "such", "missing"})
    assert re.search("[а-я]", ended.stdout + ended.stderr)


def test_every_command_and_parameter_has_help(capsys):
    def helps(command, *path):
        assert app([*path, "--help"], "zero-year", standalone_mode=False, obj=Surroundings()) == 0
        assert capsys.readouterr().out.startswith(" ".join(("Usage: zero-year", *path)))
        for name, inner in getattr(command, "commands", {}).items():
            helps(inner, *path, name)

    helps(get_command(app))
