"""`learn`, `rules`, `odds` and `sandbox`, from their arguments to their output."""

import json
from itertools import cycle, islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from zero_year.cli.main import app
from zero_year.cli.surroundings import Surroundings
from zero_year.engine.words import Mistake
from zero_year.teaching.reference import rule_ids
from zero_year.text.voice import voice_for


@pytest.fixture
def run(tmp_path, monkeypatch):
    """In this process, which is quicker. It returns the output, or the refusal."""
    monkeypatch.setenv("ZERO_YEAR_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("LANG", "C")
    monkeypatch.chdir(tmp_path)

    def run(command, lines=""):
        result = CliRunner().invoke(app, command.split(), lines, obj=Surroundings())
        if isinstance(result.exception, Mistake):
            return f"refused: {voice_for('en').mistake(result.exception)}"
        assert result.exit_code == 0, result.exception
        return result.stdout

    return run


@pytest.mark.parametrize(
    ("arguments", "figures"),
    [
        ("pool 4 2 1", {"success": 0.72092, "success_pushed": 0.90524, "gear_breaks": 0.27778}),
        ("check 9", {"success": 0.2778}),
        ("check 10 --modifier 2 --fatigued", {"success": 0.1944}),
        ("check 8 --fatigued --edge", {"success": 0.4167}),
        ("route 3", {"mean": 10.5}),
        ("route 3 --guided", {"mean": 8.7554}),
        ("fall 12", {"mean": 19.5, "mean_with_dexterity": 14.0691}),
        ("distortion 3 --armor 10", {"mean": 2.0417}),
    ],
)
def test_odds_as_json(run, arguments, figures):
    printed = json.loads(run(f"odds {arguments} --json"))
    assert {key: printed[key] for key in figures} == pytest.approx(figures, abs=1e-4)


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("odds pool -1 2 1", "ATTRIBUTE must be from 0 to 30"),
        ("odds pool 1 1000000 1", "SKILL must be from 0 to 30"),
        ("odds pool 1 1 1 --modifier -1000000", "from -30 to 30"),
        ("odds check -8", "from 0 to 30"),
        ("odds route 1000000", "from 1 to 12"),
        ("odds fall -3", "from 0 to 1000"),
        ("odds distortion 3 --armor -5", "from 0 to 100"),
        ("odds check 8 --faces 345", "2"),
        ("sandbox zone ghoul --count 1000000 --plain", "--count must be from 1 to 12"),
        ("rules zone.psh", "zone.push"),
    ],
)
def test_absurd_input_is_refused_with_the_limit(run, command, limit):
    assert (said := run(command)).startswith("refused")
    assert limit in said


def test_real_dice_and_their_push_are_explained(run):
    command = "odds pool 2 1 1 --faces 1,3,1,4 --push-faces 6,5,1"
    assert "Attribute: [1] [6]; Skill: (5); Gear: <1>" in run(command)
    assert [roll["successes"] for roll in json.loads(run(f"{command} --json"))["rolls"]] == [0, 1]


def test_dice_that_cannot_be_pushed_are_not(run):
    assert len(json.loads(run("odds pool 2 0 0 --faces 16 --push --json"))["rolls"]) == 1


def test_plain_odds_have_no_bars(run):
    assert "   7  16.7%\n" in run("odds check 8 --plain")


def test_rules_as_json(run):
    rules = json.loads(run("rules --json --lang ru"))
    assert [rule["id"] for rule in rules] == rule_ids()
    assert all(rule["title"] and rule["text"] for rule in rules)
    assert [rule["id"] for rule in rules if "Основа" in rule["text"]] == rule_ids(own=False)
    assert [rule["id"] for rule in json.loads(run("rules zone.push --json"))] == ["zone.push"]


def test_a_rule_quotes_the_setting_given(run):
    assert "47 min" in run("rules zone.cross --set zone.travel.cross_minutes=47")


def test_a_sheet_is_written_for_each_rulebook_and_never_over_a_file(run):
    Path("zone-rules.html").write_text("mine")
    assert run("rules --sheet").split() == ["zone-rules-2.html", "klondike-rules.html"]
    assert Path("zone-rules.html").read_text() == "mine"
    assert "Radiation sickness" in Path("klondike-rules.html").read_text("utf-8")


@pytest.mark.parametrize("tour", ["zone_tour", "klondike_tour"])
def test_a_tour_plays_itself_in_lines(run, tour):
    said = run(f"learn {tour} --plain --auto")
    assert voice_for("en").say(f"lesson-{tour}-right") in said
    assert "the dice are set" in said


def test_a_learner_who_guesses_gets_to_the_end_of_a_lesson(run):
    guesses = "".join(islice(cycle(f"{n}\n" for n in (1, 2, 1, 1, 3, 2, 2, "w", 99)), 400))
    said, say = run("learn --plain", f"2\n{guesses}"), voice_for("en").say
    assert say("lesson-push-first-risk-wrong") in said
    assert say("lesson-push-right") in said


def test_the_sandbox_lists_its_subjects_shows_what_is_hidden_and_saves_nothing(run):
    assert "deadly_rot" in run("sandbox zone")
    assert "Hidden: Rot 3" in run("sandbox zone deadly_rot --plain --seed x", "1\n")
    assert not list(Path().rglob("*.json"))
