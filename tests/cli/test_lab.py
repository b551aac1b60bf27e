"""`simulate` and `watch`, as a game master runs them."""

import csv
import json
import re
import shlex
import sys
from io import BytesIO, TextIOWrapper
from pathlib import Path

import pytest

from zero_year.cli.main import main
from zero_year.pacing import runner

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
REFUSED = object()
QUICK = ("--runs", "3", "--jobs", "1")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("ZERO_YEAR_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("LANG", "C")
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0, lines=b""):
        monkeypatch.setattr(sys, "argv", ["zero-year", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(lines)))
        with pytest.raises(SystemExit) as ended:
            main()
        if status is REFUSED:
            assert isinstance(ended.value.code, str)
            return ended.value.code
        assert (ended.value.code or 0) == status
        return capsys.readouterr().out

    return run


def rows(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))


def test_sweeps_and_bots_multiply_and_equal_runs_print_equal_bytes(run):
    asked = ("simulate", "zone", "--runs", 2, "--json", "--bot", "careful", "--bot", "reckless")
    asked += ("--sweep", "zone.rot_roll=held,one")
    printed = run(*asked, "--jobs", 1)
    assert printed == run(*asked, "--jobs", 2)
    cases = json.loads(printed)["cases"]
    assert [(case["bot"], case["settings"]["zone.rot_roll"]) for case in cases] == [
        (bot, value) for bot in ("careful", "reckless") for value in ("held", "one")
    ]
    assert all(sum(case["outcomes"].values()) == case["runs"] == 2 for case in cases)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("rulebook", "trip"), [("zone", "saturday"), ("klondike", "pump-run")])
def test_a_report_on_a_tables_own_party_and_trip(run, rulebook, trip, language):
    files = ("--party", EXAMPLES / f"{rulebook}-party.toml")
    files += ("--expedition", EXAMPLES / f"{trip}.toml")
    report = run("simulate", rulebook, *files, *QUICK, "--table-minutes", 240, "--lang", language)
    assert re.search(r"4:00.*\d%.*\d:\d\d.*\d:\d\d", report)
    assert report.count(f"zero-year watch {rulebook}") == 2
    assert bool(re.search("[а-я]", report)) == (language == "ru")


@pytest.mark.parametrize("rulebook", ["zone", "klondike"])
def test_the_reports_watch_command_shows_exactly_that_run(run, rulebook):
    report = run("simulate", rulebook, *QUICK, "--set", "bot.searches=0", "--csv", "runs.csv")
    command = shlex.split(re.search("zero-year (watch.*)", report)[1])
    shown = run(*command, "--plain")
    row = rows("runs.csv")[int(command[-1]) - 1]
    assert len(re.findall("^> ", shown, re.M)) == int(row["decisions"])


def test_the_journal_has_every_event_with_its_dice(run):
    run("simulate", "zone", *QUICK, "--bot", "reckless", "--journal", "zone.jsonl")
    run("simulate", "klondike", "--runs", 1, "--journal", "klondike.jsonl")
    zone, klondike = (
        list(map(json.loads, Path(f"{name}.jsonl").read_text("utf-8").splitlines()))
        for name in ("zone", "klondike")
    )
    assert all(line.keys() >= {"case", "run", "second", "event", "rules"} for line in zone)
    assert {line["run"] for line in zone} == {1, 2, 3}
    pools = [line for line in zone if line["event"] in ("pool_rolled", "pool_pushed")]
    assert {line["event"] for line in pools} == {"pool_rolled", "pool_pushed"}
    for line in pools:
        sixes = {kind: faces.count(6) for kind, faces in line["dice"].items()}
        assert list(sixes) == ["attribute", "skill", "gear", "negative"]
        assert line["successes"] == max(0, sum(sixes.values()) - 2 * sixes["negative"])
    checks = [line for line in klondike if line["event"] == "check_rolled"]
    assert checks
    for line in checks:
        assert line["success"] == (sum(line["kept"]) + line["modifier"] >= line["target"])
        assert len(line["dice"]) >= len(line["kept"]) == 2


def test_a_seed_stays_text_in_the_sheet_and_the_page(run):
    run("simulate", "zone", *QUICK, "--seed", "=<b>1", "--csv", "runs.csv", "--html", "r.html")
    page = Path("r.html").read_text("utf-8")
    assert [(row["seed"], row["run"]) for row in rows("runs.csv")] == [("'=<b>1", n) for n in "123"]
    assert "=&lt;b&gt;1" in page
    assert "<b>1" not in page
    assert page.count("<svg") >= 4
    assert not re.search(r"<script|<link|\bsrc=", page)


def test_the_next_trip_from_a_save_keeps_its_world_and_its_file(run, tmp_path):
    run("new", "zone", "--seed", "mine", "--plain", lines=b"1\n" * 4)
    (save,) = (tmp_path / "saves").glob("*.json")
    before = save.read_bytes()
    run("simulate", "zone", "--from", save, "--runs", 4, "--jobs", 1, "--csv", "runs.csv")
    assert len({row["game_hours"] + row["decisions"] for row in rows("runs.csv")}) > 1
    assert save.read_bytes() == before
    assert save.name in run("simulate", "klondike", "--from", save, status=REFUSED)


def test_ctrl_c_reports_the_runs_that_have_finished(run, monkeypatch):
    play_chunk = runner.play_chunk

    def interrupted(study, chunk, journal):
        if chunk.numbers[0] > 1:
            raise KeyboardInterrupt
        return play_chunk(study, chunk, journal)

    monkeypatch.setattr(runner, "play_chunk", interrupted)
    summary = json.loads(run("simulate", "zone", "--runs", 500, "--jobs", 1, "--json", status=130))
    assert (summary["interrupted"], summary["cases"][0]["runs"]) == (True, runner.CHUNK)


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        (("--bot", "carefull"), "careful"),
        (("--set", "zone.rot_rol=one"), "zone.rot_roll"),
        (("--sweep", "bot.push=wise,nevre"), "never"),
        (("--set", "table.chek=2"), "table.check"),
        (("--set", "bot.turn_back=9"), "bot.turn_back"),
        (("--runs", "99999999999"), "1000000"),
        (("--campaign", "--expedition", EXAMPLES / "saturday.toml"), "--campaign"),
        (("--csv", "no/such/folder.csv"), "folder.csv"),
    ],
)
def test_a_mistake_is_named_before_anything_runs(run, monkeypatch, mistake, named):
    monkeypatch.delattr(runner, "play_chunk")
    assert named in run("simulate", "zone", *mistake, status=REFUSED)
